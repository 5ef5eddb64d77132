// A set or a deck that is open. It saves itself, and this browser keeps what could not be sent.
import { stored } from "../device/stored.svelte";
import { api, post, reasonOf, Refusal } from "../wire/api";
import type { Edit, Opened } from "../wire/types";
import { merged, rowsAfter, rowsOf } from "./edits";

const PAUSE_MS = 600;
const RETRY_MS = 3000;

/** A try-out leads back to a set by its alias, which opens it only for its owner. */
export const linkKnownFor = (alias: string) => stored(`link:${alias}`, alias);

export class KeptDocument {
  opened: Opened = $state.raw()!;
  trouble = $state("");
  #waiting: Edit | null = $state.raw(null);
  #sending: Edit | null = $state.raw(null);
  #saving: Promise<unknown> = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;
  #backup: { value: Edit | null };

  unsaved = $derived(!!(this.#waiting ?? this.#sending));
  edit = $derived(merged(this.#sending ?? {}, this.#waiting ?? {}));
  rows = $derived(rowsAfter(rowsOf(this.opened), this.edit));
  name = $derived(this.edit.name ?? this.opened.document.name);

  constructor(opened: Opened) {
    this.opened = opened;
    this.#backup = stored<Edit | null>(`unsaved:${opened.id}`, null);
    if (this.#backup.value && opened.own) this.change(this.#backup.value);
    document.addEventListener("visibilitychange", () => void this.#catchUp().catch(() => {}));
  }

  static async open(id: string): Promise<KeptDocument> {
    const key = encodeURIComponent(linkKnownFor(id).value);
    return new KeptDocument(await api<Opened>(`documents/${key}`));
  }

  get id(): string {
    return this.opened.id;
  }

  change(edit: Edit): void {
    this.#waiting = merged(this.#waiting ?? { revision: this.opened.revision }, edit);
    this.#backup.value = this.edit;
    this.#saveIn(PAUSE_MS);
  }

  /** Resolves once every change so far is stored, and rejects if one can't be. */
  save(): Promise<void> {
    const saving = this.#saving.then(() => this.#send());
    this.#saving = saving.catch(() => {});
    return saving;
  }

  /** Keep the present version as it is, under this note. */
  mark(note: string): Promise<void> {
    if (this.opened.own) this.change({ note });
    return this.save();
  }

  async restore(version: number | null): Promise<void> {
    await this.save();
    this.opened = await post<Opened>(`documents/${this.id}/restore`, { version });
  }

  async replaceLink(): Promise<void> {
    await post(`documents/${this.id}/link`);
    await this.reload();
  }

  async reload(): Promise<void> {
    const opened = await api<Opened>(`documents/${this.id}`);
    if (opened.revision >= this.opened.revision) this.opened = opened;
  }

  /** On leaving, nothing may be left waiting; on coming back, another tab may have made changes. */
  async #catchUp(): Promise<void> {
    await this.save();
    if (!document.hidden) await this.reload();
  }

  #saveIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save().catch(() => {}), milliseconds);
  }

  async #send(): Promise<void> {
    if (!this.#waiting) return;
    [this.#sending, this.#waiting] = [this.#waiting, null];
    try {
      this.opened = await post<Opened>(`documents/${this.id}`, this.#sending, "PATCH");
      this.#waiting &&= merged(this.#waiting, { revision: this.opened.revision });
      [this.#backup.value, this.trouble] = [this.#waiting, ""];
    } catch (error) {
      [this.#waiting, this.trouble] = [this.edit, reasonOf(error)];
      this.#backup.value = this.#waiting; // Another tab may have emptied it.
      const final = error instanceof Refusal && error.status < 500 && error.status !== 429;
      if (!final) this.#saveIn(RETRY_MS);
      throw error;
    } finally {
      this.#sending = null;
    }
  }
}
