// The log as a story: a few lines to a turn, in the order of play, with the detail on request.
import { card, say, sideBySide, who } from "../language/sentence";
import type { Entry, Moved, Page } from "../wire/types";
import { linesOf, revealed, sentenceAt, type Line } from "./log";
import { withoutWhatWasUndone } from "./undone";

export type Turn = {
  key: string;
  /** The last page of the log that it has anything from. */
  page: number;
  /** Null for what came before the first turn that this page has been sent. */
  seat: number | null;
  round: number;
  entries: Entry[];
  lines: Line[];
};

/* eslint-disable no-restricted-syntax -- Types of entry. */
/** What is news whatever else happened, and so has a line of its own. */
const APART: Entry["type"][] = [
  "Said",
  "VoteEnded",
  "Presence",
  "Reseated",
  "Unanswered",
  "ByHand",
  "NotPlayed",
  "ChainStopped",
  "TurnSkipped",
  "GameEnded",
];
/* eslint-enable no-restricted-syntax */

export function withPages(story: Turn[], pages: Page[]): Turn[] {
  let turns = [...story];
  for (const { number: page, entries } of pages)
    revealed(entries).forEach((entry, index) => {
      if (entry.type === "TakenBack") turns = withoutWhatWasUndone(turns, entry);
      const last = turns.at(-1);
      if (last && entry.type !== "TurnBegan")
        turns[turns.length - 1] = { ...last, page, entries: [...last.entries, entry] };
      else {
        const { seat, round } = entry.type === "TurnBegan" ? entry : { seat: null, round: 0 };
        turns.push({ key: `${page}:${index}`, page, seat, round, entries: [entry], lines: [] });
      }
    });
  return turns.map((turn, at) => (turn === story[at] ? turn : { ...turn, lines: summary(turn) }));
}

export const detailOf = (turn: Turn): Line[] => linesOf(turn.entries);

/** A sentence of a summary. Neighbours of one kind share a line. */
type Item = { kind: "drops" | "trade" | "attack" | "attempt" | "points" | "apart"; line: Line };

function summary({ seat, entries }: Turn): Line[] {
  const items = entries.flatMap((_, index) => itemAt(entries, index) ?? []);
  const lines: Line[] = [];
  let kind: Item["kind"] = "apart";
  for (const item of items) {
    const last = lines.at(-1);
    if (last && kind !== "apart" && (item.kind === kind || item.kind === "points"))
      lines[lines.length - 1] = {
        ...last,
        sentence: sideBySide(last.sentence, item.line.sentence),
      };
    else {
      lines.push(item.line);
      kind = item.kind;
    }
  }
  const namesTheSeat = items[0]?.kind === "drops" && entries.find(isDrop)?.target.seat === seat;
  return seat === null || namesTheSeat
    ? lines
    : [{ sentence: say("log-turn", { who: who(seat) }), tone: "turn" }, ...lines];
}

function itemAt(entries: Entry[], index: number): Item | null {
  const entry = entries[index];
  const item = (kind: Item["kind"], tone: Line["tone"], sentence = sentenceAt(entries, index)) =>
    sentence && { kind, line: { sentence, tone } };
  const voted = entry.type === "TakenBack" && entries.some(({ type }) => type === "VoteEnded");
  if (voted || APART.includes(entry.type)) return { kind: "apart", line: linesOf([entry])[0] };
  if (isAttack(entry)) return item("attack", "plain");
  switch (entry.type) {
    case "Moved":
      return isDrop(entry) ? item("drops", "turn") : null;
    case "Traded":
      return item("trade", "plain");
    case "PointsGained":
    case "PointsChanged":
      return item("points", "major");
    case "PromiseNoted":
      return entry.promise.status === "broken" ? item("attempt", "major") : null;
    case "AttemptFailed":
      return item("attempt", "major");
    case "AttemptBegan": {
      if (endsAtOnce(entries.slice(index + 1))) return null;
      const facts = {
        who: who(entry.seat),
        mission: card(entry.mission),
        other: who(entry.aid?.seat),
      };
      return item("attempt", "major", say(entry.aid ? "log-set-out-aided" : "log-set-out", facts));
    }
    case "MissionCompleted": {
      const { seat, mission, helper, victory_points: total } = entry;
      if (helper === null) return item("attempt", "major");
      const facts = { who: who(seat), mission: card(mission), other: who(helper), total };
      return item("attempt", "major", say("log-completed-aided", facts));
    }
    default:
      return null;
  }
}

/** If no attack comes between an attempt and its end, the end tells it all. */
function endsAtOnce(after: Entry[]): boolean {
  const isEnd = ({ type }: Entry) => type === "MissionCompleted" || type === "AttemptFailed";
  const next = after.find((entry) => isEnd(entry) || isAttack(entry));
  return !!next && isEnd(next);
}

const isDrop = (entry: Entry): entry is Moved =>
  entry.type === "Moved" && ["drop", "resurrect"].includes(entry.why);

function isAttack(entry: Entry): boolean {
  if (entry.type === "Moved")
    return (
      ["play", "loss", "steal", "give", "recall", "correction"].includes(entry.why) ||
      (entry.why === "will" && entry.target.zone === "tech")
    );
  return entry.type === "Cancelled" || entry.type === "SkipOwed" || entry.type === "OrderReversed";
}
