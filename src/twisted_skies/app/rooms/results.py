"""Entering finished games in their players' logs, soon after they end or whenever a log is read."""

import asyncio
import logging
from functools import partial
from pathlib import Path

import msgspec

from twisted_skies.app.db import logbooks
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Runner
from twisted_skies.engine.formats.saves import pack_cards, unpack_cards
from twisted_skies.modes.campaign import voyages
from twisted_skies.modes.logbook import achievements, book
from twisted_skies.modes.logbook.book import Logbook, Logged, Visit
from twisted_skies.modes.results import Result, result_of
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.roster import is_absent
from twisted_skies.table.table import Table

logger = logging.getLogger(__name__)

_AT_A_TIME = 20
UNREADABLE = (ValueError, LookupError, TypeError, AssertionError, ArithmeticError, AttributeError)


class Results:
    def __init__(self, db: Database, worker: Runner, campaign: Path) -> None:
        self._db, self._worker, self._campaign, self._lock = db, worker, campaign, asyncio.Lock()

    async def catch_up(self) -> None:
        additions = partial(additions_for, campaign=self._campaign)
        async with self._lock:
            waiting = await self._db.read(logbooks.unlogged, _AT_A_TIME)
            for code, ended in reversed(waiting.items()):
                try:
                    result = await self._result(code, ended)
                except UNREADABLE as error:
                    cause, result = str(error), None
                    logger.error("A game can't be logged", extra={"table": code, "cause": cause})
                await self._db.write(logbooks.enter, code, result, additions)

    async def logbook_of(self, player: str) -> Logbook:
        """With every game that has ended, and each of them once."""
        await self.catch_up()
        while repeats := book.repeats(found := await self._db.read(logbooks.of, player)):
            additions = [(game, await self._added_by(game)) for game in repeats]
            await self._db.write(logbooks.count_once, player, additions)
        return found

    async def _added_by(self, game: Logged) -> Logbook:
        try:
            result = await self._result(game.code, game.ended)
        except UNREADABLE:
            result = None
        return book.added_by(game, result)

    async def _result(self, code: str, ended: float) -> Result | None:
        return await self._worker.run(work_out, *await self._db.reader.run(self._read, code), ended)

    def _read(self, code: str) -> tuple[bytes, bytes, bytes]:
        store = self._db.store
        stored = store.load(code)
        if stored is None or (cards := store.cards(Table.read(stored.record).cards)) is None:
            raise ValueError("It, or its set, is missing.")
        return stored.record, pack_cards(cards), bytes(store.log(code))


def work_out(record: bytes, cards: bytes, log: bytes, ended: float) -> Result | None:
    table = Table(Table.read(record), unpack_cards(cards), ended)
    return result_of(table, msgspec.json.decode(log, type=list[Entry]), ended)


def additions_for(result: Result, campaign: Path) -> dict[str, Logbook]:
    """What the game adds to each player's log."""
    additions = {}
    for player, you in result.seats_by_player().items():
        if is_absent(player):
            continue
        addition = additions[player] = book.of_one_game(result, you)
        addition.achievements = dict.fromkeys(achievements.feats_of(result, you), result.ended)
        if result.scenario and result.scenario.kind == "voyage" and you is result.seats[0]:
            voyage = voyages.campaign(campaign).get(result.scenario.key)
            won = you.won and result.is_fair_for(you)
            stars = won + (won and bool(voyage and voyage.harder.is_met(you.counts)))
            addition.voyages[result.scenario.key] = Visit(1, stars, you.crew * won)
    return additions
