"""What a server keeps, what `--keep-days` deletes, and the clock that it goes by."""

import asyncio
import lzma
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import msgspec
import pytest
from msgspec.structs import replace
from sqlalchemy import func, select, update

from tests.support.storing import stored
from twisted_skies.app.api.workshop_jobs import prepare_deck
from twisted_skies.app.db import (
    clubs,
    dailies,
    documents,
    expiry,
    last_visits,
    logbooks,
    running_time,
    schema,
    subscriptions,
    waiting_pushes,
)
from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect, writing
from twisted_skies.app.db.database import Database
from twisted_skies.app.db.devices import Identity
from twisted_skies.app.db.lives import DAY
from twisted_skies.app.db.running_time import Ticker
from twisted_skies.app.db.storage import Store
from twisted_skies.app.db.subscriptions import Subscriber
from twisted_skies.app.protocol.limits import Limits
from twisted_skies.app.protocol.messages import Subscription
from twisted_skies.app.rooms.sweeper import Sweeper
from twisted_skies.cards.files import built_in
from twisted_skies.modes.club import changes
from twisted_skies.server.push import news
from twisted_skies.table.model.intents import Sit
from twisted_skies.table.model.log import Said
from twisted_skies.table.model.record import Scenario
from twisted_skies.table.play import lobby
from twisted_skies.workshop.documents import Deck

KEYS = {"p256dh": "A" * 87, "auth": "A" * 22}


@pytest.fixture
def store(database):
    opened = Store(connect(database))
    yield opened
    opened.engine.dispose()


@pytest.fixture
def clocks(monkeypatch):
    clocks = SimpleNamespace(date=time.time(), steady=0.0)
    fake = SimpleNamespace(time=lambda: clocks.date, monotonic=lambda: clocks.steady)
    monkeypatch.setattr(running_time, "time", fake)
    return clocks


def sweep(store, keep_days, after_days=0):
    """A server runs for so many more days. Returns whom it then warns, and of which game."""
    Ticker(store.engine, keep_days).tick()
    with writing(store.engine) as connection:
        later = schema.running_time.c.seconds + after_days * DAY
        connection.execute(update(schema.running_time).values(seconds=later))
    rooms, door = Mock(open={}), Mock(visitors=set())
    for work in (Sweeper.delete_finished, Sweeper.expire):
        asyncio.run(work(Sweeper(Database(store.engine), time.time, rooms, door, None, keep_days)))
    warned = []
    while push := waiting_pushes.next_due(store.engine, time.time()):
        assert news.message(news.of(store, push), "en")["title"] == "A game will be deleted"
        waiting_pushes.remove(store.engine, push)
        warned.append((push.owner, push.code))
    return sorted(warned)


def subscribe(store, *owners):
    for owner in owners:
        browser = {"endpoint": f"https://push.test/{owner}", "keys": KEYS}
        subscriber = Subscriber(msgspec.convert(browser, Subscription), "localhost")
        subscriptions.add(store.engine, Identity(owner, owner), subscriber)


def rows(store):
    with store.engine.connect() as connection:
        count = {
            name: connection.scalar(select(func.count()).select_from(table))
            for name, table in schema.metadata.tables.items()
        }
    return {name: number for name, number in count.items() if number and name != "running_time"}


def one_of_everything(store):
    engine, now = store.engine, time.time()
    over, playing = stored(store, "ada", now, "over"), stored(store, "ada", now, "playing")
    logbooks.enter(engine, over.code, None, {})
    upload = store.keep_cards(replace(built_in(), name="Uploaded"))
    saving = documents.Saving("a" * 20, "ada", 0, now)
    documents.save(engine, [(saving, prepare_deck(Deck(name="Mine")))], {"a.jpg": b"1"}, Limits())
    clubs.add(engine, "key", changes.found("Fridays", "ada", "Ada"))
    dailies.begin(engine, "2027-01-01", "ada", over.code, "Ada")
    last_visits.note_visits(engine, ["ada"])
    subscribe(store, "ada")
    return lambda: {
        name
        for name, there in {
            "finished": store.load(over.code),
            "board": "dailies" in rows(store),
            "unfinished": store.load(playing.code),
            "upload": Store(engine).cards(upload),
            "player": {"documents", "pictures", "clubs"} <= rows(store).keys(),
        }.items()
        if there
    }


def test_by_default_nothing_is_deleted_and_nobody_is_told_that_it_will_be(store):
    one_of_everything(store)
    before = rows(store)
    assert [sweep(store, None, days) for days in (170, 15, 36500)] == [[], [], []]
    assert rows(store) == before
    assert [game.expires for game in store.games_of("ada")] == [None, None]


def test_only_empty_lobbies_try_outs_and_their_copies_of_cards_go_by_default(store):
    empty, tried, joined, left, spoken, decked = (stored(store, "ada", 0.0) for _ in range(6))
    tried.set_scenario(Scenario("try_out", "", "Trying a card"))
    tried.use(replace(built_in(), name="Tried"))
    store.keep_cards(tried.cards, tried.cards_key)
    lobby.start(tried)
    for table in (joined, left):
        lobby.handle(table, "bram", Sit("Bram"))
    spoken.tell(Said(0, "Ada", "Eight o'clock?"))
    decked.record.chairs[0].deck = "1 The Magpie"
    store.save(*(change_of(table, 2) for table in (tried, joined, left, spoken, decked)))
    lobby.unseat(left, left.record.chairs[1], "bram")
    store.save(change_of(left, 3))
    sweep(store, None, 29)
    assert (rows(store)["tables"], rows(store)["card_sets"]) == (6, 2)
    sweep(store, None, 2)
    assert (store.load(empty.code), store.load(tried.code)) == (None, None)
    assert (rows(store)["tables"], rows(store)["card_sets"]) == (4, 1)


def test_an_upload_is_kept_though_a_lobby_had_the_same_cards(store):
    table = stored(store, "ada", 0.0)
    assert store.keep_cards(table.cards) == table.cards_key
    sweep(store, None, 2)
    store.keep_cards(table.cards, table.cards_key)
    sweep(store, None, 999)
    assert rows(store) == {"card_sets": 1}


@pytest.mark.parametrize(
    ("keep_days", "goes"),
    [
        (7, {7: {"finished"}, 30: {"board"}, 180: {"unfinished", "upload"}, 400: {"player"}}),
        (500, {500: {"finished", "board", "unfinished", "upload", "player"}}),
    ],
)
def test_keep_days_deletes_each_thing_in_its_time(store, keep_days, goes):
    sweep(store, keep_days, 1000)
    kept, age = one_of_everything(store), 0
    expected = set().union(*goes.values())
    for day, going in goes.items():
        sweep(store, keep_days, day - 0.5 - age)
        assert kept() == expected
        sweep(store, keep_days, 1)
        expected, age = expected - going, day + 0.5
        assert kept() == expected
    assert rows(store) == {}


def test_a_visit_keeps_a_players_things(store):
    kept = one_of_everything(store)
    sweep(store, 30, 399)
    last_visits.note_visits(store.engine, ["ada"])
    sweep(store, 30, 399)
    assert kept() == {"player"}


def test_a_finished_game_waits_until_it_is_in_its_players_logs(store):
    game = stored(store, "ada", 0.0, "over")
    sweep(store, 0, 999)
    assert store.load(game.code)
    logbooks.enter(store.engine, game.code, None, {})
    sweep(store, 0)
    assert not store.load(game.code)


def test_an_unfinished_game_goes_a_fortnight_after_one_warning_unless_it_is_played(store):
    idle, played = (stored(store, owner, 0.0, "playing") for owner in ("ada", "bram"))
    subscribe(store, "ada", "bram")
    assert sweep(store, 30, 165) == []
    assert sweep(store, 30, 1) == [("ada", idle.code), ("bram", played.code)]
    assert store.games_of("ada")[0].expires == pytest.approx(time.time() + 14 * DAY, abs=60)
    store.save(change_of(played, 2))
    assert [expiry.is_near(store.engine, each.code) for each in (idle, played)] == [True, False]
    assert (sweep(store, 30, 13), rows(store)["tables"]) == ([], 2)
    assert sweep(store, 30, 2) == []
    assert (bool(store.load(idle.code)), bool(store.load(played.code))) == (False, True)


@pytest.mark.parametrize("cause", ["a new option", "a later date", "an earlier date"])
def test_after_a_break_people_have_a_fortnight_to_come_back(store, clocks, cause):
    kept = one_of_everything(store)
    everything = kept()
    sweep(store, None, 1000)
    if cause != "a new option":
        with writing(store.engine) as connection:
            connection.execute(update(schema.running_time).values(keep_days=30))
        clocks.date += 401 * DAY if cause == "a later date" else -401 * DAY
    assert len(sweep(store, 30)) == 1
    (expires,) = (game.expires for game in store.games_of("ada") if game.stage == "playing")
    assert expires == pytest.approx(time.time() + 14 * DAY, abs=60)
    sweep(store, 30, 13.9)
    assert kept() == everything
    sweep(store, 30, 0.2)
    assert kept() == set()


def test_the_warning_is_withdrawn_with_the_option(store):
    stored(store, "ada", 0.0, "playing")
    sweep(store, 30, 170)
    sweep(store, None)
    assert store.games_of("ada")[0].expires is None


def test_running_time_is_counted_once_by_many_servers_whatever_the_date(store, clocks):
    servers = [Ticker(store.engine, 30) for _ in range(3)]
    for step in range(31):
        clocks.steady, clocks.date = 20.0 * step, clocks.date + (-1) ** step * step * 99 * DAY
        reading = servers[step % 3].tick()
    assert reading.now == 600
    for _ in range(3):  # The one that was counting has stopped.
        clocks.steady += 60
        reading = servers[1].tick()
    assert reading.now == 720


def test_time_spent_stopped_or_asleep_is_not_counted(store, clocks):
    Ticker(store.engine, 30).tick()
    clocks.steady += 401 * DAY
    restarted = Ticker(store.engine, 30)
    assert restarted.tick().now == 0
    clocks.steady += 401 * DAY
    assert restarted.tick().now == 300


@pytest.mark.parametrize("keep_days", [None, 30])
def test_dates_of_expiry_in_an_older_database_do_no_harm(tmp_path, keep_days):
    sample = Path(__file__).parents[2] / "samples/database-5.sql.xz"
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as old:
        old.executescript(lzma.decompress(sample.read_bytes()).decode())
        old.executescript(
            "UPDATE tables SET expires = 1, warned = 1, logged = 1;"
            "INSERT INTO devices SELECT DISTINCT owner, 1 FROM players;"
            "UPDATE card_sets SET expires = 1; UPDATE dailies SET day = '2001-01-01'"
        )
    store = Store(connect(str(tmp_path / "old.sqlite")))
    before = rows(store)
    assert {"tables", "card_sets", "dailies", "documents", "clubs", "last_visits"} <= before.keys()
    assert (sweep(store, keep_days, 29), rows(store)) == ([], before)
