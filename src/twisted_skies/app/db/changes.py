"""A table as it goes to the database, and as it comes back."""

from typing import NamedTuple

import msgspec

from twisted_skies.app.protocol.messages import Page, Summary
from twisted_skies.table.autopilot import NEVER
from twisted_skies.table.play import adverts
from twisted_skies.table.play.lobby import choosing_ships
from twisted_skies.table.scenes.advert import posting_of
from twisted_skies.table.scenes.waiting import awaited, is_untouched, stage_of, stood_in_for
from twisted_skies.table.table import Table

COLUMNS = (
    *("code", "revision", "record", "summary", "updated", "awaited", "due", "ended"),
    *("cards", "club", "disposable", "stood_in", "advert", "advert_until"),
)


class Stored(NamedTuple):
    revision: int
    record: bytes
    due: float | None


class Change(NamedTuple):
    """A table as it is to be stored, in a form that is safe to hand to another thread."""

    code: str
    revision: int
    record: bytes
    summary: bytes
    updated: float
    awaited: str
    due: float | None
    ended: float | None
    owners: frozenset[str] | None
    """None where they are as stored."""
    page: Page | None
    rematch: "Change | None"
    cards: str | None = None
    club: str | None = None
    disposable: bool = False
    stood_in: str = ""
    advert: bytes | None = None
    advert_until: float | None = None
    alerted: tuple[str, ...] = ()
    """The owners who are to be sent a push message because of it."""


def change_of(
    table: Table, revision: int, due: float = NEVER, stored_owners: frozenset[str] | None = None
) -> Change:
    """Turn the table's unstored entries into the next page of its log, and pack it all."""
    owners, ended, entries = table.owners, table.ended, table.turn_page()
    scenario, posting = table.scenario, posting_of(table)
    page = Page(table.pages, entries) if entries else None
    summary = Summary(
        table.code,
        "over" if ended else stage_of(table),
        table.names,
        table.status.round,
        table.status.winner,
        table.now,
        title=scenario.title if scenario else "",
        occasion=scenario.occasion if scenario else None,
        choosing_ships=not table.started and bool(choosing_ships(table)),
    )
    return Change(
        table.code,
        revision,
        table.write(),
        msgspec.json.encode(summary),
        table.now,
        " ".join(map(table.owner_of, awaited(table))),
        None if due == NEVER or table.deserted else due,
        table.now if ended else None,
        None if owners == stored_owners else owners,
        page,
        change_of(table.successor, 1) if table.successor else None,
        table.cards_key,
        scenario.key.partition(":")[0] if scenario and scenario.kind == "club" else None,
        _is_disposable(table),
        " ".join(stood_in_for(table)),
        msgspec.json.encode(posting) if posting else None,
        adverts.lapses_at(table),
    )


def _is_disposable(table: Table) -> bool:
    """A try-out, or a lobby in which nobody has joined its host, spoken or brought a deck."""
    if table.in_company:
        return False
    if table.scenario:
        return table.scenario.kind == "try_out"
    return is_untouched(table)
