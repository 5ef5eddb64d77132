"""Offering a lobby's free seats to strangers, on the server's first page."""

from twisted_skies.table.model import timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import Chair
from twisted_skies.table.model.refusals import NotForStrangers
from twisted_skies.table.table import Table


def advertise(table: Table, *, on: bool) -> None:
    if on and table.scenario:
        raise Refused(NotForStrangers())
    table.set_advertised(on=on)


def free_seats(table: Table) -> int:
    """A bot gives its chair up to a person."""
    return table.record.settings.seats - len(table.people)


def advertiser(table: Table) -> Chair | None:
    """The host, if they are offering a seat."""
    if not (table.advertised and free_seats(table) > 0):
        return None
    return next((chair for chair in table.record.chairs if chair.host), None)


def lapses_at(table: Table) -> float | None:
    """When the offer ends, unless the host is seen again."""
    if (host := advertiser(table)) is None:
        return None
    last_seen = next_check(table) if host.gone_at is None else host.gone_at
    return last_seen + timing.BY_POST.get(table.record.settings.clock, timing.HOST_AWAY)


def stands(table: Table) -> bool:
    return table.now < (lapses_at(table) or 0)


def next_check(table: Table) -> float:
    """A server that is killed can't note that its host has gone, so the table keeps looking."""
    if (host := advertiser(table)) is None or host.gone_at is not None:
        return float("inf")
    return (table.now // timing.ADVERT_CHECK + 1) * timing.ADVERT_CHECK
