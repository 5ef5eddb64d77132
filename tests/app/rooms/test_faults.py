"""Whatever goes wrong, no acknowledged action is lost and every game can be finished."""

import json
import resource
import signal
import subprocess
import time
from random import Random

import httpx
import psutil
import pytest
from sqlalchemy import update

from tests.support.crashes import kill_and_restart, survive
from tests.support.programs import Postgres
from tests.support.serving import COMMAND, PASS, POSITION, RIGGED, soon
from tests.support.wire import Client, play_out
from twisted_skies import Game
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.schema import tables

RESUME, GIVE_UP = {"type": "AfterFault"}, {"type": "AfterFault", "give_up": True}


@pytest.mark.slow
def test_killed_and_restarted_under_play(server):
    signals = iter([signal.SIGKILL, signal.SIGTERM, signal.SIGKILL])

    def stop(server):
        server.process.send_signal(next(signals))
        server.process.wait(10)
        kill_and_restart(server)

    games, acknowledged = survive(3, server, stop)
    assert games >= 2 and acknowledged > 100


def test_a_worker_is_killed_under_play(serve, postgres):
    server, killed = serve(postgres.new_database(), "--workers", "2"), []

    def kill_a_worker(server):
        def players(process):
            return sum(c.laddr.port == server.port for c in process.net_connections())

        killed.append(max(psutil.Process(server.process.pid).children(), key=players))
        assert players(killed[-1]) > 1
        killed[-1].kill()

    assert survive(2, server, kill_a_worker)[0] >= 2
    assert len(killed) == 2


def test_postgresql_crashes_under_play(serve):
    own = Postgres()

    def crash(server):
        own.crash()
        time.sleep(0.5)
        own.start()

    try:
        assert survive(2, serve(own.new_database(), "--workers", "2"), crash)[0] >= 2
    finally:
        own.remove()


def test_a_worker_that_starts_while_postgresql_is_down_waits_for_it(serve, tmp_path):
    own, log = Postgres(), tmp_path / "log"
    try:
        with log.open("w") as file:
            server = serve(own.new_database(), "--workers", "2", log=file)
        own.crash()
        soon(lambda: "waiting to start" in log.read_text())
        own.start()
        assert server.call("GET", "/api/tables", 0, timeout=30).json() == []
    finally:
        own.remove()


@pytest.mark.slow
def test_with_the_database_locked_a_move_is_refused_and_can_be_made_later(serve, database):
    server = serve(database)
    code = server.lay(["Ada", "Bram"], POSITION)
    ada = Client(server, code, 0)
    with connect(database).connect().execution_options(writing=True) as other_program:
        other_program.execute(update(tables).values(updated=0))
        assert "could not store" in ada.ask(PASS)
    assert Client(server, code, 0).scene["view"]["phase"] == "first_drop"
    assert (ada.ask(PASS), ada.scene["view"]["phase"]) == (None, "open_trading")


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_with_the_disk_full_a_move_is_refused_and_the_game_is_finished_later(serve):
    server = serve(log=subprocess.DEVNULL)
    code = server.lay(["Ada", "Bram"], POSITION)
    ada, bram = Client(server, code, 0), Client(server, code, 1)
    before = ada.catch_up()
    room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
    assert "could not store" in ada.ask(PASS)
    assert ada.catch_up() == before == Client(server, code, 0).scene
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
    play_out([ada, bram], Random(0))
    assert server.metric("storage_errors_total") == 1


def test_a_damaged_table_says_so_and_the_others_play_on(serve, database):
    server = serve(database)
    code, damaged = (server.lay(["Ada", "Bram"], POSITION) for _ in range(2))
    with connect(database).begin() as connection:
        connection.execute(update(tables).filter_by(code=damaged).values(record=b"{}", due=1.0))
    assert Client(server, damaged, 0).greeting["reason"]["code"] == "damaged_table"
    assert Client(server, code, 0).ask(PASS) is None


def test_an_exception_in_the_engine_stops_one_table_which_offers_its_file(serve):
    server = serve(command=RIGGED)
    seats = [POSITION["seats"][0], {"ship": "the-vigil", "hand": ["heavy-revolver"]}]
    code = server.lay(["Ada", "Bram"], {**POSITION, "attempter": 1, "seats": seats})
    other = server.lay(["Ada", "Bram"], {**POSITION, "attempter": 1})
    ada, bram = Client(server, code, 0), Client(server, code, 1)
    assert "went wrong" in bram.ask(PASS)
    assert ada.catch_up()["fault"] == "halted" and "error" in bram.ask(PASS)
    assert Client(server, other, 1).ask(PASS) is None

    address = f"{server.url}/api/tables/{code}/game.json"
    assert httpx.get(address, trust_env=False).status_code == 400
    assert "Only the host" in bram.ask(GIVE_UP)
    assert ada.ask(GIVE_UP) is None
    saved = json.dumps(httpx.get(address, trust_env=False).json()["saved_game"])
    assert Game.loads(saved).position()["seats"][1]["hand"] == ["heavy-revolver"]
    assert "not stopped" in bram.ask(RESUME)


def test_after_an_exception_in_a_bot_the_game_can_go_on(serve):
    server = serve(command=RIGGED)
    ada = Client(server, server.lay(["Ada"], {**POSITION, "attempter": 1}, bot="easy"), 0)
    assert (ada.scene["fault"], server.metric("faults_total")) == ("halted", 1)
    assert ada.ask(RESUME) is None
    soon(lambda: ada.catch_up()["view"]["attempter"] == 0)


@pytest.mark.slow
def test_a_backup_of_a_running_server_restores(serve, tmp_path):
    server, copy = serve(), tmp_path / "copy.sqlite"
    code = server.lay(["Ada", "Bram"], POSITION)
    ada = Client(server, code, 0)
    ada.ask(PASS)
    backup = [*COMMAND, "backup", "--database", str(server.database), "--out"]
    made = subprocess.run([*backup, str(copy)], capture_output=True, text=True)
    assert "Copied 1 table" in made.stdout
    assert subprocess.run([*backup, str(server.database)], capture_output=True).returncode == 2
    view = ada.catch_up()["view"]
    assert ada.ask(PASS) is None

    restored = serve(copy)
    players = [Client(restored, code, seat) for seat in range(2)]
    assert players[0].scene["view"] == view
    play_out(players, Random(1))
