// Votes, take-backs, and chairs that change hands.

import type { Motion, NamedMove, Reseated, Reversal, Topic, VoteEnded } from "../wire/types";
import { DECK_NAMES } from "./cards";
import { count } from "./format";
import { placeName } from "./deals";
import { CLOCKS } from "./options";
import { card, isolated, joined, say, who, whose, type Sentence } from "./sentence";

const CHOICES: Partial<Record<Topic, string>> = {
  drop: "choice in a Drop",
  extra_drop: "choice in a Drop",
  open_trading: "end of Open Trading",
  mission: "choice to attempt nothing",
  pirate_trading: "choice in Pirate Trading",
  answer_pirate: "answer to the Pirate offer",
  pick_pirate: "choice of a Pirate bid",
  answer_call: "answer to the Call for Aid",
  pick_aid: "choice of aid",
  honour: "choice over a promise",
  chance: "Interrupt",
  roller: "choice of who rolls",
  coal: "payment of Coal",
  loss: "choice of a card to lose",
};

export function moveName(move?: NamedMove | null): Sentence {
  const shown = card(move?.card ?? "");
  const names: Record<NamedMove["kind"], Sentence> = {
    drop: say`Drop of ${shown}`,
    interrupt: say`playing of ${shown}`,
    attempt: say`attempt at ${shown}`,
    trade: ["trade"],
    choice: [(move?.topic && CHOICES[move.topic]) ?? "last choice"],
  };
  return names[move?.kind ?? "choice"];
}

type Detail = { move?: NamedMove | null; crewCard?: string };

export function motionText(motion: Motion, by: number, { move, crewCard }: Detail = {}): Sentence {
  switch (motion.type) {
    case "TakeBack":
      return say`take back ${whose(by)} ${moveName(move)}`;
    case "StandIn":
      return say`let a bot stand in for ${who(motion.seat)}`;
    case "ChangeClock":
      return say`set the clock to “${CLOCKS[motion.clock]}”`;
    case "DealCard":
      return say`deal ${who(motion.seat)} a ${DECK_NAMES[motion.deck]} card`;
    case "TurnCard": {
      const crew = crewCard ? [card(crewCard)] : say`one of ${whose(motion.seat)} Crew`;
      return say`${motion.exhausted ? "Exhaust" : "Ready"} ${crew}`;
    }
    case "MoveCard": {
      const moved = motion.card ? card(motion.card) : "a random card";
      const target = crewCard ? [card(crewCard)] : placeName(motion.target);
      return say`move ${moved} from ${placeName(motion.source)} to ${target}`;
    }
  }
}

export function verdictText({ by, motion, move, carried, by_host, ending }: VoteEnded): Sentence {
  const what = motionText(motion, by, { move });
  if (ending === "withdrawn") return say`${whose(by)} request to ${what} was withdrawn.`;
  if (ending === "lapsed") return say`Time ran out on ${whose(by)} request to ${what}.`;
  return say`${by_host ? "The host broke a deadlock, and" : "The table"} ${carried ? "agreed" : "refused"} to ${what}.`;
}

export function reversalText({ seat, missions, leaving, returning, readied, hand }: Reversal) {
  const some = (cards: string[]) => joined(cards.map(card));
  const changes = [
    missions.length && say`give up ${some(missions)}`,
    leaving.length && say`lose ${some(leaving)} from the Ship`,
    returning.length && say`get ${some(returning)} back aboard`,
    readied && say`have ${readied} Crew Ready again`,
    hand && say`hold ${count(Math.abs(hand), "card")} ${hand > 0 ? "more" : "fewer"}`,
  ].filter((each) => each !== 0) as Sentence[];
  return say`${who(seat)} would ${changes.length ? joined(changes) : "get back the cards that have changed since"}.`;
}

export function reseatedText({ name, change, replaced }: Reseated): Sentence {
  const what = {
    hosts: "is the host now",
    moved: "is on another device now",
    took_over: `took over from ${isolated(replaced)}`,
    left: "left the game",
    conceded: "conceded",
  };
  return [`${isolated(name)} ${what[change]}.`];
}
