import json
from random import Random

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.serving import PASS, POSITION, soon, token
from tests.support.wire import Client, play_out
from twisted_skies.app.api.identity import COOKIE
from twisted_skies.app.protocol.limits import Limits


@pytest.fixture
def code(server):
    return server.lay(["Ada", "Bram"], POSITION)


def http(server, seat=0):
    return httpx.Client(base_url=server.url, cookies={COOKIE: token(seat)}, trust_env=False)


def phase(client):
    return client.catch_up()["view"]["phase"]


def test_a_bad_message_gets_a_clear_refusal_and_disturbs_nobody(server, code):
    ada, bram = Client(server, code, 0), Client(server, code, 1)
    ada.catch_up()
    heard = len(ada.received)
    for message, reason in [
        ("not json", "makes no sense"),
        (b"\xff\x00", "makes no sense"),
        ("[" * 5000, "nested at most 12"),
        (
            bram.request({"type": "Say", "text": "\ud800"}),
            "makes no sense",
        ),
        (bram.request({"type": "Win"}), "Win"),
        (bram.request({"type": "Say", "text": "x" * 9000}), "at most 8,192 bytes"),
        (bram.request({"type": "Say", "text": "x" * 301}), "at most 300"),
        (bram.request(PASS), "not your decision"),
        (bram.request({"type": "Claim", "what": "chance", "seat": 0}), "whose hand"),
    ]:
        assert reason in bram.send(message)
    assert phase(ada) == "first_drop" and len(ada.received) == heard + 1


def test_a_huge_frame_closes_only_its_own_socket(server, code):
    ada, bram = Client(server, code, 0), Client(server, code, 1)
    with pytest.raises(ConnectionClosed, match="1009"):
        bram.send("x" * (Limits().frame_bytes + 1))
    assert ada.ask(PASS) is None


def test_chat_and_messages_are_limited_in_rate(server, code):
    ada = Client(server, code, 0)
    assert "Too many chat" in [ada.ask({"type": "Say", "text": "hi"}) for _ in range(12)][-1]
    for _ in range(400):
        ada.socket.send("?")
    assert any("Too many messages" in ada.until("Reply")["refusal"] for _ in range(400))


def test_two_tabs_on_one_seat_agree_and_a_move_sent_twice_is_made_once(server, code):
    one, other = Client(server, code, 0), Client(server, code, 0)
    request = one.request(PASS)
    assert (one.send(request), other.send(request)) == (None, None)
    assert phase(one) == "open_trading" and one.scene == other.catch_up()


def test_after_a_restart_the_game_is_where_it_was_and_only_what_was_missed_is_sent(server, code):
    ada = Client(server, code, 0)
    request = ada.request(PASS)
    ada.send(request)
    page = max(p["number"] for text in ada.received for p in json.loads(text).get("pages", ()))
    Client(server, code, 1).ask({"type": "Say", "text": "Hello?"})
    server.kill()
    server.start()
    back = Client(server, code, 0, f"since={page}")
    assert [entry["text"] for entry in back.entries] == ["Hello?"]
    assert back.send(request) is None
    assert back.catch_up()["view"] == ada.scene["view"]


@pytest.mark.slow
def test_guessing_at_codes_is_slowed(server):
    answers = [http(server).get(f"/api/tables/WRONG{n}/qr.svg").status_code for n in range(35)]
    assert (answers[0], answers[-1]) == (404, 429)


def test_a_token_is_issued_in_a_private_cookie_and_only_its_hash_is_stored(server):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        made = browser.post("/api/tables", json={"name": "Ada"})
        secret, code = browser.cookies[COOKIE], made.json()["code"]
        assert [game["code"] for game in browser.get("/api/tables").json()] == [code]
    assert "HttpOnly" in made.headers["set-cookie"] and len(secret) >= 43
    stored = b"".join(path.read_bytes() for path in server.database.parent.iterdir())
    assert code.encode() in stored and secret.encode() not in stored
    assert Client(server, code).greeting["invite"] == f"{server.url}/t/{code}"


def test_another_sites_page_is_turned_away(server, code):
    elsewhere = "http://elsewhere.invalid"
    assert (
        http(server).post("/api/tables", json={}, headers={"Origin": elsewhere}).status_code == 403
    )
    with pytest.raises(InvalidStatus, match="403"):
        connect(
            f"{server.url.replace('http', 'ws')}/api/tables/{code}/socket",
            origin=elsewhere,
            proxy=None,
        )


def test_your_games_lists_those_waiting_for_you_first(server, code):
    later = server.lay(["Ada", "Bram"], {**POSITION, "attempter": 1})
    for seat, order in [(0, [code, later]), (1, [later, code])]:
        games = http(server, seat).get("/api/tables").json()
        assert [(game["code"], game["awaited"]) for game in games] == list(
            zip(order, [True, False], strict=True)
        )


def test_a_bad_request_for_a_table_names_its_cause(server):
    for body, reason in [
        ({"settings": {"seats": 9}}, "2 to 6"),
        ({"settings": {"bot": "oracle"}}, "no bot called"),
        ({"ship": "raft"}, "no Ship"),
        ({"name": 3}, "makes no sense"),
    ]:
        answer = http(server).post("/api/tables", json=body)
        assert answer.status_code == 400 and reason in answer.json()["error"]


def test_a_game_under_way_keeps_its_file_to_itself(server, code):
    for path in ("game.json", "review", "story"):
        assert "once it is over" in http(server).get(f"/api/tables/{code}/{path}").json()["error"]


@pytest.mark.slow
def test_a_long_log_arrives_in_part_and_the_rest_on_request(server):
    code = server.lay(["Ada", "Bram"])
    players, watcher = [Client(server, code, seat) for seat in range(2)], Client(server, code)
    play_out(players, Random(0))
    watcher.catch_up()
    late = Client(server, code)
    pages = json.loads(late.received[1])["pages"]
    assert len(pages) == 60 and late.scene == watcher.scene
    while pages[0]["number"] > 1:
        late.socket.send(json.dumps({"type": "Earlier", "before": pages[0]["number"]}))
        pages = late.until("History")["pages"] + pages
    assert [entry for page in pages for entry in page["entries"]] == watcher.entries


def test_an_idle_table_leaves_memory_and_comes_back(server, code):
    ada = Client(server, code, 0)
    assert (ada.ask(PASS), server.metric("tables")) == (None, 1)
    ada.socket.close()
    soon(lambda: server.metric("tables") == 0)
    assert phase(Client(server, code, 0)) == "open_trading"


def test_hard_bots_think_in_other_processes_which_can_be_replaced(server):
    ada = Client(server, server.lay(["Ada"], seats=2, bot="hard"), 0)
    ada.ask({"type": "SetAway", "away": True})
    soon(lambda: ada.catch_up()["view"]["round"] > 1)
    children = psutil.Process(server.process.pid).children()
    (thinker,) = (each for each in children if each.nice() == 19)
    thinker.kill()
    reached = ada.catch_up()["view"]["round"]
    soon(lambda: ada.catch_up()["view"]["round"] > reached + 1, 90)
    assert ada.scene["fault"] is None
