"""The bots of a simulation: built-in ones by name, and anyone's own as `module:Class`."""

import sys
from importlib import import_module
from pathlib import Path

from twisted_skies.bots import make_bot
from twisted_skies.bots.base import Bot


def entrant(name: str, seed: str) -> Bot:
    """Only the command line comes here. A table never imports what a browser names."""
    module, colon, attribute = name.partition(":")
    if not colon:
        return make_bot(name, seed)
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        bot: Bot = getattr(import_module(module), attribute)(seed)
    except Exception as error:
        raise ValueError(f"The bot {name} can't be made: {type(error).__name__}: {error}") from None
    if not callable(getattr(bot, "choose", None)):
        raise ValueError(f"The bot {name} has no method choose(look, actions).")
    return bot
