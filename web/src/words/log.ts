// The log's facts, put into sentences.
import type { AttemptFailed, CombatSettled, Entry, Moved, Rolled } from "../wire/types";
import { unreachable } from "../wire/unreachable";
import { objection, remark } from "./banter";
import { DECK_NAMES } from "./cards";
import { count, list } from "./format";
import { bargain, lacking, placeName, pledges, price, PROMISES } from "./deals";
import { outcome, sum } from "./dice";
import { card, joined, say, who, whose, type Sentence } from "./sentence";
import { reseatedText, verdictText } from "./votes";

export type Tone = "turn" | "major" | "minor" | "chat" | "plain";
export type Line = { sentence: Sentence; tone: Tone; speaker?: number };

export const ROLLED_FOR = {
  first_turn: "For the first turn",
  emperor: "For the next Emperor",
  will: "For the Will of the People",
  tie_break: "To break the tie",
  effect: "For a card’s effect",
};
export const ENDINGS = {
  victory: "",
  concession: " It was conceded.",
  out_of_time: " Time ran out.",
  emperors: " All five Emperors are aboard.",
  missions_gone: " Every Mission is done, and nobody was nearer their Total.",
  idle: " Twenty rounds passed with no Mission done, and nobody was nearer their Total.",
};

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

function toneOf(entry: Entry): Tone {
  if (entry.type === "TurnBegan") return "turn";
  if (["Said", "Remarked", "Objected"].includes(entry.type)) return "chat";
  if (entry.type === "Moved")
    return entry.why === "play" ? "major" : entry.why === "draw" ? "minor" : "plain";
  if (["MissionCompleted", "AttemptFailed", "GameEnded", "NotPlayed"].includes(entry.type))
    return "major";
  return ["Declined", "Shuffled", "Triggered", "CrewTurned"].includes(entry.type)
    ? "minor"
    : "plain";
}

function sentenceOf(entry: Entry, before: Entry | undefined, after: Entry[]): Sentence | null {
  switch (entry.type) {
    case "Moved":
      return moved(entry);
    case "TurnBegan":
      return say`${whose(entry.seat)} turn, round ${entry.round}`;
    case "TurnSkipped":
      return say`${who(entry.seat)} lost a turn.`;
    case "SkipOwed":
      return say`${who(entry.seat)} will lose a turn.`;
    case "OrderReversed":
      return say`The order of play reversed.`;
    case "Shuffled":
      return entry.with_discards
        ? say`The ${DECK_NAMES[entry.deck]} discards were shuffled into their deck.`
        : null;
    case "Rolled":
      return rollOff(entry, before, after);
    case "CrewTurned":
      if (["AttemptBegan", "PhaseBegan", "CrewTurned"].includes(before?.type ?? "")) return null;
      return say`${entry.exhausted ? "Exhausted" : "Readied"}: ${joined(entry.cards.map(card))}.`;
    case "Triggered":
      if (after[0]?.type === "PointsGained") return null;
      return say`${card(entry.card)} took effect.`;
    case "KeywordsChosen":
      return say`${card(entry.card)} is also ${list(entry.keywords)}.`;
    case "Cancelled":
      return say`${card(entry.card)} was cancelled.`;
    case "RollChanged":
      return say`The roll was ${entry.by > 0 ? "raised" : "lowered"} by ${Math.abs(entry.by)}.`;
    case "CombatSettled":
      return combat(entry);
    case "TollRefused":
      return say`${who(entry.seat)} did not pay ${entry.coal} Coal.`;
    case "Offered":
      return entry.terms.to < 0
        ? say`${who(entry.terms.by)} offered a Pirate trade: ${bargain(entry.terms)}.`
        : null;
    case "Declined":
      if (entry.terms.to < 0) return say`No Pirate trade was made.`;
      return say`${who(entry.terms.to)} declined ${whose(entry.terms.by)} offer of ${bargain(entry.terms)}.`;
    case "Traded": {
      const { terms } = entry;
      const seen = after.map((each) =>
        each.type === "Moved" && each.why === "trade" ? each.card : null,
      );
      return say`${who(terms.by)} traded ${who(terms.to)} ${bargain(terms, seen)}${entry.pirate ? ", blind" : ""}.`;
    }
    case "PromiseNoted": {
      const { by, to, kind, status } = entry.promise;
      if (status === "open") return say`${who(by)} promised ${who(to)} ${PROMISES[kind]}.`;
      return say`${who(by)} ${status === "kept" ? "kept" : "broke"} a promise to ${who(to)}: ${PROMISES[kind]}.`;
    }
    case "AidCalled":
      return say`${who(entry.seat)} called for aid on ${card(entry.mission)}${lacking(entry.lacking, entry.coal)}.`;
    case "AidOffered":
      return say`${who(entry.aid.seat)} offered aid for ${price(entry.aid)}${pledges(entry.aid)}.`;
    case "CallEnded":
      return say`The Call for Aid came to nothing.`;
    case "AttemptBegan": {
      const aided = entry.aid ? say`, aided by ${who(entry.aid.seat)}` : [];
      return say`${who(entry.seat)} attempted ${card(entry.mission)} with ${joined(entry.party.map(card))}${aided}.`;
    }
    case "AttemptFailed":
      return say`${who(entry.seat)} failed ${card(entry.mission)}: ${whyItFailed(entry)}.`;
    case "MissionCompleted":
      return say`${who(entry.seat)} completed ${card(entry.mission)}, reaching ${count(entry.victory_points, "point")}.`;
    case "ChainStopped":
      return say`${card(entry.card)} set off an endless chain of effects, which was stopped.`;
    case "GameEnded":
      return say`${who(entry.winner)} won the game!${ENDINGS[entry.ending]}`;
    case "Said":
      return say`${who(entry.seat)}: ${entry.text}`;
    case "Remarked":
      return say`${who(entry.seat)}: ${remark(entry)}`;
    case "Objected":
      return say`${who(entry.seat)}: ${objection(entry)}`;
    case "VoteEnded":
      return verdictText(entry);
    case "Reseated":
      return reseatedText(entry);
    case "Unanswered":
      return entry.why === "timed_out"
        ? say`${whose(entry.by)} offer to ${who(entry.to)} timed out.`
        : say`${whose(entry.to)} standing order declined ${whose(entry.by)} offer.`;
    case "ByHand":
      return say`The players carry out these cards by vote, and bots ignore their text: ${list(entry.names)}.`;
    case "NotPlayed":
      return say`${card(entry.card)} had nothing left to answer, so it stays in your hand.`;
    case "TakenBack":
      return say`${who(entry.seat)} took back a move.`;
    case "Presence":
      return entry.change === "stood_in"
        ? say`A bot is standing in for ${who(entry.seat)}.`
        : say`${who(entry.seat)} came back.`;
    case "Looked": {
      const where = entry.deck
        ? [`the top of the ${DECK_NAMES[entry.deck]} deck`]
        : placeName(entry.place);
      return entry.cards.length
        ? say`Shown from ${where}: ${joined(entry.cards.map(card))}.`
        : say`${who(entry.seat)} looked at ${where}.`;
    }
    case "Saved":
      return say`${card(entry.by)} saved ${entry.by === entry.card ? "itself" : card(entry.card)}.`;
    case "PointsGained":
      return entry.victory_points === null
        ? say`${who(entry.seat)} gained ${count(entry.points, "point")} from ${card(entry.card)}.`
        : say`${who(entry.seat)} gained ${count(entry.points, "point")} from ${card(entry.card)}, reaching ${entry.victory_points}.`;
    case "PointsChanged":
      return entry.by > 0
        ? say`${who(entry.seat)} gained ${count(entry.by, "point")}, reaching ${entry.victory_points}.`
        : say`${who(entry.seat)} lost ${count(-entry.by, "point")}, falling to ${entry.victory_points}.`;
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

/** Logs from earlier releases name no card. */
export function whyItFailed({ mission, why, by, roll }: AttemptFailed): Sentence {
  if (why === "coal") return say`its Coal went unpaid`;
  if (why === "requirements")
    return by ? say`${card(by)} left the party short` : say`the party no longer meets it`;
  if (!by) return say`a roll or an Interrupt stopped it`;
  if (!roll) return by === mission ? say`its price went unpaid` : say`${card(by)} stopped it`;
  if (!roll.die) return say`no Crew was left to roll for ${card(by)}`;
  return by === mission
    ? say`its own roll was lost with a ${roll.die}`
    : say`the roll for ${card(by)} was lost with a ${roll.die}`;
}

function rollOff(entry: Rolled, before: Entry | undefined, after: Entry[]): Sentence | null {
  if (entry.purpose === "combat") return say`${who(entry.seat)} rolled a ${entry.die}.`;
  const same = (other?: Entry): other is Rolled =>
    other?.type === "Rolled" && other.purpose === entry.purpose;
  if (same(before)) return null;
  const end = after.findIndex((other) => !same(other));
  const rolls = [entry, ...after.slice(0, end < 0 ? undefined : end).filter(same)];
  return say`${ROLLED_FOR[entry.purpose]}, ${joined(rolls.map((roll) => say`${who(roll.seat)} rolled ${roll.die}`))}.`;
}

function combat(entry: CombatSettled): Sentence {
  const sides = entry.scores.map(
    (score, index) =>
      say`${whose(score.roll.seat)} roll was ${sum(score, entry.scores[1 - index]?.roll.defense)}`,
  );
  return say`${joined(sides)}. ${outcome(entry.scores)}`;
}

function moved({ card: id, back, source, target, why }: Moved): Sentence | null {
  const it = id ? card(id) : `a ${DECK_NAMES[back]} card`;
  const [from, to] = [who(source.seat), who(target.seat)];
  if (target.zone === "missions" && why !== "deal" && why !== "correction")
    return say`A new Mission: ${it}.`;
  switch (why) {
    case "draw":
      return say`${to} drew ${it}.`;
    case "bounty":
      return say`${to} took ${it} as Bounty.`;
    case "drop":
      return say`${to} ${target.zone === "crew" ? "brought aboard" : "Equipped"} ${it}.`;
    case "move":
      return say`${to} moved ${it} to another Crew.`;
    case "play":
      return source.zone !== "hand"
        ? say`${to} ${source.zone === "deck" ? "drew" : "took"} ${it}, which strikes at once!`
        : say`${to} interrupted with ${it}!`;
    case "loss":
    case "no_room":
      if (source.zone === "missions" || source.zone === "deck") return say`${it} was discarded.`;
      return say`${from} discarded ${it}${why === "no_room" ? " for want of room" : ""}.`;
    case "coal":
      return say`${from} burned ${it} for Coal.`;
    case "overheat":
      return say`${it} overheated on the 6, and was discarded.`;
    case "overboard":
      return say`${from} sent ${it} Over the Side.`;
    case "captain":
      return say`${it} was relieved of command.`;
    case "with_bearer":
      return say`${it} went with its bearer.`;
    case "swap":
      return target.zone === "hand"
        ? say`${to} drew ${it} in exchange.`
        : say`${from} threw away ${it}.`;
    case "steal":
      return say`${to} took ${it} from ${from}.`;
    case "give":
      return say`${from} gave ${it} to ${to}.`;
    case "recall":
      return say`${it} went back to ${placeName(target)}.`;
    case "search":
    case "salvage":
      return say`${to} took ${it} from ${placeName(source)}.`;
    case "resurrect":
      return say`${to} raised ${it} from ${placeName(source)}.`;
    case "will":
    case "effect":
    case "correction":
      return say`${id ? it : "A card"} went to ${placeName(target)}.`;
    case "deal":
    case "resolved":
    case "trade":
    case "completed":
      return null;
    default:
      return unreachable(why);
  }
}
