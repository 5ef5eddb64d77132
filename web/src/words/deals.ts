import { card, joined, say, thing, who, type Part, type Sentence } from "../language/sentence";
import type { Aid, Place, Private, Terms } from "../wire/types";

function side(things: Part[], promises: Terms["promises"]): Sentence {
  return joined([...things, ...promises.map((kind) => say(`deal-promise-${kind}`))]);
}

/** The two sides of a deal. Cards that were seen to change hands replace their descriptions. */
export function bargain(terms: Terms, seen: (string | null)[] = []): Sentence {
  const things = [...terms.gives, ...terms.wants].map((said, index) => {
    const id = seen[index];
    return id ? card(id) : thing(said);
  });
  const wanted = things.splice(terms.gives.length);
  return say("deal-bargain", {
    gives: side(things, terms.promises),
    wants: side(wanted, terms.demands),
  });
}

export function tradeNews(news: Private["trade_news"][number]): Sentence {
  if (news.type === "NobodyAnswered")
    return news.mission
      ? say("deal-news-no-aid", { mission: card(news.mission) })
      : say("deal-news-no-bid");
  return say(`deal-news-${news.why}`, { who: who(news.terms.to), deal: bargain(news.terms) });
}

export function price({ share, decks, demands }: Aid): Sentence {
  if (!share) return demands.length ? side([], demands) : say("deal-nothing");
  const kinds = [...new Set(decks)].map((deck) =>
    say("deal-share-cards", { deck, count: decks.filter((each) => each === deck).length }),
  );
  const cards = kinds.length
    ? say("deal-share-by-deck", { cards: joined(kinds) })
    : say("deal-share", { count: share });
  return side(cards, demands);
}

export const placeName = ({ zone, seat }: Place): Sentence =>
  say(`deal-place-${zone === "tech" ? "crew" : zone}`, { who: who(seat) });
