"""How long the first page's list of tables takes to read, among many stored games."""

import argparse
import tempfile
import time
import timeit
from pathlib import Path
from statistics import median

from growth import stock

from twisted_skies.app.db import adverts
from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.storage import Store
from twisted_skies.cards.files import built_in
from twisted_skies.table.model.record import Settings
from twisted_skies.table.play import lobby

_LISTED = 50


def milliseconds(database: str, games: int) -> float:
    stock(database, games)
    store, now = Store(connect(database)), time.time()
    for host in range(_LISTED):
        table = lobby.open_table(built_in(), Settings(), f"host-{host}", "Ada", now)
        table.set_advertised(on=True)
        store.save(change_of(table, 1))
    assert len(adverts.shown_to(store.engine, "", now)) == adverts.MOST_SHOWN
    times = timeit.repeat(lambda: adverts.shown_to(store.engine, "", now), number=1, repeat=200)
    store.engine.dispose()
    return round(1000 * median(times), 2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    for games in (100, parser.parse_args().games):
        with tempfile.TemporaryDirectory() as folder:
            print(f"among {games}: {milliseconds(str(Path(folder) / 'games.sqlite'), games)} ms")
