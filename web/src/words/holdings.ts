import { list } from "../language/format";
import { t } from "../language/messages.svelte";
import type { Holdings } from "../wire/types";

/** What a player has, such as "2 games and 1 set"; or "" for nothing. */
export function holdingsText({ games, log_entries, sets, decks, clubs }: Holdings): string {
  const parts = [
    games && t("player-has-games", { count: games }),
    log_entries && t("player-has-log"),
    sets && t("player-has-sets", { count: sets }),
    decks && t("player-has-decks", { count: decks }),
    clubs && t("player-has-clubs", { count: clubs }),
  ];
  return list(parts.filter((part) => typeof part === "string"));
}
