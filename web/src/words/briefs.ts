import { t } from "../language/messages.svelte";
import type { Scenario } from "../wire/types";
import { builtInVoyage } from "./voyages";

const secondStar = (goal: string) => (goal ? [t("campaign-second-star", { goal })] : []);

/** The paragraphs under a scenario's title. */
export function briefOf(scenario: Pick<Scenario, "occasion" | "brief" | "harder">): string[] {
  const { occasion, brief, harder } = scenario;
  if (!occasion) return [...brief, ...secondStar(harder)];
  switch (occasion.type) {
    case "BuiltInVoyage": {
      const voyage = builtInVoyage(occasion.words);
      return [voyage.twist, ...secondStar(voyage.harder)];
    }
    case "TodaysVoyage":
      return [t(occasion.counts ? "briefing-first-try" : "briefing-later-try")];
    case "NumberedPuzzle":
      return [t("briefing-puzzle"), t("briefing-puzzle-rivals")];
    case "PlayingOn":
      return [t("briefing-playing-on")];
    case "TryingACard": {
      const where = t(`briefing-card-${occasion.place}`, { card: occasion.name });
      return occasion.playable ? [where] : [where, t("briefing-unplayable")];
    }
    case "LeagueGame":
      return [];
  }
}
