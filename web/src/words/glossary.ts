import type { Face, View } from "../wire/types";
import { TYPE_NAMES } from "./cards";
import { list } from "./format";

export const PHASES: Record<View["phase"], [name: string, meaning: string]> = {
  ready: ["Ready", "Your Exhausted Crew turn upright again."],
  draw_manifest: ["Draw Manifest", "You draw a Crew or a Tech."],
  first_drop: ["First Drop", "You play one Crew or Tech, or move one Tech."],
  open_trading: ["Open Trading", "Anyone may trade Crew and Tech with you, promises included."],
  draw_catalyst: ["Draw Catalyst", "You draw a Mission for the table, or an Interrupt."],
  mission_attempt: ["Mission Attempt", "You may send a party on one Mission."],
  pirate_trading: ["Pirate Trading", "You may trade blind, naming only types of card."],
  second_drop: ["Second Drop", "You play one more Crew or Tech."],
};

const TYPES: Record<Face["type"], string> = {
  ship: "Its figures are how many Crew it carries, how many Ship Tech it bears, and the points it needs to win.",
  crew: "Drop it onto your Ship. The cogs show how many Personal Tech it can bear.",
  personal_tech: "Equip it to a Crew with a free slot, or discard it for its Coal.",
  ship_tech: "Equip it to your Ship, or discard it for its Coal.",
  mission: "Send Crew who have all these keywords between them, and its points are yours.",
  interrupt: "Unless it says otherwise, it strikes the player whose turn it is.",
};

const TERMS: [RegExp, string, string][] = [
  [/Attempter/, "Attempter", "The player whose turn it is."],
  [/At Drop/, "At Drop", "Happens once, as the card is played."],
  [/Exhaust/, "Exhaust", "Turn sideways. It can't go on a Mission until its owner's next turn."],
  [/\bReady\b/, "Ready", "Turn upright, fit for a Mission."],
  [
    /Combat Roll/,
    "Combat Roll",
    "A die plus your + Tech must reach the number less your − Tech. A 1 always fails; a 6 burns out one Tech.",
  ],
  [/opposed/, "Opposed", "Both sides roll, and the higher total wins."],
  [/Coal/, "Coal", "Paid by discarding Tech, from hand or table. No change is given."],
  [/Bounty/, "Bounty", "Cards drawn for completing the Mission. A helper may ask for a share."],
  [/party/, "Party", "The Crew sent on a Mission, a helper's included."],
  [/Manifest/, "Manifest", "The deck of Crew and Tech."],
  [/Catalyst/, "Catalyst", "The deck of Missions and Interrupts."],
  [/Captain/, "Captain", "One to a Ship: a new Captain discards the old."],
  [
    /The Emperor/,
    "The Emperor",
    "One on the table at a time, except in Retribution. He never goes Over the Side, and when he falls everyone rolls for the next.",
  ],
];

/** The terms that a card uses, each with its meaning. */
export function explain(face: Face, labels: string[]): [string, string][] {
  const words = [face.text, face.plays_as, ...labels].join(" ");
  const terms = TERMS.filter(([pattern]) => pattern.test(words));
  const keywords: [string, string][] = face.keywords?.length
    ? [["Keywords", `It brings ${list(labels)} to any Mission that asks.`]]
    : [];
  return [
    [TYPE_NAMES[face.type], TYPES[face.type]],
    ...keywords,
    ...terms.map(([, term, meaning]): [string, string] => [term, meaning]),
  ];
}
