import { expect, test } from "vitest";
import { refusalText } from "./refusals";
import type { Reason } from "./types";

const library = {
  catalogue: { faces: [{ id: "magpie", name: "La Urraca" }] },
  label: (label: string) => label.toUpperCase(),
};

test("keywords are listed, in the library's words if there is one", () => {
  const reason: Reason = { code: "you_lack", labels: ["Pilot", "Gunner"] };
  expect(refusalText(reason)).toBe("You lack Pilot and Gunner.");
  expect(refusalText(reason, library)).toBe("You lack PILOT and GUNNER.");
});

test("a card has the library's name, unless the library lacks it", () => {
  const reason: Reason = { code: "ship_taken", card: "magpie", name: "The Magpie", seats: 2 };
  expect(refusalText(reason, library)).toBe("La Urraca can't sail for 2 seats.");
  expect(refusalText({ ...reason, card: "other" }, library)).toContain("The Magpie");
});

test("a message is chosen by a flag", () => {
  expect(refusalText({ code: "wrong_turn", own: true })).toContain("your own turn");
  expect(refusalText({ code: "wrong_turn", own: false })).toContain("a rival’s turn");
});

test("a deck's problems follow one another", () => {
  const problems = [{ code: "second_ship", line: 3 } as const, { code: "no_ship" } as const];
  expect(refusalText({ code: "illegal_deck", deck: "Mine", problems })).toBe(
    "'Mine' can't be played with these sets. Line 3: a deck has only one Ship. Choose a Ship.",
  );
});

test("a newer server's refusal gets a general message", () => {
  expect(refusalText({ code: "new" } as unknown as Reason)).toBe("That can't be done now.");
});
