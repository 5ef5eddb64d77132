// What the middle of the table shows: the attempt, the stack and the dice. It is built from events,
// so that it can be shown step by step, and from the view when the game is waiting.
import type { Sentence } from "../language/sentence";
import type {
  AttemptFailed,
  Entry,
  Forecast,
  Rolled,
  Score,
  Stacked,
  Stakes,
  View,
} from "../wire/types";
import { unreachable } from "../wire/unreachable";
import { sentenceAt } from "../words/log";

/** An event names only cards, so the serial is known once the view has the attempt. */
export type PartyMember = { card: string; seat: number; serial?: number };

export type StageState = {
  attempt?: {
    seat: number;
    mission: string;
    party: PartyMember[];
    helper: number | null;
    stakes: Stakes | null;
    /** Only the view has one, and any event may outdate it. */
    forecast: Forecast | null;
    /** Nothing has happened yet that could outdate the odds in `stakes`. */
    fresh?: boolean;
    lacks: string[];
    doomed?: boolean;
    result?: "completed" | AttemptFailed;
  };
  stack: Stacked[];
  roll?: { purpose: Rolled["purpose"]; dice: Rolled[]; scores: Score[]; settled: boolean };
  emperor?: { seat: number; card: string };
  /** The latest consequences, in words. */
  captions: Sentence[];
};

/** A state of the stage, and how many beats it is worth showing for. */
export type Step = { staged: StageState; beats: number; entry: Entry };

export const QUIET: StageState = { stack: [], captions: [] };

export const isQuiet = ({ attempt, stack, roll, emperor }: StageState) =>
  !(attempt || stack.length || roll || emperor);

type Viewer = { seat: number | null; emperors: string[] };

export function stepsOf(start: StageState, entries: Entry[], viewer: Viewer): Step[] {
  let staged = start;
  return entries.flatMap((entry, index) => {
    const since = {
      ...staged,
      attempt: staged.attempt && { ...staged.attempt, forecast: null, fresh: false },
    };
    const [next, beats] = after(since, entries, index, viewer);
    staged = next;
    return beats ? [{ staged, beats, entry }] : [];
  });
}

function after(
  staged: StageState,
  entries: Entry[],
  index: number,
  viewer: Viewer,
): [StageState, number] {
  const entry = entries[index];
  const { attempt, stack, roll } = staged;
  const captioned = (beats: number): [StageState, number] =>
    isQuiet(staged)
      ? [staged, 0]
      : [
          { ...staged, captions: [...staged.captions, sentenceAt(entries, index) ?? []].slice(-2) },
          beats,
        ];

  switch (entry.type) {
    case "TurnBegan":
    case "PhaseBegan":
    case "TakenBack":
      return [QUIET, 0];
    case "AttemptBegan": {
      const { seat, mission, aid, stakes } = entry;
      const own = entry.party.length - (aid?.crew?.length ?? 0);
      const party = entry.party.map((card, at) => ({
        card,
        seat: aid && at >= own ? aid.seat : seat,
      }));
      const began = {
        seat,
        mission,
        party,
        helper: aid?.seat ?? null,
        stakes,
        forecast: null,
        lacks: [],
      };
      return [
        { ...QUIET, attempt: { ...began, fresh: true } },
        stakes?.wins ? 3.4 : seat === viewer.seat ? 1.2 : 2.2,
      ];
    }
    case "MissionCompleted":
    case "AttemptFailed": {
      const result = entry.type === "AttemptFailed" ? entry : "completed";
      return [{ ...staged, attempt: attempt && { ...attempt, result } }, 2];
    }
    case "Rolled": {
      const going = roll && roll.purpose === entry.purpose && !roll.settled ? roll.dice : [];
      const dice = [...going.filter((each) => each.seat !== entry.seat), entry];
      const more = entry.purpose !== "combat" && entries[index + 1]?.type === "Rolled";
      const rolling = { purpose: entry.purpose, dice, scores: [], settled: false };
      return [{ ...staged, roll: rolling }, more ? 0 : entry.purpose === "combat" ? 1.1 : 2];
    }
    case "CombatSettled":
      return [
        { ...staged, roll: { purpose: "combat", dice: [], scores: entry.scores, settled: true } },
        2.2,
      ];
    case "Cancelled":
      return [
        {
          ...staged,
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
    case "PointsChanged":
      return captioned(1.3);
    case "Traded":
      return [staged, [entry.terms.by, entry.terms.to].includes(viewer.seat ?? -1) ? 0 : 1];
    case "Moved": {
      const { card, target, why } = entry;
      const seat = target.seat ?? -1;
      if (target.zone === "stack" && card) {
        const played = [...stack, { card, seat, cancelled: false }];
        const kept = roll?.settled || roll?.purpose !== "combat" ? undefined : roll;
        return [
          { ...staged, stack: played, roll: kept, captions: [] },
          seat === viewer.seat && entry.source.zone === "hand" ? 1.2 : 2.8,
        ];
      }
      if (why === "resolved") return [{ ...staged, stack: stack.slice(0, -1) }, 0];
      if (target.zone === "crew" && card && viewer.emperors.includes(card))
        return [{ ...staged, emperor: { seat, card } }, 2.4];
      if (why === "drop") return [staged, seat === viewer.seat ? 0 : 1.2];
      return ["loss", "coal", "overheat", "steal", "give", "recall", "will"].includes(why)
        ? captioned(1.2)
        : [staged, 0];
    }
    // The log tells the rest.
    case "Ordered":
    case "Plucked":
    case "Seen":
    case "Shuffled":
    case "TurnSkipped":
    case "CrewTurned":
    case "Triggered":
    case "KeywordsChosen":
    case "Offered":
    case "Declined":
    case "PromiseNoted":
    case "AidCalled":
    case "AidOffered":
    case "CallEnded":
    case "ChainStopped":
    case "GameEnded":
    case "Marked":
    case "Looked":
    case "Reordered":
    case "Saved":
    case "NotPlayed":
    case "Objected":
    case "Said":
    case "Remarked":
    case "VoteEnded":
    case "Presence":
    case "ByHand":
    case "Reseated":
    case "Unanswered":
    case "TimeRanOut":
    case "Rewound":
    case "Laid":
      return [staged, 0];
    default:
      return unreachable(entry) ?? [staged, 0];
  }
}

/** What stays on the stage while the game waits. The last roll and captions stay with it. */
export function waiting(view: View | null, before: StageState): StageState {
  if (
    !view ||
    view.winner !== null ||
    !(view.attempt || view.interrupts.length || view.rolls.length)
  )
    return QUIET;
  const crew = view.seats.flatMap((aboard, seat) =>
    aboard.crew.map(({ card, serial }) => ({ card, seat, serial })),
  );
  const attempt = view.attempt && {
    seat: view.attempter,
    mission: view.attempt.mission,
    party: view.attempt.party.flatMap(
      (serial) => crew.find((each) => each.serial === serial) ?? [],
    ),
    helper: view.attempt.helper < 0 ? null : view.attempt.helper,
    stakes: view.stakes,
    forecast: view.forecast,
    lacks: view.party_lacks,
    doomed: view.attempt.doomed,
  };
  const unsettled = { purpose: "combat" as const, dice: [], scores: view.rolls, settled: false };
  const roll = view.rolls.length ? unsettled : before.roll?.settled ? before.roll : undefined;
  return { attempt: attempt ?? undefined, stack: view.interrupts, roll, captions: before.captions };
}
