import { expect, test } from "vitest";
import { patched } from "./patch";
import type { Scene } from "./types";

test("a patch sets and splices, shares what it leaves alone, and changes nothing in place", () => {
  const before = { version: 1, mine: [0], view: { hand: ["a", "b", "c"], seats: [{ skips: 0 }] } };
  const copy = structuredClone(before);
  const after = patched(before as unknown as Scene, {
    type: "Changed",
    set: { version: 2, "view.seats.0.skips": 1 },
    splice: { "view.hand": [1, 1, "x", "y"] },
  });
  const view = { hand: ["a", "x", "y", "c"], seats: [{ skips: 1 }] };
  expect(after).toEqual({ version: 2, mine: [0], view });
  expect(after.mine).toBe(before.mine);
  expect(before).toEqual(copy);
});
