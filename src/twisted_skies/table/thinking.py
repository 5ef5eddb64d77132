"""A bot's move as a job that stands alone, so that a slow one can be done in another process."""

from msgspec import Struct

from ..bots import make_bot
from ..bots.base import Bot
from ..engine import hosting
from ..engine.actions import Action
from ..engine.game import Game
from ..engine.saves import unpack_cards


class Puzzle(Struct, frozen=True):
    bot: str
    seed: str
    game: bytes
    cards: bytes


class Thinking(Exception):
    """The table can't go on until it has been given the answer to this puzzle."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle


def solve(puzzle: Puzzle) -> list[Action]:
    game = hosting.unpack(puzzle.game, unpack_cards(puzzle.cards))
    assert game.to_act is not None
    return whole_move(make_bot(puzzle.bot, puzzle.seed), game, game.to_act)


def whole_move(bot: Bot, game: Game, seat: int) -> list[Action]:
    """Let a bot play on in `game` until its move is complete."""
    actions = []
    while True:
        actions.append(bot.choose(game.look(seat), game.legal_actions()))
        if game.apply(actions[-1]) or not hosting.midway(game):
            return actions
