"""Captains' logs in the database, and entering a finished game wherever it counts."""

import time

import msgspec
from sqlalchemy import Connection, Engine, delete, select, update

from twisted_skies.modes.club import ratings
from twisted_skies.modes.logbook import achievements, book
from twisted_skies.modes.logbook.book import Logbook
from twisted_skies.modes.results import Result

from . import clubs, dailies
from .connection import insert_new, writing
from .schema import logbooks, tables


def unlogged(engine: Engine, most: int) -> dict[str, float]:
    """When each ended. They are the latest, so a backlog holds up nobody who has just finished."""
    query = select(tables.c.code, tables.c.ended).where(
        tables.c.ended.is_not(None), tables.c.logged.is_(None)
    )
    with engine.connect() as connection:
        return dict(connection.execute(query.order_by(tables.c.ended.desc()).limit(most)).all())


def of(engine: Engine, owner: str) -> Logbook:
    with engine.connect() as connection:
        return book.read(connection.scalar(select(logbooks.c.book).filter_by(owner=owner)))


def enter(engine: Engine, code: str, result: Result | None, additions: dict[str, Logbook]) -> None:
    """Only the first process to get here does it."""
    with writing(engine) as connection:
        claim = update(tables).filter_by(code=code, logged=None).values(logged=time.time())
        if not connection.execute(claim).rowcount or result is None:
            return
        for owner in sorted(additions):
            add(connection, owner, additions[owner], result.ended)
        kind, key = (result.scenario.kind, result.scenario.key) if result.scenario else ("", "")
        if kind == "daily":
            dailies.finish(connection, result)
        elif kind == "club":
            with clubs.changing(connection, key.partition(":")[0]) as club:
                if club:
                    ratings.add_game(club, result)


def add(connection: Connection, owner: str, addition: Logbook, now: float) -> None:
    insert_new(connection, logbooks, [{"owner": owner, "book": b""}])
    stored = connection.scalar(select(logbooks.c.book).filter_by(owner=owner).with_for_update())
    whole = book.merged(book.read(stored), addition)
    achievements.award_milestones(whole, now)
    connection.execute(
        update(logbooks).filter_by(owner=owner).values(book=msgspec.json.encode(whole))
    )


def take(connection: Connection, owner: str) -> Logbook:
    """Remove a log, and return it."""
    return book.read(
        connection.scalar(delete(logbooks).filter_by(owner=owner).returning(logbooks.c.book))
    )


def erase(engine: Engine, owner: str) -> None:
    with writing(engine) as connection:
        take(connection, owner)
        dailies.withdraw(connection, owner)
