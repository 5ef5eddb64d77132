import { expect, test } from "vitest";
import type { Action } from "../wire/types";
import { adviceText } from "./hints";

test.each<[Action, string]>([
  [{ kind: "agree" }, "do it."],
  [{ kind: "option", value: "0" }, "take the 1st option."],
  [{ kind: "pick", value: "Pilot" }, "choose Pilot."],
])("the hint %j is put into words", (action, words) => {
  expect(adviceText({ actions: [action], because: "best" }, "choose").join("")).toContain(words);
});
