"""The bots at a table: making them, and asking them for moves."""

from twisted_skies.bots import make_bot
from twisted_skies.bots.base import Bot
from twisted_skies.bots.hard import HardBot, searches
from twisted_skies.bots.policies.temperaments import Objection
from twisted_skies.bots.policies.trading import Haggler
from twisted_skies.bots.standard import StandardBot
from twisted_skies.bots.tutor import Tutor
from twisted_skies.engine.actions import Action
from twisted_skies.engine.formats.saves import pack_cards
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting
from twisted_skies.table.bot_jobs import BotJob, Thinking, whole_move
from twisted_skies.table.model import pacing, remarks, timing
from twisted_skies.table.model.log import Objected
from twisted_skies.table.table import Table


def _kind(table: Table, seat: int) -> str:
    return table.record.chairs[seat].bot or "standard"


def _bot(table: Table, seat: int) -> Bot:
    record = table.record
    if seat not in table.bots:
        bot = (
            Tutor()
            if record.progress
            else make_bot(_kind(table, seat), table.bot_seed(seat), table.captain(seat))
        )
        if isinstance(bot, StandardBot):
            bot.haggler.memory = remarks.memory_of(table.record, seat, bot.haggler.memory)
        table.bots[seat] = bot
    return table.bots[seat]


def haggler(table: Table, seat: int) -> Haggler:
    bot = _bot(table, seat)
    return bot.haggler if isinstance(bot, StandardBot) else Haggler()


def objection(table: Table, seat: int, to: int, why: Objection) -> Objected:
    """A grudge is owned up to where it may have tipped the scale."""
    grudge = haggler(table, seat).memory.regard_for(to) < 0 and why in ("leader", "too_little")
    return Objected(seat, to, why, table.record.chairs[seat].captain, grudge)


def bot_move(table: Table, game: Game) -> list[Action]:
    """Have the bot of the deciding seat make one whole move in `game`, which must be a copy."""
    if table.record.fault != "limping":
        return _choose(table, game)
    try:
        actions = _choose(table, game.clone())
    except Thinking:
        raise
    except Exception:
        actions = game.legal_actions()[:1]
    game.apply_all(actions)
    return actions


def _choose(table: Table, game: Game) -> list[Action]:
    seat = game.to_act
    assert seat is not None
    bot, look = _bot(table, seat), game.look(seat)
    if table.thoughts is None or not (isinstance(bot, HardBot) and searches(look)):
        return whole_move(bot, game, seat)
    bot.haggler.memory.inspect(look)
    job = BotJob(
        _kind(table, seat),
        table.bot_seed(seat),
        hosting.pack(game),
        pack_cards(table.cards),
        table.captain(seat),
        tuple(bot.haggler.memory.regard.items()),
    )
    if job not in table.thoughts:
        if look.question.topic == "chance":
            pacing.resume_at(table.record, table.now + timing.SECRET_THOUGHT)
        raise Thinking(job)
    actions = table.thoughts[job]
    if actions is None:
        raise RuntimeError(f"The {job.bot} bot failed to choose.")
    game.apply_all(actions)
    return actions
