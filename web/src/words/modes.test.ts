import { expect, test } from "vitest";
import type { Action, Scenario, SolutionStep, VoyageView } from "../wire/types";
import { briefOf } from "./briefs";
import { outcome, toShare } from "./daily";
import { stepText } from "./puzzles";
import { titleOf } from "./titles";
import { inWords } from "./voyages";

function shown(fields: Partial<Scenario>) {
  const scenario = { title: "", brief: [], harder: "", occasion: null, ...fields };
  return [titleOf(scenario), ...briefOf(scenario)];
}

test("a scenario is worded from its occasion", () => {
  expect(shown({ occasion: { type: "BuiltInVoyage", words: "port-meridian" } })).toEqual([
    "Port Meridian",
    expect.stringContaining("only 8 points"),
    "For a second star: win by round 3.",
  ]);
  expect(shown({ occasion: { type: "LeagueGame", club: "Fridays", round: 2, table: 1 } })).toEqual([
    "Fridays: round 2, table 1",
  ]);
  expect(
    shown({ occasion: { type: "TryingACard", name: "Ada", place: "hand", playable: false } }),
  ).toEqual(["Trying Ada", "Ada is in your hand.", expect.stringContaining("No moment was found")]);
});

test("a designer's prose, and what a release stored, are shown as they are", () => {
  expect(shown({ title: "Mine", brief: ["Hurry."], harder: "win twice." })).toEqual([
    "Mine",
    "Hurry.",
    "For a second star: win twice.",
  ]);
  expect(shown({ title: "Puzzle 3", brief: ["One.", "Two."] })).toEqual([
    "Puzzle 3",
    "One.",
    "Two.",
  ]);
});

test("a built-in voyage has a paragraph for each line, and no ending until it is won", () => {
  const voyage = { words: "port-meridian", stars: 0 } as VoyageView;
  expect([inWords(voyage).story.length, inWords(voyage).ending]).toEqual([2, ""]);
  expect(inWords({ ...voyage, stars: 1 }).ending).toContain("Grubb tears up the notes");
  const own = { ...voyage, id: "port-meridian", words: "", name: "Mine" };
  expect(inWords(own)).toBe(own);
});

test.each([
  [true, 2, "Won in round 6, by 2"],
  [false, 1, "1 point short"],
  [false, 0, "Beaten to it"],
])("a daily score that is won (%s) with a gap of %i", (won, gap, text) => {
  const score = { won, gap, rounds: 6, ship: "The Tub", squares: "🟦" };
  expect(outcome(score)).toBe(text);
  expect(toShare("2027-01-31", score, "LINK")).toBe(
    `Twisted Skies 2027-01-31: ${text.toLowerCase()}, aboard The Tub. 🟦 LINK`,
  );
});

test.each<[SolutionStep["topic"], Action, string]>([
  ["drop", { kind: "activate", card: "tub", value: "0" }, "Use [tub]."],
  ["bearer", { kind: "pick", card: "ada" }, "Give it to [ada]."],
  ["name_keyword", { kind: "pick", value: "Thug" }, "Name the keyword (Thug)."],
  ["choose", { kind: "option", value: "0" }, "Take option 1."],
  ["rival", { kind: "pick", seat: 1 }, "Choose seat 2."],
  ["may", { kind: "agree" }, "Say yes."],
])("a puzzle's step about %s", (topic, action, text) => {
  const library = { name: (id: string) => `[${id}]`, label: (word: string) => `(${word})` };
  expect(stepText({ topic, action }, library)).toBe(text);
});
