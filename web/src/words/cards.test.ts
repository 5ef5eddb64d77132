import { expect, test } from "vitest";
import type { Face } from "../wire/types";
import { described, figures, summary } from "./cards";

const tech = { name: "Brass Monocle", type: "personal_tech", coal: 0 } as Face;
const withKeyword = (keyword: string, shown = keyword) =>
  described({ kind: "keyword", keyword }, { name: (id) => id, label: () => shown });

test("a card's summary gives its type, its labels and its figures", () => {
  expect(summary(tech, ["Gadget"])).toBe("Brass Monocle: Personal Tech, Gadget, Unique, Coal 0.");
});

test("a Tech shows its bonus, or else that it is unique", () => {
  expect(figures(tech)[0].text).toBe("U");
  expect(figures({ ...tech, offense: 2, defense: 1 })[0].text).toBe("+2 −1");
});

test("a keyword takes the article that suits it as it is shown", () => {
  expect(withKeyword("Gunner")).toBe("a Gunner");
  expect(withKeyword("Gunner", "Artillerist")).toBe("an Artillerist");
  expect(withKeyword("The Emperor", "Der Kaiser")).toBe("Der Kaiser");
});
