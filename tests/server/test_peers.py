"""Two servers on one PostgreSQL database."""

import json

import pytest

from tests.support.serving import PASS, POSITION, soon
from tests.support.wire import Client
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.storage import Store
from twisted_skies.table.table import Table


@pytest.fixture
def pair(serve, postgres):
    database = postgres.new_database()
    return serve(database), serve(database)


def connected(client):
    return [chair["connected"] for chair in client.catch_up()["chairs"]]


def test_moves_and_presence_reach_the_other_server_and_each_move_is_made_once(pair):
    code = pair[0].lay(["Ada", "Bram"], POSITION)
    ada, twin, bram = Client(pair[0], code, 0), Client(pair[1], code, 0), Client(pair[1], code, 1)
    soon(lambda: connected(ada) == [True, True])

    for client, request in [(each, each.request(PASS)) for each in (ada, twin)]:
        client.socket.send(json.dumps(request))
    refusals = [each.until("Reply")["refusal"] for each in (ada, twin)]
    assert refusals.count(None) == 1 and any("moved on" in each for each in refusals if each)
    soon(lambda: bram.catch_up()["view"]["phase"] == "open_trading")

    for number in range(5):
        for client in (ada, bram):
            client.socket.send(json.dumps(client.request({"type": "Say", "text": str(number)})))
    for client in (ada, bram):
        assert [client.until("Reply")["refusal"] for _ in range(5)] == [None] * 5

    def chat(client):
        client.catch_up()
        return [entry for entry in client.entries if entry["type"] == "Said"]

    soon(lambda: len(chat(ada)) == len(chat(bram)) == 10)
    assert chat(ada) == chat(bram)

    pair[1].kill()
    soon(lambda: connected(ada) == [True, False])


def test_bots_carry_on_when_their_server_dies_though_nobody_is_connected(pair):
    position = {
        "attempter": 1,
        "seats": [
            POSITION["seats"][0],
            {"ship": "the-magpie", "hand": ["brother-cudgel", "novice-wick"]},
        ],
    }
    code, store = pair[0].lay(["Ada"], position, pace="slow"), Store(connect(pair[0].database))
    assert Client(pair[0], code, 0).scene["view"]["attempter"] == 1
    pair[0].kill()
    left = store.load(code)
    assert left.due
    soon(lambda: store.load(code).due is None)
    assert Table.read(store.load(code).record).version > Table.read(left.record).version


def test_a_server_stops_cleanly_though_it_cannot_say_who_has_left(serve, postgres, tmp_path):
    database = postgres.new_database()
    with (tmp_path / "log").open("w") as log:
        server = serve(database, log=log)
    code = server.lay(["Ada", "Bram", "Cleo"])
    clients = [Client(server, code, seat) for seat in range(3)]
    assert all(chair["connected"] for chair in clients[-1].scene["chairs"])
    with connect(database).begin() as connection:
        connection.exec_driver_sql("LOCK TABLE visits")
        server.process.terminate()
        server.process.wait(20)
    assert '"ERROR"' not in (tmp_path / "log").read_text()
