"""Deleting what has outlived its time in `lives`. Each call blocks."""

import time
from collections.abc import Sequence

from sqlalchemy import ColumnElement, Engine, delete, func, or_, select, update

from . import last_visits, lives, running_time, waiting_pushes
from .connection import writing
from .running_time import Reading
from .schema import card_sets, dailies, keys, listings, tables
from .storage import Store

AT_A_TIME = 100

_UNFINISHED = tables.c.ended.is_(None) & ~tables.c.disposable


def _near_its_end(clock: Reading) -> ColumnElement[bool]:
    life, since = clock.life(lives.UNFINISHED), tables.c.idle_since
    return _UNFINISHED & (since <= clock.now + lives.WARNING - life) & (since > clock.cutoff(life))


def is_near(engine: Engine, code: str) -> bool:
    with engine.connect() as connection:
        near = _near_its_end(running_time.read(connection))
        return connection.scalar(select(tables.c.code).filter_by(code=code).where(near)) is not None


def warn(engine: Engine, clock: Reading) -> None:
    """Have a message pushed, once, to the players of each unfinished game that will soon go."""
    due = (
        _near_its_end(clock),
        or_(tables.c.warned.is_(None), tables.c.warned < clock.now - lives.WARNING),
    )
    with engine.connect() as connection:
        codes = connection.scalars(select(tables.c.code).where(*due).limit(AT_A_TIME)).all()
    if not codes:
        return
    with writing(engine) as connection:
        noting = update(tables).where(tables.c.code.in_(codes), *due).values(warned=clock.now)
        claimed = connection.scalars(noting.returning(tables.c.code)).all()
        seated = select(listings.c.owner, listings.c.code).where(listings.c.code.in_(claimed))
        for owner, code in connection.execute(seated).all():
            waiting_pushes.add(connection, owner, code, "expiring")


def delete_finished(store: Store, clock: Reading) -> int:
    """A game goes only once its players' logs have it."""
    old = tables.c.idle_since <= clock.cutoff(clock.life(lives.FINISHED))
    query = select(tables.c.code).where(tables.c.logged.is_not(None), old)
    return store.delete(query.limit(AT_A_TIME))


def _abandoned(clock: Reading) -> ColumnElement[bool]:
    return or_(
        tables.c.disposable & (tables.c.idle_since <= clock.cutoff(lives.DISPOSABLE_TABLE)),
        _UNFINISHED & (tables.c.idle_since <= clock.cutoff(clock.life(lives.UNFINISHED))),
    )


def abandoned(engine: Engine, clock: Reading) -> Sequence[str]:
    """Finding them reads every table, so it is done outside any transaction that writes."""
    with engine.connect() as connection:
        return connection.scalars(select(tables.c.code).where(_abandoned(clock))).all()


def delete_abandoned(store: Store, codes: Sequence[str], clock: Reading) -> int:
    """One that has been played since it was found stays."""
    return store.delete(select(tables.c.code).where(tables.c.code.in_(codes), _abandoned(clock)))


def _old_cards(clock: Reading) -> ColumnElement[bool]:
    return or_(
        ~card_sets.c.uploaded & (card_sets.c.idle_since <= clock.cutoff(lives.UNUSED_CARDS)),
        card_sets.c.idle_since <= clock.cutoff(clock.life(lives.UPLOAD)),
    )


def unused_cards(engine: Engine, clock: Reading) -> Sequence[str]:
    old = select(card_sets.c.digest).where(_old_cards(clock))
    with engine.connect() as connection:
        return connection.scalars(old.except_(select(tables.c.cards))).all()


def delete_the_rest(engine: Engine, cards: Sequence[str], clock: Reading) -> None:
    """A set that has gone to a new table since it was found has a later time, and stays."""
    old_days = (
        select(dailies.c.day)
        .group_by(dailies.c.day)
        .having(func.max(dailies.c.begun) <= clock.cutoff(clock.life(lives.BOARD)))
    )
    with writing(engine) as connection:
        connection.execute(
            delete(card_sets).where(card_sets.c.digest.in_(cards), _old_cards(clock))
        )
        connection.execute(delete(dailies).where(dailies.c.day.in_(old_days)))
        connection.execute(delete(keys).where(keys.c.expires < time.time() - lives.DAY))
    last_visits.forget_the_absent(engine, clock, AT_A_TIME)
