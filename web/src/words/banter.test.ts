import { expect, test } from "vitest";
import { asText } from "../language/as-text";
import { piecesOf } from "../language/sentence";
import type { Remarked } from "../wire/types";
import { objection, remark } from "./banter";
import { CAPTAINS } from "./captains";

type Subject = NonNullable<Remarked["subject"]>;
// A record, so that the type check asks for a subject that is added.
const SUBJECTS: Record<Subject, true> = {
  greeting: true,
  trading: true,
  helping: true,
  repaying: true,
  thanking: true,
  scoring: true,
  closing_in: true,
  thwarted: true,
  attacking: true,
  avenging: true,
  attacked: true,
  betrayed: true,
  betraying: true,
  winning: true,
  losing: true,
};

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
  expect(asText(remark(said))).toBe("Remember me, #2?");
  expect(asText(remark(said), 2)).toBe("Remember me, #2?");
});

test("a line that names a card is said only if there is one", () => {
  const scoring = { ...said, subject: "scoring", turn: 1 } as const;
  expect(asText(remark({ ...scoring, card: "raid" }))).toBe("raid, and nobody’s even on fire!");
  expect(asText(remark(scoring))).toBe("Mine!");
});

test("every captain has two lines on every subject", () => {
  for (const captain of CAPTAINS)
    for (const subject of Object.keys(SUBJECTS) as Subject[]) {
      const lines = [0, 1].map((turn) =>
        asText(remark({ ...said, captain, subject, card: "raid", turn })),
      );
      expect(new Set(lines).size).toBe(2);
    }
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
        expect(piecesOf(remark({ ...said, captain, subject, about: -1, turn }))).toEqual([
          { part: expect.any(String) },
        ]);
});

test("a grudge is given as the reason for a refusal", () => {
  const refusal = { type: "Objected", seat: 1, to: 0, why: "leader", captain: "meg" } as const;
  expect(asText(objection({ ...refusal, grudge: true }))).toBe("You? I’d sooner kiss the boiler.");
  expect(asText(objection({ ...refusal, grudge: false }))).toBe("You’re the one I’m chasing!");
});

test("a refusal that a captain has no words for is said plainly", () => {
  const refusal = { type: "Objected", seat: 1, to: 0, why: "no_use", grudge: false } as const;
  for (const captain of ["meg", null] as const)
    expect(asText(objection({ ...refusal, captain }))).toBe("I have no use for that.");
});
