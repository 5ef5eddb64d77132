import type { Holdings } from "../wire/types";
import { count, list } from "./format";

/** What a player has, such as "2 games and 1 set"; or "" for nothing. */
export function holdingsText({ games, log_entries, sets, decks, clubs }: Holdings): string {
  const parts = [
    games && count(games, "game"),
    log_entries && "a captain’s log",
    sets && count(sets, "set"),
    decks && count(decks, "deck"),
    clubs && count(clubs, "club"),
  ];
  return list(parts.filter((part) => typeof part === "string"));
}
