import { expect, test } from "vitest";
import type { Remarked } from "../wire/types";
import { objection, remark } from "./banter";

const said: Remarked = {
  type: "Remarked",
  seat: 1,
  turn: 0,
  captain: "meg",
  subject: "avenging",
  about: 2,
  card: "",
};

test("a remark names the seat that it is about", () => {
  expect(remark(said)).toEqual(["Remember me, ", { seat: 2, form: "name" }, "?"]);
});

test("a remark from before the captains has a plain line, whatever the turn", () => {
  const captains = ["thrale", "grubb", "vesper"] as const;
  const subjects = [
    "trading",
    "helping",
    "scoring",
    "thwarted",
    "betrayed",
    "betraying",
    "winning",
  ] as const;
  for (const captain of captains)
    for (const subject of subjects)
      for (const turn of [0, 1])
        expect(remark({ ...said, captain, subject, about: -1, turn })).toEqual([
          expect.any(String),
        ]);
});

test("a grudge is given as the reason for a refusal", () => {
  const refusal = { type: "Objected", seat: 1, to: 0, why: "leader", captain: "meg" } as const;
  expect(objection({ ...refusal, grudge: true })).toEqual(["You? I’d sooner kiss the boiler."]);
  expect(objection({ ...refusal, grudge: false })).toEqual(["You’re the one I’m chasing!"]);
});
