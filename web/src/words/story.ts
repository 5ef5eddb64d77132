// The log as a story: at most four lines to a turn, with the detail kept for whoever asks.
import type { Entry, Moved, Page } from "../wire/types";
import { count } from "./format";
import { FAILURES, linesOf, revealed, sentenceAt, type Line } from "./log";
import { card, joined, say, who, whose, type Sentence } from "./sentence";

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

/** What is news whatever else happened, and so has a line of its own. */
const APART: Entry["type"][] = [
  "Said",
  "VoteEnded",
  "Presence",
  "Reseated",
  "Unanswered",
  "ByHand",
  "TimeRanOut",
  "NotPlayed",
  "ChainStopped",
  "TurnSkipped",
  "GameEnded",
];

export function withPages(story: Turn[], pages: Page[]): Turn[] {
  const turns = [...story];
  const first = Math.max(turns.length - 2, 0);
  for (const { number: page, entries } of pages)
    revealed(entries).forEach((entry, index) => {
      if (entry.type === "TakenBack") entry.returned.forEach((id) => forgetDrop(turns, id));
      const last = turns.at(-1);
      if (last && entry.type !== "TurnBegan")
        turns[turns.length - 1] = { ...last, page, entries: [...last.entries, entry] };
      else {
        const { seat, round } = entry.type === "TurnBegan" ? entry : { seat: null, round: 0 };
        turns.push({ key: `${page}:${index}`, page, seat, round, entries: [entry], lines: [] });
      }
    });
  return turns.map((turn, index) => (index < first ? turn : { ...turn, lines: summary(turn) }));
}

function forgetDrop(turns: Turn[], id: string): void {
  const isIt = (entry: Entry) =>
    entry.type === "Moved" && entry.why === "drop" && entry.card === id;
  const at = turns.findLastIndex((turn) => turn.entries.some(isIt));
  if (at < 0) return;
  const { entries } = turns[at];
  turns[at] = { ...turns[at], entries: entries.toSpliced(entries.findLastIndex(isIt), 1) };
}

export const detailOf = (turn: Turn): Line[] => linesOf(turn.entries);

function summary({ seat, entries }: Turn): Line[] {
  const told = (wanted: (entry: Entry) => boolean) =>
    entries.flatMap((entry, index) => (wanted(entry) ? [sentenceAt(entries, index) ?? []] : []));
  const line = (sentences: Sentence[], tone: Line["tone"]): Line[] =>
    sentences.length
      ? [{ sentence: sentences.flatMap((each, index) => (index ? [" ", ...each] : each)), tone }]
      : [];
  const voted = entries.some((entry) => entry.type === "VoteEnded");
  const broken = (entry: Entry) =>
    entry.type === "PromiseNoted" && entry.promise.status === "broken";
  const gained = (entry: Entry) => entry.type === "PointsGained";
  return [
    ...line(drops(seat, entries), "turn"),
    ...line(
      told((entry) => entry.type === "Traded"),
      "plain",
    ),
    ...line(told(isAttack), "plain"),
    ...line([...attempts(entries), ...told(gained), ...told(broken)], "major"),
    ...linesOf(
      entries.filter(({ type }) => APART.includes(type) || (voted && type === "TakenBack")),
    ),
  ];
}

function drops(seat: number | null, entries: Entry[]): Sentence[] {
  const dropped = entries.filter(
    (entry): entry is Moved => entry.type === "Moved" && ["drop", "resurrect"].includes(entry.why),
  );
  const seats = [...new Set(dropped.map((move) => move.target.seat))];
  if (!seats.length) return seat === null ? [] : [say`${whose(seat)} turn.`];
  return seats.map((each) => {
    const own = dropped.filter((move) => move.target.seat === each);
    const did = (verb: string, moves: Moved[]) =>
      moves.length ? [say`${verb} ${joined(moves.map((move) => card(move.card ?? "")))}`] : [];
    const crew = own.filter((move) => move.target.zone === "crew");
    const tech = own.filter((move) => move.target.zone !== "crew");
    return say`${who(each)} ${joined([...did("brought aboard", crew), ...did("Equipped", tech)])}.`;
  });
}

function isAttack(entry: Entry): boolean {
  if (entry.type === "Moved")
    return (
      ["play", "loss", "steal", "recall", "correction"].includes(entry.why) ||
      (entry.why === "will" && entry.target.zone === "tech")
    );
  return ["Cancelled", "SkipOwed", "OrderReversed"].includes(entry.type);
}

/** Some cards allow a second attempt in a turn. */
function attempts(entries: Entry[]): Sentence[] {
  const starts = entries.flatMap((entry, index) => (entry.type === "AttemptBegan" ? [index] : []));
  const cuts = [0, ...starts.slice(1)];
  return cuts.flatMap((from, index) => attempt(entries.slice(from, cuts[index + 1])));
}

function attempt(entries: Entry[]): Sentence[] {
  const began = entries.findLast((entry) => entry.type === "AttemptBegan");
  const end = entries.findLast((entry) =>
    ["MissionCompleted", "AttemptFailed"].includes(entry.type),
  );
  const aid = began?.aid ? say` with ${whose(began.aid.seat)} aid` : [];
  if (end?.type === "MissionCompleted")
    return [
      say`${who(end.seat)} completed ${card(end.mission)}${aid}, reaching ${count(end.victory_points, "point")}.`,
    ];
  if (end?.type === "AttemptFailed")
    return [say`${who(end.seat)} failed ${card(end.mission)}: ${FAILURES[end.why]}.`];
  return began ? [say`${who(began.seat)} set out on ${card(began.mission)}${aid}.`] : [];
}
