// Votes, take-backs, and chairs that change hands.
import { card, joined, say, sideBySide, who, type Sentence } from "../language/sentence";
import type { Motion, NamedMove, Reseated, Reversal, VoteEnded, VoteView } from "../wire/types";
import { placeName } from "./deals";

function moveFacts(move?: NamedMove | null) {
  const code = move?.kind === "choice" ? `choice_${move.topic}` : move?.kind;
  return { move: code ?? "other", card: card(move?.card ?? "") };
}

export const takeBackLabel = (move: NamedMove) => say("vote-take-back-mine", moveFacts(move));

type Detail = { move?: NamedMove | null; crewCard?: string };

export function motionText(motion: Motion, by: number, { move, crewCard }: Detail = {}): Sentence {
  switch (motion.type) {
    case "TakeBack":
      return say("vote-motion-take-back", { who: who(by), ...moveFacts(move) });
    case "StandIn":
      return say("vote-motion-stand-in", { who: who(motion.seat) });
    case "ChangeClock":
      return say("vote-motion-clock", { clock: say(`option-clock-${motion.clock}`) });
    case "DealCard":
      return say("vote-motion-deal", { who: who(motion.seat), deck: motion.deck });
    case "TurnCard": {
      const turn = motion.exhausted ? "exhaust" : "ready";
      return crewCard
        ? say(`vote-motion-${turn}`, { card: card(crewCard) })
        : say(`vote-motion-${turn}-one`, { who: who(motion.seat) });
    }
    case "MoveCard": {
      const source = placeName(motion.source);
      const target = crewCard ? card(crewCard) : placeName(motion.target);
      return motion.card
        ? say("vote-motion-move", { card: card(motion.card), source, target })
        : say("vote-motion-move-random", { source, target });
    }
  }
}

export function requestText({ by, motion, rewind }: VoteView, crewCard?: string): Sentence {
  const what = motionText(motion, by, { move: rewind?.move, crewCard });
  return say("vote-asked", { who: who(by), motion: what });
}

export function verdictText({ by, motion, move, carried, by_host, ending }: VoteEnded): Sentence {
  const facts = { who: who(by), motion: motionText(motion, by, { move }) };
  if (ending === "withdrawn" || ending === "lapsed") return say(`vote-${ending}`, facts);
  const verdict = carried ? "agreed" : "refused";
  return say(by_host ? `vote-host-${verdict}` : `vote-${verdict}`, facts);
}

export function reversalText({ seat, missions, leaving, returning, readied, hand }: Reversal) {
  const some = (cards: string[]) => ({ who: who(seat), cards: joined(cards.map(card)) });
  const many = (count: number) => ({ who: who(seat), count });
  const changes = sideBySide(
    missions.length > 0 && say("vote-would-give-up", some(missions)),
    leaving.length > 0 && say("vote-would-lose", some(leaving)),
    returning.length > 0 && say("vote-would-regain", some(returning)),
    readied > 0 && say("vote-would-ready", many(readied)),
    hand > 0 && say("vote-would-hold-more", many(hand)),
    hand < 0 && say("vote-would-hold-fewer", many(-hand)),
  );
  return changes.length ? changes : say("vote-would-get-back", { who: who(seat) });
}

export const reseatedText = ({ name, change, replaced }: Reseated): Sentence =>
  say(`vote-reseated-${change}`, { name, replaced });
