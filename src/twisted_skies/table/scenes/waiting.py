"""How far a table has got, and whom it is waiting for."""

from twisted_skies.table.play import lobby, market, moves, votes
from twisted_skies.table.table import Table

from .scene import Stage


def stage_of(table: Table) -> Stage:
    if not table.started:
        return "lobby"
    return "playing" if table.status.winner is None else "over"


def awaited(table: Table, asked: list[int] | None = None) -> list[int]:
    """The people whose answer the table needs, but for those who have a chance to Interrupt."""
    record = table.record
    if not table.playing:
        return lobby.choosing_ships(table)
    if record.vote and votes.halts_play(table):
        return [s for s in votes.voters(table, record.vote) if s not in record.vote.ballots]
    if table.status.topic == "chance":
        return []
    seats = set(moves.asked(table) if asked is None else asked)
    if market.is_open(table):
        receivers = [live.offer.terms.to for live in record.market.offers]
        seats.update([seat for seat in receivers if not record.chairs[seat].automatic])
        seats.update(market.lingering(table))
    return sorted(seats)
