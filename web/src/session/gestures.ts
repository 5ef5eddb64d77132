// What a tap or a drag means, given what the player is in the middle of.
import type { Library } from "../cards/library";
import type { Topic } from "../wire/types";
import { MOST_CARDS, newAttempt, newPirateOffer, newTrade, toggled } from "./drafts";
import { make, movesOf, type Move } from "./moves";
import { placeKey } from "./places";
import { inCompany } from "./playback.svelte";
import type { Pointed, Session } from "./session.svelte";

/** Choices that one tap makes. One that would discard a card still gets its warning. */
const ONE_TAP: (Topic | undefined)[] = ["ready", "will", "roller"];

export const same = (a: Pointed | null, b: Pointed) =>
  a?.card === b.card && a.index === b.index && placeKey(a.place) === placeKey(b.place);

/** The one move that the held card would make at a target. */
export function moveAt(session: Session, library: Library, target: string): Move | null {
  const moves = session.held ? movesOf(session, library, session.held) : [];
  const there = moves.filter((move) => move.target === target);
  return there.length === 1 ? there[0] : null;
}

export function tap(session: Session, library: Library, piece: Pointed): void {
  const { card, place } = piece;
  const own = place?.seat === session.seat && session.scene.stage === "playing";
  const isShip = library.face(card).type === "ship";
  const move = own && moveAt(session, library, isShip ? "ship" : placeKey(place));
  if (move) return make(session, move);
  if (own && addToDraft(session, library, piece)) return;
  const [only, ...more] = own ? movesOf(session, library, piece) : [];
  if (only && !more.length && ONE_TAP.includes(session.topic)) return make(session, only);
  const holdable = own && (place.zone === "hand" || place.zone === "crew");
  if (!holdable || same(session.held, piece)) return session.open({ kind: "card", card, place });
  pickUp(session, piece);
}

export function pickUp(session: Session, piece: Pointed): void {
  [session.held, session.warning, session.hint] = [piece, null, null];
  if (session.draft?.kind === "attempt") session.draft = null;
  if (session.prompt) session.playback.hurry();
  // Among people a chance lasts only seconds. Touching a card asks for time to think.
  if (
    session.topic === "chance" &&
    inCompany(session.scene) &&
    !session.scene.private?.claims_chance
  )
    void session.send({ type: "Claim", what: "chance", on: true });
}

/** The held card is let go over a target. With one thing to do, anywhere on the table does it. */
export function release(session: Session, library: Library, target: string | undefined): void {
  const { held, scene, view, seat } = session;
  if (!held || !target) return void (session.held = null);
  const rival = scene.chairs.findIndex((_, each) => target === `seat:${each}`);
  if (rival >= 0 && rival !== seat && scene.market_open && [seat, rival].includes(view.attempter))
    session.draft =
      session.draft?.kind === "trade" ? { ...session.draft, to: rival } : newTrade(rival);
  else if (
    rival >= 0 &&
    rival !== seat &&
    session.topic === "pirate_trading" &&
    session.can("offer")
  )
    session.draft ??= newPirateOffer();
  if (addToDraft(session, library, held)) return void (session.held = null);
  const possible = movesOf(session, library, held);
  const moves = possible.filter((each) => each.actions[0].kind !== "swap");
  // A swap throws the card away, so it is never guessed at: the card stays held, beside its button.
  if (target === "stage" && moves.length < possible.length) return;
  const move =
    moveAt(session, library, target) ?? (moves.length === 1 && rival < 0 ? moves[0] : null);
  if (move) make(session, move);
  else if (target === "stage" && !moves.length && library.face(held.card).type === "interrupt")
    void session.move({ type: "PlayNext", card: held.card });
}

function addToDraft(session: Session, library: Library, { card, place }: Pointed): boolean {
  const { draft, view } = session;
  if (!draft) return false;
  if (draft.kind === "attempt" || draft.kind === "aid") {
    const member = view.seats[session.seat ?? -1].crew.find((each) => each.serial === place?.crew);
    if (!member || member.exhausted || (draft.kind === "attempt" && !session.attempts))
      return false;
    if (draft.kind === "attempt") draft.party = toggled(draft.party, member.serial);
    else draft.crew = toggled(draft.crew, member.serial);
    return true;
  }
  if (place?.zone !== "hand") return false;
  const copies = (cards: string[]) => cards.filter((each) => each === card).length;
  const most = draft.kind === "trade" || draft.kind === "pirate" ? MOST_CARDS : draft.wants;
  if (copies(draft.cards) === copies(view.hand))
    removeFromDraft(session, draft.cards.indexOf(card));
  else {
    if (draft.cards.length === most) removeFromDraft(session, most - 1);
    draft.cards.push(card);
    if (draft.kind === "trade") draft.gives.push(library.naming(card));
  }
  return true;
}

export function removeFromDraft({ draft }: Session, index: number): void {
  if (draft && "cards" in draft) draft.cards.splice(index, 1);
  if (draft?.kind === "trade") draft.gives.splice(index, 1);
}

export function chooseMission(session: Session, mission: string): void {
  session.held = session.hovered = session.warning = null;
  session.draft = newAttempt(session.scene, mission);
}

/** The labels that the card being pointed at brings, or that the Mission being pointed at lacks. */
export function pointedLabels(
  session: Session,
  library: Library,
): { brings: string[]; wanted: string[]; needs: string[] } {
  const planned = session.draft?.kind === "attempt" ? session.draft.mission : undefined;
  const card = (session.hovered ?? session.held)?.card ?? planned ?? "";
  const needs = library.catalogue.needs[card] ?? [];
  const supplies = session.guide?.supplies[card] ?? [];
  const inHand = (session.hovered ?? session.held)?.place?.zone === "hand";
  return {
    brings: inHand ? library.brings(card) : [],
    wanted: needs.filter((_, at) => supplies[at] !== "ready"),
    needs,
  };
}
