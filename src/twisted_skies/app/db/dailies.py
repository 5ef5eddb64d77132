"""The boards of the daily voyages, in the database."""

from math import inf
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, Engine, delete, func, select, update

from twisted_skies.app.protocol.modes import Board, BoardLine
from twisted_skies.modes import daily
from twisted_skies.modes.daily import DailyScore
from twisted_skies.modes.results import Result
from twisted_skies.table.play.names import told_apart

from .connection import insert_new, writing
from .schema import dailies, tables
from .storage import Store

_LINES_SHOWN = 50


class FirstTry(NamedTuple):
    code: str
    is_open: bool


def first_try(engine: Engine, day: str, owner: str) -> FirstTry | None:
    joined = dailies.outerjoin(tables, tables.c.code == dailies.c.code)
    query = select(
        dailies.c.code, tables.c.code.is_not(None) & tables.c.ended.is_(None)
    ).select_from(joined)
    with engine.connect() as connection:
        row = connection.execute(
            query.where(dailies.c.day == day, dailies.c.owner == owner)
        ).first()
    return FirstTry(*row) if row else None


def begin(engine: Engine, day: str, owner: str, code: str, name: str) -> str:
    """The code of the first try, which is another's if two requests raced."""
    with writing(engine) as connection:
        insert_new(connection, dailies, [{"day": day, "owner": owner, "code": code, "name": name}])
        first: str = connection.scalars(
            select(dailies.c.code).filter_by(day=day, owner=owner)
        ).one()
    return first


def discard(store: Store, code: str) -> None:
    """Delete a table that lost the race to be a first try."""
    store.delete(select(tables.c.code).filter_by(code=code))


def finish(connection: Connection, result: Result) -> None:
    """A try that ends after its seed can be read does not count."""
    if result.fair and result.scenario and result.ended < (result.scenario.sealed_until or inf):
        score = daily.score(result)
        # It has no name if its player's log was deleted while it was being played.
        name = func.coalesce(func.nullif(dailies.c.name, ""), result.seats[0].name)
        first = update(dailies).filter_by(day=result.scenario.key, code=result.code)
        connection.execute(
            first.values(name=name, rank=score.rank, score=msgspec.json.encode(score))
        )


def rename(engine: Engine, owner: str, name: str) -> None:
    with writing(engine) as connection:
        connection.execute(update(dailies).filter_by(owner=owner).values(name=name))


def withdraw(connection: Connection, owner: str) -> None:
    """That it has had its first try stays known."""
    connection.execute(
        update(dailies).filter_by(owner=owner).values(name="", rank=None, score=None)
    )


def join_players(connection: Connection, old: str, new: str) -> None:
    """Of two first tries on one day, a finished one stays: the earlier, if both are."""
    joined = dailies.outerjoin(tables, tables.c.code == dailies.c.code)
    tries = select(dailies.c.day, dailies.c.owner).select_from(joined)
    best_first = tries.where(dailies.c.owner.in_([old, new])).order_by(
        dailies.c.rank.is_(None), tables.c.ended.nulls_last(), tables.c.updated.desc()
    )
    days = set()
    for day, owner in connection.execute(best_first).all():
        if day in days:
            connection.execute(delete(dailies).filter_by(day=day, owner=owner))
        days.add(day)
    connection.execute(update(dailies).filter_by(owner=old).values(owner=new))


def board(engine: Engine, day: str, owner: str) -> Board:
    place = func.rank().over(order_by=dailies.c.rank.desc()).label("place")
    line = func.row_number().over(order_by=(dailies.c.rank.desc(), dailies.c.name)).label("line")
    ranked = (
        select(dailies, place, line)
        .filter_by(day=day)
        .where(dailies.c.rank.is_not(None), dailies.c.name != "")
        .subquery()
    )
    shown = select(ranked).where((ranked.c.line <= _LINES_SHOWN) | (ranked.c.owner == owner))
    with engine.connect() as connection:
        rows = connection.execute(shown.order_by(ranked.c.line)).all()
        players = connection.scalars(select(func.count()).select_from(ranked)).one()
    names: dict[str, str] = {}
    for row in sorted(rows, key=lambda row: (row.begun, row.code)):
        names[row.owner] = told_apart(row.name, names.values())
    lines = [
        BoardLine(
            row.place,
            names[row.owner],
            row.owner == owner,
            msgspec.json.decode(row.score, type=DailyScore),
        )
        for row in rows
    ]
    first = first_try(engine, day, owner)
    return Board(day, lines, players, "none" if not first else "open" if first.is_open else "over")
