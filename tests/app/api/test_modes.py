import json
import shutil
from random import Random

import pytest

from tests.support.serving import soon
from tests.support.wire import Client, play_out
from twisted_skies import languages
from twisted_skies.cards.files import built_in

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
    soon(lambda: people[0].catch_up()["stage"] == "over", 90)


def test_the_log_and_the_board_name_a_ship_in_the_readers_language(serve, tmp_path):
    folder = tmp_path / "locales"
    shutil.copytree(languages.FOLDER / "en", folder / "en")
    (folder / "de").mkdir()
    german = (f"name-card-{card.id} = Das Schiff\n" for card in built_in("imperial-2").cards)
    (folder / "de" / "name.ftl").write_text("".join(german), "utf-8")
    server = serve(variables={"TWISTED_SKIES_LOCALES": str(folder)})
    stand_ins_finish(server, call(server, "POST", "daily", pace="instant")["code"], 0)

    def ships(language):
        book = call(server, "GET", f"log?language={language}")["book"]
        (line,) = call(server, "GET", f"daily?language={language}")["lines"]
        (tally,) = book["ships"].values()
        return {book["games"][0]["ship"], tally["name"], line["score"]["ship"]}

    assert ships("de") == {"Das Schiff"}
    assert ships("en") == ships("xx") == {*call(server, "GET", "log/log.json")["ships"]}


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


def test_watching_a_clubs_table_is_no_invitation_and_an_organiser_can_replace_the_link(server):
    old = call(server, "POST", "clubs", name="Fridays", founder="Ada")["link"].rpartition("/")[2]
    call(server, "PATCH", f"clubs/{old}", 1, type="JoinClub", name="Bram")
    watcher = Client(server, call(server, "POST", f"clubs/{old}/tables")["code"])
    shown = watcher.scene["scenario"]["key"]
    assert old not in "".join(watcher.received)

    def may_join(key):
        return "you" in call(server, "PATCH", f"clubs/{key}", 2, type="JoinClub", name="Cleo")

    assert (may_join(shown), "error" in call(server, "GET", f"clubs/{shown}", 2)) == (False, True)
    assert "Only an organiser" in call(server, "POST", f"clubs/{old}/link", 1)["error"]
    new = call(server, "POST", f"clubs/{old}/link")["id"]
    assert [call(server, "GET", f"clubs/{key}", 1)["id"] for key in (old, shown)] == [new, new]
    assert (may_join(old), may_join(new)) == (False, True)


@pytest.mark.parametrize("how", ["ticket", "request"])
def test_a_league_seat_that_moves_to_a_phone_still_counts_for_its_member(server, how):
    path = f"clubs/{call(server, 'POST', 'clubs', name='Fridays', founder='Ada')['id']}"
    call(server, "PATCH", path, 1, type="JoinClub", name="Bram")
    call(server, "PATCH", path, type="SetUpClub", name="Fridays", settings={"pace": "instant"})
    seated = call(server, "PATCH", path, type="SeatRound", league=1, round=0, members=[1, 2])
    code = seated["tables"][0]["summary"]["code"]
    ada, bram, phone = (Client(server, code, device) for device in (0, 1, 5))
    chairs = {each["name"]: each["id"] for each in ada.scene["chairs"]}
    if how == "ticket":
        ada.ask({"type": "IssueTicket"})
        phone.ask({"type": "Redeem", "ticket": json.loads(ada.received[-1])["answer"]["ticket"]})
    else:
        phone.ask({"type": "AskForSeat", "chair": chairs["Ada"]})
        ada.ask({"type": "Admit", "request": phone.scene["request"], "aye": True})
    assert bram.ask({"type": "Leave", "chair": chairs["Bram"]}) is None
    play_out([phone], Random(0))
    club = call(server, "GET", path)
    assert [(e["name"], e["rating"] > 1000, e["games"]) for e in club["members"]] == [
        ("Ada", True, 1),
        ("Bram", False, 1),
    ]
    assert [(e["name"], e["points"] >= 6) for e in club["leagues"][0]["standings"]] == [
        ("Ada", True),
        ("Bram", False),
    ]
    logs = [call(server, "GET", "log", device)["book"] for device in (0, 5, 1)]
    assert [[game["absence"] for game in log["games"]] for log in logs] == [
        [None],
        [None],
        ["left"],
    ]
    assert [(e["name"], e["wins"]) for e in logs[0]["friends"].values()] == [("Bram", 1)]
    assert len(logs[0]["captains"]) == 1


def test_a_solo_game_that_is_taken_off_the_list_is_a_loss(server):
    call(server, "DELETE", f"tables/{call(server, 'POST', 'tables', start=True)['code']}")
    book = call(server, "GET", "log")["book"]
    assert [(game["place"], game["absence"]) for game in book["games"]] == [(4, "left")]
    assert (book["totals"]["games"], book["totals"]["wins"], book["achievements"]) == (1, 0, {})
    assert [line["losses"] for line in book["captains"].values()] == [1, 1, 1]
