"""What one person's heavy request costs everyone else: other tables' p99, and memory."""

import argparse
import asyncio
import gc
import json
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from crowd import Ledger, Party, fetch
from printing import all_different
from server import PAUSE, ROUNDS, Figures, Spell, lay, load, seated, started
from tables import long_game
from websockets.asyncio.client import connect as open_socket

from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.storage import Store
from twisted_skies.cards.export import export
from twisted_skies.server.running import allow_files
from twisted_skies.table.table import Table

ENTRIES_A_PAGE = 10
REPLAY_BYTES, UPLOADED_CARDS = 4_000_000, 5000
Work = Callable[[], Awaitable[None]]
# Each request comes from another household, so that no rate limit spares the server.
_households = count(10_000)


async def ask(port: int, path: str, body: bytes | None = None, expected: bytes = b"") -> None:
    answer = await fetch(port, path, next(_households), body)
    if not answer.startswith(b"HTTP/1.1 200") or expected not in answer:
        raise SystemExit(f"{path} was refused: {answer[:600]!r}")


async def lab_run(port: int) -> None:
    async with open_socket(f"ws://127.0.0.1:{port}/api/lab/socket", proxy=None) as socket:
        await socket.send(json.dumps({"sets": "imperial-2", "games": 50}))
        news = [json.loads(message) async for message in socket]
    if not news[-1].get("report"):
        raise SystemExit(f"The lab did not report: {news[-1]}")


async def beside(work: Work, parties: list[Party], seconds: float) -> Spell:
    """The work is repeated until the time is up, and the tables play until it is done."""

    async def repeat(until: float) -> None:
        while time.monotonic() < until:
            await work()

    spell, working = Spell(), asyncio.create_task(repeat(time.monotonic() + seconds))
    while not working.done():
        spell += await load(parties, PAUSE, PAUSE)
    working.result()
    return spell


async def extra_megabytes(work: Work, server: Any) -> float:
    """The peak over idle, of the server together with the processes that it starts."""

    def megabytes() -> float:
        return float(sum(each.memory_info().rss for each in (server, *server.children())) / 1e6)

    idle = peak = megabytes()
    working = asyncio.ensure_future(work())
    while not working.done():
        await asyncio.sleep(0.01)
        peak = max(peak, megabytes())
    working.result()
    return peak - idle


async def play(port: int, server: Any, codes: list[str], long: str, seconds: float) -> Figures:
    sheet = export(all_different(UPLOADED_CARDS), ".csv")
    works: dict[str, Work] = {
        "replay": partial(ask, port, f"/api/tables/{long}/review?from=0"),
        "upload": partial(ask, port, "/api/documents/upload?keep=new", sheet, b'"problems":[]'),
        "pdf": partial(ask, port, "/api/cards/imperial-2/output", b'{"format": "pdf"}'),
        "lab": partial(lab_run, port),
    }
    await asyncio.sleep(8)  # The server enters the finished game in its players' logs.
    figures = {"replay_extra_mb": await extra_megabytes(works["replay"], server)}
    ledger = Ledger()
    parties = [Party(port, code, number, ledger) for number, code in enumerate(codes)]
    await seated(parties)
    await load(parties, PAUSE, 2 * PAUSE)
    plain, spells = Spell(), dict.fromkeys(works, Spell())
    for _ in range(ROUNDS):
        for name, work in works.items():
            plain += await load(parties, PAUSE, PAUSE)
            spells[name] += await beside(work, parties, seconds / ROUNDS)
    for party in parties:
        party.leave()
    figures["p99_ms"] = plain.p99_ms
    for name, spell in spells.items():
        figures[f"p99_beside_{name}"] = spell.p99_ms / plain.p99_ms
        figures[f"longest_ms_beside_{name}"] = 1000 * max(spell.seconds)
    return figures


def store_in_pages(store: Store, table: Table) -> None:
    """As play would have left its log."""
    entries = table.unstored
    for revision, start in enumerate(range(0, len(entries), ENTRIES_A_PAGE), start=1):
        table.unstored = entries[start : start + ENTRIES_A_PAGE]
        store.save(change_of(table, revision))


def measure(database: str, tables: int, seconds: float) -> Figures:
    allow_files(10 * tables + 100)
    gc.disable()
    codes, long = lay(database, tables)[:tables], long_game(tables + 2, REPLAY_BYTES)
    store = Store(connect(database))
    store.keep_cards(long.cards)
    store_in_pages(store, long)
    size = len(store.log(long.code)) / 1e6
    store.engine.dispose()
    serve = ("-m", "twisted_skies", "serve", "--port", "0", "--database", database)
    with started(*serve) as (port, server):
        return {"replay_mb": size, **asyncio.run(play(port, server, codes, long.code, seconds))}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=15, help="for each kind of work")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        result = measure(str(Path(folder) / "games.sqlite"), options.tables, options.seconds)
    print("\n".join(f"{name:30}{value:>10.1f}" for name, value in result.items()))
