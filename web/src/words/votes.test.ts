import { expect, test } from "vitest";
import { asText } from "../language/as-text";
import type { NamedMove } from "../wire/types";
import { motionText, reversalText, takeBackLabel } from "./votes";

test.each<[Pick<NamedMove, "kind" | "topic">, string]>([
  [{ kind: "drop", topic: "drop" }, "Drop of pip"],
  [{ kind: "choice", topic: "drop" }, "choice in a Drop"],
  [{ kind: "choice", topic: "steal" }, "last choice"],
  [{ kind: "choice", topic: null }, "last choice"],
])("a take-back names its move: %o", (named, name) => {
  const move = { ...named, version: 1, card: "pip" };
  const motion = motionText({ type: "TakeBack", move: 1 }, 0, { move });
  expect(asText(takeBackLabel(move))).toBe(`Take back my ${name}`);
  expect(asText(motion, 0)).toBe(`take back your ${name}`);
  expect(asText(motion, 1)).toBe(`take back #0’s ${name}`);
});

test("each thing that a take-back would change is a sentence", () => {
  const nothing = { seat: 0, missions: [], leaving: [], returning: [], readied: 0, hand: 0 };
  expect(asText(reversalText({ ...nothing, leaving: ["pip", "sabre"], hand: -1 }), 0)).toBe(
    "You would lose pip and sabre from the Ship. You would hold 1 card fewer.",
  );
  expect(asText(reversalText(nothing))).toBe(
    "#0 would get back the cards that have changed since.",
  );
});
