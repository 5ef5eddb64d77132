// The log's facts, put into sentences.
import { card, joined, label, say, sideBySide, who } from "../language/sentence";
import type { Sentence } from "../language/sentence";
import type { AttemptFailed, Entry, GameEnded, Looked, Moved } from "../wire/types";
import type { Rolled, Said, Score } from "../wire/types";
import { unreachable } from "../wire/unreachable";
import { objection, remark } from "./banter";
import { bargain, placeName, price } from "./deals";
import { outcome, sum } from "./dice";
import { reseatedText, verdictText } from "./votes";

export type Tone = "turn" | "major" | "minor" | "chat" | "plain";
export type Line = { sentence: Sentence; tone: Tone; speaker?: number };

/** A face-down move is followed, for those who saw the card, by what it was. */
export function revealed(entries: Entry[]): Entry[] {
  return entries.flatMap((entry, index): Entry[] => {
    const next = entries[index + 1];
    if (entry.type === "Moved" && next?.type === "Seen") return [{ ...entry, card: next.card }];
    return entry.type === "Seen" ? [] : [entry];
  });
}

export function sentenceAt(entries: Entry[], index: number): Sentence | null {
  return sentenceOf(entries[index], entries[index - 1], entries.slice(index + 1));
}

export function linesOf(page: Entry[]): Line[] {
  const entries = revealed(page);
  return entries.flatMap((entry, index) => {
    const sentence = sentenceAt(entries, index);
    const speaker = entry.type === "Said" || entry.type === "Remarked" ? entry.seat : undefined;
    return sentence ? [{ sentence, tone: toneOf(entry), speaker }] : [];
  });
}

const TONES: Partial<Record<Entry["type"], Tone>> = {
  TurnBegan: "turn",
  Said: "chat",
  Remarked: "chat",
  Objected: "chat",
  MissionCompleted: "major",
  AttemptFailed: "major",
  GameEnded: "major",
  NotPlayed: "major",
  Declined: "minor",
  Shuffled: "minor",
  Triggered: "minor",
  CrewTurned: "minor",
};

function toneOf(entry: Entry): Tone {
  if (entry.type !== "Moved") return TONES[entry.type] ?? "plain";
  return entry.why === "play" ? "major" : entry.why === "draw" ? "minor" : "plain";
}

const cardsOf = (ids: string[]) => joined(ids.map(card));

function sentenceOf(entry: Entry, before: Entry | undefined, after: Entry[]): Sentence | null {
  switch (entry.type) {
    case "Moved":
      return moved(entry);
    case "TurnBegan":
      return say("log-turn-began", { who: who(entry.seat), round: entry.round });
    case "TurnSkipped":
      return say("log-turn-skipped", { who: who(entry.seat) });
    case "SkipOwed":
      return say("log-skip-owed", { who: who(entry.seat) });
    case "OrderReversed":
      return say("log-order-reversed");
    case "Shuffled":
      return entry.with_discards ? say("log-shuffled", { deck: entry.deck }) : null;
    case "Rolled":
      return rollOff(entry, before, after);
    case "CrewTurned":
      if (["AttemptBegan", "PhaseBegan", "CrewTurned"].includes(before?.type ?? "")) return null;
      return say(entry.exhausted ? "log-exhausted" : "log-readied", {
        cards: cardsOf(entry.cards),
      });
    case "Triggered":
      if (after[0]?.type === "PointsGained") return null;
      return say("log-triggered", { card: card(entry.card) });
    case "KeywordsChosen":
      return say("log-keywords", {
        card: card(entry.card),
        keywords: joined(entry.keywords.map(label)),
      });
    case "Cancelled":
      return say("log-cancelled", { card: card(entry.card) });
    case "RollChanged":
      return say(entry.by > 0 ? "log-roll-raised" : "log-roll-lowered", {
        amount: Math.abs(entry.by),
      });
    case "CombatSettled":
      return sideBySide(...combatRolls(entry.scores), outcome(entry.scores));
    case "TollRefused":
      return say("log-toll-refused", { who: who(entry.seat), coal: entry.coal });
    case "Offered":
      return entry.terms.to < 0
        ? say("log-pirate-offer", { who: who(entry.terms.by), deal: bargain(entry.terms) })
        : null;
    case "Declined": {
      const { terms } = entry;
      if (terms.to < 0) return say("log-no-pirate-trade");
      return say("log-declined", {
        who: who(terms.to),
        other: who(terms.by),
        deal: bargain(terms),
      });
    }
    case "Traded": {
      const { terms } = entry;
      const seen = after.map((each) =>
        each.type === "Moved" && each.why === "trade" ? each.card : null,
      );
      const facts = { who: who(terms.by), other: who(terms.to), deal: bargain(terms, seen) };
      return say(entry.pirate ? "log-traded-blind" : "log-traded", facts);
    }
    case "PromiseNoted": {
      const { by, to, kind, status } = entry.promise;
      return say(`log-promise-${status}`, { who: who(by), other: who(to), kind });
    }
    case "AidCalled": {
      const { seat, mission, lacking, coal } = entry;
      const needs = [...lacking.map(label), ...(coal ? say("log-coal", { coal }) : [])];
      const facts = { who: who(seat), mission: card(mission), needs: joined(needs) };
      return say(needs.length ? "log-called-lacking" : "log-called", facts);
    }
    case "AidOffered": {
      const { aid } = entry;
      const facts = { who: who(aid.seat), price: price(aid), coal: aid.coal };
      return say(aid.rolls ? "log-aid-offered-rolling" : "log-aid-offered", facts);
    }
    case "CallEnded":
      return say("log-call-ended");
    case "AttemptBegan": {
      const { seat, mission, party, aid } = entry;
      const facts = { who: who(seat), mission: card(mission), party: cardsOf(party) };
      return aid
        ? say("log-attempted-aided", { ...facts, other: who(aid.seat) })
        : say("log-attempted", facts);
    }
    case "AttemptFailed":
      return say("log-failed", failure(entry));
    case "MissionCompleted": {
      const { seat, mission, victory_points: total } = entry;
      return say("log-completed", { who: who(seat), mission: card(mission), total });
    }
    case "ChainStopped":
      return say("log-chain-stopped", { card: card(entry.card) });
    case "GameEnded":
      return withEnding(say("log-won", { who: who(entry.winner) }), entry.ending);
    case "Said":
      return say("log-said", { who: who(entry.seat), words: chatText(entry) });
    case "Remarked":
      return say("log-said", { who: who(entry.seat), words: remark(entry) });
    case "Objected":
      return say("log-said", { who: who(entry.seat), words: objection(entry) });
    case "VoteEnded":
      return verdictText(entry);
    case "Reseated":
      return reseatedText(entry);
    case "Unanswered":
      return say(`log-offer-${entry.why}`, { who: who(entry.by), other: who(entry.to) });
    case "ByHand":
      return say("log-by-hand", { cards: joined(entry.names) });
    case "NotPlayed":
      return say("log-not-played", { card: card(entry.card) });
    case "TakenBack":
      return say("log-taken-back", { who: who(entry.seat) });
    case "Presence":
      return say(`log-${entry.change}`, { who: who(entry.seat) });
    case "Looked":
      return looked(entry);
    case "Saved": {
      const facts = { by: card(entry.by), card: card(entry.card) };
      return say(entry.by === entry.card ? "log-saved-itself" : "log-saved", facts);
    }
    case "PointsGained": {
      const facts = { who: who(entry.seat), points: entry.points, card: card(entry.card) };
      return entry.victory_points === null
        ? say("log-gained-from-no-total", facts)
        : say("log-gained-from", { ...facts, total: entry.victory_points });
    }
    case "PointsChanged": {
      const { seat, by, victory_points: total } = entry;
      return say(by > 0 ? "log-gained" : "log-lost", {
        who: who(seat),
        points: Math.abs(by),
        total,
      });
    }
    case "TimeRanOut":
    case "Marked":
    case "Reordered":
    case "PhaseBegan":
    case "Seen":
    case "Ordered":
    case "Plucked":
    case "Rewound":
    case "Laid":
      return null;
    default:
      return unreachable(entry);
  }
}

export const chatText = ({ phrase, text }: Said): Sentence =>
  phrase ? say(`journal-phrase-${phrase}`) : [text];

export const withEnding = (won: Sentence, ending: GameEnded["ending"]) =>
  sideBySide(won, ending !== "victory" && say(`log-ending-${ending}`));

/** The facts of a failed attempt. */
export const failure = (failed: AttemptFailed) => ({
  who: who(failed.seat),
  mission: card(failed.mission),
  cause: causeOf(failed),
  by: card(failed.by),
  die: failed.roll?.die ?? 0,
});

/** Logs from earlier releases name no card. */
function causeOf({ mission, why, by, roll }: AttemptFailed) {
  if (why === "coal") return "coal";
  if (why === "requirements") return by ? "left_short" : "short";
  if (!by) return "other";
  if (!roll) return by === mission ? "price" : "card";
  if (!roll.die) return "no_crew";
  return by === mission ? "own_roll" : "roll";
}

function rollOff(entry: Rolled, before: Entry | undefined, after: Entry[]): Sentence | null {
  const { purpose } = entry;
  const facts = ({ seat, die }: Rolled) => ({ who: who(seat), die });
  if (purpose === "combat") return say("log-rolled", facts(entry));
  const same = (other?: Entry): other is Rolled =>
    other?.type === "Rolled" && other.purpose === purpose;
  if (same(before)) return null;
  const end = after.findIndex((other) => !same(other));
  const rolls = [entry, ...after.slice(0, end < 0 ? undefined : end).filter(same)];
  const each = rolls.map((roll) => say("log-roll-off-die", facts(roll)));
  return say("log-roll-off", { purpose, rolls: joined(each) });
}

function combatRolls(scores: Score[]): Sentence[] {
  const sides = scores.map((score, index) => ({
    who: who(score.roll.seat),
    sum: sum(score, scores[1 - index]?.roll.defense),
  }));
  const [first, second] = sides;
  if (second && scores.every(({ roll }) => roll.die))
    return [say("log-combat-opposed", { ...first, other: second.who, other_sum: second.sum })];
  return sides.map((side, at) =>
    say(scores[at].roll.die ? "log-combat" : "log-combat-no-crew", side),
  );
}

function looked({ seat, place, deck, cards }: Looked): Sentence {
  const facts = { who: who(seat), cards: cardsOf(cards) };
  return deck
    ? say(cards.length ? "log-shown-from-deck" : "log-looked-at-deck", { ...facts, deck })
    : say(cards.length ? "log-shown" : "log-looked", { ...facts, place: placeName(place) });
}

function moved({ card: id, back, source, target, why }: Moved): Sentence | null {
  const it = { card: id ? card(id) : say("log-unseen", { deck: back }) };
  const from = { ...it, who: who(source.seat), other: who(target.seat) };
  const to = { ...it, who: who(target.seat), other: who(source.seat) };
  if (target.zone === "missions" && why !== "deal" && why !== "correction")
    return say("log-new-mission", it);
  switch (why) {
    case "draw":
      return say("log-drew", to);
    case "bounty":
      return say("log-took-bounty", to);
    case "drop":
      return say(target.zone === "crew" ? "log-brought-aboard" : "log-equipped", to);
    case "move":
      return say("log-moved-tech", to);
    case "play":
      if (source.zone === "hand") return say("log-interrupted", to);
      return say(source.zone === "deck" ? "log-drew-striking" : "log-took-striking", to);
    case "loss":
    case "no_room":
      if (source.zone === "missions" || source.zone === "deck") return say("log-was-discarded", it);
      return say(why === "no_room" ? "log-no-room" : "log-discarded", from);
    case "coal":
      return say("log-burned", from);
    case "overheat":
      return say("log-overheated", it);
    case "overboard":
      return say("log-overboard", from);
    case "captain":
      return say("log-relieved", it);
    case "with_bearer":
      return say("log-with-bearer", it);
    case "swap":
      return target.zone === "hand" ? say("log-drew-in-exchange", to) : say("log-threw-away", from);
    case "steal":
      return say("log-stole", to);
    case "give":
      return say("log-gave", from);
    case "recall":
      return say("log-went-back", { ...it, place: placeName(target) });
    case "search":
    case "salvage":
      return say("log-took-from", { ...to, place: placeName(source) });
    case "resurrect":
      return say("log-raised", { ...to, place: placeName(source) });
    case "will":
    case "effect":
    case "correction":
      return say(id ? "log-went" : "log-unseen-went", { ...it, place: placeName(target) });
    case "deal":
    case "resolved":
    case "trade":
    case "completed":
      return null;
    default:
      return unreachable(why);
  }
}
