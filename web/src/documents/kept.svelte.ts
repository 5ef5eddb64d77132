// A set or a deck that is open. It saves itself, and this browser keeps what could not be sent.
import { stored } from "../device/stored.svelte";
import { reasonOf, Refusal } from "../wire/api";
import { whileOnPage } from "../wire/navigation";
import * as api from "../wire/routes";
import type { Edit, Opened, Version } from "../wire/types";
import { backUp, leftovers, randomKey, ON_LEAVING } from "./backups";
import { merged, namesALostRow, rowsAfter, rowsOf } from "./edits";

const PAUSE_MS = 600;
export const RETRY_MS = 3000;

export const mayPass = (error: unknown) =>
  !(error instanceof Refusal && error.status < 500 && error.status !== 429);

/** A try-out leads back to a set by its alias, which opens it only for its owner. */
export const linkKnownFor = (alias: string) => stored(`link:${alias}`, alias);

export class KeptDocument {
  opened: Opened = $state.raw()!;
  trouble = $state("");
  backedUp = $state(true);
  #waiting: Edit | null = $state.raw(null);
  #sending: Edit | null = $state.raw(null);
  #versionsSeen: Version[] = $state.raw([]);
  #saving: Promise<unknown> = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;
  #editor = randomKey();
  #serial = 0;

  unsaved = $derived(!!(this.#waiting ?? this.#sending));
  edit = $derived(merged(this.#sending ?? {}, this.#waiting ?? {}));
  rows = $derived(rowsAfter(rowsOf(this.opened), this.edit));
  name = $derived(this.edit.name || this.opened.document.name);
  /** The latest first, as far back as has been fetched. */
  versions = $derived([
    ...this.opened.versions,
    ...this.#versionsSeen.filter(({ number }) => number < this.opened.versions.at(-1)!.number),
  ]);
  hasEarlierVersions = $derived(this.versions.at(-1)!.number > this.opened.first_version);

  constructor(opened: Opened) {
    this.opened = opened;
    document.addEventListener(
      "visibilitychange",
      () => void this.#catchUp().catch(() => {}),
      whileOnPage(),
    );
    addEventListener(
      "pagehide",
      () => {
        if (this.unsaved) api.editDocument(this.id, this.edit, ON_LEAVING).catch(() => {});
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

  static async open(id: string): Promise<KeptDocument> {
    const key = linkKnownFor(id).value;
    const kept = new KeptDocument(await api.openDocument(key));
    if (kept.opened.own) await kept.#saveLeftovers();
    return kept;
  }

  get id(): string {
    return this.opened.id;
  }

  change(edit: Edit): void {
    const signed = { ...edit, editor: this.#editor, serial: ++this.#serial };
    this.#waiting = merged(this.#waiting ?? { revision: this.opened.revision }, signed);
    this.#backUp();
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
    this.opened = await api.restoreDocument(this.id, { version });
  }

  async fetchEarlierVersions(): Promise<void> {
    const { versions } = this;
    const before = versions.at(-1)!.number;
    this.#versionsSeen = [...versions, ...(await api.earlierVersions(this.id, { before }))];
  }

  /** This makes room, so whatever was refused for lack of it is sent again. */
  async deleteVersions(first: number, last: number): Promise<void> {
    const left = this.versions.filter(({ number }) => number < first || number > last);
    this.opened = await api.deleteVersions(this.id, { first, last });
    this.#versionsSeen = left;
    this.#saveIn(0);
  }

  async replaceLink(): Promise<void> {
    await api.replaceDocumentLink(this.id);
    await this.reload();
  }

  async reload(): Promise<void> {
    const opened = await api.openDocument(this.id);
    if (opened.revision >= this.opened.revision) this.opened = opened;
  }

  /** Each goes under its own page's name, so the server skips one that it has had. */
  async #saveLeftovers(): Promise<void> {
    for (const { edit, forget } of leftovers(this.id)) {
      try {
        this.opened = await api.editDocument(this.id, edit);
      } catch {
        this.change(edit);
      }
      if (this.backedUp) forget();
    }
  }

  /** On leaving, nothing may be left waiting; on coming back, another tab may have made changes. */
  async #catchUp(): Promise<void> {
    await this.save();
    if (!document.hidden) await this.reload();
  }

  #backUp(): void {
    this.backedUp = backUp(this.id, this.#editor, this.unsaved ? this.edit : null);
  }

  #saveIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save().catch(() => {}), milliseconds);
  }

  async #send(): Promise<void> {
    if (!this.#waiting) return;
    [this.#sending, this.#waiting] = [this.#waiting, null];
    try {
      const before = this.opened;
      this.opened = await api.editDocument(this.id, this.#sending);
      this.#moveOn(before);
      this.trouble = "";
    } catch (error) {
      [this.#waiting, this.trouble] = [this.edit, reasonOf(error)];
      if (mayPass(error)) this.#saveIn(RETRY_MS);
      throw error;
    } finally {
      this.#sending = null;
      this.#backUp();
    }
  }

  /** The server looks for a row that has gone only in versions since the edit's revision. */
  #moveOn(before: Opened): void {
    if (this.#waiting && !namesALostRow(this.#waiting, rowsOf(before), rowsOf(this.opened)))
      this.#waiting = { ...this.#waiting, revision: this.opened.revision };
  }
}
