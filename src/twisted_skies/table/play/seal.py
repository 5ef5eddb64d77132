"""A sealed table has a deal that others have yet to play, so it shows no more than play does."""

from twisted_skies.engine.host.corrections import Correction
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import Intent, Refused
from twisted_skies.table.model.refusals import SealedDeal
from twisted_skies.table.table import Table


def is_sealed(table: Table, now: float) -> bool:
    return table.scenario is not None and now < table.scenario.sealed_until


def may_be_its_player(table: Table, owner: str, now: float) -> bool:
    """A device that the seat is moving to must come in to claim it."""
    moving = any(chair.ticket and now < chair.ticket_expires for chair in table.record.chairs)
    return moving or bool(table.seats_of(owner)) or owner in table.record.displaced


def check(table: Table, intent: Intent) -> None:
    """Cards that are moved by hand could show the whole deck, and a bot's seat shows its hand."""
    if not is_sealed(table, table.now):
        return
    if isinstance(intent, intents.Ask) and isinstance(intent.motion, Correction):
        raise Refused(SealedDeal())
    if isinstance(intent, intents.AskForSeat) and any(
        chair.id == intent.chair and chair.bot for chair in table.record.chairs
    ):
        raise Refused(SealedDeal())
