"""Open Trading (O1 to O4).

The Attempter either makes an offer, or gives another seat the floor to make one. An offer names the
cards given and describes those wanted; accepting it is handing over cards that fit.
"""

from functools import lru_cache

from msgspec.structs import replace

from twisted_skies.engine.actions import COUNTER, LISTEN, OFFER, PASS, PROPOSE, Action
from twisted_skies.engine.core import known_cards
from twisted_skies.engine.core.options import cards_at
from twisted_skies.engine.core.state import Decision, State
from twisted_skies.engine.events import Declined, Offered
from twisted_skies.engine.model.box import Box
from twisted_skies.engine.model.deals import MOST_CARDS, PROMISE_KINDS, Offer, Terms, is_ratio
from twisted_skies.engine.model.descriptions import ANY, Named
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.question import Question
from twisted_skies.engine.refusals import (
    BadRatio,
    CannotGive,
    CannotWant,
    NoPartner,
    PartnerHasTooFew,
    UntrueDescription,
    WrongCards,
)
from twisted_skies.refusals import Refusal

from .exchange import exchange, fits, manifest_hand, may_haggle, unspent


def partners(state: State) -> list[int]:
    """The seats that the Attempter could trade with now."""
    if not (state.holds(state.attempter, "manifest") and may_haggle(state)):
        return []
    return [seat for seat in state.rivals(state.attempter) if state.holds(seat, "manifest")]


@lru_cache(maxsize=32)
def _wanting(box: Box) -> tuple[Action, ...]:
    return tuple(Action("want", value=want) for want in box.wants)


@lru_cache(maxsize=32)
def _pledging(promises: tuple[str, ...], demands: tuple[str, ...]) -> tuple[Action, ...]:
    return (
        *(Action("promise", value=kind) for kind in PROMISE_KINDS if kind not in promises),
        *(Action("demand", value=kind) for kind in PROMISE_KINDS if kind not in demands),
    )


class OpenTrading(Decision, frozen=True, tag="OpenTrading"):
    def options(self, state: State) -> list[Action]:
        return [PASS, OFFER, LISTEN] if partners(state) else [PASS]

    def choose(self, state: State, action: Action) -> None:
        if action != PASS:
            state.push(ChoosePartner(self.seat, listening=action == LISTEN), self)

    def question(self, state: State) -> Question:
        return Question("open_trading")


class ChoosePartner(Decision, frozen=True, tag="ChoosePartner"):
    drafting = True

    listening: bool

    def options(self, state: State) -> list[Action]:
        return [Action("pick", seat=seat) for seat in partners(state)]

    def choose(self, state: State, action: Action) -> None:
        if self.listening:
            state.note(heard=(*state.notes.heard, action.seat))
            state.push(Floor(action.seat))
        else:
            state.push(ComposeOffer(self.seat, Offer(Terms(self.seat, action.seat))))

    def question(self, state: State) -> Question:
        return Question("partner")

    def why_not(self, state: State, action: Action) -> Refusal | None:
        return NoPartner()


class Floor(Decision, frozen=True, tag="Floor"):
    def options(self, state: State) -> list[Action]:
        return [PASS, OFFER]

    def choose(self, state: State, action: Action) -> None:
        if action == OFFER:
            state.push(ComposeOffer(self.seat, Offer(Terms(self.seat, state.attempter))))

    def question(self, state: State) -> Question:
        return Question("floor")


class ComposeOffer(Decision, frozen=True, tag="Draft"):
    """An offer being put together: cards given and what is told of each, wants, then promises."""

    drafting = True

    offer: Offer

    def options(self, state: State) -> list[Action]:
        terms, box = self.offer.terms, state.box
        options = [PROPOSE] if terms.wants else self._giving(state)
        if not terms.gives:
            return options
        if not (terms.promises or terms.demands):
            count = len(terms.wants) + 1
            if is_ratio(len(terms.gives), count) and count <= state.holds(terms.to, "manifest"):
                options += _wanting(box)
            if terms.wants:
                options += [Action("name", c) for c in box.named_under.get(terms.wants[-1], ())]
        if terms.wants:
            options += _pledging(terms.promises, terms.demands)
        return options

    def _giving(self, state: State) -> list[Action]:
        cards, options = self.offer.cards, []
        if len(cards) < MOST_CARDS:
            hand = unspent(manifest_hand(state, self.seat), cards)
            options = cards_at(Place("hand", self.seat), hand, "give")
        if cards and self.offer.terms.gives[-1] == ANY:
            options += [
                Action("tell", value=said) for said in state.box.descriptions[cards[-1]][1:]
            ]
        return options

    def choose(self, state: State, action: Action) -> None:
        terms, cards = self.offer.terms, self.offer.cards
        match action.kind:
            case "propose":
                state.note(offers=(*state.notes.offers, terms))
                state.emit(Offered(terms))
                for card, said in zip(cards, terms.gives, strict=True):
                    if said == Named(card).key:
                        known_cards.shown_in_hand(state, self.seat, card)
                state.push(AnswerOffer(terms.to, self.offer))
                return
            case "give":
                terms, cards = replace(terms, gives=(*terms.gives, ANY)), (*cards, action.card)
            case "tell":
                terms = replace(terms, gives=(*terms.gives[:-1], action.value))
            case "want":
                terms = replace(terms, wants=(*terms.wants, action.value))
            case "name":
                terms = replace(terms, wants=(*terms.wants[:-1], Named(action.card).key))
            case "promise":
                terms = replace(terms, promises=(*terms.promises, action.value))
            case _:
                terms = replace(terms, demands=(*terms.demands, action.value))
        state.push(ComposeOffer(self.seat, Offer(terms, cards)))

    def question(self, state: State) -> Question:
        return Question("offer")

    def why_not(self, state: State, action: Action) -> Refusal | None:
        terms = self.offer.terms
        if action.kind == "give" and len(terms.gives) < MOST_CARDS:
            return CannotGive()
        if action.kind == "tell":
            return UntrueDescription()
        if action.kind == "want" and is_ratio(len(terms.gives), len(terms.wants) + 1):
            if action.value in state.box.wants:
                return PartnerHasTooFew()
            return CannotWant()
        return BadRatio() if action.kind in ("give", "want", "propose") else None


class AnswerOffer(Decision, frozen=True, tag="AnswerOffer"):
    holds_secrets = True

    offer: Offer
    given: tuple[str, ...] = ()

    def options(self, state: State) -> list[Action]:
        hand = unspent(manifest_hand(state, self.seat), self.given)
        fitting = fits(state.box, hand, self.offer.terms.wants[len(self.given) :])
        giving = cards_at(Place("hand", self.seat), fitting, "give")
        if self.given:
            return giving
        return [PASS, COUNTER, *giving] if may_haggle(state) else [PASS, *giving]

    def choose(self, state: State, action: Action) -> None:
        terms, given = self.offer.terms, (*self.given, action.card)
        if action.kind != "give":
            state.note(declined=(*state.notes.declined, terms))
            state.emit(Declined(terms))
            if action == COUNTER:
                state.push(ComposeOffer(self.seat, Offer(Terms(self.seat, terms.by))))
        elif len(given) < len(terms.wants):
            state.push(replace(self, given=given))
        else:
            exchange(state, self.offer, given, pirate=False)

    def secret(self, state: State) -> bool:
        return True

    def midway(self) -> bool:
        return bool(self.given)

    def question(self, state: State) -> Question:
        return Question("answer_offer", terms=self.offer.terms)

    def why_not(self, state: State, action: Action) -> Refusal | None:
        return WrongCards() if action.kind == "give" else None
