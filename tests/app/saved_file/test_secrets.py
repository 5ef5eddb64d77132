"""A file takes nothing from other players when it is saved, or when it is opened."""

import json
import time

from msgspec.structs import replace

from tests.support.designing import Designer, crew, link_of
from tests.support.places import ADA, BRAM, CLEO, altered, dealt, parts_of, zipped
from tests.support.serving import token
from twisted_skies.app.db import holdings
from twisted_skies.table.model.record import Removal, Scenario
from twisted_skies.table.play import admission, lobby


def text_of(file):
    return b"".join(parts_of(file).values()).decode("latin-1")


def test_a_server_keeps_back_what_would_show_hidden_cards_and_says_so(place):
    server = place()
    at_a_club = dealt(ADA, seed="secret: club")
    at_a_club.set_scenario(Scenario("club", "a-club", "The Club"))
    kept_back = [
        server.keep(at_a_club),
        server.keep(dealt(ADA, BRAM, seed="secret: company")),
        server.keep(dealt(ADA, seed="secret: lobby", start=False)),
    ]
    for _ in range(2):
        code = server.call("POST", "/api/daily", json={"name": "Ada", "pace": "instant"}).json()
        kept_back.append(server.table(code["code"]))
        if len(kept_back) == 4:
            server.play(kept_back[-1])
    server.keep(dealt(ADA, ADA, seed="passed round"))
    server.keep(dealt(BRAM, seed="secret: not hers"))
    file, left_out = server.save()
    assert left_out == {"in_company": 2, "sealed": 2, "undealt": 1}
    text = text_of(file)
    assert "passed round" in text and "secret:" not in text
    assert not [each for each in kept_back if each.record.seed in text or each.code in text]


def test_a_finished_game_moves_with_nobodys_id_and_nothing_of_its_club_or_its_rematch(place):
    server = place()
    table = dealt(ADA, BRAM)
    table.set_scenario(Scenario("club", "the-club-id", "The Club", back="club/the-club-id"))
    table.record.served[BRAM] = ["a-request"]
    table.record.barred, table.record.removals = [CLEO], [Removal("Cleo", CLEO, ADA, False)]
    table.record.chairs[1] = replace(
        table.record.chairs[1], moved_from=CLEO, ticket="a-ticket", deck="a deck of his own"
    )
    lobby.rematch(server.play(table))
    server.keep(table)
    key = server.call("POST", "/api/player/key").json()["key"]
    file, left_out = server.save()
    assert left_out == {"in_company": 1}
    secrets = [ADA, BRAM, CLEO, token(0), key, "the-club-id", "a-ticket", "a-request", "his own"]
    assert [each for each in (*secrets, table.record.rematch) if each in text_of(file)] == []
    assert place().open(file) == {"games": 1, "log_games": 1}


def test_of_another_players_set_only_the_finished_cards_go(place):
    server, other = place(), place()
    his = Designer(server, 1).begin(crew("Pike"), crew("Unfinished", text="Not read."), name="His")
    Designer(server).begin_deck("2 Pike", link_of(his))
    wanted = {"name": "Ada", "start": True, "settings": {"sets": ["imperial-2", link_of(his)]}}
    assert server.call("POST", "/api/tables", json=wanted).is_success
    file, _ = server.save()
    hidden = ("Unfinished", his["id"], his["alias"], link_of(his))
    assert [each for each in hidden if each in text_of(file)] == []
    assert other.open(file) == {"games": 1, "decks": 1}
    (deck,), (table,) = other.get("documents")["documents"], other.tables()
    for key in (*deck["contents"]["sets"], *table.record.settings.sets):
        assert "Pike" in Designer(other).names(key)
    assert len(deck["contents"]["sets"]) == 1


def test_a_host_takes_friends_games_to_another_browser_and_the_guests_keep_their_seats(place):
    old, new = place(browser=True), place(browser=True)
    table = old.play(dealt(ADA, BRAM), turns=2)
    assert old.save(seat=1)[1] == {"in_company": 1}
    file, left_out = old.save()
    assert (left_out, new.open(file)) == ({}, {"games": 1})
    (moved,) = new.tables(seat=1)
    assert (moved.code, moved.owner_of(0), moved.owner_of(1)) == (table.code, ADA, BRAM)
    new.play(moved, turns=1)
    assert old.open(new.save()[0]) == {"games": 1, "games_beside": 1}
    assert old.table(table.code).game.dumps() == table.game.dumps()


def test_on_a_server_a_guests_seat_is_nobodys_until_the_host_gives_it(place):
    browser, server = place(browser=True), place()
    browser.keep(dealt(ADA, BRAM))
    server.open(browser.save()[0])
    (table,) = server.tables()
    assert (server.tables(seat=1), table.seats_of(BRAM)) == ([], [])
    assert server.save()[1] == {}

    admission.ask(table, CLEO, table.record.chairs[1].id, "")
    admission.answer(table, ADA, table.record.requests[0].id, aye=True)
    admission.settle(table)
    assert table.seats_of(CLEO) == [1]
    server.play(table)
    assert len(server.get("log", seat=2)["book"]["games"]) == 1
    assert holdings.player_ids(server.store.engine) == {ADA, CLEO}


def test_a_game_from_a_file_reaches_no_board_and_no_club(place):
    browser, server = place(browser=True), place()
    club = server.call("POST", "/api/clubs", json={"name": "Club", "founder": "Ada"}).json()
    first_try = server.call("POST", "/api/daily", json={"name": "Ada"}).json()["code"]
    day = server.table(first_try).scenario
    for number, scenario in enumerate([day, Scenario("club", club["id"], "Club")]):
        table = dealt(ADA, BRAM, seed=str(number))
        table.take_code(first_try if scenario is day else table.code)
        table.set_scenario(replace(scenario, sealed_until=time.time() + 9999))
        browser.keep(table)

    def claim_the_club(game):
        game["record"]["scenario"] = {"kind": "club", "key": club["id"], "title": "Club"}

    before = server.get(f"clubs/{club['id']}")
    assert server.open(altered(browser.save()[0], "games/1", claim_the_club)) == {"games": 2}
    kinds = [server.play(each).scenario for each in server.tables() if each.code != first_try]
    assert sorted(each.kind if each else "" for each in kinds) == ["", "daily"]
    assert server.get("log")["book"]["totals"]["games"] == 2
    assert (server.get("daily")["lines"], server.get(f"clubs/{club['id']}")) == ([], before)


def test_codes_and_keys_in_a_file_reach_nothing_of_another_players(place, database):
    browser, server = place(browser=True), place(database)
    his, (his_set, _) = server.keep(dealt(BRAM, seed="his")), server.design(seat=1)
    his_things = server.save(seat=1)[0]
    browser.play(dealt(ADA, BRAM))
    browser.design()
    parts = parts_of(browser.save()[0])
    game, log = json.loads(parts["games/1.json"]), json.loads(parts["log.json"])
    cards = json.loads(parts.pop(f"cards/{game['record']['cards']}.json")) | {"name": "Forged"}
    log["games"].append(log["games"][0] | {"code": his.code, "ended": 5.0})
    game["record"] |= {"rematch": his.code, "cards": his.cards_key}
    game["record"]["settings"]["sets"] = [his_set["id"]]
    game["record"]["scenario"] = {"kind": "voyage", "key": "", "title": "", "back": "javascript:1"}
    forged = {"games/1.json": game, "log.json": log, f"cards/{his.cards_key}.json": cards}
    file = zipped(parts | {name: json.dumps(part) for name, part in forged.items()})

    for key in (his_set["id"], his_set["alias"], link_of(his_set), "f" * 64):
        naming = altered(file, "documents/2", lambda v, key=key: v["document"].update(sets=[key]))
        assert server.open(naming)["reason"]["code"] == "damaged_saved_file"
    assert server.open(file) == {"games": 1, "sets": 1, "decks": 1, "log_games": 2}
    (table,) = server.tables()
    assert (table.record.rematch, table.scenario.back, table.cards.name) == ("", "", "Forged")
    assert table.record.settings.sets == (table.cards_key,) != (his.cards_key,)
    assert [each["code"] for each in server.get("log")["book"]["games"]] == [table.code, ""]
    assert server.save(seat=1)[0] == his_things


def test_a_file_opened_by_another_player_of_the_same_server_gives_them_copies(place):
    server = place()
    table, (mine, _) = server.keep(dealt(ADA)), server.design()
    file, _ = server.save()
    assert server.open(file, seat=1) == {"games": 1, "sets": 1, "decks": 1}
    assert server.tables(seat=1)[0].code != table.code
    theirs = json.dumps(server.get("documents", seat=1))
    assert not [key for key in (mine["id"], mine["alias"], link_of(mine)) if key in theirs]
    assert server.save()[0] == file
