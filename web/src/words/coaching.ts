// The guided voyage, and the reasons behind a hint.
import type { Advice, LessonView, Topic } from "../wire/types";
import { bargain } from "./deals";
import { passLabel } from "./questions";
import { card, joined, say, who, type Sentence } from "./sentence";

export const LESSONS: Record<LessonView["name"], { title: string; task: string; moral: string }> = {
  drop: {
    title: "Take on Crew",
    task: "You win by sending Crew on Missions, so first you need Crew. Open Jonas Merriweather in your hand, and Drop him.",
    moral:
      "He is aboard. You get two Drops a turn. The icons on a Crew are its keywords, and the Missions show the same icons.",
  },
  equip: {
    title: "Equip Tech",
    task: "A Drop can also be a piece of Tech. Open the Heavy Revolver, and give it to Jonas.",
    moral:
      "Tech tucks under its bearer. This one adds 3 to his Combat Rolls, and any Tech can be burned as Coal.",
  },
  trade: {
    title: "Haggle",
    task: "Return the Borrowed Saint still needs a Doctor. Make an offer: give your Sabre, and ask for a Doctor.",
    moral:
      "Done! Trades are 1, 2 or 3 cards for 1. You may add promises, and nobody can make you keep them.",
  },
  attempt: {
    title: "Attempt a Mission",
    task: "Every icon on Return the Borrowed Saint is green: your Crew have all it needs. Open it, and launch the attempt.",
    moral:
      "Four points, and a Bounty. Your party is Exhausted until your next turn. Reach your Ship’s Victory Total and you win.",
  },
  aid: {
    title: "Call for Aid",
    task: "You lack two keywords for Negotiate with the Weather, but Sprocket has them. Open it, call for aid, and take the answer.",
    moral:
      "The points are all yours. A helper asks for Bounty or a promise, and the table remembers who keeps their word.",
  },
  combat: {
    title: "Make a Combat Roll",
    task: "Collect a Debt of Honour needs a roll of 6. Attempt it, and choose who rolls: the odds are shown first.",
    moral:
      "The die plus the roller’s own Tech must reach the number. A 1 always fails, and a 6 burns out one Tech.",
  },
  interrupt: {
    title: "Interrupt!",
    task: "Sprocket is setting out on a Mission. You hold Orders Countermanded: open it and play it.",
    moral:
      "Sabotage! Interrupts can answer one another, and the last one played happens first. Save them for the leader.",
  },
  pirate: {
    title: "Trade like a pirate",
    task: "Pirate trades are blind: only the type of each card is told. Offer your Forged Commission, and take what comes.",
    moral:
      "That is the whole game: Drop, trade, attempt, and mind your rivals. Open any card to read it, and ask for a Hint when in doubt.",
  },
};

const REASONS: Record<Advice["because"], string> = {
  wins: "It would win the game.",
  points: "It is the best prize within reach, counting the odds.",
  brings: "",
  fair: "You gain more than you give.",
  unfair: "It would do more for them than for you.",
  leader: "They are close enough to winning to be worth the card.",
  save: "An Interrupt does most against a leader’s attempt.",
  least: "It is what you will miss least.",
  best: "Nothing else does more for you just now.",
};

function move({ actions, terms, offer }: Advice, topic: Topic): Sentence {
  const [first, second] = actions;
  if (typeof offer === "number")
    return [first.kind === "pass" ? "Decline the offer" : "Accept the offer"];
  if (terms) return say`Offer ${who(terms.to)} ${bargain(terms)}`;
  const it = card(first.card ?? "");
  switch (first.kind) {
    case "pass":
      return say`Choose “${passLabel(topic)}”`;
    case "drop":
      return second ? say`Drop ${it}, choosing ${card(second.card ?? "")}` : say`Drop ${it}`;
    case "attempt":
      return actions.at(-1)?.kind === "call" ? say`Call for aid on ${it}` : say`Attempt ${it}`;
    case "interrupt":
      return say`Play ${it}`;
    case "offer":
      return say`Offer ${card(second.card ?? "")} blind`;
    case "send":
      return say`Offer aid with ${it}`;
    case "honour":
      return say`Keep your promise`;
    default:
      return say`Choose ${first.card ? it : (first.value ?? who(first.seat))}`;
  }
}

export function adviceText(advice: Advice, topic: Topic): Sentence {
  const nearer = joined((advice.missions ?? []).slice(0, 2).map(card));
  const reason =
    advice.because === "brings" ? say`It brings you nearer to ${nearer}.` : REASONS[advice.because];
  return say`${move(advice, topic)}. ${reason}`;
}

export const QUICK_PHRASES = [
  "Anyone trading?",
  "Deal!",
  "Not a chance.",
  "Stop the leader!",
  "I owe you one.",
  "Well played.",
];
