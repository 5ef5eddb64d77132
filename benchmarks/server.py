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
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from typing import Any

import psutil
from crowd import Echoes, Ledger, Line, Party, fetch
from tables import table_for

from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.storage import Store
from twisted_skies.app.rooms.audience import PAGES_AT_A_TIME
from twisted_skies.server.running import allow_files

PAUSE = 3.0
ROUNDS = 3
SOAK_PARTS = 5
Figures = dict[str, float]
Rhythm = tuple[Callable[[], Awaitable[None]], float]


@dataclass
class Spell:
    """How long each action of a stretch of play took, and the size of each update."""

    seconds: list[float] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    length: float = 0.0

    def __add__(self, more: "Spell") -> "Spell":
        return Spell(
            self.seconds + more.seconds, self.sizes + more.sizes, self.length + more.length
        )

    @property
    def p99_ms(self) -> float:
        return 1000 * quantiles(self.seconds, n=100)[98]

    @property
    def rate(self) -> float:
        return len(self.seconds) / self.length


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
    for table in tables:  # The game so far is one long page, which nobody should get on arrival.
        table.record.pages += PAGES_AT_A_TIME
    store.save(*(change_of(table, 2) for table in tables))
    store.engine.dispose()
    return [table.record.code for table in tables]


async def seated(parties: Sequence[Party | Echoes]) -> None:
    for start in range(0, len(parties), 25):
        await asyncio.gather(*(party.sit() for party in parties[start : start + 25]))


async def keep_acting(act: Callable[[], Awaitable[None]], pause: float, until: float) -> None:
    """On a fixed beat, so that a slow answer does not lighten the load."""
    due = time.monotonic() + Random().uniform(0, pause)
    while max(due, time.monotonic()) < until:
        await asyncio.sleep(due - time.monotonic())
        await act()
        due += pause


async def load(parties: Sequence[Party | Echoes], pause: float, seconds: float) -> Spell:
    ledger, begun = parties[0].ledger, time.monotonic()
    ledger.clear()
    await asyncio.gather(*(keep_acting(party.act, pause, begun + seconds) for party in parties))
    return Spell(ledger.seconds, ledger.sizes, time.monotonic() - begun)


async def beside(acts: list[Rhythm], parties: list[Party], seconds: float) -> Spell:
    others = [keep_acting(act, pause, time.monotonic() + seconds) for act, pause in acts]
    spell, _ = await asyncio.gather(load(parties, PAUSE, seconds), asyncio.gather(*others))
    return spell


async def beside_a_deaf_client(watched: Party, parties: list[Party], seconds: float) -> Spell:
    """It asks for the log again and again, so that its buffers fill and it is cut off."""
    path = f"/api/tables/{watched.code}/socket"
    deaf = await Line.open(watched.port, path, 9, watched.number, lambda _: None, deaf=True)

    async def ask() -> None:
        deaf.send(b'{"type": "Earlier", "before": 1000000}')

    spell = await beside([(watched.act, 0.2), (ask, 0.1)], parties, seconds)
    deaf.transport.abort()
    return spell


async def paced(parties: list[Party], hard: Party, watched: Party, seconds: float) -> Figures:
    """The three kinds of spell take turns, because a machine's speed drifts."""
    plain, with_bots, with_deaf = Spell(), Spell(), Spell()
    await beside([(hard.act, 0.0), (watched.act, 0.1)], parties, 2 * PAUSE)
    version = hard.scenes[0]["version"]
    for _ in range(ROUNDS):
        with_bots += await beside([(hard.act, 0.0)], parties, seconds / ROUNDS)
        with_deaf += await beside_a_deaf_client(watched, parties, seconds / ROUNDS)
        plain += await load(parties, PAUSE, seconds / ROUNDS)
    metrics = (await fetch(watched.port, "/metrics", None)).decode()
    cut_off = re.search(r'limited_total{limit="unsent_bytes"} (\d+)', metrics)
    return {
        "p99_ms": plain.p99_ms,
        "median_ms": 1000 * median(plain.seconds),
        "paced_actions_per_second": plain.rate,
        "median_bytes": median(plain.sizes),
        "mean_bytes": mean(plain.sizes),
        "share_under_1_kb": mean(size < 1000 for size in plain.sizes),
        "updates_an_action": len(plain.sizes) / len(plain.seconds),
        "p99_ms_beside_hard_bots": with_bots.p99_ms,
        "moves_at_their_table": hard.scenes[0]["version"] - version,
        "p99_ms_beside_a_deaf_client": with_deaf.p99_ms,
        "deaf_clients_cut_off": int(cut_off.group(1)) if cut_off else 0,
    }


async def saturated(parties: list[Party], size: float, seconds: float) -> Figures:
    ours, relayed, ledger = Spell(), Spell(), Ledger()
    with started(str(Path(__file__).with_name("relay.py")), str(round(size))) as (port, _):
        rooms = [Echoes(port, number, ledger) for number in range(len(parties))]
        await seated(rooms)
        for _ in range(ROUNDS):
            ours += await load(parties, 0.0, seconds / ROUNDS)
            relayed += await load(rooms, 0.0, seconds / ROUNDS / 3)
    return {
        "actions_per_second": ours.rate,
        "relay_actions_per_second": relayed.rate,
        "share_of_relay": ours.rate / relayed.rate,
    }


async def soaked(parties: list[Party], server: Any, seconds: float) -> Figures:
    """The players' work for an action hardly varies, so its CPU time shows the machine's speed."""
    served, played = sum(server.cpu_times()[:2]), time.process_time()
    spell = await load(parties, PAUSE, seconds)
    return {
        "p99_ms": spell.p99_ms,
        "cpu_ms": 1000 * (sum(server.cpu_times()[:2]) - served) / len(spell.seconds),
        "players_cpu_ms": 1000 * (time.process_time() - played) / len(spell.seconds),
        "rss_mb": server.memory_info().rss / 1e6,
    }


async def play(port: int, server: Any, codes: list[str], seconds: float, soak: float) -> Figures:
    ledger, count = Ledger(), len(codes) - 2
    parties = [Party(port, code, number, ledger) for number, code in enumerate(codes[:count])]
    hard = Party(port, codes[-2], count, Ledger(), people=1)
    watched = Party(port, codes[-1], count + 1, Ledger())
    await seated([*parties, hard, watched])
    figures = {"tables": count, **await paced(parties, hard, watched, seconds)}
    figures["rss_mb"] = server.memory_info().rss / 1e6
    figures["helpers_rss_mb"] = sum(each.memory_info().rss for each in server.children()) / 1e6
    for part in range(1, SOAK_PARTS + 1) if soak else ():
        found = await soaked(parties, server, soak / SOAK_PARTS)
        figures |= {f"soak_{part}_{name}": value for name, value in found.items()}
    figures |= await saturated(parties, figures["mean_bytes"], seconds)
    figures["games_finished"], figures["stories_read"] = ledger.games, ledger.stories
    for party in (*parties, hard, watched):
        party.leave()
    return figures


def measure(database: str, tables: int, seconds: float, soak: float) -> Figures:
    allow_files(10 * tables + 100)
    gc.disable()  # The players' own pauses would count against the server.
    codes = lay(database, tables)
    serve = ("-m", "twisted_skies", "serve", "--port", "0", "--database", database)
    with started(*serve) as (port, server):
        figures = asyncio.run(play(port, server, codes, seconds, soak))
    return {name: round(value, 3 if value < 10 else None) for name, value in figures.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=18, help="for each measure of latency")
    parser.add_argument("--soak", type=float, default=0, help="further seconds at the paced load")
    parser.add_argument("--database", help="a spare one; by default, a temporary SQLite file")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        where = options.database or str(Path(folder) / "games.sqlite")
        result = measure(where, options.tables, options.seconds, options.soak)
    table = "\n".join(f"{name:30}{value:>10,}" for name, value in result.items())
    print(json.dumps(result) if options.json else table)
