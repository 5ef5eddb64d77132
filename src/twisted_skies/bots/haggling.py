"""Proposing and judging trades, without pestering anyone."""

from collections.abc import Iterable

from ..engine import batches
from ..engine.actions import PASS, Action
from ..engine.deals import Offer, Terms
from ..engine.exchange import fits, unspent
from ..engine.look import Look
from ..engine.places import NOBODY
from ..engine.trading import COUNTER, LISTEN, OFFER
from .appraisal import Appraisal, threat
from .venturing import trusts

MOST_OFFERS = 2
"""To one seat in one turn, counter-offers and Pirate offers included."""

_WORTH_ASKING = 0.9
_WORTH_ACCEPTING = 0.15
_JUNK = 0.8
_WORTH_SWAPPING = 1.3
_PROMISE = 0.4
_ROUNDS_BETWEEN_ASKS = 2
_ROUNDS_BEFORE_REPEATING = 4
_ROUNDS_BETWEEN_PIRACY = 3
# A seat this close to winning gets no cards.
_ABOUT_TO_WIN = 5


class Haggler:
    def __init__(self) -> None:
        self._asked: dict[tuple[int, str], int] = {}

    def _lately(self, look: Look, seat: int, what: str, rounds: int) -> bool:
        return look.round - self._asked.get((seat, what), -rounds) < rounds

    def _may_ask(self, look: Look, seat: int) -> bool:
        made = sum(each.by == look.seat and each.to in (seat, NOBODY) for each in look.notes.offers)
        return made < MOST_OFFERS

    def open_trading(self, look: Look, actions: list[Action]) -> list[Action]:
        partners = [seat for seat in look.rivals if look.holds(seat, "manifest")]
        mine = Appraisal(look, look.seat)
        for seat in sorted(partners, key=lambda seat: -look.holds(seat, "manifest")):
            if offer := self._proposal(look, mine, seat):
                return [
                    *batches.opening(look.seat, look.seat, seat),
                    *batches.drafting(look.box, offer),
                ]
        for seat in partners:
            if seat not in look.notes.heard:
                return [LISTEN, Action("pick", seat=seat)]
        return [PASS]

    def floor(self, look: Look, actions: list[Action]) -> list[Action]:
        offer = self._proposal(look, Appraisal(look, look.seat), look.attempter)
        return [OFFER, *batches.drafting(look.box, offer)] if offer else [PASS]

    def _proposal(self, look: Look, mine: Appraisal, seat: int) -> Offer | None:
        if self._lately(look, seat, "", _ROUNDS_BETWEEN_ASKS) or not self._deals_with(look, seat):
            return None
        held = {word for card in look.hand for word in look.box.cards[card].labels}
        useful = mine.best_keywords(
            0, (word for word in look.box.crew_keywords if word not in held)
        )
        for want in (f"keyword:{word}" for word in useful[:2]):
            fresh = want in look.box.wants and not self._lately(
                look, seat, want, _ROUNDS_BEFORE_REPEATING
            )
            if fresh and (offer := self._paying_for(look, mine, seat, want, _WORTH_ASKING)):
                self._asked[seat, ""] = look.round
                return offer
        return None

    def _deals_with(self, look: Look, seat: int) -> bool:
        return self._may_ask(look, seat) and look.standing(seat).short > _ABOUT_TO_WIN

    def _paying_for(
        self, look: Look, mine: Appraisal, seat: int, want: str, margin: float
    ) -> Offer | None:
        """Offer, face up, the affordable card that the other side should like best."""
        budget = mine.hoping_for(want) - margin
        spare = [c for c in look.hand if c not in look.box.interrupts and mine.holding(c) <= budget]
        if not spare:
            return None
        theirs = Appraisal(look, seat)
        card = max(spare, key=lambda card: theirs.holding(card) - mine.holding(card))
        terms = Terms(look.seat, seat, (f"card:{card}",), (want,))
        if terms in look.notes.declined:
            return None
        self._asked[seat, want] = look.round
        return Offer(terms, (card,))

    def answer_offer(self, look: Look, actions: list[Action]) -> list[Action]:
        terms, mine = look.question.terms, Appraisal(look, look.seat)
        assert terms
        if look.standing(terms.by).short <= _ABOUT_TO_WIN:
            return [PASS]
        gain = _offered(mine, terms.gives) - 0.04 * max(threat(look, terms.by), 0)
        gain += _PROMISE * (len(terms.promises) * trusts(look, terms.by) - len(terms.demands))
        price = _cheapest(
            mine, tuple(c for c in look.hand if c not in look.box.interrupts), terms.wants
        )
        if price and gain - sum(map(mine.holding, price)) > _WORTH_ACCEPTING:
            return batches.giving(look.seat, price)

        want = max(terms.gives, key=mine.hoping_for)
        countered = any(each.by == look.seat and each.to == terms.by for each in look.notes.offers)
        if COUNTER in actions and not countered and self._deals_with(look, terms.by):
            offer = self._paying_for(look, mine, terms.by, want, 2 * _WORTH_ACCEPTING)
            if offer:
                return [COUNTER, *batches.drafting(look.box, offer)]
        return [PASS]

    def pirate_trading(self, look: Look, actions: list[Action]) -> list[Action]:
        mine = Appraisal(look, look.seat)
        worst = min(look.hand, key=mine.holding)
        swap = next((a for a in actions if a.kind == "swap" and a.card == worst), None)
        if swap and (look.notes.no_taker or mine.holding(worst) < _WORTH_SWAPPING):
            return [swap]
        rewarded = "pirate_trade" in mine.standing.abilities
        rested = not self._lately(look, NOBODY, "", 1 if rewarded else _ROUNDS_BETWEEN_PIRACY)
        polite = OFFER in actions and all(self._may_ask(look, seat) for seat in look.rivals)
        if rested and polite and mine.holding(worst) < _JUNK + rewarded:
            self._asked[NOBODY, ""] = look.round
            return batches.pirating(look.seat, [worst], 1)
        return [PASS]


def _offered(mine: Appraisal, gives: Iterable[str]) -> float:
    """There are two Drops a turn, so each further card is worth less."""
    values = sorted(map(mine.hoping_for, gives), reverse=True)
    return sum(value * 0.75**place for place, value in enumerate(values))


def _cheapest(mine: Appraisal, hand: tuple[str, ...], wants: tuple[str, ...]) -> list[str]:
    price: list[str] = []
    for index in range(len(wants)):
        fitting = fits(mine.box, unspent(hand, price), wants[index:])
        if not fitting:
            return []
        price.append(min(fitting, key=mine.holding))
    return price


def grant_wish(look: Look, seat: int, want: str) -> Offer | None:
    """Answer "I want a Doctor" with a card that fits, and a price for it."""
    mine = Appraisal(look, look.seat)
    spare = _cheapest(mine, tuple(c for c in look.hand if c not in look.box.interrupts), (want,))
    if not spare or look.standing(seat).short <= _ABOUT_TO_WIN:
        return None
    useful = mine.best_keywords(0, look.box.crew_keywords)[0]
    crew = ("type:crew",)
    for wants in (("any",), crew, ("any", "any"), (f"keyword:{useful}",), crew * 2):
        fair = _offered(mine, wants) - mine.holding(spare[0]) > _WORTH_ACCEPTING
        if fair and len(wants) <= look.holds(seat, "manifest"):
            return Offer(Terms(look.seat, seat, (f"card:{spare[0]}",), wants), (spare[0],))
    return None


def answer_pirate(look: Look, actions: list[Action]) -> list[Action]:
    terms, mine = look.question.terms, Appraisal(look, look.seat)
    assert terms
    price = _cheapest(mine, look.hand, terms.wants)
    gain = _offered(mine, terms.gives) + ("pirate_trade" in mine.standing.abilities)
    if (
        look.standing(terms.by).short > _ABOUT_TO_WIN
        and gain - sum(map(mine.holding, price)) > _WORTH_ACCEPTING
    ):
        return batches.giving(look.seat, price)
    return [PASS]


def pick_pirate(look: Look, actions: list[Action]) -> Action:
    mine = Appraisal(look, look.seat)
    best = max(look.question.bids, key=lambda bid: _offered(mine, bid.gives))
    return Action("accept", seat=best.by)
