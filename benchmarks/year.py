"""A year of a busy club, on a simulated clock: the size of its database, month by month."""

import argparse
import json
import tempfile
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from msgspec.structs import replace
from sqlalchemy import update

from twisted_skies.app.db import clubs, expiry, last_visits, lives, logbooks
from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect, writing
from twisted_skies.app.db.running_time import Reading
from twisted_skies.app.db.schema import running_time
from twisted_skies.app.db.storage import Store
from twisted_skies.app.rooms.results import additions_for
from twisted_skies.cards.files import built_in
from twisted_skies.modes.campaign.voyages import BUILT_IN
from twisted_skies.modes.club import changes
from twisted_skies.modes.results import result_of
from twisted_skies.table import autopilot
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.record import Chair, Scenario, Settings
from twisted_skies.table.play import lobby
from twisted_skies.table.table import Table

MEMBERS = [f"member {number}" for number in range(24)]
DAILY = {"over": 12, "playing": 1, "lobby": 2}
SET = "imperial-2"


def played(stage: str) -> tuple[bytes, list[Entry]]:
    """Playing every game would take hours, so a few are stored over and over, by other players."""
    table = lobby.open_table(built_in(SET), Settings(pace="instant", sets=(SET,)), "x", "X", 0.0)
    table.set_scenario(Scenario("club", "club", "The club"))
    if stage != "lobby":
        table.arrange([replace(table.record.chairs[0], away=stage == "over")])
        lobby.start(table)
        while (due := autopilot.carry_on(table)) != autopilot.NEVER:
            table.now = due
    return table.write(), table.unstored


def one_day(store: Store, games: dict[str, list[tuple[bytes, list[Entry]]]], now: float) -> None:
    engine, random = store.engine, Random(now)
    for stage, count in DAILY.items():
        for record, entries in random.choices(games[stage], k=count):
            table = Table(Table.read(record), built_in(SET), now)
            table.take_code(lobby.new_code())
            table.arrange([Chair(owner, owner) for owner in random.sample(MEMBERS, 4)])
            table.unstored = entries
            store.keep_cards(table.cards, table.cards_key)
            store.save(change_of(table, 1))
            if result := result_of(table, entries, now):
                logbooks.enter(
                    engine, table.code, result, partial(additions_for, campaign=BUILT_IN)
                )
    store.keep_cards(replace(built_in(SET), name=f"Uploaded at {now}"))
    last_visits.note_visits(engine, MEMBERS)


def sweep(store: Store, clock: Reading) -> None:
    engine = store.engine
    with writing(engine) as connection:
        connection.execute(update(running_time).values(seconds=clock.now))
    expiry.delete_finished(store, clock)
    expiry.delete_abandoned(store, expiry.abandoned(engine, clock), clock)
    expiry.delete_the_rest(engine, expiry.unused_cards(engine, clock), clock)


def year(path: Path, days: int, keep_days: float | None) -> dict[int, int]:
    store, sizes = Store(connect(str(path))), {}
    club = changes.found("The club", MEMBERS[0], MEMBERS[0])
    for owner in MEMBERS:
        changes.apply(club, owner, changes.JoinClub(owner), 0.0)
    clubs.add(store.engine, "club", club)
    games = {stage: [played(stage) for _ in range(count)] for stage, count in DAILY.items()}
    for day in range(1, days + 1):
        now = 1_800_000_000.0 + day * lives.DAY
        with patch("time.time", return_value=now):
            one_day(store, games, now)
            sweep(store, Reading(day * lives.DAY, 0, keep_days))
        if day % 30 == 0:
            sizes[day] = path.stat().st_size // 1_000_000
    return sizes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=360)
    parser.add_argument("--keep-days", type=float, help="as for serve")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sizes = year(Path(folder, "club.sqlite"), given.days, given.keep_days)
    print(json.dumps({"mb_by_day": sizes}))
