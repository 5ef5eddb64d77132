"""What a bot is, and the simplest one."""

from random import Random
from typing import Protocol

from twisted_skies.engine.actions import Action
from twisted_skies.engine.look import Look


class Bot(Protocol):
    def choose(self, look: Look, actions: list[Action]) -> Action:
        """Return one of the actions, knowing only what `look` shows."""


class RandomBot:
    def __init__(self, seed: str) -> None:
        self._random = Random(seed)

    def choose(self, look: Look, actions: list[Action]) -> Action:
        return self._random.choice(actions)
