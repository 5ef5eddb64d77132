"""Bots: a seat's look at the game goes in, an action comes out."""

from collections.abc import Callable

from .base import Bot, RandomBot
from .easy import EasyBot
from .hard import HardBot
from .policies.captains import CAPTAINS, CaptainId
from .standard import StandardBot

BOTS: dict[str, Callable[[str], Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "standard": StandardBot,
    "hard": HardBot,
}


def make_bot(name: str, seed: str, captain: CaptainId | None = None) -> Bot:
    """The name is its skill. Its character is that of a captain, which the seed can pick."""
    if name not in BOTS:
        raise ValueError(f"There is no bot called {name!r}; choose from {', '.join(BOTS)}.")
    bot = BOTS[name](seed)
    if captain and isinstance(bot, StandardBot):
        bot.haggler.temperament = CAPTAINS[captain].temperament
    return bot
