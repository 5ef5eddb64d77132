import { t } from "../language/messages.svelte";
import type { Face } from "../wire/types";

/** What sets a Ship apart from the others of its set, beside its ability. */
export function strengths(ship: Face, faces: Face[]): string[] {
  const fleet = faces.filter((face) => face.type === "ship");
  function beyondUsual(figure: "victory_total" | "crew_rating" | "tech_rating"): number {
    const figures = fleet.map((face) => face[figure] ?? 0).sort((a, b) => a - b);
    return (ship[figure] ?? 0) - figures[Math.floor(figures.length / 2)];
  }
  const [total, crew, tech] = (["victory_total", "crew_rating", "tech_rating"] as const).map(
    beyondUsual,
  );
  const { victory_total: points = 0, crew_rating: berths = 0, tech_rating: slots = 0 } = ship;
  return [
    t(total < -1 ? "seat-ship-short" : total > 1 ? "seat-ship-long" : "seat-ship-usual", {
      points,
    }),
    crew > 0 && t("seat-ship-many-berths", { berths }),
    tech > 0 && t("seat-ship-many-slots", { slots }),

    tech < 0 && t("seat-ship-few-slots"),
  ].filter((each) => each !== false);
}
