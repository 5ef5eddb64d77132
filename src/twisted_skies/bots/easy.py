"""The `easy` bot: the standard one with a beginner's habits."""

from random import Random

from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.look import Look

from .standard import Habit, StandardBot


class EasyBot(StandardBot):
    def __init__(self, seed: str = "") -> None:
        super().__init__(seed)
        self._random = Random(seed)
        self._habits |= {
            # It plays whatever looks shiny, overlooks Missions, and wastes its Interrupts.
            "drop": self._sometimes(0.45, self._anything, self._habits["drop"]),
            "overboard": self._sometimes(0.5, self._anything, self._habits["overboard"]),
            "mission": self._sometimes(0.15, lambda look, actions: PASS, self._habits["mission"]),
            "chance": self._sometimes(0.3, self._lash_out, self._habits["chance"]),
            "loss": self._anything,
            "roller": self._anything,
        }

    def _sometimes(self, how_often: float, mistake: Habit, sound: Habit) -> Habit:
        return lambda look, actions: (mistake if self._random.random() < how_often else sound)(
            look, actions
        )

    def _anything(self, look: Look, actions: list[Action]) -> Action:
        return self._random.choice(
            [each for each in actions if each.kind in ("drop", "pick")] or [PASS]
        )

    def _lash_out(self, look: Look, actions: list[Action]) -> Action:
        return actions[-1] if look.attempt and look.attempter != look.seat else PASS
