"""Tables for strangers, and removing a guest, on real servers."""

import time

import pytest
from websockets.exceptions import ConnectionClosed

from tests.compatibility.test_stored_formats import restored
from tests.support.serving import soon
from tests.support.storing import stored
from tests.support.wire import Client
from twisted_skies.app.db import adverts
from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.storage import Store
from twisted_skies.table.model import timing

pytestmark = pytest.mark.slow


def listed(server, seats=3):
    body = {"name": "Ada", "settings": {"seats": seats}}
    code = server.call("POST", "/api/tables", 0, json=body).json()["code"]
    host = Client(server, code, 0)
    assert shown(server, 1) == []
    assert host.ask({"type": "Advertise"}) is None
    return code, host


def shown(server, device):
    return [each["free"] for each in server.call("GET", "/api/adverts", device).json()]


def join(server, code, device):
    return server.call("POST", f"/api/adverts/{code}", device, json={"name": "Bram"})


def sign_in(server, known, new):
    key = server.call("POST", "/api/log/link", known).json()["link"].partition("#key=")[2]
    assert server.call("POST", "/api/log/adopt", new, json={"key": key}).is_success


def is_turned_away(server, code, device, query=""):
    greeting = Client(server, code, device, query).greeting
    return greeting == {"type": "Trouble", "reason": {"code": "barred"}, "final": True}


def test_strangers_join_through_another_server_and_are_removed_there(serve, postgres):
    database = postgres.new_database()
    first, second = serve(database), serve(database)
    code, host = listed(first, seats=2)
    assert (shown(second, 1), shown(second, 0)) == ([1], [])
    assert join(second, code, 1).json() == {"code": code}
    assert join(first, code, 2).json()["reason"] == {"code": "advert_gone"}
    assert shown(first, 2) == []

    screens = [Client(second, code, 1), Client(second, code, 1, "screen")]
    assert host.ask({"type": "Remove", "chair": screens[0].scene["chairs"][1]["id"]}) is None
    assert host.ask({"type": "Say", "text": "Good riddance"}) is None
    for screen in screens:
        with pytest.raises(ConnectionClosed):
            screen.until()
        assert "riddance" not in "".join(screen.received)
    assert is_turned_away(second, code, 1)
    assert (shown(second, 1), shown(second, 2)) == ([], [1])

    engine = connect(database)
    host.socket.close()
    soon(lambda: not adverts.shown_to(engine, "stranger", time.time() + timing.HOST_AWAY))


def test_a_removal_outlasts_a_restart_and_a_new_device_in_database_8(serve, tmp_path):
    server = serve(restored("database-8.sql.xz", tmp_path)[0])
    code, host = listed(server)
    join(server, code, 11)
    assert host.ask({"type": "Remove", "chair": host.catch_up()["chairs"][1]["id"]}) is None
    server.kill()
    server.start()
    assert shown(server, 12) == [2]
    sign_in(server, 12, 11)
    assert shown(server, 12) == []
    assert join(server, code, 12).json()["reason"] == {"code": "barred"}
    assert is_turned_away(server, code, 11) and is_turned_away(server, code, 12, "screen")
    assert server.call("GET", f"/api/tables/{code}/story", 12).status_code == 403
    assert server.call("GET", "/api/tables", 12).json() == []


def test_an_advert_lapses_if_no_server_renews_it_and_a_host_has_only_one(database):
    store = Store(connect(database))
    for owner in ("ada", "ada", "bram"):
        table = stored(store, owner, 1000.0)
        table.set_advertised(on=True)
        store.save(change_of(table, 2))
    later = 1000 + timing.ADVERT_CHECK + timing.HOST_AWAY
    assert [len(adverts.shown_to(store.engine, "cleo", at)) for at in (1000, later)] == [2, 0]


def test_the_list_is_read_from_its_index(database):
    engine = connect(database)
    query = adverts.standing(1.0).compile(engine, compile_kwargs={"literal_binds": True})
    explain = "EXPLAIN QUERY PLAN" if engine.name == "sqlite" else "EXPLAIN"
    with engine.connect() as connection:
        if engine.name == "postgresql":
            connection.exec_driver_sql("SET enable_seqscan = off")  # The table is tiny here.
        plan = connection.exec_driver_sql(f"{explain} {query}").all()
    assert "ix_tables_advert_until" in str(plan)
