"""Adding what a saved file holds to a player's things. Nothing that was here is replaced."""

from bisect import bisect_left
from collections.abc import Mapping
from contextlib import suppress

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, Engine, insert, select, update

from twisted_skies.app.protocol.limits import Limits
from twisted_skies.app.protocol.messages import Summary
from twisted_skies.app.protocol.saved_file import Added, Compared, within
from twisted_skies.table.history import travel
from twisted_skies.table.model import roster
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.record_formats import read_record
from twisted_skies.table.play.lobby import new_code

from . import belongings, former_ids, logbooks, merging_documents
from .arrivals import Arrivals, ArrivingGame
from .changes import COLUMNS
from .connection import insert_new
from .schema import RUNNING_TIME, card_sets, listings, pages, tables

_entries = msgspec.json.Decoder(list[Entry])


def merge(
    engine: Engine, asker: str, new: Arrivals, limits: Limits, now: float, keep_codes: bool
) -> Added:
    """In one transaction. With `keep_codes`, a game keeps its code if that is free."""
    added, compared = Added(), Compared()
    with former_ids.held_still(engine) as connection:
        owner = former_ids.player(connection, asker)
        own = _OwnGames(connection, owner, compared)
        codes, fresh = _place_games(connection, own, new.games, added, keep_codes=keep_codes)
        for game in fresh:
            _add_game(connection, owner, game, codes, now)
        in_decks = merging_documents.merge(connection, owner, new, limits, added, compared)
        for key in sorted(in_decks | {game.change.cards or "" for game in fresh}):
            _keep_cards(connection, key, new.cards[key], for_a_deck=key in in_decks)
        games = [replace(game, code=codes.get(game.code, "")) for game in new.log.games]
        before, after = logbooks.take_in(
            connection, owner, replace(new.log, games=games), new.tallies, now
        )
    added.log_games = len(after.games) - len(before.games)
    added.puzzles = len(after.puzzles) - len(before.puzzles)
    stars = [sum(visit.stars for visit in log.voyages.values()) for log in (before, after)]
    added.stars = stars[1] - stars[0]
    return added


class _OwnGames:
    """A game is known by its seed, which it keeps wherever it goes, and then by its log."""

    def __init__(self, connection: Connection, owner: str, compared: Compared) -> None:
        self._connection, self._compared, self.count = connection, compared, 0
        self.by_seed: dict[str, list[str]] = {}
        self._logs: dict[str, list[tuple[bytes, str]]] = {}
        own = select(tables.c.code).where(tables.c.code.in_(former_ids.tables_of(owner)))
        for code in connection.scalars(own).all():
            record = compared(
                connection.scalar(select(tables.c.record).filter_by(code=code)) or b""
            )
            self.count += 1
            with suppress(ValueError):  # The file may have the one copy of it that is whole.
                self.by_seed.setdefault(read_record(record).seed, []).append(code)

    def holding(self, game: ArrivingGame) -> str | None:
        """The code of one whose log begins with this one's, however the two are cut into pages."""
        if game.seed not in self._logs:
            self._logs[game.seed] = sorted(map(self._log, self.by_seed.get(game.seed, ())))
        logs, start = self._logs[game.seed], _joined(game.pages)
        at = bisect_left(logs, (start, ""))
        return logs[at][1] if at < len(logs) and logs[at][0].startswith(start) else None

    def _log(self, code: str) -> tuple[bytes, str]:
        stored = self._compared(_joined(belongings.log_of(self._connection, code)))
        return _as_written_now(stored), code


def _place_games(
    connection: Connection,
    own: _OwnGames,
    games: list[ArrivingGame],
    added: Added,
    *,
    keep_codes: bool,
) -> tuple[dict[str, str], list[ArrivingGame]]:
    """The code that each game has here, and those that are not here yet."""
    codes, fresh, given = {}, [], set[str]()
    for game in games:
        code = own.holding(game)
        if code is None:
            code = game.change.code if keep_codes else new_code()
            while code in given or connection.scalar(select(tables.c.code).filter_by(code=code)):
                code = new_code()
            given.add(code)
            fresh.append(game)
            added.games_beside += game.seed in own.by_seed
        codes[game.change.code] = code
    if fresh:
        within("games", len(fresh) + own.count)
    added.games = len(fresh)
    return codes, fresh


def _joined(log: list[bytes]) -> bytes:
    return b",".join(page[1:-1] for page in log)


def _as_written_now(entries: bytes) -> bytes:
    try:
        return msgspec.json.encode(_entries.decode(b"[%b]" % entries))[1:-1]
    except msgspec.DecodeError:
        return b""


def _add_game(
    connection: Connection, owner: str, game: ArrivingGame, codes: Mapping[str, str], now: float
) -> None:
    """A finished game counts as logged, since the file's log has it. So no board or club will."""

    def own(ids: str) -> str:
        return " ".join(owner if each == travel.TRAVELLER else each for each in ids.split())

    change, code = game.change, codes[game.change.code]
    record = travel.relinked(read_record(change.record), codes)
    record = replace(record, chairs=roster.rename(record, [travel.TRAVELLER], owner))
    summary = replace(msgspec.json.decode(change.summary, type=Summary), code=code)
    change = change._replace(
        code=code,
        record=msgspec.msgpack.encode(record),
        summary=msgspec.json.encode(summary),
        awaited=own(change.awaited),
        stood_in=own(change.stood_in),
    )
    row = {column: getattr(change, column) for column in COLUMNS}
    connection.execute(insert(tables), row | {"logged": None if change.ended is None else now})
    log = [{"code": code, "number": n, "entries": page} for n, page in enumerate(game.pages, 1)]
    if log:
        connection.execute(insert(pages), log)
    seated = {own(each) for each in change.owners or ()}
    connection.execute(insert(listings), [{"owner": each, "code": code} for each in seated])


def _keep_cards(connection: Connection, key: str, cards: bytes, *, for_a_deck: bool) -> None:
    insert_new(connection, card_sets, [{"digest": key, "cards": cards, "uploaded": for_a_deck}])
    wanted = {"idle_since": RUNNING_TIME, "uploaded": card_sets.c.uploaded | for_a_deck}
    connection.execute(update(card_sets).filter_by(digest=key).values(wanted))
