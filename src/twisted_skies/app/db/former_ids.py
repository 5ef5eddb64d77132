"""The ids that players had before they were joined with others.

Joining rewrites no table. A table goes on using a former id until that player next opens it, so
whatever reads an id from a table asks here whose it is now.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from sqlalchemy import ColumnElement, Connection, Engine, Select, func, literal, select

from .announcing import LOCKS
from .connection import writing
from .schema import joins, listings

_JOINING = -1


@contextmanager
def held_still(engine: Engine) -> Iterator[Connection]:
    """A transaction during which no other joins players. SQLite has one writer anyway."""
    with writing(engine) as connection:
        if connection.dialect.name == "postgresql":
            connection.execute(select(func.pg_advisory_xact_lock(LOCKS, _JOINING)))
        yield connection


def of(connection: Connection, player: str) -> tuple[str, ...]:
    return tuple(connection.scalars(select(joins.c.former).filter_by(player=player)))


def players(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    """The present id for each of these."""
    query = select(joins.c.former, joins.c.player).where(joins.c.former.in_(ids))
    return {each: each for each in ids} | dict(connection.execute(query).all())


def player(connection: Connection, known_as: str) -> str:
    return players(connection, [known_as])[known_as]


def names(column: ColumnElement[str], player: str) -> ColumnElement[bool]:
    """Whether a column has this player's id, present or former."""
    former = select(joins.c.former).filter_by(player=player)
    return column.in_(former.union_all(select(literal(player))))


def tables_of(player: str) -> Select[str]:
    """The codes of the tables that this player lists among their games."""
    return select(listings.c.code).where(names(listings.c.owner, player))
