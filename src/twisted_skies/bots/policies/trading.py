"""Proposing and judging trades, without pestering anyone."""

from collections.abc import Iterable

from msgspec.structs import replace

from twisted_skies.bots.evaluation.appraisal import (
    Appraisal,
    appraise,
    drags,
    leads,
    on_the_brink,
    threat,
)
from twisted_skies.bots.evaluation.hands import chance_of_holding
from twisted_skies.bots.evaluation.trust import owes, trusts, wronged_by
from twisted_skies.engine.actions import COUNTER, LISTEN, OFFER, PASS, Action
from twisted_skies.engine.host import whole_moves
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.deals import Offer, Terms
from twisted_skies.engine.model.descriptions import ANY, Named, OfType, WithKeyword
from twisted_skies.engine.model.places import NOBODY
from twisted_skies.engine.rules.trading.exchange import fits, unspent

from .memory import Memory
from .temperaments import HONEST, Objection, Temperament

MOST_OFFERS = 2
"""To one seat in one turn, counter-offers and Pirate offers included."""

_WORTH_ASKING = 0.5
_WORTH_TWO = 2.4
_PER_CHOICE = 0.2
_PER_FAVOUR = 0.15
_JUNK = 0.8
_WORTH_SWAPPING = 1.3
_PROMISE = 0.4
_A_CREW = OfType("crew").key
_ROUNDS_BEFORE_REPEATING = 3
_WEIGHED = "weighed"
"""In a memory: it has looked for a trade with that seat, which it does once a round."""


class Haggler:
    keywords_sought = 2
    likely_enough = 0.35
    """It asks for a card only if the other side has this chance of holding one."""
    tempting = 1.95
    """What a card must be worth to the other side, to be offered unasked."""
    drives_hard = False
    """It asks for a second card whenever the other side would still gain."""
    rounds_between_asks = 2
    rounds_between_piracy = 3

    def __init__(self, temperament: Temperament = HONEST, memory: Memory | None = None) -> None:
        self.temperament, self.memory = temperament, memory or Memory()

    def _may_ask(self, look: Look, seat: int) -> bool:
        made = sum(each.by == look.seat and each.to in (seat, NOBODY) for each in look.notes.offers)
        return made < MOST_OFFERS

    def open_trading(self, look: Look, actions: list[Action]) -> list[Action]:
        held = {seat: count for seat in look.rivals if (count := look.holds(seat, "manifest"))}
        for seat in sorted(held, key=held.__getitem__, reverse=True):
            if offer := self.proposal(look, seat):
                return [
                    *whole_moves.opening(look.seat, look.seat, seat),
                    *whole_moves.drafting(look.box, offer),
                ]
        for seat in held:
            if seat not in look.notes.heard and _deals_with(look, seat):
                return [LISTEN, Action("pick", seat=seat)]
        return [PASS]

    def floor(self, look: Look, actions: list[Action]) -> list[Action]:
        offer = self.proposal(look, look.attempter)
        return [OFFER, *whole_moves.drafting(look.box, offer)] if offer else [PASS]

    def proposal(self, look: Look, seat: int) -> Offer | None:
        """It asks only for what the other side probably has, and offers what they can use."""
        memory = self.memory
        if memory.lately(look, seat, "", self.rounds_between_asks):
            return None
        if memory.lately(look, seat, _WEIGHED, min(self.rounds_between_asks, 1)):
            return None
        if not (_deals_with(look, seat) and self._may_ask(look, seat)):
            return None
        memory.ask(look, seat, _WEIGHED)
        for want in [*self.wants(look, seat), _A_CREW, ANY]:
            if memory.lately(look, seat, want, _ROUNDS_BEFORE_REPEATING):
                continue
            likely = chance_of_holding(look, seat, want) >= self.likely_enough
            if likely and (
                offer := self._paying_for(look, seat, want, _WORTH_ASKING, self.tempting)
            ):
                memory.ask(look, seat, "")
                return offer
        return None

    def ideas(self, look: Look) -> list[Offer]:
        """Every offer that it would be glad to make now, however lately it has asked."""
        seats = [s for s in look.rivals if look.holds(s, "manifest") and _deals_with(look, s)]
        asked = {(each.to, each.wants) for each in look.notes.offers if each.by == look.seat}
        return [
            offer
            for seat in seats
            for want in self.wants(look, seat)
            if (seat, (want,)) not in asked
            and (offer := self._paying_for(look, seat, want, _WORTH_ASKING))
        ]

    def wants(self, look: Look, seat: int) -> list[str]:
        """Cards that it saw that seat take, and keywords that it lacks, the best first."""
        mine = appraise(look, look.seat)
        held = {w for c in look.hand for w in look.box.cards[c].labels}
        seen = [Named(card).key for card in look.known(seat) if card not in look.box.interrupts]
        useful = [WithKeyword(word).key for word in mine.wanted if word not in held]
        wants = [
            *seen,
            *(want for want in useful[: self.keywords_sought] if want in look.box.wants),
        ]
        return sorted(wants, key=mine.hoping_for, reverse=True)

    def _hope(self, look: Look, seat: int, want: str) -> float:
        """A fair dealer picks what suits the asker, so a larger hand promises more."""
        mine = appraise(look, look.seat)
        hope = mine.hoping_for(want)
        if look.box.is_vague(want):
            choice = _PER_CHOICE * min(look.holds(seat, "manifest"), 4)
            hope = (hope + choice) * self.memory.faith(seat)
        return hope + _reward_for_trading(look)

    def _paying_for(
        self, look: Look, seat: int, want: str, margin: float, appeal: float = 0.0
    ) -> Offer | None:
        """Offer, face up, the affordable card that the other side should like best."""
        mine = appraise(look, look.seat)
        budget = self._hope(look, seat, want) - margin
        spare = [card for card in _tradable(look, seat) if mine.holding(card) <= budget]
        if not spare:
            return None
        theirs, rivalry = appraise(look, seat), _rivalry(look, seat)
        spare = [
            card
            for card in spare
            if mine.holding(card) + rivalry * theirs.holding(card) <= budget
            and theirs.holding(card) >= appeal
        ]
        if not spare:
            return None
        card = max(spare, key=lambda card: theirs.holding(card) - mine.holding(card))
        terms = Terms(look.seat, seat, (Named(card).key,), (want,))
        if self.temperament.false:
            terms = replace(terms, promises=("aid",))
        if self._asks_for_two(look, seat, theirs.holding(card)):
            terms = replace(terms, wants=(want, ANY))
        if terms in look.notes.declined:
            return None
        self.memory.ask(look, seat, want)
        return Offer(terms, (card,))

    def _asks_for_two(self, look: Look, seat: int, their_gain: float) -> bool:
        held = look.holds(seat, "manifest")
        if self.drives_hard:
            return held > 1 and their_gain > _WORTH_TWO
        dear = their_gain > 2 * appraise(look, seat).hoping_for(_A_CREW) + 1
        return self.temperament.grasping and held > 3 and dear

    def _offered(self, look: Look, seat: int, gives: Iterable[str]) -> float:
        """There are two Drops a turn, so each further card is worth less."""
        mine, faith = appraise(look, look.seat), self.memory.faith(seat)
        values = [
            mine.hoping_for(said) * (faith if look.box.is_vague(said) else 1.0) for said in gives
        ]
        return sum(value * 0.75**place for place, value in enumerate(sorted(values, reverse=True)))

    def _cost(self, look: Look, seat: int, cards: list[str]) -> float:
        """What the cards are worth here, and some of what they would be worth over there."""
        cost, rivalry = sum(map(appraise(look, look.seat).holding, cards)), _rivalry(look, seat)
        return cost + rivalry * sum(map(appraise(look, seat).holding, cards)) if rivalry else cost

    def profit(self, look: Look, terms: Terms, price: list[str]) -> float:
        """What this seat would gain by meeting an offer with these cards."""
        seat, gain = terms.by, self._offered(look, terms.by, terms.gives)
        if terms.promises and trusts(look, seat) and not owes(look, seat):
            gain += _PROMISE
        gain -= _PROMISE * len(terms.demands) * (not self.temperament.false)
        gain += _reward_for_trading(look) + _PER_FAVOUR * self.memory.regard_for(seat)
        return gain - self._cost(look, seat, price)

    def objection(
        self, look: Look, seat: int, wants: tuple[str, ...], gives: tuple[str, ...] = ()
    ) -> Objection:
        """Why it turns down a seat that wants these cards, and gives those."""
        if wronged_by(look, seat):
            return "wronged"
        if not _deals_with(look, seat):
            return "too_close"
        if wants and not fits(look.box, _tradable(look, seat), wants):
            return "has_none"
        if self.memory.faith(seat) < 1 and any(map(look.box.is_vague, gives)):
            return "wary"
        if _rivalry(look, seat) and leads(look, seat):
            return "leader"
        return "too_little" if wants and gives else "needs_it" if wants else "no_use"

    def bid_for(self, look: Look, seat: int, want: str) -> Offer | None:
        """Answer "what would you give for this?"."""
        if not _deals_with(look, seat):
            return None
        return self._paying_for(look, seat, want, self.temperament.margin)

    def answer_offer(self, look: Look, actions: list[Action]) -> list[Action]:
        terms, mine = look.question.terms, appraise(look, look.seat)
        assert terms
        seat, margin = terms.by, self.temperament.margin
        if not _deals_with(look, seat):
            return [PASS]
        price = _cheapest(mine, _tradable(look, seat), terms.wants)
        if price and self.profit(look, terms, price) > margin:
            return whole_moves.giving(look.seat, self._fair_price(look, terms) or price)

        want = max(terms.gives, key=mine.hoping_for)
        countered = any(each.by == look.seat and each.to == seat for each in look.notes.offers)
        if COUNTER in actions and not countered and self._may_ask(look, seat):
            offer = self._paying_for(look, seat, want, margin + 0.15, self.tempting)
            if offer:
                return [COUNTER, *whole_moves.drafting(look.box, offer)]
        return [PASS]

    def _fair_price(self, look: Look, terms: Terms) -> list[str]:
        """Of the cards that it can afford to give, the one that the other side would like best."""
        if len(terms.wants) != 1 or self.temperament.grasping:
            return []
        mine, theirs = appraise(look, look.seat), appraise(look, terms.by)
        fitting = fits(look.box, _tradable(look, terms.by), terms.wants)
        spare = [c for c in fitting if self.profit(look, terms, [c]) > self.temperament.margin]
        return [max(spare, key=lambda card: theirs.holding(card) - mine.holding(card))]

    def grant_wish(self, look: Look, seat: int, want: str) -> Offer | None:
        """Answer "I want a Doctor" with a card that fits, and a price for it."""
        mine = appraise(look, look.seat)
        spare = _cheapest(mine, _tradable(look, seat), (want,))
        if not spare or not _deals_with(look, seat):
            return None
        crew, cost = (_A_CREW,), self._cost(look, seat, spare)
        for wants in ((ANY,), crew, (ANY, ANY), (WithKeyword(mine.wanted[0]).key,), crew * 2):
            fair = self._offered(look, seat, wants) - cost > self.temperament.margin
            if fair and len(wants) <= look.holds(seat, "manifest"):
                return Offer(Terms(look.seat, seat, (Named(spare[0]).key,), wants), (spare[0],))
        return None

    def pirate_trading(self, look: Look, actions: list[Action]) -> list[Action]:
        mine = appraise(look, look.seat)
        worst = min(look.hand, key=mine.holding)
        swap = next((a for a in actions if a.kind == "swap" and a.card == worst), None)
        if swap and (look.notes.no_taker or mine.holding(worst) < _WORTH_SWAPPING):
            return [swap]
        rewarded = "pirate_trade" in mine.ratings.abilities
        rest = 1 if rewarded else self.rounds_between_piracy
        if mine.holding(worst) >= _JUNK + rewarded or self.memory.lately(look, NOBODY, "", rest):
            return [PASS]
        if OFFER in actions and all(self._may_ask(look, seat) for seat in look.rivals):
            self.memory.ask(look, NOBODY, "")
            return whole_moves.pirating(look.seat, [worst], 1)
        return [PASS]

    def answer_pirate(self, look: Look, actions: list[Action]) -> list[Action]:
        terms, mine = look.question.terms, appraise(look, look.seat)
        assert terms
        if not _deals_with(look, terms.by):
            return [PASS]
        price = _cheapest(mine, _safe_with(look, terms.by, look.hand), terms.wants)
        gain = self._offered(look, terms.by, terms.gives)
        gain += "pirate_trade" in mine.ratings.abilities
        if price and gain - self._cost(look, terms.by, price) > self.temperament.margin:
            return whole_moves.giving(look.seat, price)
        return [PASS]

    def pick_pirate(self, look: Look, actions: list[Action]) -> Action:
        bids = [bid for bid in look.question.bids if not on_the_brink(look, bid.by)]
        if not bids:
            return PASS
        best = max(bids, key=lambda bid: self._offered(look, bid.by, bid.gives))
        return Action("accept", seat=best.by)


def _reward_for_trading(look: Look) -> float:
    return appraise(look, look.seat).synergy.reward("trade", "open_trade", "any_trade")


def _deals_with(look: Look, seat: int) -> bool:
    """It refuses seats that are about to win, unless it is too and the game is dragging on."""
    stuck = drags(look) and on_the_brink(look, look.seat)
    return (stuck or not on_the_brink(look, seat)) and not wronged_by(look, seat)


def _safe_with(look: Look, seat: int, cards: tuple[str, ...]) -> tuple[str, ...]:
    """Leave out any card that is all that a seat lacks for a Mission that would win it the game."""
    if not on_the_brink(look, seat):
        return cards
    theirs = appraise(look, seat)
    return tuple(card for card in cards if not theirs.would_win_with(card))


def _rivalry(look: Look, seat: int) -> float:
    """How much of a rival's gain is this seat's loss. The leader pays the most."""
    ahead = threat(look, seat)
    return 0.0 if ahead <= 0 else min(0.02 * ahead, 0.2) + 0.1 * leads(look, seat)


def _tradable(look: Look, seat: int) -> tuple[str, ...]:
    interrupts = look.box.interrupts
    return _safe_with(look, seat, tuple([card for card in look.hand if card not in interrupts]))


def _cheapest(mine: Appraisal, hand: tuple[str, ...], wants: tuple[str, ...]) -> list[str]:
    price: list[str] = []
    for index in range(len(wants)):
        fitting = fits(mine.box, unspent(hand, price), wants[index:])
        if not fitting:
            return []
        price.append(min(fitting, key=mine.holding))
    return price
