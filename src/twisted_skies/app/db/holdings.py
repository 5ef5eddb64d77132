"""How much each player has, and what they go by."""

from contextlib import suppress

import msgspec
from sqlalchemy import Connection, Engine, Table, func, select, union

from twisted_skies.app.protocol.players import Holdings
from twisted_skies.modes.club import model
from twisted_skies.modes.logbook import book
from twisted_skies.table.model.record_formats import read_record

from . import former_ids
from .schema import (
    club_members,
    clubs,
    dailies,
    devices,
    documents,
    keys,
    listings,
    logbooks,
    tables,
)

_TABLES_SEARCHED = 5
_IDS_A_QUERY = 10_000
"""A database limits how many values a query can be given."""


class Player(Holdings, kw_only=True):
    id: str
    devices: int
    last_played: float | None


def of(connection: Connection, player: str) -> Holdings:
    def count(table: Table, **equal: str) -> int:
        query = select(func.count()).select_from(table).filter_by(owner=player, **equal)
        return connection.scalars(query).one()

    seated = former_ids.names(listings.c.owner, player)
    log = book.read(connection.scalar(select(logbooks.c.book).filter_by(owner=player)))
    return Holdings(
        _name(connection, player),
        connection.scalars(select(func.count(listings.c.code.distinct())).where(seated)).one(),
        len({game.code for game in log.games}) + len(log.puzzles),
        count(documents, kind="set"),
        count(documents, kind="deck"),
        count(club_members),
    )


def _name(connection: Connection, player: str) -> str:
    """The one that they last played under, or else the one that they have in a club."""
    query = select(listings.c.owner, tables.c.record).join_from(listings, tables)
    latest = query.where(former_ids.names(listings.c.owner, player)).order_by(
        tables.c.updated.desc()
    )
    for owner, record in connection.execute(latest.limit(_TABLES_SEARCHED)).all():
        with suppress(ValueError):  # A damaged table must not hide its players.
            for chair in read_record(record).chairs:
                if chair.owner == owner:
                    return chair.name
    clubbed = select(clubs.c.club).join(club_members).where(club_members.c.owner == player)
    for club in map(model.read, connection.scalars(clubbed.limit(1))):
        return club.name_of(club.member_of(player) or 0)
    return ""


def player_ids(engine: Engine) -> set[str]:
    """Of all who have anything."""
    owned = (listings, documents, logbooks, club_members, dailies)
    ids = union(
        *(select(table.c.owner) for table in owned), select(keys.c.player).filter_by(kind="saved")
    )
    found: set[str] = set()
    with engine.connect() as connection:
        for some in connection.scalars(ids).partitions(_IDS_A_QUERY):
            found.update(former_ids.players(connection, some).values())
    return found


def everyone(engine: Engine) -> list[Player]:
    """All who have anything, the latest to have played first."""
    ids, found = player_ids(engine), []
    with engine.connect() as connection:
        for player in ids:
            own = select(func.count()).select_from(devices)
            # A first device has no row until its player has a second way in.
            first = 1 - connection.scalars(own.filter_by(digest=player)).one()
            played = select(func.max(tables.c.updated)).join_from(listings, tables)
            found.append(
                Player(
                    *msgspec.structs.astuple(of(connection, player)),
                    id=player,
                    devices=connection.scalars(own.filter_by(player=player)).one() or first,
                    last_played=connection.scalar(
                        played.where(former_ids.names(listings.c.owner, player))
                    ),
                )
            )
    return sorted(found, key=lambda each: (-(each.last_played or 0), each.id))
