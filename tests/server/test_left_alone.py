"""What goes wrong with a server over a year."""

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

from tests.support.serving import COMMAND
from tests.support.storing import stored
from tests.support.wire import Client, play_out
from twisted_skies.app.db import backup, clubs
from twisted_skies.app.db.connection import connect, locate
from twisted_skies.app.db.storage import Store
from twisted_skies.modes.club import changes
from twisted_skies.server import addresses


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
