import { expect, test } from "vitest";
import { asText } from "../language/as-text";
import type { AttemptFailed, Entry, Moved } from "../wire/types";
import { detailOf, withPages, type Turn } from "./story";

const turn = (seat: number): Entry => ({ type: "TurnBegan", seat, round: 1 });
const drop = (card: string, zone: "crew" | "ship_tech"): Moved => ({
  type: "Moved",
  card,
  back: "manifest",
  source: { zone: "hand", seat: 0 },
  target: { zone, seat: 0 },
  why: "drop",
});
const interrupt = (card: string): Moved => ({
  ...drop(card, "crew"),
  source: { zone: "hand", seat: 1 },
  target: { zone: "stack", seat: 1 },
  why: "play",
});
const terms = { by: 0, to: 1, gives: ["any"], wants: ["any"], promises: [], demands: [] };
const trade = (pirate: boolean): Entry => ({ type: "Traded", terms, pirate });
const began: Entry = {
  type: "AttemptBegan",
  seat: 0,
  mission: "errand",
  party: [],
  aid: null,
  stakes: null,
};
const completed: Entry = {
  type: "MissionCompleted",
  seat: 0,
  mission: "errand",
  helper: null,
  victory_points: 3,
};
const said: Entry = { type: "Said", seat: 1, name: "Bram", text: "Oh.", phrase: null };
const takenBack = (undone: number): Entry => ({ type: "TakenBack", seat: 0, returned: [], undone });

const pagesOf = (entries: Entry[]) =>
  entries.map((entry, at) => ({ number: at + 1, entries: [entry] }));
/** It is the same whether the entries come all at once or one by one. */
function told(...entries: Entry[]): string[] {
  const text = (story: Turn[]) =>
    story.flatMap(({ lines }) => lines.map(({ sentence }) => asText(sentence)));
  const whole = text(withPages([], [{ number: 1, entries }]));
  expect(
    text(pagesOf(entries).reduce((story, page) => withPages(story, [page]), [] as Turn[])),
  ).toEqual(whole);
  return whole;
}

test("a game that runs out of time is not told as conceded", () => {
  const ended: Entry = { type: "GameEnded", winner: 1, ending: "out_of_time" };
  expect(told({ type: "TimeRanOut" }, ended)).toEqual(["#1 won the game! Time ran out."]);
});

test("Drops with nothing between them are one line, and the detail has more", () => {
  const entries = [turn(0), drop("pilot", "crew"), drop("armor", "ship_tech"), turn(1)];
  expect(told(...entries)).toEqual(["#0 brought aboard pilot. #0 Equipped armor.", "#1’s turn."]);
  expect(detailOf(withPages([], [{ number: 1, entries }])[0]).length).toBe(3);
});

test("a turn is told in the order of play", () => {
  const entries = [trade(false), began, interrupt("gremlins"), completed, trade(true), said];
  expect(told(turn(0), ...entries, drop("pilot", "crew"))).toEqual([
    "#0’s turn.",
    "#0 traded #1 any for any.",
    "#0 set out on errand.",
    "#1 interrupted with gremlins!",
    "#0 completed errand, reaching 3 points.",
    "#0 traded #1 any for any, blind.",
    "#1: Oh.",
    "#0 brought aboard pilot.",
  ]);
  expect(told(turn(0), began, completed)).toEqual([
    "#0’s turn.",
    "#0 completed errand, reaching 3 points.",
  ]);
});

test("every change of points is told with the new total", () => {
  const changed = (by: number, victory_points: number): Entry => ({
    type: "PointsChanged",
    seat: 0,
    by,
    victory_points,
  });
  const gained: Entry = {
    type: "PointsGained",
    seat: 0,
    card: "wick",
    points: 2,
    victory_points: 3,
  };
  expect(
    told(turn(0), drop("figurehead", "ship_tech"), changed(1, 1), gained, changed(-1, 2)),
  ).toEqual([
    "#0 Equipped figurehead. #0 gained 1 point, reaching 1. " +
      "#0 gained 2 points from wick, reaching 3. #0 lost 1 point, falling to 2.",
  ]);
});

test("a failure names the roll or the card that caused it", () => {
  const roll = {
    seat: 0,
    kind: "ship",
    number: 7,
    die: 3,
    card: "",
    crew: 0,
    offense: 0,
    defense: 0,
    change: 0,
  } as const;
  const why = (facts: Partial<AttemptFailed>) =>
    told({
      type: "AttemptFailed",
      seat: 0,
      mission: "errand",
      why: "thwarted",
      by: "",
      roll: null,
      ...facts,
    })[0];
  expect([
    why({ by: "gremlins", roll }),
    why({ by: "errand", roll }),
    why({ by: "orders" }),
    why({ by: "apes", why: "requirements" }),
  ]).toEqual([
    "#0 failed errand: the roll for gremlins was lost with a 3.",
    "#0 failed errand: its own roll was lost with a 3.",
    "#0 failed errand: orders stopped it.",
    "#0 failed errand: apes left the party short.",
  ]);
});

test("what was taken back is not told, but what was said meanwhile is", () => {
  const before = [turn(0), drop("pilot", "crew")];
  const undone = [trade(false), began, completed, turn(1), said, drop("medic", "crew"), turn(2)];
  expect(told(...before, ...undone, takenBack(6), trade(true))).toEqual(
    told(...before, said, trade(true)),
  );
  expect(told(...before, trade(false), trade(true), takenBack(1), takenBack(1))).toEqual(
    told(...before),
  );
});

test("a take-back may reach further than the pages that are here", () => {
  expect(told(turn(1), said, trade(false), takenBack(9), drop("pilot", "crew"))).toEqual([
    "#1: Oh.",
    "#0 brought aboard pilot.",
  ]);
});

test("a take-back from an earlier release strikes out the Drops that it names", () => {
  const undone: Entry = { type: "TakenBack", seat: 0, returned: ["pilot"], undone: 0 };
  expect(told(turn(0), drop("pilot", "crew"), undone, drop("medic", "crew"))).toEqual(
    told(turn(0), drop("medic", "crew")),
  );
});
