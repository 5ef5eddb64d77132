"""Players with several devices: links, keys, signing out, and joining two histories."""

import json
import re
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.serving import COMMAND, POSITION, soon, token
from tests.support.wire import Client
from twisted_skies.app.api.identity import COOKIE
from twisted_skies.app.db import documents, keys
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.devices import Visit
from twisted_skies.table.table import digest

pytestmark = pytest.mark.slow

FIREFOX = "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"


def call(server, method, path, device=0, **document):
    body = document if method not in ("GET", "DELETE") else None
    return server.call(method, f"/api/{path}", device, json=body, timeout=60).json()


def key_in(link):
    return link.partition("#key=")[2]


def link(server, maker, opener):
    key = key_in(call(server, "POST", "log/link", maker)["link"])
    assert call(server, "POST", "log/adopt", opener, key=key) == {}
    return key


def deck(server, device, name):
    call(server, "POST", "documents", device, document={"kind": "deck", "name": name})


def decks(server, device):
    return sorted(each["name"] for each in call(server, "GET", "documents", device)["documents"])


def conceded(server, *devices, names=("Ada", "Bram")):
    """The last of them gives up."""
    code = server.lay(names, POSITION, devices=devices)
    loser = Client(server, code, devices[-1])
    assert (
        loser.ask({"type": "Leave", "chair": loser.scene["chairs"][1]["id"], "concede": True})
        is None
    )
    return code


def is_shown_out(client):
    with pytest.raises(ConnectionClosed):
        while True:
            client.read()
    return True


def test_a_link_joins_two_players_with_all_their_devices_and_things(serve, database):
    server = serve(database)
    for device in (0, 2):
        deck(server, device, f"Deck {device}")
    link(server, 0, 1)
    game = call(server, "POST", "tables", 0, start=True)["code"]
    lessons = call(server, "POST", "tables", 0, voyage=True)["code"]
    call(server, "POST", "clubs", 0, name="Fridays", founder="Ada")
    playing = Client(server, game, 0)
    key = link(server, 2, 1)
    assert is_shown_out(playing)
    for device in range(3):
        assert decks(server, device) == ["Deck 0", "Deck 2"]
        assert [each["code"] for each in call(server, "GET", "tables", device)] == [game]
        assert len(call(server, "GET", "clubs", device)) == 1
        assert len(call(server, "GET", "player", device)["devices"]) == 3
        assert [Client(server, code, device).scene["mine"] for code in (game, lessons)] == [[0]] * 2
    # Its answer may have been lost, so the same request can be made again.
    assert call(server, "POST", "log/adopt", 1, key=key) == {}
    assert call(server, "POST", "log/adopt", 3, key=key)["reason"]["code"] == "spent_key"
    assert (decks(server, 1), decks(server, 3)) == (["Deck 0", "Deck 2"], [])


def test_a_device_that_is_signed_out_is_shut_out_of_its_seat_on_every_server(serve, database):
    server = serve(database)
    other = serve(database) if database.startswith("postgres") else server
    code = server.lay(["Ada", "Bram"], POSITION)
    deck(server, 0, "Mine")
    key = call(server, "POST", "player/key")["key"]
    lost = Client(other, code, 0)
    stray = key_in(call(server, "POST", "log/link")["link"])
    server.call("POST", "/api/log/adopt", 5, {"user-agent": FIREFOX}, json={"key": key.lower()})
    own, phone = call(server, "GET", "player", 5)["devices"]
    assert call(server, "GET", "player")["devices"][1] | {"seen": 0, "agent": ""} == own | {
        "seen": 0,
        "agent": "",
    }
    assert call(server, "DELETE", f"player/devices/{phone['id']}", 5) == {}
    assert is_shown_out(lost)
    finder = Client(other, code, 0)
    assert (finder.scene["mine"], finder.scene["view"]["hand"]) == ([], [])
    assert (decks(server, 0), call(server, "GET", "tables")) == ([], [])
    assert call(server, "POST", "log/adopt", key=stray)["reason"]["code"] == "spent_key"
    assert Client(server, code, 5).scene["view"]["hand"] == ["jonas-merriweather"]
    assert decks(server, 5) == ["Mine"]


def test_a_key_works_until_it_is_replaced_and_nobody_can_lock_themselves_out(server):
    deck(server, 0, "Mine")
    (own,) = call(server, "GET", "player")["devices"]
    refused = call(server, "DELETE", f"player/devices/{own['id']}")
    assert refused["reason"]["code"] == "last_way_in"
    first = call(server, "POST", "player/key")
    for device, typed in enumerate([first["link"], first["key"].replace("-", " ")], start=1):
        preview = call(server, "POST", "player/preview", device, key=typed)
        assert (preview["signed_in"], preview["there"]["decks"], decks(server, device)) == (
            False,
            1,
            [],
        )
        call(server, "POST", "log/adopt", device, key=typed)
        assert decks(server, device) == ["Mine"]
    second = call(server, "POST", "player/key", 1)["key"]
    assert call(server, "POST", "log/adopt", 3, key=first["key"])["reason"]["code"] == "spent_key"
    call(server, "DELETE", f"player/devices/{own['id']}", 3)  # It is not theirs to sign out.
    assert decks(server, 0) == ["Mine"]
    call(server, "DELETE", f"player/devices/{own['id']}")
    assert decks(server, 0) == []
    call(server, "POST", "log/adopt", key=second)
    assert decks(server, 0) == ["Mine"]
    with closing(sqlite3.connect(server.database)) as database:
        assert not re.search(f"{second}|{second.replace('-', '')}", "".join(database.iterdump()))


def test_one_of_two_devices_that_share_a_token_can_sign_the_other_out(server):
    deck(server, 0, "Mine")
    own = {"cookie": f"{COOKIE}={server.call('POST', '/api/player/devices', 0).cookies[COOKIE]}"}
    assert decks(server, 0) == ["Mine"]
    server.call("DELETE", "/api/player/devices", headers=own)
    assert decks(server, 0) == []
    assert len(server.call("GET", "/api/documents", headers=own).json()["documents"]) == 1


def test_a_link_lapses(tmp_path):
    engine = connect(str(tmp_path / "games.sqlite"))
    key = keys.issue_link(engine, Visit("ada", "", 0.0))
    with pytest.raises(Exception, match="too old"):
        keys.sign_in(engine, key, Visit("phone", "", keys.LINK_SECONDS + 1.0))


def test_a_game_at_which_both_sat_counts_once_and_a_friend_who_links_is_listed_once(server):
    conceded(server, 0, 1)
    conceded(server, 0, 2, names=("Ada", "Bram's phone"))
    assert len(call(server, "GET", "log")["book"]["friends"]) == 2
    link(server, 1, 2)
    (friend,) = call(server, "GET", "log")["book"]["friends"].values()
    assert (friend["games"], friend["wins"]) == (2, 2)
    alone = call(server, "GET", "log")["book"]
    link(server, 0, 1)
    for _ in range(2):
        book = call(server, "GET", "log", 2)["book"]
        assert {key: n for key, n in book["totals"].items() if n} == {
            key: n for key, n in alone["totals"].items() if n
        }
        assert (book["games"], book["ships"], book["friends"]) == (
            alone["games"],
            alone["ships"],
            {},
        )
    assert len(call(server, "GET", "tables")) == 2


def test_a_game_that_ends_after_its_player_was_joined_is_logged_for_them(server):
    code = server.lay(["Ada", "Bram"], POSITION)
    link(server, 5, 0)
    bram = Client(server, code, 1)
    assert call(server, "GET", "tables", 5)[0]["awaited"]
    bram.ask({"type": "Leave", "chair": bram.scene["chairs"][1]["id"], "concede": True})
    assert call(server, "GET", "log", 5)["book"]["totals"]["wins"] == 1


@pytest.mark.parametrize(("maker", "opener"), [(0, 1), (1, 0)])
def test_of_two_first_tries_the_finished_one_stays(server, maker, opener):
    done = Client(server, call(server, "POST", "daily", 0, name="Ada")["code"], 0)
    done.ask({"type": "Leave", "chair": done.scene["chairs"][0]["id"], "concede": True})
    call(server, "POST", "daily", 1)
    link(server, maker, opener)
    board = call(server, "GET", "daily", 1)
    assert ([(e["name"], e["own"]) for e in board["lines"]], board["first_try"]) == (
        [("Ada", True)],
        "over",
    )


def test_a_join_that_fails_at_its_last_step_changes_nothing_and_can_be_tried_again(server):
    for device in (0, 1):
        deck(server, device, f"Deck {device}")
    game = conceded(server, 0, 1)
    call(server, "POST", "clubs", 1, name="Fridays", founder="Bram")
    key = key_in(call(server, "POST", "log/link")["link"])

    def things():
        paths = ("documents", "clubs", "log")
        return [call(server, "GET", path, device) for path in paths for device in (0, 1)] + [
            call(server, "POST", "player/preview", 1, key=key)
        ]

    before = things()
    with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        database.execute(
            "CREATE TRIGGER full BEFORE UPDATE OF used ON keys "
            "BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
        assert server.call("POST", "/api/log/adopt", 1, json={"key": key}).status_code == 503
        assert things() == before
        database.execute("DROP TRIGGER full")
    assert call(server, "POST", "log/adopt", 1, key=key) == {}
    assert (decks(server, 1), Client(server, game, 1).scene["mine"]) == (
        ["Deck 0", "Deck 1"],
        [0, 1],
    )


def test_work_that_was_on_its_way_during_a_join_reaches_the_player(server):
    deck(server, 2, "Late")
    link(server, 0, 1)
    engine = connect(str(server.database))
    with engine.begin() as connection:
        connection.execute(documents.documents.update().values(owner=digest(token(1))))
    soon(lambda: decks(server, 0) == ["Late"])


def test_the_owners_link_finds_their_work_from_any_browser_and_after_a_restart(serve, tmp_path):
    opened = tmp_path / "opened"
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o700)
    server = serve(tmp_path / "games.sqlite", "--open", variables={"BROWSER": str(browser)})

    def printed():
        return next(key_in(line.strip()) for line in server.process.stdout if "#key=" in line)

    first = printed()
    deck(server, 0, "Made before")
    soon(opened.exists)
    call(server, "POST", "log/adopt", key=key_in(opened.read_text().strip()))
    assert decks(server, 1) == []  # Its address is loopback too, and that proves nothing.
    for device in (1, 2):
        call(server, "POST", "log/adopt", device, key=first)
        assert decks(server, device) == ["Made before"]
    server.kill()
    server.start()
    second = printed()
    assert call(server, "POST", "log/adopt", 3, key=first)["reason"]["code"] == "spent_key"
    call(server, "POST", "log/adopt", 3, key=second)
    assert decks(server, 3) == ["Made before"]


def test_a_server_that_writes_to_a_log_prints_no_key(server):
    server.call("GET", "/healthz")
    server.process.terminate()
    assert "key" not in server.process.stdout.read()


def players(database, *arguments):
    command = [*COMMAND, "players", "--database", str(database), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_command_lists_players_and_lets_one_back_in(serve, database):
    server = serve(database)
    code = server.lay(["[b]Ada", "Bram"], POSITION)
    deck(server, 0, "Mine")
    call(server, "POST", "clubs", 4, name="Fridays", founder="Max")
    listed = {each.pop("name"): each for each in json.loads(players(database, "--json").stdout)}
    ada = listed["[b]Ada"]
    assert (sorted(listed), ada["games"], ada["decks"]) == (["Bram", "Max", "[b]Ada"], 1, 1)
    assert ada["devices"] == 1
    assert ada["last_played"] == pytest.approx(time.time(), abs=600)
    assert "[b]Ada" in players(database).stdout
    given = players(database, "--link", ada["id"][:10]).stdout.strip()
    assert given.startswith(f"{server.url}/#key=")
    call(server, "POST", "log/adopt", 7, key=given)
    assert (decks(server, 7), Client(server, code, 7).scene["mine"]) == (["Mine"], [0])
    assert len(call(server, "GET", "player", 7)["devices"]) == 2
    assert call(server, "POST", "log/adopt", 8, key=given)["reason"]["code"] == "spent_key"


def test_the_command_names_what_it_cannot_find_and_makes_no_database(server, tmp_path):
    unknown, missing = players(server.database, "--link", "zz"), players(tmp_path / "typo.sqlite")
    assert (unknown.returncode, missing.returncode) == (2, 2)
    assert "No player's id starts with 'zz'" in unknown.stderr
    assert "no database" in missing.stderr and not (tmp_path / "typo.sqlite").exists()


def test_under_a_path_the_cookie_is_for_that_path_and_an_older_one_still_opens(serve, tmp_path):
    server = serve(tmp_path / "games.sqlite", "--public-url", "https://example.org/skies")
    deck(server, 0, "Mine")
    cookie = server.call("GET", "/skies/", 0).headers["set-cookie"]
    assert token(0) in cookie and "Path=/skies;" in cookie
    both = {"cookie": f"{COOKIE}={token(0)}; other=1; {COOKIE}={token(1)}"}
    assert server.call("GET", "/skies/api/documents", headers=both).json()["documents"]


def test_the_first_page_says_that_a_bot_has_your_seat_and_lists_every_game(server):
    code = server.lay(["Ada", "Bram"], POSITION, clock="day")
    Client(server, code, 1).ask({"type": "SetAway", "away": True})
    assert [call(server, "GET", "tables", device)[0]["stood_in"] for device in (0, 1)] == [
        False,
        True,
    ]
    made = {call(server, "POST", "tables", 3)["code"] for _ in range(53)}
    pages = [call(server, "GET", f"tables?skip={skip}", 3) for skip in (0, 50)]
    assert ([*map(len, pages)], {e["code"] for page in pages for e in page}) == ([50, 3], made)
