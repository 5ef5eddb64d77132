from random import Random

import pytest

from tests.support.serving import soon
from tests.support.wire import Client, play_out

pytestmark = pytest.mark.slow


def call(server, method, path, seat=0, **document):
    answer = server.call(
        method, f"/api/{path}", seat, json=document if method != "GET" else None, timeout=60
    )
    return answer.json()


def stand_ins_finish(server, code, *devices):
    people = [Client(server, code, device) for device in devices]
    for each in people:
        if offered := each.scene["chairs"][each.scene["seat"]]["offered"]:
            assert (
                each.ask({"type": "ChooseShip", "seat": each.scene["seat"], "ship": offered[0]})
                is None
            )
    for each in people:
        assert each.ask({"type": "SetAway", "away": True}) is None
    soon(lambda: server.call("GET", f"/api/tables/{code}/game.json").is_success, 90)


def test_the_first_try_counts_once_and_the_log_outlives_the_game(serve, database):
    server = serve(database, "--keep-days", "0")
    code = call(server, "POST", "daily", name="Ada", pace="instant")["code"]
    assert call(server, "POST", "daily")["code"] == code
    stand_ins_finish(server, code, 0)
    board = call(server, "GET", "daily")
    assert [(line["name"], line["place"], line["own"]) for line in board["lines"]] == [
        ("Ada", 1, True)
    ]
    again = Client(server, call(server, "POST", "daily", pace="instant")["code"], 0)
    assert again.scene["practice"]
    play_out([again], Random(1))
    soon(lambda: call(server, "GET", "tables") == [])
    book = call(server, "GET", "log")["book"]
    assert ([game["kind"] for game in book["games"]], book["totals"]["games"]) == (
        ["practice", "daily"],
        1,
    )
    assert (call(server, "GET", "daily"), call(server, "GET", "log/log.json")) == (board, book)
    call(server, "DELETE", "log")
    board = call(server, "GET", "daily")
    assert (call(server, "GET", "log")["book"]["games"], board["lines"], board["first_try"]) == (
        [],
        [],
        "over",
    )


def test_a_club_runs_a_league_night(serve, database):
    server = serve(database)
    club = call(server, "POST", "clubs", name="Fridays", founder="Ada")
    path = f"clubs/{club['id']}"
    assert "Join the club first" in call(server, "POST", f"{path}/tables", 1)["error"]
    call(server, "PATCH", path, 1, type="JoinClub", name="Bram")
    assert (
        "seats 2 to"
        in call(server, "PATCH", path, type="SetUpClub", name="A", settings={"seats": 9})["error"]
    )
    call(server, "PATCH", path, type="SetUpClub", name="Saturdays", settings={"pace": "instant"})
    seating = {"type": "SeatRound", "league": 1, "round": 0, "members": [1, 2]}
    (table,) = call(server, "PATCH", path, **seating)["tables"]
    assert "seated already" in call(server, "PATCH", path, **seating)["error"]
    stand_ins_finish(server, table["summary"]["code"], 0, 1)
    club = call(server, "GET", path, 1)
    assert (club["tables"], len(club["games"]), club["you"]) == ([], 1, 2)
    assert [each["games"] for each in club["members"] + club["leagues"][0]["standings"]] == [1] * 4
    assert call(server, "GET", "clubs", 1) == [{"id": club["id"], "name": "Saturdays"}]
    assert "owner" not in str(club)
