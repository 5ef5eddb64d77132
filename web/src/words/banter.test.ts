import { expect, test } from "vitest";
import type { Remarked } from "../wire/types";
import { objection, remark } from "./banter";

const said: Remarked = {
  type: "Remarked",
  seat: 1,
  temper: "greedy",
  occasion: "betrayed",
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
  const tempers = ["honest", "greedy", "treacherous"] as const;
  const occasions = [
    "trading",
    "helping",
    "scoring",
    "thwarted",
    "betrayed",
    "betraying",
    "winning",
  ] as const;
  for (const temper of tempers)
    for (const occasion of occasions)
      for (const turn of [0, 1])
        expect(
          remark({ ...said, captain: null, subject: null, about: -1, temper, occasion, turn }),
        ).toEqual([expect.any(String)]);
});

test("a grudge is given as the reason for a refusal", () => {
  const refusal = { type: "Objected", seat: 1, to: 0, why: "leader", captain: "meg" } as const;
  expect(objection({ ...refusal, grudge: true })).toEqual(["You? I’d sooner kiss the boiler."]);
  expect(objection({ ...refusal, grudge: false })).toEqual(["You’re the one I’m chasing!"]);
});
