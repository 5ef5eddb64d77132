"""What each of the server's speed tricks saves: the same load on a server with it and one without.

The two take turns in short spells, and the measure is the server's CPU time for each action.
"""

import argparse
import asyncio
import gc
import json
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest.mock import patch

from crowd import Ledger, Party
from server import Spell, lay, load, seated, started

from twisted_skies import cli
from twisted_skies.app.db import commit_queue
from twisted_skies.engine.host.prospects import ProspectBuilder
from twisted_skies.server import running

ROUNDS = 6
WARMING_SECONDS = 6
ACTIONS_A_SECOND = 250


def _fresh_prospects(builder: Any, game: Any, build: Any = ProspectBuilder.prospects) -> Any:
    return build(ProspectBuilder(builder._seat), game)


WITHOUT: dict[str, Callable[[], Any]] = {
    "nothing": ExitStack,
    "reusing_prospects": lambda: patch.object(ProspectBuilder, "prospects", _fresh_prospects),
    "spacing_commits": lambda: patch.object(commit_queue, "_GATHERING_SECONDS", 0.0),
    "rare_collections": lambda: patch.object(running, "COLLECTION_THRESHOLDS", gc.get_threshold()),
}


async def compare(
    servers: list[tuple[int, Any, list[str]]], seconds: float, rate: float = ACTIONS_A_SECOND
) -> dict[str, float]:
    """The second server's CPU time and p99, as multiples of the first's."""
    crowds = []
    for port, _, codes in servers:
        ledger = Ledger()
        crowds.append([Party(port, code, number, ledger) for number, code in enumerate(codes)])
        await seated(crowds[-1])
        await load(crowds[-1], len(codes) / rate, WARMING_SECONDS)
    spells, spent = [Spell(), Spell()], [0.0, 0.0]
    for turn in range(2 * ROUNDS):
        side = turn % 2
        process, crowd = servers[side][1], crowds[side]
        before = sum(process.cpu_times()[:2])
        spells[side] += await load(crowd, len(crowd) / rate, seconds / ROUNDS)
        spent[side] += sum(process.cpu_times()[:2]) - before
    for party in (*crowds[0], *crowds[1]):
        party.leave()
    usual, plain = (cpu / len(spell.seconds) for cpu, spell in zip(spent, spells, strict=True))
    return {
        "cpu": round(plain / usual, 2),
        "p99": round(spells[1].p99_ms / spells[0].p99_ms, 2),
        "first_p99_ms": round(spells[0].p99_ms),
    }


def measure(trick: str, tables: int, seconds: float) -> dict[str, float]:
    with ExitStack() as stack:
        folder, servers = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
        for side, left_out in enumerate(("nothing", trick)):
            database = str(folder / f"{side}.sqlite")
            codes = lay(database, tables)[:tables]
            serve = ("serve", "--port", "0", "--database", database)
            servers.append((*stack.enter_context(started(__file__, left_out, *serve)), codes))
        return asyncio.run(compare(servers, seconds))


if __name__ == "__main__" and sys.argv[2:3] == ["serve"]:
    with WITHOUT[sys.argv.pop(1)]():
        cli.main()
elif __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tricks", nargs="*", default=list(WITHOUT))
    parser.add_argument("--tables", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=20, help="for each server")
    options = parser.parse_args()
    running.allow_files(20 * options.tables)
    gc.disable()
    for name in options.tricks:
        print(f"without {name:24}", json.dumps(measure(name, options.tables, options.seconds)))
