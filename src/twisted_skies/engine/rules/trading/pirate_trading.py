"""Pirate Trading (P1 to P3): an offer to the whole table, of which only types are told."""

from msgspec.structs import replace

from twisted_skies.engine.actions import OFFER, PASS, PROPOSE, Action
from twisted_skies.engine.core.moving import discard
from twisted_skies.engine.core.options import cards_at
from twisted_skies.engine.core.state import Decision, Poll, State
from twisted_skies.engine.events import Declined, Offered
from twisted_skies.engine.model.deals import MOST_CARDS, Offer, Terms, is_ratio
from twisted_skies.engine.model.descriptions import ANY, OfType
from twisted_skies.engine.model.places import NOBODY, Place
from twisted_skies.engine.question import Question
from twisted_skies.engine.refusals import BadRatio, PirateTerms, SwapNotOpen
from twisted_skies.engine.rules.drawing import DrawCards
from twisted_skies.refusals import Refusal

from .exchange import exchange, may_haggle, unspent

WANT = Action("want", value=ANY)


def _adding(state: State, offer: Offer, card: str) -> Offer:
    gives = (*offer.terms.gives, OfType(state.box.cards[card].type).key)
    return Offer(replace(offer.terms, gives=gives), (*offer.cards, card))


def _giving(state: State, seat: int, offer: Offer) -> list[Action]:
    return cards_at(Place("hand", seat), unspent(state.hands[seat], offer.cards), "give")


class PirateTrading(Decision, frozen=True, tag="PirateTrading"):
    swapped: bool = False

    def options(self, state: State) -> list[Action]:
        hand, notes = state.hands[self.seat], state.notes
        options = [PASS, OFFER] if hand and may_haggle(state) else [PASS]
        unwanted = state.box.retribution or (notes.no_taker and not notes.pirates)
        if unwanted and not self.swapped:
            options += cards_at(Place("hand", self.seat), hand, "swap")
        return options

    def choose(self, state: State, action: Action) -> None:
        if action == OFFER:
            state.push(PirateDraft(self.seat, Offer(Terms(self.seat, NOBODY))), self)
        elif action.kind == "swap":
            discard(state, action.card, action.at, "swap")
            deck = state.box.cards[action.card].deck
            state.push(DrawCards(self.seat, deck, why="swap"), PirateTrading(self.seat, True))

    def question(self, state: State) -> Question:
        return Question("pirate_trading")

    def why_not(self, state: State, action: Action) -> Refusal | None:
        if action.kind == "swap":
            return SwapNotOpen()
        return None


class PirateDraft(Decision, frozen=True, tag="PirateDraft"):
    drafting = True

    offer: Offer

    def options(self, state: State) -> list[Action]:
        gives, wants = len(self.offer.cards), len(self.offer.terms.wants)
        more = [WANT] if is_ratio(gives, wants + 1) else []
        if wants:
            return [PROPOSE, *more]
        return more + (_giving(state, self.seat, self.offer) if gives < MOST_CARDS else [])

    def choose(self, state: State, action: Action) -> None:
        offer, terms = self.offer, self.offer.terms
        if action.kind == "give":
            state.push(replace(self, offer=_adding(state, offer, action.card)))
        elif action == WANT:
            wanting = replace(terms, wants=(*terms.wants, ANY))
            state.push(replace(self, offer=Offer(wanting, offer.cards)))
        else:
            state.note(offers=(*state.notes.offers, terms))
            state.emit(Offered(terms))
            state.push(PickBid(self.seat, offer))
            able = [s for s in state.rivals(self.seat) if len(state.hands[s]) >= len(terms.wants)]
            if able:
                state.push(AnswerPirate(able[0], tuple(able[1:]), terms))

    def question(self, state: State) -> Question:
        return Question("pirate_offer")

    def why_not(self, state: State, action: Action) -> Refusal | None:
        if action.kind in ("tell", "name", "promise", "demand") or action.value not in ("", ANY):
            return PirateTerms()
        return BadRatio() if action.kind != "give" or len(self.offer.cards) == MOST_CARDS else None


class AnswerPirate(Poll, frozen=True, tag="AnswerPirate"):
    terms: Terms
    bid: Offer | None = None

    def _bid(self) -> Offer:
        return self.bid or Offer(Terms(self.seat, self.terms.by, wants=self.terms.gives))

    def options(self, state: State) -> list[Action]:
        giving = _giving(state, self.seat, self._bid())
        return giving if self.bid else [PASS, *giving]

    def choose(self, state: State, action: Action) -> None:
        if action != PASS:
            bid = _adding(state, self._bid(), action.card)
            if len(bid.cards) < len(self.terms.wants):
                state.push(replace(self, bid=bid))
                return
            picking = state.steps[-1]
            assert isinstance(picking, PickBid)
            state.steps[-1] = replace(picking, bids=(*picking.bids, bid))
        replace(self, bid=None).ask_next(state)

    def secret(self, state: State) -> bool:
        return True

    def midway(self) -> bool:
        return self.bid is not None

    def question(self, state: State) -> Question:
        return Question("answer_pirate", terms=self.terms)


class PickBid(Decision, frozen=True, tag="PickBid"):
    holds_secrets = True

    offer: Offer
    bids: tuple[Offer, ...] = ()

    def options(self, state: State) -> list[Action]:
        return [PASS, *(Action("accept", seat=bid.terms.by) for bid in self.bids)]

    def choose(self, state: State, action: Action) -> None:
        if action == PASS:
            notes, terms = state.notes, self.offer.terms
            state.note(no_taker=notes.no_taker or not self.bids, declined=(*notes.declined, terms))
            state.emit(Declined(terms))
        else:
            bid = next(bid for bid in self.bids if bid.terms.by == action.seat)
            exchange(state, bid, self.offer.cards, pirate=True)

    def question(self, state: State) -> Question:
        bids = tuple(bid.terms for bid in self.bids)
        return Question("pick_pirate", terms=self.offer.terms, bids=bids)
