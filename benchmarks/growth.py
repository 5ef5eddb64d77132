"""Whether opening a table and making a move slow down as a game, or the database, grows."""

import argparse
import asyncio
import json
import tempfile
import time
from pathlib import Path
from statistics import median

from crowd import Ledger, Party
from server import started
from tables import CARDS, table_for

from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.storage import Store
from twisted_skies.cards.files import built_in
from twisted_skies.table.play.lobby import new_code
from twisted_skies.table.table import Table

_GAMES, _PEOPLE, _MOVES, _OPENINGS = 6, 6, 60, 8
Timings = dict[str, list[float]]


def stock(database: str, others: int) -> list[str]:
    """Fresh tables to play, among so many others."""
    tables = [table_for(number, _PEOPLE, _PEOPLE) for number in range(_GAMES)]
    store, filler = Store(connect(database)), change_of(table_for(20), 1)
    store.keep_cards(tables[0].cards)
    for start in range(0, others, 500):
        numbers = range(start, min(start + 500, others))
        store.save(
            *(
                filler._replace(code=f"0{n * 7919 % 10**6}", owners=frozenset({str(n)}))
                for n in numbers
            )
        )
    store.save(*(change_of(table, 1) for table in tables))
    store.engine.dispose()
    return [table.record.code for table in tables]


async def sample(party: Party, timings: Timings, when: str) -> None:
    for _ in range(_OPENINGS):
        party.leave()
        await asyncio.sleep(0.05)  # The table leaves memory.
        alone, begun = Party(party.port, party.code, party.number, Ledger(), 1), time.perf_counter()
        await alone.sit()
        timings.setdefault(f"open_{when}", []).append(time.perf_counter() - begun)
        alone.leave()
    await party.sit()
    party.ledger.clear()
    while party.scenes[0]["stage"] != "over" and len(party.ledger.seconds) < _MOVES:
        await party.act()
    timings.setdefault(f"move_{when}", []).extend(party.ledger.seconds)
    party.leave()


def without_its_past(database: str, code: str) -> str:
    """The control: a new table with the same position, and so as many cards to deal with."""
    store = Store(connect(database))
    stored = store.load(code)
    assert stored
    record = Table.read(stored.record)
    record.code, record.version, record.entries, record.pages = new_code(), 0, 0, 0
    record.checkpoints, record.served = {}, {}
    store.save(change_of(Table(record, built_in(CARDS), time.time()), 1))
    store.engine.dispose()
    return record.code


async def play(port: int, database: str, codes: list[str], stages: list[int]) -> dict[str, float]:
    timings: Timings = {}
    for number, code in enumerate(codes):
        party = Party(port, code, number, Ledger(), _PEOPLE)
        for version in stages:
            await party.sit()
            while party.scenes[0]["stage"] != "over" and party.scenes[0]["version"] < version:
                await party.act()
            if party.scenes[0]["stage"] == "over":
                break
            party.leave()
            twins = {f"at_action_{version}": code}
            if version > stages[0]:
                twins["there_with_no_past"] = without_its_past(database, code)
            for when, each in twins.items():  # The same seed makes the same moves in both.
                await sample(Party(port, each, number, Ledger(), _PEOPLE), timings, when)
        party.leave()
    return {name: round(1000 * median(each), 2) for name, each in sorted(timings.items())}


def measure(games: int, stages: list[int]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        database = str(Path(folder) / "games.sqlite")
        codes = stock(database, games)
        serve = ("-m", "twisted_skies", "serve", "--port=0", f"--database={database}")
        with started(*serve) as (port, _):
            figures = asyncio.run(play(port, database, codes, stages))
    return {f"{name}_among_{games}_ms": value for name, value in figures.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    result = measure(100, [10, 1000]) | measure(options.games, [10])
    print(
        json.dumps(result) if options.json else "\n".join(f"{k:44}{v}" for k, v in result.items())
    )
