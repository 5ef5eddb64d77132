// A hint, and the reasons behind it.
import type { Action, Advice, Topic } from "../wire/types";
import { bargain } from "./deals";
import { ordinal, percent } from "./format";
import { passLabel } from "./questions";
import { card, joined, say, who, type Sentence } from "./sentence";

const REASONS: Record<Advice["because"], string> = {
  wins: "It would win the game.",
  points: "It is the best prize within reach, counting the odds.",
  brings: "",
  fair: "You gain more than you give.",
  unfair: "It would do more for them than for you.",
  leader: "What it costs them, and brings you, is worth the card.",
  save: "It is worth more later.",
  least: "It is what you will miss least.",
  best: "Nothing else does more for you just now.",
  only: "There is nothing else to do.",
};

const OBJECTIONS: Record<NonNullable<Advice["objection"]>, string> = {
  wronged: "They broke their word to you.",
  too_close: "They are too close to winning.",
  leader: "They lead already.",
  wary: "What they hide has been junk before.",
  has_none: "You can’t meet it.",
  needs_it: "You need that yourself.",
  no_use: "You have no use for it.",
  too_little: "You would give more than you get.",
  final: "You would give more than you get.",
};

function move(actions: Action[], topic: Topic): Sentence {
  const [first, second] = actions;
  const it = card(first.card ?? "");
  switch (first.kind) {
    case "pass":
      return [topic === "open_trading" ? "make no attempt" : `choose “${passLabel(topic)}”`];
    case "drop":
      return second ? say`Drop ${it}, choosing ${card(second.card ?? "")}` : say`Drop ${it}`;
    case "move":
      return say`move ${it}`;
    case "use":
    case "activate":
      return say`use ${it}`;
    case "attempt":
      return actions.at(-1)?.kind === "call" ? say`call for aid on ${it}` : say`attempt ${it}`;
    case "interrupt":
      return say`play ${it}`;
    case "offer":
      return say`offer ${card(second.card ?? "")} blind`;
    case "send":
      return say`offer aid with ${it}`;
    case "honour":
      return say`keep your promise`;
    case "resurrect":
      return say`raise a Crew with ${it}`;
    case "swap":
      return say`swap ${it} with its deck`;
    case "give":
      return say`offer ${joined(actions.flatMap((each) => (each.card ? [card(each.card)] : [])))}`;
    case "pay":
      return say`burn ${it}`;
    case "agree":
      return say`do it`;
    case "option":
      return say`take the ${ordinal(Number(first.value) + 1)} option`;
    case "accept":
      return say`take the offer from ${who(first.seat)}`;
    case "pick":
      return say`choose ${first.card ? it : (first.value ?? who(first.seat))}`;
    // No whole move begins with one of these.
    case "listen":
    case "tell":
    case "want":
    case "name":
    case "promise":
    case "demand":
    case "propose":
    case "counter":
    case "launch":
    case "call":
    case "share":
    case "coal":
    case "roll":
      return say`finish your move`;
  }
}

export function adviceText(advice: Advice, topic: Topic): Sentence {
  const { actions, terms, offer, objection, runner_up, chance = 0, runner_up_chance = 0 } = advice;
  const advised =
    typeof offer === "number"
      ? [actions[0].kind === "pass" ? "decline the offer" : "accept the offer"]
      : terms
        ? say`offer ${who(terms.to)} ${bargain(terms)}`
        : move(actions, topic);
  const nearer = joined((advice.missions ?? []).slice(0, 2).map(card));
  const fact = objection
    ? [OBJECTIONS[objection]]
    : advice.because === "brings"
      ? say`It brings you nearer to ${nearer}.`
      : runner_up && advice.because !== "wins"
        ? []
        : [REASONS[advice.because]];
  const search = !runner_up
    ? []
    : percent(chance) === percent(runner_up_chance) || chance < runner_up_chance
      ? say` It is a close call: you could as well ${move(runner_up, topic)}.`
      : say` Tried out, it leaves you ${percent(chance)} to win the game, against ${percent(runner_up_chance)} if you ${move(runner_up, topic)}.`;
  return say`${advised}. ${fact}${search}`;
}
