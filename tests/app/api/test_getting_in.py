"""Nothing that others do keeps a player from their table, and friends can be let in."""

import signal
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.serving import NETWORKED, POSITION, soon
from tests.support.wire import Client
from twisted_skies.app.protocol.limits import Limits

more_loopback = pytest.mark.skipif(sys.platform == "darwin", reason="It has only 127.0.0.1.")


def test_a_crowd_of_watchers_leaves_room_for_the_players(server):
    code = server.lay(["Ada", "Bram"], POSITION)
    crowd = [Client(server, code) for _ in range(Limits().screens_a_table + 1)]
    assert crowd[-1].greeting["reason"]["code"] == "too_many_screens"
    tabs = [Client(server, code, 1) for _ in range(Limits().screens_a_player + 1)]
    assert [tab.greeting["type"] for tab in tabs[-2:]] == ["Welcome", "Trouble"]


def test_a_neighbours_wrong_codes_shut_out_no_player(server):
    code = server.lay(["Ada", "Bram"], POSITION)
    for _ in range(Limits().wrong_codes.burst + 3):
        server.call("GET", "/api/tables/ZZZZZZ/qr.svg")
    assert Client(server, code, 1).scene["seat"] == 1
    assert Client(server, code, 5).greeting["reason"]["code"] == "too_many_wrong_codes"


def test_a_shared_screen_owns_no_bots_chair(server):
    screen = Client(server, server.lay(["Ada"], POSITION), 0, "screen=1")
    for intent in ({"type": "AskForSeat", "chair": 1}, {"type": "Leave", "chair": 2}):
        assert "watching" in screen.ask(intent)


def test_removing_a_game_from_a_list_leaves_it_to_the_others(server):
    code = server.lay(["Ada", "Bram"], POSITION)
    for seat in (1, 1, 5):
        assert server.call("DELETE", f"/api/tables/{code}", seat).is_success
    assert [len(server.call("GET", "/api/tables", seat).json()) for seat in (0, 1)] == [1, 0]
    assert Client(server, code, 0).scene["chairs"][1]["bot"]


@pytest.mark.parametrize("path", ["/t/ABC234/", "/T/ABC234", "/T/abc234/", "/t/ABC234)."])
def test_a_link_that_has_been_passed_around_is_a_page(server, path):
    assert server.call("GET", path).headers["content-type"].startswith("text/html")


def answers(url):
    try:
        return httpx.get(f"{url}/healthz", trust_env=False).is_success
    except httpx.TransportError:
        return False


@more_loopback
def test_the_host_lets_the_network_in_at_one_address_and_shuts_it_out_again(serve):
    server = serve(command=NETWORKED)
    code = server.lay(["Ada", "Bram"], POSITION)
    path = f"/api/tables/{code}/network"
    wifi, bridge = (f"http://127.0.0.{n}:{server.port}" for n in (2, 3))
    assert (server.call("GET", path).json()["reachable"], answers(wifi)) == (False, False)
    server.call("POST", path, json={"address": "127.0.0.3"})
    for _ in range(2):
        view = server.call("POST", path, json={"address": "127.0.0.2"}).json()
    assert view["invite"] == Client(server, code, 0).greeting["invite"] == f"{wifi}/t/{code}"
    assert (answers(wifi), answers(bridge)) == (True, False)
    server.call("POST", path, json={"address": None})
    assert (answers(wifi), answers(server.url)) == (False, True)


@more_loopback
def test_ctrl_c_stops_a_server_that_has_let_the_network_in(serve):
    server = serve(command=NETWORKED)
    server.call("POST", "/api/tables/A/network", json={"address": "127.0.0.2"})
    soon(lambda: answers(f"http://127.0.0.2:{server.port}"))
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(15) == 0


@pytest.mark.parametrize("headers", [{"host": "club.test"}, {"x-forwarded-for": "127.0.0.1"}])
def test_only_a_page_on_the_servers_own_machine_sees_or_picks_its_addresses(
    serve, tmp_path, headers
):
    server = serve(tmp_path / "games.sqlite", "--allow-host", "club.test", command=NETWORKED)
    path = "/api/tables/A/network"
    assert server.call("GET", path, headers=headers).json()["choices"] == []
    choice = {"address": "127.0.0.2"}
    assert server.call("POST", path, headers=headers, json=choice).status_code == 403
    assert server.call("POST", path, json={"address": "127.0.0.9"}).status_code == 400


def test_an_uploaded_set_can_be_ticked_in_a_lobby(server):
    sample = Path(__file__).parents[2] / "samples" / "card-set-1.toml"
    key = server.call("POST", "/api/cards?name=mine.toml", content=sample.read_bytes()).json()[
        "key"
    ]
    host = Client(server, server.call("POST", "/api/tables", 0, json={}).json()["code"], 0)
    for value in (key, "overgrowth"):
        assert host.ask({"type": "SetOption", "name": "sets", "value": value, "on": True}) is None
    assert host.scene["settings"]["sets"] == ["imperial-2", key, "overgrowth"]
