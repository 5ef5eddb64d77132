// The guided voyage, and the reasons behind a hint.
import type { Action, Advice, LessonView, Topic } from "../wire/types";
import { percent } from "./cards";
import { bargain } from "./deals";
import { passLabel } from "./questions";
import { card, joined, say, who, type Sentence } from "./sentence";

type Lesson = { title: string; task: string; moral: string };

export const LESSONS: Record<LessonView["name"], Lesson> = {
  drop: {
    title: "Take on Crew",
    task: "You win by sending Crew on Missions, so first you need Crew. Drag Jonas Merriweather from your hand to your Ship, or tap him and press Drop.",
    moral:
      "He is aboard. You get two Drops a turn. Missions ask for keywords, and the ones that he brings have turned green.",
  },
  equip: {
    title: "Equip Tech",
    task: "A Drop can also be a piece of Tech. Drag the Heavy Revolver onto Jonas, or tap it and then him.",
    moral:
      "Tech tucks under its bearer, and helps in Combat Rolls. Any Tech can also be burned as Coal.",
  },
  trade: {
    title: "Haggle",
    task: "Look for the Last Expedition still needs a Doctor. Press Trade, put your Sabre on the tray, and ask for a Doctor.",
    moral:
      "Done! Trades are 1, 2 or 3 cards for 1. You may add promises, and nobody can make you keep them.",
  },
  attempt: {
    title: "Attempt a Mission",
    task: "Everything on Look for the Last Expedition is green: your Crew have all it needs. Tap it, and set out.",
    moral:
      "Your party is Exhausted until your next turn. Reach your Ship’s Victory Total and you win.",
  },
  aid: {
    title: "Call for Aid",
    task: "You lack a Performer for Séance for a Living Duke, but Sprocket has one. Tap it, call for aid, and take the answer.",
    moral:
      "The points are all yours. A helper asks for Bounty or a promise, and the table remembers who keeps their word.",
  },
  combat: {
    title: "Make a Combat Roll",
    task: "Exorcise the Boiler ends in a roll. Set out on it, and let your best armed Crew roll: the odds are shown first.",
    moral:
      "The die plus the roller’s own Tech must reach the number. A 1 always fails, and a 6 burns out one Tech.",
  },
  interrupt: {
    title: "Interrupt!",
    task: "Sprocket is setting out on a Mission. You hold Orders Countermanded: play it.",
    moral:
      "Sabotage! Interrupts can answer one another, and the last one played happens first. Most call for a roll, which Tech helps to pass.",
  },
  pirate: {
    title: "Trade like a pirate",
    task: "Pirate trades are blind: only the type of each card is told. Offer your Forged Commission, and take what comes.",
    moral:
      "That is the whole game. In a real one, choosing a Mission skips trading, End turn skips all that is left, and a Hint is always there.",
  },
};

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
    default:
      return say`choose ${first.card ? it : (first.value ?? who(first.seat))}`;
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

export const QUICK_PHRASES = [
  "Anyone trading?",
  "Deal!",
  "Not a chance.",
  "Stop the leader!",
  "I owe you one.",
  "Well played.",
];
