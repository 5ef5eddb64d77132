"""A server on PostgreSQL beside one on SQLite, taking turns under the same load."""

import argparse
import asyncio
import gc
import json
import tempfile
from contextlib import ExitStack
from pathlib import Path

from server import PAUSE, lay, started
from shortcuts import compare

from twisted_skies.server.running import allow_files


def measure(postgresql: str, tables: int, seconds: float) -> dict[str, float]:
    allow_files(20 * tables + 100)
    gc.disable()
    with ExitStack() as stack:
        folder, servers = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
        for database in (str(folder / "games.sqlite"), postgresql):
            codes = lay(database, tables)[:tables]
            serve = ("-m", "twisted_skies", "serve", "--port", "0", "--database", database)
            servers.append((*stack.enter_context(started(*serve)), codes))
        return asyncio.run(compare(servers, seconds, tables / PAUSE))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", help="the URL of a spare PostgreSQL database")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=54, help="for each server")
    options = parser.parse_args()
    print(json.dumps(measure(options.database, options.tables, options.seconds)))
