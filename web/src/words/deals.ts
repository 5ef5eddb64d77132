import type { Aid, Place, Private, Score, Terms } from "../wire/types";
import { DECK_NAMES } from "./cards";
import { count, list } from "./format";
import { card, joined, say, thing, who, whose, type Part, type Sentence } from "./sentence";

export const PROMISE_NAMES = [
  ["aid", "aid"],
  ["bounty", "Bounty"],
] as const;
export const PROMISES = { aid: "future aid", bounty: "a card of a future Bounty" };

function side(things: Part[], promises: Terms["promises"]): Sentence {
  return joined([...things, ...promises.map((kind) => `a promise of ${PROMISES[kind]}`)]);
}

/** The two sides of a deal. Cards that were seen to change hands replace their descriptions. */
export function bargain(terms: Terms, seen: (string | null)[] = []): Sentence {
  const things = [...terms.gives, ...terms.wants].map((said, index) => {
    const id = seen[index];
    return id ? card(id) : thing(said);
  });
  const wanted = things.splice(terms.gives.length);
  return say`${side(things, terms.promises)} for ${side(wanted, terms.demands)}`;
}

export function tradeNews(news: Private["trade_news"][number]): Sentence {
  if (news.type === "NobodyAnswered")
    return news.mission
      ? say`Nobody answered your Call for Aid on ${card(news.mission)}.`
      : say`Nobody bid for your Pirate offer.`;
  const [them, deal] = [who(news.terms.to), bargain(news.terms)];
  switch (news.why) {
    case "accepted":
      return say`${them} accepted your offer of ${deal}.`;
    case "declined":
      return say`${them} declined your offer of ${deal}.`;
    case "countered":
      return say`${them} countered your offer of ${deal}.`;
    case "standing_order":
      return say`${whose(news.terms.to)} standing order declined your offer of ${deal}.`;
    case "timed_out":
      return say`${them} did not answer your offer of ${deal} in time.`;
    case "cards_gone":
      return say`Your offer to ${them} of ${deal} lapsed when cards changed hands.`;
    case "closed":
      return say`Open Trading ended before ${them} answered your offer of ${deal}.`;
  }
}

/** What a helper brings beside its Crew, as clauses to follow a sentence. */
export const pledges = ({ coal, rolls }: Aid) =>
  `${coal ? `, paying ${coal} Coal` : ""}${rolls ? ", making the roll" : ""}`;

/** What a Call for Aid asks for. */
export function lacking(labels: string[] = [], coal = 0): string {
  const needs = coal ? [...labels, `${coal} Coal`] : labels;
  return needs.length ? `, lacking ${list(needs)}` : "";
}

export function price(aid: Aid): Sentence {
  const kinds = [...new Set(aid.decks)].map((deck) =>
    count(aid.decks.filter((each) => each === deck).length, `${DECK_NAMES[deck]} card`),
  );
  const cards = kinds.length ? list(kinds) : count(aid.share, "card");
  const share = aid.share ? [`${cards} of the Bounty`] : [];
  return aid.share || aid.demands.length ? side(share, aid.demands) : ["nothing"];
}

/** A roll with its sum spelled out. The totals are the engine's; nothing is added up here. */
export function sum({ roll, total, against }: Score, otherDefense = 0): string {
  if (!roll.die) return "no Crew to roll";
  const term = (by: number, name: string) =>
    by ? ` ${by < 0 ? "−" : "+"} ${Math.abs(by)} ${name}` : "";
  const terms =
    term(roll.offense, "offence") +
    term(roll.change, "from cards") +
    term(-otherDefense, "their defence");
  const left = terms ? `${roll.die}${terms} = ${total}` : `${roll.die}`;
  if (!roll.number) return left;
  return `${left}, needing ${roll.defense ? `${roll.number} − ${roll.defense} defence = ` : ""}${against}`;
}

export function placeName(place: Place): Sentence {
  const owner = whose(place.seat);
  const names: Record<Place["zone"], Sentence> = {
    deck: say`the deck`,
    discard: say`the discard pile`,
    missions: say`the Missions on the table`,
    stack: say`the stack`,
    hand: say`${owner} hand`,
    crew: say`${owner} Crew`,
    tech: say`${owner} Crew`,
    ship_tech: say`${owner} Ship`,
    completed: say`${owner} completed Missions`,
  };
  return names[place.zone];
}
