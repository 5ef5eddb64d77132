import { expect, test } from "vitest";
import type { Entry, Moved, Score } from "../wire/types";
import { sum } from "./dice";
import { linesOf } from "./log";

const text = (entries: Entry[]) =>
  linesOf(entries).map(({ sentence }) =>
    sentence
      .map((part) =>
        typeof part === "string" ? part : "seat" in part ? `#${part.seat}` : Object.values(part)[0],
      )
      .join(""),
  );

const faceDown = (from: number, to: number, why: Moved["why"]): Moved => ({
  type: "Moved",
  card: null,
  back: "manifest",
  source: { zone: "hand", seat: from },
  target: { zone: "hand", seat: to },
  why,
});
const seen = (card: string): Entry => ({ type: "Seen", seats: [0], card });

test("a face-down card is named only for those who saw it", () => {
  expect(text([faceDown(1, 0, "steal")])).toEqual(["#0 took a Manifest card from #1."]);
  expect(text([faceDown(1, 0, "steal"), seen("sabre")])).toEqual(["#0 took sabre from #1."]);
});

test("a card that is passed is told as given", () => {
  expect(text([faceDown(1, 0, "give")])).toEqual(["#1 gave a Manifest card to #0."]);
});

test("a trade is one sentence, with what was told or what was seen", () => {
  const terms = {
    by: 0,
    to: 1,
    gives: ["keyword:Engineer"],
    wants: ["any"],
    promises: [],
    demands: [],
  };
  const traded: Entry = { type: "Traded", terms, pirate: false };
  const [there, back] = [faceDown(0, 1, "trade"), faceDown(1, 0, "trade")];
  expect(text([traded, there, back])).toEqual(["#0 traded #1 keyword:Engineer for any."]);
  expect(text([traded, there, seen("pip"), back, seen("sabre")])).toEqual([
    "#0 traded #1 pip for sabre.",
  ]);
});

test("a roll-off is one sentence", () => {
  const rolls = [3, 5].map((die, seat): Entry => ({
    type: "Rolled",
    seat,
    die,
    purpose: "first_turn",
    tick: 0,
  }));
  expect(text(rolls)).toEqual(["For the first turn, #0 rolled 3 and #1 rolled 5."]);
});

test("a roll's sum is spelled out", () => {
  const roll = {
    seat: 0,
    kind: "personal",
    number: 6,
    die: 2,
    card: "",
    crew: 1,
    offense: 3,
    defense: 2,
    change: -2,
  } as const;
  const score: Score = { roll, total: 3, against: 4, won: false };
  expect(sum(score)).toBe("2 + 3 offence − 2 from cards = 3, needing 6 − 2 defence = 4");
});
