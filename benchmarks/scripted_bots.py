"""Scripted players that test what the bots and the cards reward."""

from msgspec.structs import replace

from twisted_skies.bots.policies import missions
from twisted_skies.bots.policies.temperaments import HONEST
from twisted_skies.bots.policies.trading import Haggler
from twisted_skies.bots.standard import StandardBot
from twisted_skies.engine.actions import CALL, PASS, Action
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.deals import PROMISE_KINDS, Offer, Promise


class Honest(StandardBot):
    def __init__(self, seed: str) -> None:
        super().__init__(seed, Haggler(HONEST))


class _Flatterer(Haggler):
    def proposal(self, look: Look, seat: int) -> Offer | None:
        offer = super().proposal(look, seat)
        return offer and replace(offer, terms=replace(offer.terms, promises=PROMISE_KINDS))


class Swindler(StandardBot):
    """Plays as well as the honest one, but promises everything and keeps nothing."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed, _Flatterer(HONEST._replace(false=True)))

    def decide(self, look: Look, actions: list[Action]) -> list[Action]:
        topic = look.question.topic
        owes_aid = Promise(look.seat, look.attempter, "aid") in look.promises
        if topic == "honour" or (topic == "answer_call" and owes_aid):
            return [PASS]
        return super().decide(look, actions)


class Loner(Honest):
    """Refuses all trade and aid, and asks for none."""

    def decide(self, look: Look, actions: list[Action]) -> list[Action]:
        topic = look.question.topic
        if topic == "mission":
            alone = (move for move in missions.good_attempts(look, actions) if CALL not in move)
            return next(alone, [PASS])
        if topic in (
            "open_trading",
            "floor",
            "answer_offer",
            "answer_call",
            "answer_pirate",
            "pick_pirate",
        ):
            return [PASS]
        return super().decide(look, actions)
