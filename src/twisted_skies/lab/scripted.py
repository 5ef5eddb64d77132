"""Bots that leave out a part of the game, to show what that part is worth."""

from twisted_skies.bots.policies import missions
from twisted_skies.bots.standard import StandardBot
from twisted_skies.engine.actions import CALL, PASS, Action
from twisted_skies.engine.look import Look

_IDLE_ROUNDS = 3
_DEALING = ("open_trading", "floor", "answer_offer", "answer_call", "answer_pirate", "pick_pirate")


class LateStarter(StandardBot):
    """Attempts nothing for three rounds."""

    def decide(self, look: Look, actions: list[Action]) -> list[Action]:
        if look.question.topic == "mission" and look.round <= _IDLE_ROUNDS:
            return [PASS]
        return super().decide(look, actions)


class Loner(StandardBot):
    """Refuses all trade and aid, and asks for none."""

    def decide(self, look: Look, actions: list[Action]) -> list[Action]:
        topic = look.question.topic
        if topic == "mission":
            alone = (move for move in missions.good_attempts(look, actions) if CALL not in move)
            return next(alone, [PASS])
        return [PASS] if topic in _DEALING else super().decide(look, actions)
