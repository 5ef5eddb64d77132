// The deck on the page. A new one is kept on the server from its first change on.
import { collection, SECOND_EDITION } from "../cards/collection.svelte";
import { KeptDocument } from "../documents/kept.svelte";
import { t } from "../language/messages.svelte";
import { queried } from "../wire/address";
import { go, whileOnPage } from "../wire/navigation";
import * as api from "../wire/routes";
import type { Edit } from "../wire/types";
import { NewDeck } from "./new-deck.svelte";

// eslint-disable-next-line no-restricted-syntax -- the keys of a deck's file
const empty = () => `Format: 1\nDeck: ${t("builder-new-name")}\n`;

export class OpenDeck {
  kept: KeptDocument | undefined = $state.raw();
  fresh: NewDeck = $state.raw()!;
  #page = whileOnPage().signal;
  #deck = $derived.by(() => {
    const document = this.kept?.opened.document;
    return document?.kind === "deck" ? { ...document, ...this.kept?.edit } : this.fresh.list;
  });
  #present = $derived(
    (this.#deck.sets ?? []).filter((key) => !this.kept?.opened.missing_sets.includes(key)),
  );

  text = $derived(this.#deck.text ?? "");
  sets = $derived(this.#present.length ? this.#present : SECOND_EDITION);
  hasLostASet = $derived(this.#present.length < (this.#deck.sets ?? []).length);
  pool = $derived(this.sets.join("+"));
  own = $derived(this.kept?.opened.own ?? true);

  static async open(id: string): Promise<OpenDeck> {
    await collection.load();
    const deck = new OpenDeck();
    const asked = queried("sets")?.split(/[ +]/);
    deck.#start(empty(), asked?.map((key) => collection.original(key)) ?? SECOND_EDITION);
    if (id) deck.kept = await KeptDocument.open(id);
    else deck.fresh.takeUpALeftover();
    return deck;
  }

  /** Show a list, such as a starter, that becomes a deck of one's own if it is changed. */
  begin(text = empty()): void {
    this.#start(text, this.sets);
    this.#show(undefined);
  }

  change(edit: Pick<Edit, "text" | "sets">): void {
    (this.kept ?? this.fresh).change(edit);
  }

  async import(file: File): Promise<void> {
    const opened = await api.importDeck(file, { sets: this.sets.join(" ") });
    this.#start(empty(), this.sets);
    this.#show(new KeptDocument(opened));
  }

  /** Without the server it is the list alone, which is still worth having. */
  async export(): Promise<Blob> {
    await this.kept?.save().catch(() => {});
    const deck = { kind: "deck", name: "", text: this.text, sets: this.sets } as const;
    return api.exportDeck(deck).catch(() => new Blob([this.text]));
  }

  async leaveFor(address: string): Promise<void> {
    await (this.kept?.save() ?? this.fresh.save()).catch(() => {});
    if (!this.#page.aborted) go(address);
  }

  #start(text: string, sets: string[]): void {
    const fresh = new NewDeck({ text, sets }, (kept) => this.fresh === fresh && this.#show(kept));
    this.fresh = fresh;
  }

  #show(kept: KeptDocument | undefined): void {
    this.kept = kept;
    if (!this.#page.aborted)
      history.replaceState(
        history.state,
        "",
        `decks${kept ? `/${kept.id}` : ""}${location.search}`,
      );
    void collection.load().catch(() => {});
  }
}
