import { expect, test } from "vitest";
import { asText } from "../language/as-text";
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
  [PASS, { draft: { kind: "pirate" } }, "press “Back”. Then: press “End turn”."],
  [ATTEMPT, {}, "attempt errand with jonas."],
  [ATTEMPT, { draft: { kind: "attempt", mission: "errand" } }, "send jonas, and press “Set out”."],
  [ATTEMPT, { draft: { kind: "attempt", mission: "haul" } }, "press “Back”. Then: attempt errand"],
  [MOVE, {}, "open jonas, and move sabre."],
  [{ ...PASS, actions: [{ kind: "agree" }] }, { labelOf: () => "Draw" }, "press “Draw”."],
])("hint %# names what is on screen", (advice, controls, words) => {
  const text = asText(adviceText(advice, { ...CONTROLS, ...controls }));
  expect(text.slice(0, words.length)).toBe(words);
});

test.each<[Partial<Advice>, string]>([
  [{}, "It is the best prize within reach, counting the odds."],
  [{ because: "wins", then_drop: "medic" }, "Then Drop medic. It would win the game."],
  [{ because: "brings", missions: ["a", "b", "c"] }, "It brings you nearer to a and b."],
  [{ objection: "final" }, "You would give more than you get."],
  [
    { runner_up: PASS.actions, topic: "mission", chance: 0.3, runner_up_chance: 0.3 },
    "It is a close call. You could as well do this: make no attempt.",
  ],
  [
    { runner_up: MOVE.actions, chance: 0.4, runner_up_chance: 0.3 },
    "Tried out, it leaves you 40% to win the game, against 30% if you do this: open jonas, and move sabre.",
  ],
])("hint %# gives its reasons", (more, words) => {
  const text = asText(adviceText({ ...ATTEMPT, ...more }, CONTROLS));
  expect(text).toBe(`attempt errand with jonas. ${words}`);
});
