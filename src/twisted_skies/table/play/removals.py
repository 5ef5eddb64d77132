"""Removing a guest for good. `modes/results.py` sees to it that nobody gains a win by it."""

from twisted_skies.refusals import Refusal
from twisted_skies.table.model import roster
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import Reseated
from twisted_skies.table.model.record import Removal
from twisted_skies.table.model.refusals import (
    LaidTheTable,
    NotAGuest,
    NotHost,
    NotPlaying,
    OnlyWhoLaidIt,
    RatedGame,
    TooManyRemoved,
)
from twisted_skies.table.table import Table

from . import hosts, lobby, seats

MOST_BARRED = 100


def removable(table: Table, owner: str) -> list[int]:
    return [seat for seat in table.people if _objection(table, owner, seat) is None]


def _objection(table: Table, owner: str, seat: int) -> Refusal | None:
    """The host's role passes to whoever is here, so it gives less right than laying the table."""
    founder = next((chair.owner for chair in table.record.chairs if chair.founder), None)
    if owner != founder and not hosts.is_host(table, owner):
        return NotHost()
    if table.owner_of(seat) in ("", owner):
        return NotAGuest()
    if table.owner_of(seat) == founder:
        return LaidTheTable()
    if table.ended or table.record.progress:
        return NotPlaying()
    if lobby.is_open(table):
        return None
    if table.scenario and table.scenario.kind == "club":
        return RatedGame()
    return OnlyWhoLaidIt() if table.by_post and founder not in (None, owner) else None


def remove(table: Table, owner: str, seat: int) -> None:
    """With them go any others who share their device."""
    if objection := _objection(table, owner, seat):
        raise Refused(objection)
    record, guest = table.record, table.owner_of(seat)
    if len(record.barred) >= MOST_BARRED:
        raise Refused(TooManyRemoved(MOST_BARRED))
    theirs = {each: record.chairs[each] for each in table.seats_of(guest)}
    ids = {chair.id for chair in theirs.values()}
    earlier_devices = [
        known
        for known, how in record.displaced.items()
        if how.chair in ids and how.why == "moved" and not table.seats_of(known)
    ]
    roster.bar(record, [guest, *earlier_devices])
    if lobby.is_open(table):
        table.arrange([chair for chair in record.chairs if chair.id not in ids])
        table.tell(*(Reseated(chair.name, "removed") for chair in theirs.values()))
        return
    for each, chair in theirs.items():
        seats.wind_up(table, each)
        table.tell(Reseated(chair.name, "removed", seat=each))
        roster.note_removal(record, _removal(table, table.seats_of(owner)[0], each))
        seats.give_to_a_bot(table, each)


def _removal(table: Table, by: int, seat: int) -> Removal:
    chairs, ahead = table.record.chairs, False
    if table.started:
        look = table.game.look(0)
        ahead = look.ratings(seat).short < look.ratings(by).short
    return Removal(chairs[seat].name, chairs[seat].owner, chairs[by].first_owner, ahead)
