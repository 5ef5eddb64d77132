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
  return [
    total < -1
      ? `A short voyage: it needs only ${ship.victory_total} points.`
      : total > 1
        ? `A long voyage: it needs ${ship.victory_total} points.`
        : `It needs ${ship.victory_total} points.`,
    crew > 0 && `With ${ship.crew_rating} berths, it can meet large Missions without aid.`,
    tech > 0 && `With ${ship.tech_rating} Tech slots, it can be armed against any Ship roll.`,
    tech < 0 && "It has little room for Ship Tech.",
  ].filter((each) => each !== false);
}
