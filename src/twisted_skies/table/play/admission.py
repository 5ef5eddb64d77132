"""Watchers who ask for a chair, and the table's answer. Play goes on meanwhile.

A chair comes with its hand, and a watcher could be any player's private window. So one person's
word gives a chair away only after its player has had time to object.
"""

from msgspec.structs import replace

from twisted_skies.table.model import roster, timing
from twisted_skies.table.model.intents import LONGEST_NAME, Refused
from twisted_skies.table.model.record import SeatRequest
from twisted_skies.table.model.refusals import (
    AlreadySeated,
    ChairGone,
    NotPlaying,
    RequestOver,
    TooManyRequests,
)
from twisted_skies.table.table import Table

from . import lobby, orders, seats
from .names import tidy

MOST_REQUESTS = 4


def ask(table: Table, owner: str, chair: int | None, name: str) -> None:
    record = table.record
    others = [each for each in record.requests if each.owner != owner]
    if chair is None:
        roster.set_requests(table.record, others)
        return
    if (seat := table.seat_of_chair(chair)) is None:
        raise Refused(ChairGone())
    if table.seats_of(owner):
        raise Refused(AlreadySeated())
    if record.progress or not (table.owner_of(seat) or table.playing):
        raise Refused(NotPlaying())
    if any((each.owner, each.chair) == (owner, chair) for each in record.requests):
        return
    if len(others) >= MOST_REQUESTS:
        raise Refused(TooManyRequests())
    name = "" if table.owner_of(seat) else tidy(name, "name", LONGEST_NAME)
    notice = _time_to_object(table, seat)
    request = SeatRequest(table.new_serial(), owner, chair, name, table.now, notice=notice)
    roster.set_requests(table.record, [*others, request])


def _time_to_object(table: Table, seat: int) -> float:
    """A few minutes in the middle of an evening's game. Otherwise its player may be asleep."""
    gone_at, moved_at = table.record.chairs[seat].gone_at, table.clocks.asked_at
    last_seen = moved_at if gone_at is None else min(gone_at, moved_at)
    if orders.in_force(table, seat) is None and table.now < last_seen + timing.LATELY:
        return timing.OBJECTION
    return max(timing.DAY, table.patience if table.by_post and table.in_company else 0)


def start_afresh(table: Table) -> None:
    """After a spell in which nobody could have objected."""
    record = table.record
    roster.set_requests(record, [replace(each, made_at=table.now) for each in record.requests])


def answer(table: Table, owner: str, request: int, *, aye: bool) -> None:
    requests = table.record.requests
    if all(each.id != request for each in requests):
        raise Refused(RequestOver())
    given = {table.record.chairs[seat].id: aye for seat in table.seats_of(owner)}
    cast = [replace(r, ballots=r.ballots | given) if r.id == request else r for r in requests]
    roster.set_requests(table.record, cast)


def settle(table: Table) -> float:
    """Grant or drop whichever requests are due, and return when the next is."""
    for request in list(table.record.requests):
        granted, due = outlook(table, request)
        if due <= table.now and request in table.record.requests:
            roster.set_requests(table.record, [r for r in table.record.requests if r != request])
            if granted:
                _grant(table, request)
    return min((outlook(table, each)[1] for each in table.record.requests), default=float("inf"))


def outlook(table: Table, request: SeatRequest) -> tuple[bool, float]:
    """Whether it is to be granted as things stand, and when that is settled.

    The chair's own player has the last word. Otherwise the host decides, or most of the people who
    are here.
    """
    chairs, ballots = table.record.chairs, request.ballots
    seat = table.seat_of_chair(request.chair)
    if seat is None or table.seats_of(request.owner) or _is_outdated(table, request, seat):
        return False, table.now
    if request.chair in ballots:
        return ballots[request.chair], table.now
    others = [chairs[each] for each in table.people if each != seat]
    said = [ballots.get(c.id) for c in others if c.gone_at is None or c.id in ballots]
    by_host = next((ballots.get(chair.id) for chair in others if chair.host), None)
    if by_host or 2 * said.count(True) > len(said):
        return True, request.made_at + _wait(table, request, seat)
    if by_host is False and None not in said:
        return False, table.now
    if 2 * said.count(False) > len(said):
        return False, table.now
    clock = table.record.settings.clock
    return False, request.made_at + timing.BY_POST.get(clock, timing.PATIENCE["none"])


def _wait(table: Table, request: SeatRequest, seat: int) -> float:
    """From the asking to the granting of a request that the table agrees to."""
    chairs = table.record.chairs
    if not chairs[seat].owner or roster.is_absent(chairs[seat].owner):
        return 0
    # Seats that began on one device are one person's word, wherever they are now.
    vouching = {c.first_owner for c in chairs if request.ballots.get(c.id) and not c.admitted}
    if len(vouching) < 2 and not lobby.is_open(table):
        return request.notice
    return timing.NOTICE if chairs[seat].gone_at is None else 0


def _is_outdated(table: Table, request: SeatRequest, seat: int) -> bool:
    """A request for a bot's chair has a name, and must never be granted as one for a person's."""
    return bool(request.name) == bool(table.owner_of(seat)) or (bool(request.name) and table.ended)


def _grant(table: Table, request: SeatRequest) -> None:
    seat = table.seat_of_chair(request.chair)
    assert seat is not None
    others = [each for each in table.record.requests if each.chair != request.chair]
    roster.set_requests(table.record, others)
    if request.name:
        seats.take_over(table, seat, request.owner, request.name)
    else:
        consented = request.chair in request.ballots
        seats.move(table, seat, request.owner, "moved" if consented else "given_away")
