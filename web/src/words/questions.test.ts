import { expect, test } from "vitest";
import { asText } from "../language/as-text";
import type { Choice, Question, Topic, View } from "../wire/types";
import { asking, moveLabel, passLabel, type Picked } from "./questions";

const VIEW = { attempter: 1, phase: "first_drop", interrupts: [], rolls: [] } as unknown as View;

test.each<[Question, string]>([
  [{ topic: "drop", drops: 1 }, "Your first Drop: play a Crew or a Tech."],
  [{ topic: "loss", card: "gale", what: "hand", cards: 1 }, "gale: discard 1 card from your hand."],
  [{ topic: "loss", card: "gale", what: "ship_tech", cards: 2 }, "gale: discard 2 Ship Tech."],
  [{ topic: "arrange", card: "map", verb: "bottom" }, "map: choose a card to put on the bottom."],
  [{ topic: "pick_card", card: "map", cards: 3 }, "map: choose a card (3 to go)."],
  [{ topic: "steal", card: "raid" }, "raid: choose a card to take."],
  [{ topic: "resurrect" }, "Now choose a card to take."],
  [{ topic: "answer_call", card: "haul" }, "#1 calls for aid on haul. Will you help?"],
  [
    { topic: "answer_call", card: "haul", lacking: ["Pilot"], coal: 2 },
    "#1 calls for aid on haul, lacking Pilot and 2 Coal. Will you help?",
  ],
  [{ topic: "chance", moment: "phase" }, "#1’s First Drop phase begins. Will you Interrupt?"],
])("question %# is put in whole sentences", (question, words) => {
  expect(asText(asking(question, VIEW, []), 0)).toBe(words);
});

test("a seat that can only pass is told why", () => {
  const sentence = asking({ topic: "use", moment: "phase" }, VIEW, [{ action: { kind: "pass" } }]);
  expect(asText(sentence, 1)).toBe("Your First Drop phase begins. You can’t pay for an ability.");
});

test.each<[Question, string]>([
  [{ topic: "drop", drops: 1 }, "No Drop"],
  [{ topic: "drop" }, "End the Drop"],
  [{ topic: "loss" }, "Continue"],
])("pass %# has its label", (question, words) => {
  expect(passLabel(question)).toBe(words);
});

const DROP: Choice = { action: { kind: "drop" } };
const MOVE: Choice = { action: { kind: "move" } };
const PICK: Choice = { action: { kind: "pick" } };

test.each<[Choice, Topic, Picked, string]>([
  [DROP, "drop", {}, "Drop"],
  [DROP, "drop", { overboard: "Pip" }, "Drop, sending Pip Over the Side"],
  [{ ...DROP, target: { zone: "ship_tech" } }, "drop", {}, "Equip"],
  [DROP, "drop", { bearer: "Pip", make_room: "Sabre" }, "Equip to Pip, discarding Sabre"],
  [MOVE, "drop", {}, "Move to your other Crew"],
  [MOVE, "drop", { bearer: "Pip" }, "Move to Pip"],
  [MOVE, "drop", { make_room: "Sabre" }, "Move, discarding Sabre"],
  [PICK, "bearer", { make_room: "Sabre" }, "Equip to this Crew, discarding Sabre"],
  [{ ...PICK, odds: 0.5 }, "roller", {}, "Roll with this Crew (50%)"],
  [PICK, "loss", {}, "Discard this card"],
  [PICK, "arrange", {}, "Choose this"],
])("move %# has its label", (choice, topic, picked, words) => {
  expect(moveLabel(choice, topic, picked)).toBe(words);
});
