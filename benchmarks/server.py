"""One server process under real games on loopback, beside a bare relay in the same run."""

import argparse
import asyncio
import gc
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from typing import Any

import psutil
from crowd import Echoes, Ledger, Line, Party
from laying import table_for

from twisted_skies.server.database import connect
from twisted_skies.server.running import allow_files
from twisted_skies.server.storage import Store, change_of

PAUSE = 3.0
Figures = dict[str, float]


@contextmanager
def started(*arguments: str) -> Iterator[tuple[int, Any]]:
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True) as child:
        try:
            found = child.stdout and re.search(r":(\d+)", child.stdout.readline())
            if not found:
                raise SystemExit("The server did not start.")
            yield int(found.group(1)), psutil.Process(child.pid)
        finally:
            child.terminate()


def lay(database: str, count: int) -> list[str]:
    """After the ordinary tables come one with five hard bots, and one for a deaf spectator."""
    tables = [table_for(number) for number in range(count)]
    tables += [table_for(count, people=1, seats=6, bot="hard"), table_for(count + 1)]
    store = Store(connect(database))
    store.keep_cards(tables[0].cards)
    store.save(*(change_of(table, 1) for table in tables))
    store.engine.dispose()
    return [table.record.code for table in tables]


async def seated(parties: Sequence[Party | Echoes]) -> None:
    for start in range(0, len(parties), 25):
        await asyncio.gather(*(party.sit() for party in parties[start : start + 25]))
    gc.freeze()


async def keep_acting(act: Callable[[], Awaitable[None]], pause: float, until: float) -> None:
    """On a fixed beat, so that a slow answer does not lighten the load."""
    due = time.monotonic() + Random().uniform(0, pause)
    while max(due, time.monotonic()) < until:
        await asyncio.sleep(due - time.monotonic())
        await act()
        due += pause


async def load(
    parties: Sequence[Party | Echoes], pause: float, seconds: float
) -> tuple[float, float]:
    """Returns the 99th percentile in milliseconds, and the actions a second."""
    ledger, begun = parties[0].ledger, time.monotonic()
    ledger.clear()
    await asyncio.gather(*(keep_acting(party.act, pause, begun + seconds) for party in parties))
    rate = len(ledger.seconds) / (time.monotonic() - begun)
    return 1000 * quantiles(ledger.seconds, n=100)[98], rate


async def beside(other: Party, pause: float, parties: list[Party], seconds: float) -> float:
    busy = keep_acting(other.act, pause, time.monotonic() + seconds)
    (p99, _), _ = await asyncio.gather(load(parties, PAUSE, seconds), busy)
    other.leave()
    return p99


async def play(port: int, server: Any, codes: list[str], seconds: float, soak: float) -> Figures:
    ledger, count = Ledger(), len(codes) - 2
    parties = [Party(port, code, number, ledger) for number, code in enumerate(codes[:count])]
    await seated(parties)
    await load(parties, PAUSE, 2 * PAUSE)
    figures: Figures = {"tables": count}
    figures["p99_ms"], figures["paced_actions_per_second"] = await load(parties, PAUSE, seconds)
    figures["median_ms"] = 1000 * median(ledger.seconds)
    figures["median_bytes"], figures["mean_bytes"] = median(ledger.sizes), mean(ledger.sizes)
    figures["share_under_1_kb"] = mean(size < 1000 for size in ledger.sizes)
    figures["updates_an_action"] = len(ledger.sizes) / len(ledger.seconds)
    figures["rss_mb"] = server.memory_info().rss / 1e6
    for half in (1, 2) if soak else ():
        figures[f"soak_p99_ms_half_{half}"], _ = await load(parties, PAUSE, soak / 2)
        figures[f"soak_rss_mb_half_{half}"] = server.memory_info().rss / 1e6

    thinkers = Party(port, codes[count], count, Ledger(), people=1)
    await thinkers.sit()
    version = thinkers.scenes[0]["version"]
    figures["p99_ms_beside_hard_bots"] = await beside(thinkers, 0.0, parties, seconds)
    figures["moves_at_their_table"] = thinkers.scenes[0]["version"] - version

    watched = Party(port, codes[-1], count + 1, Ledger())
    await watched.sit()
    deaf = await Line.open(port, f"/api/tables/{codes[-1]}/socket", 9, count + 1, lambda _: None)
    deaf.stop_reading()
    figures["p99_ms_beside_a_deaf_client"] = await beside(watched, 0.04, parties, seconds)

    _, figures["actions_per_second"] = await load(parties, 0.0, seconds / 2)
    figures["games_finished"] = ledger.games
    for party in parties:
        party.leave()
    return figures


async def relayed(port: int, tables: int, seconds: float) -> float:
    ledger = Ledger()
    rooms = [Echoes(port, number, ledger) for number in range(tables)]
    await seated(rooms)
    return (await load(rooms, 0.0, seconds))[1]


def measure(database: str, tables: int, seconds: float, soak: float) -> Figures:
    allow_files(8 * tables + 100)
    gc.set_threshold(200_000, 50, 1000)  # The players' own pauses would count against the server.
    codes = lay(database, tables)
    serve = ("-m", "twisted_skies", "serve", "--port", "0", "--database", database)
    with started(*serve) as (port, server):
        figures = asyncio.run(play(port, server, codes, seconds, soak))
    size = str(round(figures["mean_bytes"]))
    with started(str(Path(__file__).with_name("relay.py")), size) as (port, _):
        figures["relay_actions_per_second"] = asyncio.run(relayed(port, tables, seconds / 3))
    figures["share_of_relay"] = figures["actions_per_second"] / figures["relay_actions_per_second"]
    return {name: round(value, 3 if value < 10 else None) for name, value in figures.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=21, help="for each measure of latency")
    parser.add_argument("--soak", type=float, default=0, help="further seconds at the paced load")
    parser.add_argument("--database", help="a spare one; by default, a temporary SQLite file")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        where = options.database or str(Path(folder) / "games.sqlite")
        result = measure(where, options.tables, options.seconds, options.soak)
    table = "\n".join(f"{name:30}{value:>10,}" for name, value in result.items())
    print(json.dumps(result) if options.json else table)
