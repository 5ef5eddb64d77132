"""Players with one simple trick each, none of which should beat honest play."""

from msgspec.structs import replace

from twisted_skies.bots.evaluation.appraisal import appraise
from twisted_skies.bots.policies import missions
from twisted_skies.bots.policies.temperaments import HONEST
from twisted_skies.bots.policies.trading import Haggler
from twisted_skies.bots.standard import StandardBot
from twisted_skies.engine.actions import OFFER, PASS, Action
from twisted_skies.engine.host import whole_moves
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.deals import PROMISE_KINDS, Offer, Promise
from twisted_skies.engine.rules.trading.exchange import fits

_LAST_STRETCH = 7


class _Flatterer(Haggler):
    def proposal(self, look: Look, seat: int) -> Offer | None:
        offer = super().proposal(look, seat)
        return offer and replace(offer, terms=replace(offer.terms, promises=PROMISE_KINDS))


class Swindler(StandardBot):
    """Promises everything and keeps nothing."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed, _Flatterer(HONEST._replace(false=True)))

    def decide(self, look: Look, actions: list[Action]) -> list[Action]:
        topic = look.question.topic
        owes_aid = Promise(look.seat, look.attempter, "aid") in look.promises
        if topic == "honour" or (topic == "answer_call" and owes_aid):
            return [PASS]
        return super().decide(look, actions)


class Hoarder(StandardBot):
    """Attacks no attempt but one that would win the game."""

    def decide(self, look: Look, actions: list[Action]) -> list[Action]:
        wins = look.stakes is not None and look.stakes.wins
        if look.question.topic == "chance" and look.attempter != look.seat and not wins:
            return [PASS]
        return super().decide(look, actions)


class Lurker(StandardBot):
    """Takes no Mission that would put it in the lead, until the last stretch."""

    def decide(self, look: Look, actions: list[Action]) -> list[Action]:
        if look.question.topic != "mission":
            return super().decide(look, actions)
        own, best = look.ratings(look.seat), min(look.ratings(s).short for s in look.rivals)

        def is_modest(move: list[Action]) -> bool:
            short = own.short - own.points_for(look.box, move[0].card)
            return short >= best or min(short, best) <= _LAST_STRETCH

        return next(filter(is_modest, missions.good_attempts(look, actions)), [PASS])


class JunkDealer(StandardBot):
    """Offers its worst card in every Pirate Trading phase, and answers every offer with it."""

    _offered_in = -1

    def decide(self, look: Look, actions: list[Action]) -> list[Action]:
        question, worth = look.question, appraise(look, look.seat).holding
        if question.topic == "pirate_trading" and OFFER in actions and self._offered_in < look.turn:
            self._offered_in = look.turn
            return whole_moves.pirating(look.seat, [min(look.hand, key=worth)], 1)
        terms = question.terms if question.topic == "answer_pirate" else None
        if terms and len(terms.wants) == 1 and (fitting := fits(look.box, look.hand, terms.wants)):
            return whole_moves.giving(look.seat, [min(fitting, key=worth)])
        return super().decide(look, actions)
