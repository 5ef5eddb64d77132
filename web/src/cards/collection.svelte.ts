// The sets and decks that the server keeps for this player, and the built-in ones.
import { stored } from "../device/stored.svelte";
import { t } from "../language/messages.svelte";
import * as api from "../wire/routes";
import type { Listed, Shelf } from "../wire/types";

const BUILT_IN = ["imperial-2", "overgrowth-2", "imperial", "overgrowth"] as const;
export const isBuiltIn = (key: string) => BUILT_IN.some((each) => each === key);
export const builtInNames = () =>
  Object.fromEntries(BUILT_IN.map((key) => [key, t(`setup-set-${key}`)]));
const FIRST_EDITION = ["imperial", "overgrowth"];
export const SECOND_EDITION = ["imperial-2", "overgrowth-2"];

// What release 0.1 kept in the browser. It is copied to the server, and left here as it was.
const oldUploads = Object.keys(stored<Record<string, string>>("uploads", {}).value);
const oldDecks = [
  ...new Set([
    ...Object.values(stored<Record<string, string>>("decks", {}).value),
    ...[stored("draft", "").value].filter((text) => /^(ship:|\d)/im.test(text)),
  ]),
];
/** The id that each old upload now has; and for each old deck's list, nothing. */
const moved = stored<Record<string, string>>("moved", {});

class Collection {
  shelf: Shelf | undefined = $state.raw();
  documents = $derived(this.shelf?.documents ?? []);
  sets = $derived(this.documents.filter(({ kind, removed }) => kind === "set" && !removed));
  decks = $derived(this.documents.filter(({ kind, removed }) => kind === "deck" && !removed));

  async load(): Promise<void> {
    await moveIn().catch(() => {}); // It is tried again at the next visit.
    this.shelf = await api.myDocuments();
  }

  /** By its id, or by the key of a copy that a table or a club has of it. */
  find(key: string): Listed | undefined {
    return this.documents.find(({ id, alias }) => id === key || key.startsWith(alias));
  }

  /** The id of one's own set, in place of the key of a copy of it. */
  original(key: string): string {
    return this.find(key)?.id ?? key;
  }

  decksUsing(set: string): Listed[] {
    return this.decks.filter(({ contents }) => contents.sets.includes(set));
  }

  /** Remembered sets as they now are: an old upload has an id, and a removed set is gone. */
  current(keys: string[]): string[] {
    const left = keys
      .map((key) => moved.value[key] || key)
      .filter((key) => isBuiltIn(key) || key.length > 32 || this.sets.some(({ id }) => id === key));
    return left.length ? left : [SECOND_EDITION[0]];
  }

  /** The built-in sets that this one is a version of. */
  replacedBy(key: string): string[] {
    return this.find(key)?.contents.replaces ?? [];
  }
}
export const collection = new Collection();

async function moveIn(): Promise<void> {
  const [uploads, decks] = [oldUploads, oldDecks].map((all) =>
    all.filter((each) => !Object.hasOwn(moved.value, each)),
  );
  if (!uploads.length && !decks.length) return;
  const ids = await api.moveIn({ uploads, decks });
  const done = [...uploads, ...decks].map((each) => [each, ids[each] ?? ""]);
  moved.value = { ...moved.value, ...Object.fromEntries(done) };
}

/** The two sets whose starter decks go with these. */
export const editionOf = (sets: string[]) =>
  sets.some((key) => FIRST_EDITION.includes(collection.replacedBy(key)[0] ?? key))
    ? FIRST_EDITION
    : SECOND_EDITION;

/** Own sets come first, so that theirs is the card that a deck means by a shared name. */
export function together(sets: string[]): string[] {
  const replaced = sets.flatMap((key) => collection.replacedBy(key));
  const originals = sets.map((key) => collection.original(key));
  return sets
    .filter(
      (key, place) => originals.indexOf(originals[place]) === place && !replaced.includes(key),
    )
    .sort((a, b) => Number(isBuiltIn(a)) - Number(isBuiltIn(b)));
}

export const startersFor = (sets: string[]) =>
  api.starterDecks({ sets: editionOf(sets).join("+") }).catch(() => []);

/* eslint-disable no-restricted-syntax -- The server stores these as decks' names. */
const UNNAMED = "Unnamed deck";
const GIVEN_NAMES = [
  [UNNAMED, "setup-deck-unnamed"],
  ["Red Fork starter", "setup-starter-imperial"],
  ["Red Fork starter II", "setup-starter-imperial-2"],
  ["Overgrowth starter", "setup-starter-overgrowth"],
  ["Overgrowth starter II", "setup-starter-overgrowth-2"],
] as const;
/* eslint-enable no-restricted-syntax */
export const deckName = (text: string) => /^deck:\s*(.+)$/im.exec(text)?.[1] ?? UNNAMED;

export function shownDeckName(name: string): string {
  const given = GIVEN_NAMES.find(([english]) => english === name);
  return given ? t(given[1]) : name;
}
