import { expect, test } from "vitest";
import { asText } from "../language/as-text";
import type { Entry, Moved, Score } from "../wire/types";
import { sum } from "./dice";
import { linesOf } from "./log";

const text = (entries: Entry[], reader?: number) =>
  linesOf(entries).map(({ sentence }) => asText(sentence, reader));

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

test("the reader is named as either seat of a sentence", () => {
  const stolen = [faceDown(1, 0, "steal")];
  expect(text(stolen, 0)).toEqual(["You took a Manifest card from #1."]);
  expect(text(stolen, 1)).toEqual(["#0 took a Manifest card from you."]);
});

test("a quick phrase is worded for the reader, and typed chat is left as it is", () => {
  const said = { type: "Said", seat: 1, name: "Bram" } as const;
  const entries: Entry[] = [
    { ...said, text: "", phrase: "owe_you" },
    { ...said, text: "<b>{ $who }</b>", phrase: null },
  ];
  expect(text(entries)).toEqual(["#1: I owe you one.", "#1: <b>{ $who }</b>"]);
});

test("a seat with no Crew to roll has a sentence of its own", () => {
  const score = (seat: number, die: number): Score => ({
    roll: {
      seat,
      die,
      kind: "personal",
      number: 0,
      card: "",
      crew: 0,
      offense: 0,
      defense: 0,
      change: 0,
    },
    total: die,
    against: 0,
    won: die > 3,
  });
  const settled = (...scores: Score[]) => text([{ type: "CombatSettled", card: "", scores }], 1);
  expect(settled(score(0, 4), score(1, 2))).toEqual([
    "#0’s roll was 4 and your roll was 2. #0 won.",
  ]);
  expect(settled(score(0, 4), score(1, 0))).toEqual([
    "#0’s roll was 4. You had no Crew to roll. #0 won.",
  ]);
});
