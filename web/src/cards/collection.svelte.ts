// The sets that this browser has uploaded, and the decks that it has saved.
import { stored } from "../device/stored.svelte";
import type { DeckList } from "../wire/types";

export const BUILT_IN: Record<string, string> = {
  imperial: "Imperial Edition",
  overgrowth: "The Overgrowth",
};

/** Names by key. */
export const uploads = stored<Record<string, string>>("uploads", {});
/** Deck lists by name. Each list carries its own format version. */
export const savedDecks = stored<Record<string, string>>("decks", {});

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
