import { format, t } from "../language/messages.svelte";
import type { Scenario } from "../wire/types";

/** Of a table, or of a game in a list. With no occasion, it is a user's words or an old release's. */
export function titleOf({ title, occasion }: Pick<Scenario, "title" | "occasion">): string {
  if (!occasion) return title;
  switch (occasion.type) {
    case "BuiltInVoyage":
      return format(`title-voyage-${occasion.words}`);
    case "TodaysVoyage":
      return t("title-today");
    case "NumberedPuzzle":
      return t("title-puzzle", { number: occasion.number });
    case "PlayingOn":
      return t("title-playing-on", { round: occasion.round });
    case "TryingACard":
      return t("title-trying", { card: occasion.name });
    case "LeagueGame":
      return t("title-league", {
        club: occasion.club,
        round: occasion.round,
        table: occasion.table,
      });
  }
}
