"""The `easy` bot: the standard one with a beginner's habits."""

from random import Random

from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.look import Look
from twisted_skies.engine.question import Topic

from .standard import Policy, StandardBot, first_action


class EasyBot(StandardBot):
    def __init__(self, seed: str = "") -> None:
        super().__init__(seed)
        self._random = Random(seed)

    def _policy(self, topic: Topic) -> Policy:
        """It Drops at random, overlooks Missions, and wastes its Interrupts."""
        sound = super()._policy(topic)
        match topic:
            case "drop":
                return self._sometimes(0.45, self._anything, sound)
            case "overboard":
                return self._sometimes(0.5, self._anything, sound)
            case "mission":
                return self._sometimes(0.15, first_action, sound)
            case "chance":
                return self._sometimes(0.3, self._any_interrupt, sound)
            case "loss" | "roller":
                return self._anything
        return sound

    def _sometimes(self, how_often: float, mistake: Policy, sound: Policy) -> Policy:
        return mistake if self._random.random() < how_often else sound

    def _anything(self, look: Look, actions: list[Action]) -> Action:
        return self._random.choice(
            [each for each in actions if each.kind in ("drop", "pick")] or [PASS]
        )

    def _any_interrupt(self, look: Look, actions: list[Action]) -> Action:
        return actions[-1] if look.attempt and look.attempter != look.seat else PASS
