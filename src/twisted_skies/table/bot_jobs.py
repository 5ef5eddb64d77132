"""A bot's move as a job that stands alone, so that a slow one can be done in another process."""

from msgspec import Struct

from twisted_skies.bots import make_bot
from twisted_skies.bots.base import Bot
from twisted_skies.bots.policies.captains import CaptainId
from twisted_skies.bots.standard import StandardBot
from twisted_skies.engine.actions import Action
from twisted_skies.engine.formats.saves import unpack_cards
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting


class BotJob(Struct, frozen=True):
    bot: str
    seed: str
    game: bytes
    cards: bytes
    captain: CaptainId | None = None
    regard: tuple[tuple[int, int], ...] = ()


class Thinking(Exception):
    """The table can't go on until it has been given the answer to this job."""

    def __init__(self, job: BotJob) -> None:
        self.job = job


def solve(job: BotJob) -> list[Action]:
    game = hosting.unpack(job.game, unpack_cards(job.cards))
    assert game.to_act is not None
    bot = make_bot(job.bot, job.seed, job.captain)
    if isinstance(bot, StandardBot):
        bot.haggler.memory.regard = dict(job.regard)
    return whole_move(bot, game, game.to_act)


def whole_move(bot: Bot, game: Game, seat: int) -> list[Action]:
    """Let a bot play on in `game` until its move is complete."""
    actions = []
    while True:
        actions.append(bot.choose(game.look(seat), game.legal_actions()))
        if game.apply(actions[-1]) or not hosting.midway(game):
            return actions
