"""Today's voyage: whose date it follows, and what is kept from those who have yet to sail it."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from itertools import count

import pytest
from msgspec.structs import replace

from tests.support.modes import finished, result
from tests.support.serving import Server, token
from tests.support.wire import Client
from twisted_skies.app.db import dailies, logbooks
from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect, writing
from twisted_skies.app.db.storage import Store
from twisted_skies.modes import daily
from twisted_skies.table.history import archive
from twisted_skies.table.model.record import Chair, Scenario
from twisted_skies.table.table import digest

PLAYERS = count(100)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    started = Server(tmp_path_factory.mktemp("daily") / "games.sqlite")
    yield started
    started.kill()


@pytest.fixture(scope="module")
def day():
    return daily.today(time.time())


def sail(server, day, player):
    answer = server.call("POST", f"/api/daily?day={day}", player, json={"pace": "instant"})
    return Client(server, answer.json()["code"], player)


def concede(client):
    own = client.scene["chairs"][0]["id"]
    assert client.ask({"type": "Leave", "chair": own, "concede": True}) is None


def test_a_date_lasts_from_its_first_midnight_on_earth_to_its_last():
    span = [
        datetime.fromtimestamp(each(date(2027, 1, 2)), UTC) for each in (daily.begins, daily.ends)
    ]
    assert span == [datetime(2027, 1, 1, 10, tzinfo=UTC), datetime(2027, 1, 3, 12, tzinfo=UTC)]


def test_a_player_sails_their_own_date_if_it_is_that_date_anywhere(server):
    now, player = time.time(), next(PLAYERS)
    west, east = (daily.today(now + hours * 3600) for hours in (-11.9, 13.9))
    tables = [sail(server, each, player).scene for each in (west, east)]
    assert [each["scenario"]["key"] for each in tables] == [str(west), str(east)]
    assert tables[0]["commitment"] != tables[1]["commitment"]
    boards = [
        server.call("GET", f"/api/daily?day={east}{more}").json() for more in ("", "&yesterday")
    ]
    assert [each["day"] for each in boards] == [str(east), str(east - timedelta(1))]
    too_far = [daily.today(now + hours * 3600) for hours in (-36.1, 38.1)]
    for wrong in (*too_far, date.min, date.max, "soon", ""):
        assert server.call("POST", f"/api/daily?day={wrong}", player, json={}).status_code == 400


def test_a_server_has_a_deal_of_its_own_and_keeps_it_through_a_restart(server, serve, day):
    other = serve()
    before = sail(other, day, 0).scene["commitment"]
    other.kill()
    other.start()
    assert sail(other, day, 1).scene["commitment"] == before
    assert sail(server, day, next(PLAYERS)).scene["commitment"] != before


def answers(server, code, player):
    paths = ("game.json", "review", "moments/0")
    found = [server.call("GET", f"/api/tables/{code}/{path}", player, timeout=60) for path in paths]
    position = {"seat": 1, "turn": 0}
    return [*found, server.call("POST", f"/api/tables/{code}/play-on", player, json=position)]


def test_a_finished_try_shows_neither_the_seed_nor_the_deal_while_the_date_lasts(server, day):
    player = next(PLAYERS)
    for is_practice in (False, True):
        you = sail(server, day, player)
        concede(you)
        scene = you.catch_up()
        assert (scene["stage"], scene["seed"], scene["practice"]) == ("over", None, is_practice)
        refusals = [
            each.json()["reason"]["code"] for each in answers(server, scene["code"], player)
        ]
        assert refusals == ["sealed_deal"] * 4
        story = f"/api/tables/{scene['code']}/story"
        assert server.call("GET", story, player, timeout=60).is_success
        assert server.call("GET", story).status_code == 403


def test_once_the_date_is_over_everywhere_the_dice_can_be_checked(server, day):
    past = day - timedelta(2)
    table = daily.open_table(
        past, b"key", Chair("Ada", digest(token(0))), "instant", 0, counts=True
    )
    finished(table)
    store = Store(connect(str(server.database)))
    store.keep_cards(table.cards, table.cards_key)
    store.save(change_of(table, 1))
    scene, found = Client(server, table.code).scene, answers(server, table.code, 0)
    assert [each.is_success for each in found] == [True] * 4
    file = archive.read(found[0].content)
    assert (file.seed, file.commitment, archive.faults(file)) == (
        scene["seed"],
        scene["commitment"],
        [],
    )


def test_only_someone_whose_first_try_is_over_may_watch_and_nobody_may_look_further(server, day):
    ada, friend = sail(server, day, next(PLAYERS)), next(PLAYERS)
    code = ada.scene["code"]
    own_try = sail(server, day, friend)
    for watcher, query in ((None, ""), (None, "screen=1"), (friend, "")):
        assert Client(server, code, watcher, query).greeting["reason"]["code"] == "sail_it_first"
    concede(own_try)
    watching = Client(server, code, friend)
    bots_seat = {"type": "AskForSeat", "chair": ada.scene["chairs"][1]["id"], "name": "Bram"}
    by_hand = {"type": "Ask", "motion": {"type": "DealCard", "seat": 0, "deck": "manifest"}}
    assert "give away a deal" in watching.ask(bots_seat)
    assert "give away a deal" in ada.ask(by_hand)


def test_the_seat_can_still_be_moved_to_a_phone(server, day):
    ada = sail(server, day, next(PLAYERS))
    ada.socket.send(json.dumps(ada.request({"type": "IssueTicket"})))
    ticket = ada.until("Reply")["answer"]["ticket"]
    phone = Client(server, ada.scene["code"], next(PLAYERS))
    assert phone.ask({"type": "Redeem", "ticket": ticket}) is None
    assert phone.catch_up()["mine"] == [0]


def test_presses_that_race_leave_no_second_table_to_rehearse_on(server, day):
    player = next(PLAYERS)

    def press(_):
        return server.call("POST", f"/api/daily?day={day}", player, json={}, timeout=60).json()

    with ThreadPoolExecutor(4) as threads:
        codes = {each["code"] for each in threads.map(press, range(4))}
    assert [each["code"] for each in server.call("GET", "/api/tables", player).json()] == [*codes]
    assert len(codes) == 1


DAY = "2027-01-02"
SCENARIO = Scenario("daily", DAY, "Today’s voyage", sealed_until=100.0)


def finish(engine, owner, ended=1.0):
    with writing(engine) as connection:
        game = result(owner, "", scenario=SCENARIO)
        dailies.finish(connection, replace(game, code=owner, ended=ended))


def on_the_board(engine):
    board = dailies.board(engine, DAY, "")
    assert board.players == len(board.lines)
    return sorted(line.name for line in board.lines)


def test_the_board_tells_names_apart_and_takes_no_try_that_ended_after_the_seal(database):
    engine = connect(database)
    names = {"a": "Ann", "b": "\u0410nn", "c": "ปู", "d": "ปี", "late": "Late"}
    for owner, name in names.items():
        dailies.begin(engine, DAY, owner, owner, name)
        finish(engine, owner, 100.0 if owner == "late" else 99.0)
    assert on_the_board(engine) == ["Ann", "\u0410nn 2", "ปี", "ปู"]


def test_deleting_a_log_leaves_no_nameless_row(database):
    engine = connect(database)
    for owner in ("ada", "bram"):
        dailies.begin(engine, DAY, owner, owner, owner.title())
    finish(engine, "ada")
    for owner in ("ada", "bram"):
        logbooks.erase(engine, owner)
    assert on_the_board(engine) == []
    finish(engine, "bram")
    assert on_the_board(engine) == ["Bram"]
