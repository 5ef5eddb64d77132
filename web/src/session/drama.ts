// What the middle of the table shows: the attempt, the stack and the dice. It is built from events,
// so that it can be shown step by step, and from the view when the game is waiting.
import type { AttemptFailed, Entry, Rolled, Score, Stacked, Stakes, View } from "../wire/types";
import { sentenceAt } from "../words/log";
import type { Sentence } from "../words/sentence";

export type Drama = {
  attempt?: {
    seat: number;
    mission: string;
    party: string[];
    helper: number | null;
    stakes: Stakes | null;
    lacks: string[];
    doomed?: boolean;
    result?: "completed" | AttemptFailed["why"];
  };
  stack: Stacked[];
  roll?: { purpose: Rolled["purpose"]; dice: Rolled[]; scores: Score[]; settled: boolean };
  emperor?: { seat: number; card: string };
  /** The latest consequences, in words. */
  captions: Sentence[];
};

/** A state of the stage, and how many beats it is worth showing for. */
export type Step = { drama: Drama; beats: number; entry: Entry };

export const QUIET: Drama = { stack: [], captions: [] };

export const isQuiet = ({ attempt, stack, roll, emperor }: Drama) =>
  !(attempt || stack.length || roll || emperor);

type Viewer = { seat: number | null; emperors: string[] };

export function stepsOf(start: Drama, entries: Entry[], viewer: Viewer): Step[] {
  let drama = start;
  return entries.flatMap((entry, index) => {
    const [next, beats] = after(drama, entries, index, viewer);
    drama = next;
    return beats ? [{ drama, beats, entry }] : [];
  });
}

function after(drama: Drama, entries: Entry[], index: number, viewer: Viewer): [Drama, number] {
  const entry = entries[index];
  const { attempt, stack, roll } = drama;
  const captioned = (beats: number): [Drama, number] =>
    isQuiet(drama)
      ? [drama, 0]
      : [
          { ...drama, captions: [...drama.captions, sentenceAt(entries, index) ?? []].slice(-2) },
          beats,
        ];

  switch (entry.type) {
    case "TurnBegan":
    case "PhaseBegan":
    case "TakenBack":
      return [QUIET, 0];
    case "AttemptBegan": {
      const { seat, mission, party, aid, stakes } = entry;
      const began = { seat, mission, party, helper: aid?.seat ?? null, stakes, lacks: [] };
      return [{ ...QUIET, attempt: began }, stakes?.wins ? 3.4 : seat === viewer.seat ? 1.2 : 2.2];
    }
    case "MissionCompleted":
    case "AttemptFailed": {
      const result = entry.type === "AttemptFailed" ? entry.why : "completed";
      return [{ ...drama, attempt: attempt && { ...attempt, result } }, 2];
    }
    case "Rolled": {
      const going = roll && roll.purpose === entry.purpose && !roll.settled ? roll.dice : [];
      const dice = [...going.filter((each) => each.seat !== entry.seat), entry];
      const more = entry.purpose !== "combat" && entries[index + 1]?.type === "Rolled";
      const rolling = { purpose: entry.purpose, dice, scores: [], settled: false };
      return [{ ...drama, roll: rolling }, more ? 0 : entry.purpose === "combat" ? 1.1 : 2];
    }
    case "CombatSettled":
      return [
        { ...drama, roll: { purpose: "combat", dice: [], scores: entry.scores, settled: true } },
        2.2,
      ];
    case "Cancelled":
      return [
        {
          ...drama,
          stack: stack.map((each, at) =>
            at < stack.length - 1 ? each : { ...each, cancelled: true },
          ),
        },
        1.5,
      ];
    case "TollRefused":
    case "SkipOwed":
    case "OrderReversed":
    case "RollChanged":
    case "PointsGained":
      return captioned(1.3);
    case "Traded":
      return [drama, [entry.terms.by, entry.terms.to].includes(viewer.seat ?? -1) ? 0 : 1];
    case "Moved": {
      const { card, target, why } = entry;
      const seat = target.seat ?? -1;
      if (target.zone === "stack" && card) {
        const played = [...stack, { card, seat, cancelled: false }];
        const kept = roll?.settled || roll?.purpose !== "combat" ? undefined : roll;
        return [
          { ...drama, stack: played, roll: kept, captions: [] },
          seat === viewer.seat && entry.source.zone === "hand" ? 1.2 : 2.8,
        ];
      }
      if (why === "resolved") return [{ ...drama, stack: stack.slice(0, -1) }, 0];
      if (target.zone === "crew" && card && viewer.emperors.includes(card))
        return [{ ...drama, emperor: { seat, card } }, 2.4];
      if (why === "drop") return [drama, seat === viewer.seat ? 0 : 1.2];
      return ["loss", "coal", "overheat", "steal", "recall", "will"].includes(why)
        ? captioned(1.2)
        : [drama, 0];
    }
    default:
      return [drama, 0]; // The log tells the rest.
  }
}

/** What stays on the stage while the game waits. The last roll and captions stay with it. */
export function waiting(view: View | null, before: Drama): Drama {
  if (
    !view ||
    view.winner !== null ||
    !(view.attempt || view.interrupts.length || view.rolls.length)
  )
    return QUIET;
  const crew = view.seats.flatMap((seat) => seat.crew);
  const attempt = view.attempt && {
    seat: view.attempter,
    mission: view.attempt.mission,
    party: view.attempt.party.flatMap(
      (serial) => crew.find((each) => each.serial === serial)?.card ?? [],
    ),
    helper: view.attempt.helper < 0 ? null : view.attempt.helper,
    stakes: view.stakes,
    lacks: view.party_lacks,
    doomed: view.attempt.doomed,
  };
  const unsettled = { purpose: "combat" as const, dice: [], scores: view.rolls, settled: false };
  const roll = view.rolls.length ? unsettled : before.roll?.settled ? before.roll : undefined;
  return { attempt: attempt ?? undefined, stack: view.interrupts, roll, captions: before.captions };
}
