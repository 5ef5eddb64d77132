import { expect, test } from "vitest";
import { ordinal, percent } from "./format";

test("only what is certain is 0% or 100%", () => {
  expect([0, 0.001, 1 / 3, 0.999, 1].map(percent)).toEqual(["0%", "1%", "33%", "99%", "100%"]);
});

test("places are ordinal numbers", () => {
  expect([1, 2, 3, 4, 11, 21].map(ordinal)).toEqual(["1st", "2nd", "3rd", "4th", "11th", "21st"]);
});
