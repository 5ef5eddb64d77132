"""Whom to tell, with their page closed, that the table wants them."""

from typing import NamedTuple

from twisted_skies.table.autopilot import NEVER
from twisted_skies.table.model import timing
from twisted_skies.table.play import votes
from twisted_skies.table.table import Table

from .waiting import awaited


class Alert(NamedTuple):
    owner: str
    code: str
    title: str
    text: str


def take(table: Table) -> tuple[list[Alert], float]:
    """Those that are due, each once for as long as its seat is wanted; and when the next is due."""
    chairs = table.record.chairs
    if not any(chair.alerted or chair.gone_at is not None for chair in chairs):
        return [], NEVER
    reasons, alerts, due = _reasons(table), {}, NEVER
    for seat, chair in enumerate(chairs):
        if seat not in reasons:
            table.set_alerted(seat, on=False)
        elif chair.gone_at is not None and not chair.alerted:
            if table.now < chair.gone_at + timing.ALERT_AFTER:
                due = min(due, chair.gone_at + timing.ALERT_AFTER)
                continue
            table.set_alerted(seat, on=True)
            rivals = ", ".join(each.name for each in chairs if each is not chair)
            alerts[chair.owner] = Alert(chair.owner, table.code, reasons[seat], f"With {rivals}")
    return list(alerts.values()), due


def _reasons(table: Table) -> dict[int, str]:
    record, winner = table.record, table.status.winner
    if winner is not None:
        gone = {seat: record.chairs[seat].gone_at for seat in table.people}
        missed = [
            seat for seat, at in gone.items() if at is not None and at <= table.clocks.asked_at
        ]
        return dict.fromkeys(missed, f"{table.name(winner)} won the game")
    asked = {request.chair for request in record.requests}
    reasons = {
        seat: "Someone is asking for a seat"
        for seat in table.people
        if asked and (record.chairs[seat].host or record.chairs[seat].id in asked)
    }
    wanted = "The table wants your vote" if votes.halts_play(table) else "It is your move"
    reasons |= dict.fromkeys(awaited(table), wanted)
    if record.vote and (subject := votes.subject(record.vote)) is not None:
        reasons[subject] = "A bot is about to take your seat"
    return reasons
