// The deck on the page. A new one is kept on the server from its first change on.
import { collection, deckName, editionOf, usualSet } from "../cards/collection.svelte";
import { KeptDocument } from "../documents/kept.svelte";
import { Task } from "../ui/task.svelte";
import { queried } from "../wire/address";
import { post } from "../wire/api";
import type { Edit, Opened } from "../wire/types";

const EMPTY = "Format: 1\nDeck: New deck\n";

export class OpenDeck {
  kept: KeptDocument | undefined = $state.raw();
  creating = new Task();
  #fresh = $state.raw({
    text: EMPTY,
    sets:
      queried("sets")
        ?.split(/[ +]/)
        .map((key) => collection.original(key)) ?? editionOf([usualSet.value]),
  });
  #deck = $derived.by(() => {
    const document = this.kept?.opened.document;
    return document?.kind === "deck" ? { ...document, ...this.kept?.edit } : this.#fresh;
  });

  text = $derived(this.#deck.text ?? "");
  sets = $derived(this.#deck.sets ?? []);
  pool = $derived(this.sets.join("+"));
  own = $derived(this.kept?.opened.own ?? true);

  static async open(id: string): Promise<OpenDeck> {
    await collection.load();
    const deck = new OpenDeck();
    if (id) deck.kept = await KeptDocument.open(id);
    return deck;
  }

  /** Show a list, such as a starter, that becomes a deck of one's own if it is changed. */
  begin(text = EMPTY): void {
    this.#fresh = { text, sets: this.sets };
    this.kept = undefined;
    history.replaceState(history.state, "", `decks${location.search}`);
    void collection.load().catch(() => {});
  }

  change(edit: Pick<Edit, "text" | "sets">): void {
    if (this.kept) return this.kept.change(edit);
    this.#fresh = { text: edit.text ?? this.text, sets: edit.sets ?? this.sets };
    if (edit.text) void this.creating.run(() => this.#create());
  }

  async #create(): Promise<void> {
    const sent = this.#fresh;
    const document = { kind: "deck", name: deckName(sent.text), ...sent };
    this.kept = new KeptDocument(await post<Opened>("documents", { document }));
    if (this.#fresh !== sent) this.kept.change(this.#fresh);
    history.replaceState(history.state, "", `decks/${this.kept.id}${location.search}`);
  }

  /** What can't be saved now stays in this browser, so it need not hold anyone here. */
  async leaveFor(address: string): Promise<void> {
    await this.kept?.save().catch(() => {});
    location.assign(address);
  }
}
