// Striking from the story what a take-back has undone. What people said and voted stays.
import type { Entry, TakenBack } from "../wire/types";
import { unreachable } from "../wire/unreachable";

type Told = { entries: Entry[] };

/** A turn whose beginning is undone goes, and leaves what stays of it to the turn before. */
export function withoutWhatWasUndone<T extends Told>(story: T[], takenBack: TakenBack): T[] {
  if (!takenBack.undone) return takenBack.returned.reduce(withoutDrop, story);
  const turns = [...story];
  let [left, staying]: [number, Entry[]] = [takenBack.undone, []];
  for (let turn = turns.pop(); turn; turn = turns.pop()) {
    const entries = [...turn.entries];
    for (let at = entries.length - 1; at >= 0 && left > 0; at--)
      if (isOfTheGame(entries[at])) {
        entries.splice(at, 1);
        left--;
      }
    staying = [...entries, ...staying];
    if (entries[0] === turn.entries[0] && !left) return [...turns, { ...turn, entries: staying }];
    if (!turns.length) return [{ ...turn, seat: null, round: 0, entries: staying }];
  }
  return turns;
}

/** In logs from earlier releases, a take-back says only which cards had been Dropped. */
function withoutDrop<T extends Told>(turns: T[], card: string): T[] {
  const isIt = (entry: Entry) =>
    entry.type === "Moved" && entry.why === "drop" && entry.card === card;
  const at = turns.findLastIndex((turn) => turn.entries.some(isIt));
  if (at < 0) return turns;
  const { entries } = turns[at];
  return turns.with(at, {
    ...turns[at],
    entries: entries.toSpliced(entries.findLastIndex(isIt), 1),
  });
}

/** Whether it is one of the engine's public events, which are what `undone` counts. */
function isOfTheGame(entry: Entry): boolean {
  switch (entry.type) {
    case "Moved":
    case "Shuffled":
    case "Rolled":
    case "TurnBegan":
    case "TurnSkipped":
    case "SkipOwed":
    case "OrderReversed":
    case "PhaseBegan":
    case "CrewTurned":
    case "Triggered":
    case "KeywordsChosen":
    case "Cancelled":
    case "RollChanged":
    case "CombatSettled":
    case "TollRefused":
    case "Offered":
    case "Declined":
    case "Traded":
    case "PromiseNoted":
    case "AidCalled":
    case "AidOffered":
    case "CallEnded":
    case "AttemptBegan":
    case "AttemptFailed":
    case "MissionCompleted":
    case "ChainStopped":
    case "GameEnded":
    case "Looked":
    case "Saved":
    case "PointsGained":
    case "PointsChanged":
      return true;
    case "Ordered":
    case "Plucked":
    case "Seen":
    case "Marked":
    case "Reordered":
    case "NotPlayed":
    case "Objected":
    case "Said":
    case "Remarked":
    case "VoteEnded":
    case "TakenBack":
    case "Presence":
    case "ByHand":
    case "Reseated":
    case "Unanswered":
    case "TimeRanOut":
    case "Rewound":
    case "Laid":
      return false;
    default:
      return unreachable(entry) ?? false;
  }
}
