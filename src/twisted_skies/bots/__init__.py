"""Bots: a seat's look at the game goes in, an action comes out."""

from collections.abc import Callable

from .base import Bot, RandomBot
from .easy import EasyBot
from .hard import HardBot
from .standard import StandardBot

BOTS: dict[str, Callable[[str], Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "standard": StandardBot,
    "hard": HardBot,
}


def make_bot(name: str, seed: str) -> Bot:
    if name not in BOTS:
        raise ValueError(f"There is no bot called {name!r}; choose from {', '.join(BOTS)}.")
    return BOTS[name](seed)
