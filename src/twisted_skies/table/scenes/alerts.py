"""Whom to tell, with their page closed, that the table wants them."""

from collections.abc import Collection
from typing import NamedTuple

from twisted_skies.table.autopilot import NEVER
from twisted_skies.table.model import timing
from twisted_skies.table.play import votes
from twisted_skies.table.table import Table

from .waiting import awaited


class Alert(NamedTuple):
    owner: str
    code: str
    reason: str
    """The end of its title's id in `push.ftl`."""
    rivals: tuple[str, ...] = ()
    winner: str = ""


def take(table: Table) -> tuple[list[Alert], float]:
    """Those that are due, each once for as long as its reason holds; and when the next is due."""
    chairs = table.record.chairs
    if not any(chair.alerted_at or chair.gone_at is not None for chair in chairs):
        return [], NEVER
    reasons, alerts, soonest = _reasons(table), {}, NEVER
    for seat, chair in enumerate(chairs):
        reason = reasons.get(seat, "")
        if reason != chair.alerted or not reason:
            chair.alerted = ""
            if chair.gone_at is None:
                chair.alerted_at = {}
        if reason == chair.alerted or chair.gone_at is None:
            continue
        told_at = chair.alerted_at.get(reason, -NEVER)
        due = max(chair.gone_at + timing.ALERT_AFTER, told_at + timing.ALERT_AGAIN)
        if table.now < due:
            soonest = min(soonest, due)
        else:
            chair.alerted, chair.alerted_at = reason, {**chair.alerted_at, reason: table.now}
            alerts[chair.owner] = _alert(table, seat, reason)
    return list(alerts.values()), soonest


def standing(table: Table, ids: Collection[str]) -> Alert | None:
    """One taken for the player with these ids, if they are still away and its reason holds."""
    reasons = _reasons(table)
    for seat, chair in enumerate(table.record.chairs):
        if chair.owner in ids and chair.gone_at is not None and chair.alerted == reasons.get(seat):
            return _alert(table, seat, reasons[seat])
    return None


def _alert(table: Table, seat: int, reason: str) -> Alert:
    rivals = tuple(name for other, name in enumerate(table.names) if other != seat)
    winner = "" if table.status.winner is None else table.name(table.status.winner)
    return Alert(table.owner_of(seat), table.code, reason, rivals, winner)


def _reasons(table: Table) -> dict[int, str]:
    record, winner = table.record, table.status.winner
    if winner is not None:
        gone = {seat: record.chairs[seat].gone_at for seat in table.people}
        missed = [
            seat for seat, at in gone.items() if at is not None and at <= table.clocks.asked_at
        ]
        return dict.fromkeys(missed, "won")
    stood_in = [s for s in table.people if record.chairs[s].away and not record.chairs[s].resting]
    reasons = dict.fromkeys(stood_in, "stood_in")
    asked = [
        seat for each in record.requests if (seat := table.seat_of_chair(each.chair)) is not None
    ]
    hosts = [seat for seat in table.people if asked and record.chairs[seat].host]
    reasons |= dict.fromkeys(hosts, "seat_requested")
    reasons |= dict.fromkeys(awaited(table), "your_move")
    reasons |= dict.fromkeys(asked, "your_seat_requested")
    if vote := record.vote:
        silent = [seat for seat in votes.voters(table, vote) if seat not in vote.ballots]
        reasons |= dict.fromkeys(silent, "vote")
        if (subject := votes.subject(vote)) is not None:
            reasons[subject] = "seat_at_stake"
    return reasons
