import { expect, test } from "vitest";
import type { Entry, Moved } from "../wire/types";
import { detailOf, withPages } from "./story";

const turn = (seat: number): Entry => ({ type: "TurnBegan", seat, round: 1 });
const drop = (card: string, zone: "crew" | "ship_tech"): Moved => ({
  type: "Moved",
  card,
  back: "manifest",
  source: { zone: "hand", seat: 0 },
  target: { zone, seat: 0 },
  why: "drop",
});

test("a game that runs out of time is not told as conceded", () => {
  const ended: Entry = { type: "GameEnded", winner: 1, ending: "concession" };
  const [{ lines }] = withPages([], [{ number: 1, entries: [{ type: "TimeRanOut" }, ended] }]);
  expect(lines.map(({ sentence }) => sentence.join(""))).toEqual(["Time has run out."]);
});

test("both Drops of a turn are one line, however the pages fall", () => {
  const first = { number: 1, entries: [turn(0), drop("pilot", "crew")] };
  const second = { number: 2, entries: [drop("armor", "ship_tech"), turn(1)] };
  const story = withPages(withPages([], [first]), [second]);
  expect(story).toEqual(withPages([], [first, second]));
  expect(story.map((each) => [each.seat, each.lines.length])).toEqual([
    [0, 1],
    [1, 1],
  ]);
  expect(detailOf(story[0]).length).toBeGreaterThan(1);
});

test("a Drop that was undone is not part of the story", () => {
  const undone: Entry = { type: "TakenBack", seat: 0, returned: ["pilot"] };
  const told = (...entries: Entry[]) => withPages([], [{ number: 1, entries }])[0].lines;
  expect(told(turn(0), drop("pilot", "crew"), undone, drop("medic", "crew"))).toEqual(
    told(turn(0), drop("medic", "crew")),
  );
});
