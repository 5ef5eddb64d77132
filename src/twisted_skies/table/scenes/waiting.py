"""How far a table has got, and whom it is waiting for."""

from twisted_skies.table.autopilot import NEVER, move_deadline
from twisted_skies.table.play import lobby, market, moves, polls, votes
from twisted_skies.table.table import Table

from .scene import Deadline, Stage


def stage_of(table: Table) -> Stage:
    if not table.started:
        return "lobby"
    return "playing" if table.status.winner is None else "over"


def stood_in_for(table: Table) -> list[str]:
    return [chair.owner for chair in table.record.chairs if chair.away and not table.ended]


def is_untouched(table: Table) -> bool:
    """Whether it is a lobby in which nobody has spoken or brought a deck."""
    record = table.record
    return not (table.started or record.entries or any(chair.deck for chair in record.chairs))


def awaited(table: Table, asked: list[int] | None = None) -> list[int]:
    """The people whose answer the table needs, as far as everyone may know."""
    record = table.record
    if not table.playing:
        return lobby.choosing_ships(table)
    if record.vote and votes.halts_play(table):
        return [s for s in votes.voters(table, record.vote) if s not in record.vote.ballots]
    if table.status.topic == "chance":
        return polls.holders(table)
    seats = set(moves.asked(table) if asked is None else asked)
    if market.is_open(table):
        seats = {seat for seat in seats if not market.awaits_an_answer(table, seat)}
        receivers = [live.offer.terms.to for live in record.market.offers]
        seats.update([seat for seat in receivers if not record.chairs[seat].automatic])
        seats.update(market.lingering(table))
    return sorted(seats)


def deadlines(table: Table, awaited: list[int]) -> list[Deadline]:
    """The clocks that are running."""
    return [Deadline(seat, at) for seat in awaited if (at := _deadline(table, seat)) != NEVER]


def _deadline(table: Table, seat: int) -> float:
    record = table.record
    if not table.started:
        return table.clocks.asked_at + table.patience
    if record.vote and votes.halts_play(table):
        return votes.deadline(table, record.vote)
    if table.status.polled:
        return polls.deadline(table, seat)
    offers = record.market.offers if market.is_open(table) else []
    ends = [market.deadline(table, live) for live in offers if live.offer.terms.to == seat]
    if seat == table.status.to_act:
        ends.append(move_deadline(table))
    return min(ends, default=NEVER if offers else table.clocks.asked_at + table.patience)
