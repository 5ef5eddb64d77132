"""Deleting what has outlived its time in `lives`. Each call blocks."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Engine, Select, delete, func, or_, select, update

from twisted_skies.modes import daily

from . import devices, lives
from .connection import writing
from .schema import card_sets, dailies, players, tables, transfers
from .storage import Store

AT_A_TIME = 100


def to_warn(engine: Engine, now: float) -> list[tuple[str, str]]:
    """The owner and the code of each table that will soon go. Each is given once."""
    soon = (
        select(tables.c.code)
        .where(tables.c.expires < now + lives.WARNING, _not_warned())
        .limit(AT_A_TIME)
    )
    with engine.connect() as connection:
        codes = connection.scalars(soon).all()
    if not codes:
        return []
    with writing(engine) as connection:
        # If the server was off when the warning fell due, the table waits for it.
        later = now + lives.WARNING
        noting = update(tables).where(
            tables.c.code.in_(codes), tables.c.expires < later, _not_warned()
        )
        claimed = connection.scalars(
            noting.values(expires=later, warned=later).returning(tables.c.code)
        ).all()
        seated = select(players.c.owner, players.c.code).where(players.c.code.in_(claimed))
        return [(owner, code) for owner, code in connection.execute(seated)]


def _not_warned() -> ColumnElement[bool]:
    return or_(tables.c.warned.is_(None), tables.c.warned != tables.c.expires)


def _abandoned(now: float) -> Select[str]:
    return select(tables.c.code).where(tables.c.expires < now, tables.c.warned == tables.c.expires)


def _surplus(now: float) -> Select[str]:
    """Old finished games that are not among the latest of any of their players."""
    age = func.row_number().over(partition_by=players.c.owner, order_by=tables.c.ended.desc())
    ranked = (
        select(players.c.code, age.label("age"))
        .join(tables)
        .where(tables.c.ended.is_not(None))
        .subquery()
    )
    latest = select(ranked.c.code).where(ranked.c.age <= lives.GAMES_A_DEVICE)
    old = select(tables.c.code).where(tables.c.logged < now - lives.FINISHED)
    return select(old.except_(latest).subquery().c.code)


def expired(engine: Engine, now: float) -> Sequence[str]:
    """Finding them reads every table, so it is done outside any transaction that writes."""
    with engine.connect() as connection:
        return [
            code for query in (_abandoned(now), _surplus(now)) for code in connection.scalars(query)
        ]


def delete_tables(store: Store, codes: Sequence[str], now: float) -> int:
    """One that has been played since it was found stays."""
    idle = or_(tables.c.expires < now, tables.c.ended.is_not(None))
    return store.delete(select(tables.c.code).where(tables.c.code.in_(codes), idle))


def unused_cards(engine: Engine, now: float) -> Sequence[str]:
    old = select(card_sets.c.digest).where(card_sets.c.expires < now)
    with engine.connect() as connection:
        return connection.scalars(old.except_(select(tables.c.cards))).all()


def delete_the_rest(engine: Engine, cards: Sequence[str], now: float) -> None:
    """A set that has gone to a new table since it was found has a later time, and stays."""
    with writing(engine) as connection:
        connection.execute(
            delete(card_sets).where(card_sets.c.digest.in_(cards), card_sets.c.expires < now)
        )
        connection.execute(
            delete(dailies).where(dailies.c.day < daily.today(now - lives.BOARD).isoformat())
        )
        connection.execute(delete(transfers).where(transfers.c.expires < now))
    devices.forget_the_absent(engine, now, AT_A_TIME)
