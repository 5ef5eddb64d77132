"""Captains' logs in the database, and entering a finished game wherever it counts."""

import time
from collections.abc import Callable, Mapping

import msgspec
from sqlalchemy import Connection, Engine, delete, select, update

from twisted_skies.app.protocol.saved_file import within
from twisted_skies.modes.club import history
from twisted_skies.modes.logbook import achievements, book
from twisted_skies.modes.logbook.book import Logbook, Logged
from twisted_skies.modes.logbook.taking_in import taken_in
from twisted_skies.modes.results import Result

from . import clubs, dailies, former_ids
from .connection import insert_new, writing
from .schema import joins, logbooks, tables


def unlogged(engine: Engine, most: int) -> dict[str, float]:
    """When each ended. They are the latest, so a backlog holds up nobody who has just finished."""
    query = select(tables.c.code, tables.c.ended).where(
        tables.c.ended.is_not(None), tables.c.logged.is_(None)
    )
    with engine.connect() as connection:
        return dict(connection.execute(query.order_by(tables.c.ended.desc()).limit(most)).all())


def of(engine: Engine, owner: str) -> Logbook:
    with engine.connect() as connection:
        found = book.read(connection.scalar(select(logbooks.c.book).filter_by(owner=owner)))
        return _with_friends_joined(connection, owner, found)


def _with_friends_joined(connection: Connection, owner: str, log: Logbook) -> Logbook:
    query = select(joins.c.friend_key, joins.c.player).where(joins.c.friend_key.in_(log.friends))
    keys = {former: book.friend_key(player) for former, player in connection.execute(query)}
    return book.with_friends_joined(log, keys, book.friend_key(owner))


def enter(
    engine: Engine,
    code: str,
    result: Result | None,
    additions_for: Callable[[Result], dict[str, Logbook]],
) -> None:
    """Only the first process to get here does it."""
    with former_ids.held_still(engine) as connection:
        claim = update(tables).filter_by(code=code, logged=None).values(logged=time.time())
        if not connection.execute(claim).rowcount or result is None:
            return
        known_as = {owner for seat in result.seats for owner in (seat.owner, seat.moved_from)}
        now = former_ids.players(connection, known_as)
        for seat in result.seats:
            seat.owner, seat.moved_from = now[seat.owner], now[seat.moved_from]
        for owner, addition in additions_for(result).items():
            _add(connection, owner, addition, result.ended)
        kind, key = (result.scenario.kind, result.scenario.key) if result.scenario else ("", "")
        if kind == "daily":
            dailies.finish(connection, result)
        elif kind == "club":
            with clubs.changing(connection, key.partition(":")[0]) as club:
                if club:
                    history.add_game(club, result)


def _locked(connection: Connection, owner: str) -> Logbook:
    insert_new(connection, logbooks, [{"owner": owner, "book": b""}])
    return book.read(
        connection.scalar(select(logbooks.c.book).filter_by(owner=owner).with_for_update())
    )


def _store(connection: Connection, owner: str, log: Logbook) -> None:
    connection.execute(
        update(logbooks).filter_by(owner=owner).values(book=msgspec.json.encode(log))
    )


def _add(connection: Connection, owner: str, addition: Logbook, now: float) -> None:
    whole = book.merged(_locked(connection, owner), addition)
    if not book.repeats(whole):
        achievements.award_milestones(whole, now)
    _store(connection, owner, whole)


def join_players(connection: Connection, old: str, new: str, now: float) -> None:
    if (addition := take(connection, old)) != Logbook():
        _add(connection, new, addition, now)


def take_in(
    connection: Connection, owner: str, other: Logbook, tallies: Mapping[float, Logbook], now: float
) -> tuple[Logbook, Logbook]:
    """Add a log from a file, and return the player's own as it was and as it is."""

    def joined(log: Logbook) -> Logbook:
        return _with_friends_joined(connection, owner, log) if log.friends else log

    def added_by(game: Logged) -> Logbook:
        return joined(tallies.get(game.ended) or book.added_by(game, None))

    before = joined(_locked(connection, owner))
    after = taken_in(before, joined(other), added_by)
    if after != before:
        within("log_games", len(after.games))
        within("log_bytes", len(msgspec.json.encode(after)))
        achievements.award_milestones(after, now)
        _store(connection, owner, after)
    return before, after


def count_once(engine: Engine, owner: str, repeats: list[tuple[Logged, Logbook]]) -> None:
    """Take out the second entries of games, and what each added, unless that has been done."""
    with writing(engine) as connection:
        log = before = _with_friends_joined(connection, owner, _locked(connection, owner))
        for repeat, added in repeats:
            if found := next((each for each in book.repeats(log) if each == repeat), None):
                log = book.without(log, found, _with_friends_joined(connection, owner, added))
        if log is not before:
            _store(connection, owner, log)
            _add(connection, owner, Logbook(), time.time())


def take(connection: Connection, owner: str) -> Logbook:
    """Remove a log, and return it."""
    return book.read(
        connection.scalar(delete(logbooks).filter_by(owner=owner).returning(logbooks.c.book))
    )


def erase(engine: Engine, owner: str) -> None:
    with writing(engine) as connection:
        take(connection, owner)
        dailies.withdraw(connection, owner)
