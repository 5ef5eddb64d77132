"""What goes wrong with a server over a year, and what it deletes."""

import io
import json
import socket
import subprocess
import sys
import tarfile
import time
from pathlib import Path
from random import Random

import psycopg
import pytest
from sqlalchemy import func, select

from tests.support.modes import finished
from tests.support.serving import COMMAND
from tests.support.wire import Client, play_out
from twisted_skies.cards.files import built_in
from twisted_skies.modes.club import changes
from twisted_skies.server import addresses
from twisted_skies.server.api.workshop_jobs import prepare
from twisted_skies.server.db import (
    backup,
    clubs,
    devices,
    documents,
    expiry,
    lives,
    logbooks,
    schema,
)
from twisted_skies.server.db.changes import change_of
from twisted_skies.server.db.connection import connect, locate
from twisted_skies.server.db.storage import Store
from twisted_skies.server.protocol.limits import Limits
from twisted_skies.table.model.record import Settings
from twisted_skies.table.play import lobby
from twisted_skies.workshop.documents import Deck

DAY = lives.DAY


def stored(store, owner, now, stage="lobby"):
    table = lobby.open_table(built_in(), Settings(2, pace="instant"), owner, "Ada", now)
    if stage != "lobby":
        lobby.start(table)
    if stage == "over":
        finished(table)
    store.keep_cards(table.cards, table.cards_key)
    store.save(change_of(table, 1))
    return table


def sweep(store, now):
    warned = expiry.to_warn(store.engine, now)
    expiry.delete_tables(store, expiry.expired(store.engine, now), now)
    expiry.delete_the_rest(store.engine, expiry.unused_cards(store.engine, now), now)
    return warned


def rows(store):
    with store.engine.connect() as connection:
        count = {
            name: connection.scalar(select(func.count()).select_from(table))
            for name, table in schema.metadata.tables.items()
        }
    return {name: number for name, number in count.items() if number}


def test_an_idle_table_goes_only_a_fortnight_after_its_warning(database):
    store, now = Store(connect(database)), time.time()
    idle, played_on = stored(store, "ada", now), stored(store, "bram", now, "playing")
    assert sweep(store, now + 15 * DAY) == []
    # The server was off from then until both were overdue.
    assert sorted(sweep(store, now + 200 * DAY)) == [("ada", idle.code), ("bram", played_on.code)]
    assert store.games_of("ada")[0].expires == pytest.approx(now + 214 * DAY)
    played_on.now = now + 210 * DAY
    store.save(change_of(played_on, 2))
    assert (sweep(store, now + 213 * DAY), rows(store)["tables"]) == ([], 2)
    sweep(store, now + 215 * DAY)
    assert (store.load(idle.code), rows(store)["tables"], rows(store)["card_sets"]) == (None, 1, 1)


def test_a_finished_game_stays_while_it_is_among_a_players_latest(database, monkeypatch):
    monkeypatch.setattr(lives, "GAMES_A_DEVICE", 2)
    store, now = Store(connect(database)), time.time()
    games = [stored(store, owner, now + number, "over") for number, owner in enumerate("baaa")]
    sweep(store, now + 100 * DAY)
    assert rows(store)["tables"] == 4, "none is in a log yet"
    for game in games:
        logbooks.enter(store.engine, game.code, None, {})
    sweep(store, now + 89 * DAY)
    assert rows(store)["tables"] == 4
    sweep(store, now + 91 * DAY)
    assert [bool(store.load(game.code)) for game in games] == [True, False, True, True]


def test_nothing_is_left_of_a_device_that_never_comes_back(database):
    store, now = Store(connect(database)), time.time()
    engine, game = store.engine, stored(store, "ada", now, "over")
    logbooks.enter(engine, game.code, None, {})
    store.keep_cards(built_in("overgrowth"))
    documents.save(
        engine,
        documents.Saving("a" * 20, "ada", 0, now),
        prepare(Deck(name="Mine")),
        {"a.jpg": b"1"},
        Limits(),
    )
    clubs.add(engine, "key", changes.found("Fridays", "ada", "Ada"))
    devices.note_visits(engine, ["ada"], now)
    sweep(store, now + 399 * DAY)
    assert {"documents", "pictures", "clubs", "tables"} <= rows(store).keys()
    for _ in range(2):
        sweep(store, now + 401 * DAY)
    assert rows(store) == {}


@pytest.mark.slow
def test_a_second_server_on_one_file_is_refused(server):
    second = [*COMMAND, "serve", "--port", "0", "--database", str(server.database)]
    refused = subprocess.run(second, capture_output=True, text=True, timeout=60)
    assert (refused.returncode, "Another server is using" in refused.stderr) == (2, True)


@pytest.mark.slow
def test_damage_is_told_to_players_and_operators_and_no_backup_is_made_of_it(serve, tmp_path):
    path = tmp_path / "damaged.sqlite"
    store = Store(connect(str(path)))
    code = stored(store, "ada", time.time(), "playing").code
    store.engine.dispose()
    data = bytearray(path.read_bytes())
    start = data.index(b'"factions"') // 4096 * 4096
    data[start : start + 8 * 4096] = bytes(8 * 4096)
    path.write_bytes(data)
    with pytest.raises(ValueError, match="is damaged"):
        backup.copy(str(path), tmp_path / "copy.sqlite")
    with (tmp_path / "log").open("w") as log:
        server = serve(path, log=log)
        assert "is damaged" in server.call("GET", f"/api/tables/{code}/qr.svg").json()["error"]
    assert server.metric("database_damaged") == 1 and "damaged" in (tmp_path / "log").read_text()


@pytest.mark.parametrize(
    "address",
    [
        "postgres://ada:hush@one:5432,two:5433/skies",
        "host=one,two port=5432,5433 user=ada password=hush dbname=skies",
        "postgresql+psycopg:///skies?host=one,two&port=5432,5433&user=ada&password=hush",
    ],
)
def test_an_address_is_read_as_libpq_reads_it(address):
    url = locate(address)
    assert (url.username, url.password, url.database, dict(url.query)) == (
        "ada",
        "hush",
        "skies",
        {"host": "one,two", "port": "5432,5433"},
    )


@pytest.mark.parametrize("password", ["hu@sh", "hu/sh", "hu%sh"])
def test_a_password_that_spoils_its_address_is_not_printed(password):
    with pytest.raises(ValueError, match="write @ as %40") as refusal:
        connect(f"postgresql://ada:{password}@127.0.0.1/skies")
    assert "hu" not in str(refusal.value) and "sh@" not in str(refusal.value)


def test_a_sql_ascii_database_of_an_ordinary_user_serves(postgres):
    root = postgres.new_database()
    with psycopg.connect(root, autocommit=True) as connection:
        connection.execute("CREATE USER plain")
        connection.execute(
            "CREATE DATABASE plain OWNER plain ENCODING SQL_ASCII TEMPLATE template0 LOCALE 'C'"
        )
    engine = connect(f"postgresql://plain@127.0.0.1:{postgres.port}/plain")
    clubs.add(engine, "key", changes.found("Żółć", "ada", "Ada"))
    assert clubs.of(engine, "ada")[0].name == "Żółć"


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="no IPv6")
def test_listening_on_every_ipv6_address_takes_ipv4_too():
    with addresses.listen("::", 0) as listener:
        assert listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY) == 0


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.run(
        ["git", "archive", "00cc627", "src"], cwd=Path(__file__).parents[2], capture_output=True
    )
    if archive.returncode:
        pytest.skip("this checkout does not have the project's history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as source:
        source.extractall(folder, filter="data")
    page = folder / "src/twisted_skies/server/static/index.html"
    page.parent.mkdir()
    page.touch()
    start = f"import sys; sys.path.insert(0, {str(folder / 'src')!r})\n"
    start += "from twisted_skies.cli import main; main()"
    return sys.executable, "-c", start


@pytest.mark.slow
def test_a_server_of_the_first_release_is_upgraded_in_the_middle_of_a_game(
    serve, database, first_release
):
    server = serve(database, command=first_release)
    assert server.call("GET", "/api/log").status_code == 404
    code = server.call(
        "POST", "/api/tables", 0, json={"settings": {"seats": 3, "pace": "instant"}}
    ).json()["code"]
    ada, bram = Client(server, code, 0), Client(server, code, 1)
    assert bram.ask({"type": "Sit", "name": "Bram"}) is None and ada.ask({"type": "Start"}) is None
    assert ada.ask({"type": "Say", "text": "Before the upgrade"}) is None
    hand = ada.scene["view"]["hand"]
    server.kill()
    server.command = COMMAND
    server.start()
    ada, bram = Client(server, code, 0), Client(server, code, 1)
    assert ada.scene["view"]["hand"] == hand and "Before the upgrade" in json.dumps(bram.entries)
    play_out([ada, bram], Random(0))
    log = server.call("GET", "/api/log", 1, timeout=60).json()["book"]
    assert [game["code"] for game in log["games"]] == [code]
