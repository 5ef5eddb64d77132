import { t } from "../language/messages.svelte";
import { say, who, type Sentence } from "../language/sentence";
import type { Score } from "../wire/types";

/** A roll with its sum spelled out. The totals are the engine's; nothing is added up here. */
export function sum({ roll, total, against }: Score, otherDefense = 0): string {
  if (!roll.die) return t("roll-no-crew");
  const term = (by: number, id: "roll-offence" | "roll-from-cards" | "roll-their-defence") =>
    by ? ` ${by < 0 ? "−" : "+"} ${t(id, { amount: Math.abs(by) })}` : "";
  const terms =
    term(roll.offense, "roll-offence") +
    term(roll.change, "roll-from-cards") +
    term(-otherDefense, "roll-their-defence");
  const left = terms ? `${roll.die}${terms} = ${total}` : `${roll.die}`;
  if (!roll.number) return left;
  const facts = { sum: left, number: roll.number, defence: roll.defense, against };
  return t(roll.defense ? "roll-needing-less-defence" : "roll-needing", facts);
}

export function outcome(scores: Score[]): Sentence {
  const [{ won, roll }] = scores;
  if (scores.length === 1)
    return say(won ? "roll-success" : roll.die === 1 ? "roll-natural-one" : "roll-failure");
  const winner = scores.find((score) => score.won);
  return winner ? say("roll-won", { who: who(winner.roll.seat) }) : say("roll-tie");
}
