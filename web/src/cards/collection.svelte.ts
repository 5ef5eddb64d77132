// The sets that this browser has uploaded, and the decks that it has saved.
import { stored } from "../device/stored.svelte";
import { api } from "../wire/api";
import type { DeckList } from "../wire/types";

export const BUILT_IN: Record<string, string> = {
  "imperial-2": "Imperial, second edition",
  "overgrowth-2": "The Overgrowth, second edition",
  imperial: "Imperial, first edition",
  overgrowth: "The Overgrowth, first edition",
};
const FIRST_EDITION = ["imperial", "overgrowth"];
const SECOND_EDITION = ["imperial-2", "overgrowth-2"];

/** The two sets whose starter decks go with these. */
export const editionOf = (sets: string[]) =>
  sets.some((key) => FIRST_EDITION.includes(key)) ? FIRST_EDITION : SECOND_EDITION;

export const startersFor = (sets: string[]) =>
  api<string[]>(`decks?sets=${editionOf(sets).join("+")}`).catch(() => []);

/** Names by key. */
export const uploads = stored<Record<string, string>>("uploads", {});
/** Deck lists by name. Each list carries its own format version. */
export const savedDecks = stored<Record<string, string>>("decks", {});

/** A browser that has cards or decks made for the first edition goes on starting with that. */
export const usualSet = stored("edition", "");
usualSet.value ||=
  Object.keys({ ...uploads.value, ...savedDecks.value }).length || stored("draft", "").value
    ? "imperial"
    : "imperial-2";

export const deckName = (text: string) => /^deck:\s*(.+)$/im.exec(text)?.[1] ?? "Unnamed deck";

export function deckText(
  { name, ship, cards }: Pick<DeckList, "name" | "ship" | "cards">,
  callIt: (id: string) => string,
): string {
  const lines = Object.entries(cards).flatMap(([id, copies]) =>
    copies ? [`${copies} ${callIt(id)}`] : [],
  );
  return [
    "Format: 1",
    `Deck: ${name}`,
    ...(ship ? [`Ship: ${callIt(ship)}`] : []),
    ...lines,
    "",
  ].join("\n");
}
