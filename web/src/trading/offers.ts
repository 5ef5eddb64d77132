import type { Library } from "../cards/library";
import { counterTo, newTrade, type TradeDraft } from "../session/drafts";
import type { Session } from "../session/session.svelte";
import type { OfferView, Wish } from "../wire/types";

/** The offer that the dock is answering. Any others wait their turn, or can be answered where they lie. */
export const offerToAnswer = ({ scene, seat, behind }: Session) =>
  scene.market_open && !behind ? scene.offers.find((offer) => offer.terms.to === seat) : undefined;

export function accept(session: Session, { id, usable, payment, terms }: OfferView): void {
  if (usable.length === 1) void session.move({ type: "Accept", offer: id, cards: payment });
  else
    session.draft = { kind: "accept", offer: id, cards: [...payment], wants: terms.wants.length };
}

export function counter(
  session: Session,
  library: Library,
  { id, terms, payment }: OfferView,
): void {
  session.draft = {
    ...counterTo(id, terms),
    cards: [...payment],
    gives: payment.map((card) => library.naming(card)),
  };
}

export function openTray(session: Session, more: Partial<TradeDraft> = {}): void {
  const { seat, view } = session;
  const holding = view.seats.findIndex((each, at) => at !== seat && each.manifest_cards);
  if (seat !== view.attempter) void session.send({ type: "Claim", what: "floor", on: true });
  session.held = null;
  session.draft = newTrade(seat === view.attempter ? holding : view.attempter, more);
}

export function answerWish(
  session: Session,
  library: Library,
  { seat, want, selling }: Wish,
): void {
  const cards = session.view.hand
    .filter((card) => library.catalogue.descriptions[card].includes(want))
    .slice(0, 1);
  openTray(
    session,
    selling
      ? { to: seat, wants: [want] }
      : { to: seat, cards, gives: cards.map((card) => library.naming(card)) },
  );
}
