// A deck that the server does not have yet. This browser keeps it until the server does.
import { deckName } from "../cards/collection.svelte";
import { backUp, leftovers, randomKey, ON_LEAVING } from "../documents/backups";
import { KeptDocument, mayPass, RETRY_MS } from "../documents/kept.svelte";
import { reasonOf } from "../wire/api";
import { whileOnPage } from "../wire/navigation";
import * as api from "../wire/routes";
import type { Edit, NewDocument } from "../wire/types";

const BACKUP = "new-deck";
type List = { text: string; sets: string[] };

export class NewDeck {
  list: List = $state.raw()!;
  unsaved = $state(false);
  trouble = $state("");
  backedUp = $state(true);
  /** However often it is sent under this word, the server makes one deck. */
  #once = randomKey();
  #mayExist = false;
  #creating?: Promise<void>;

  constructor(
    list: List,
    private oncreated: (kept: KeptDocument) => void,
  ) {
    this.list = list;
    addEventListener(
      "pagehide",
      () => {
        if (this.unsaved) api.newDocument(this.#request(), ON_LEAVING).catch(() => {});
      },
      whileOnPage(),
    );
    addEventListener(
      "beforeunload",
      (event) => {
        if (this.unsaved && (this.trouble || !this.backedUp)) event.preventDefault();
      },
      whileOnPage(),
    );
  }

  takeUpALeftover(): void {
    const edit = leftovers(BACKUP).at(0)?.edit;
    if (!edit?.editor) return;
    [this.#once, this.#mayExist] = [edit.editor, true];
    this.change(edit);
  }

  change({ text, sets }: Pick<Edit, "text" | "sets">): void {
    this.list = { text: text ?? this.list.text, sets: sets ?? this.list.sets };
    if (!(this.unsaved ||= !!text)) return;
    this.backedUp = backUp(BACKUP, this.#once, { ...this.list, editor: this.#once });
    void this.save();
  }

  async save(): Promise<void> {
    if (this.unsaved) await (this.#creating ??= this.#create());
  }

  #request(): NewDocument {
    const name = deckName(this.list.text).slice(0, 200);
    return { document: { kind: "deck", name, ...this.list }, once: this.#once };
  }

  async #create(): Promise<void> {
    const sent = this.list;
    try {
      const kept = new KeptDocument(await api.newDocument(this.#request()));
      if (this.#mayExist || this.list !== sent) kept.change(this.list);
      backUp(BACKUP, this.#once, null);
      [this.unsaved, this.trouble] = [false, ""];
      this.oncreated(kept);
      await kept.save().catch(() => {});
    } catch (error) {
      [this.trouble, this.#mayExist] = [reasonOf(error), true];
      if (mayPass(error)) setTimeout(() => this.save(), RETRY_MS);
    } finally {
      this.#creating = undefined;
    }
  }
}
