import { expect, test } from "vitest";
import type { Advice } from "../wire/types";
import { adviceText, type Controls } from "./hints";

const CONTROLS: Controls = {
  topic: "pirate_trading",
  draft: null,
  endsTurn: true,
  labelOf: () => null,
  bearerOf: () => "jonas",
};
const PASS: Advice = { actions: [{ kind: "pass" }], because: "best", topic: "drop" };
const ATTEMPT: Advice = {
  actions: [
    { kind: "attempt", card: "errand" },
    { kind: "send", card: "jonas" },
    { kind: "launch" },
  ],
  because: "points",
};
const MOVE: Advice = {
  actions: [{ kind: "move", card: "sabre", place: { zone: "tech" } }],
  because: "best",
};

test.each<[Advice, Partial<Controls>, string]>([
  [PASS, {}, "press “End turn”."],
  [PASS, { endsTurn: false, labelOf: () => "No Drop" }, "press “No Drop”."],
  [PASS, { draft: { kind: "pirate" } }, "press “Back”. Then press “End turn”."],
  [ATTEMPT, {}, "attempt errand with jonas."],
  [ATTEMPT, { draft: { kind: "attempt", mission: "errand" } }, "send jonas, and press “Set out”."],
  [ATTEMPT, { draft: { kind: "attempt", mission: "haul" } }, "press “Back”. Then attempt errand"],
  [MOVE, {}, "open jonas, and move sabre."],
  [{ ...PASS, actions: [{ kind: "agree" }] }, { labelOf: () => "Draw" }, "press “Draw”."],
])("hint %# names what is on screen", (advice, controls, words) => {
  const parts = adviceText(advice, { ...CONTROLS, ...controls });
  const text = parts.map((part) => (typeof part === "object" && "card" in part ? part.card : part));
  expect(text.join("").slice(0, words.length)).toBe(words);
});
