"""All that a player has goes to another place, and joins what is there."""

import lzma
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from sqlalchemy import select

from tests.support.designing import Designer, crew
from tests.support.places import ADA, BRAM, CLEO, altered, dealt, parts_of
from twisted_skies.app.db import belongings, holdings, logbooks, schema
from twisted_skies.app.protocol.saved_file import LIMITS
from twisted_skies.app.saved_file import checks, opening, saving
from twisted_skies.cards.files import FIRST_EDITION, SECOND_EDITION, load_mixed
from twisted_skies.engine.formats.saves import pack_cards
from twisted_skies.engine.host import hosting
from twisted_skies.modes import debrief
from twisted_skies.modes.logbook.book import Logbook, Visit
from twisted_skies.table import autopilot
from twisted_skies.table.history import travel
from twisted_skies.table.play import lobby
from twisted_skies.table.play.players import set_away
from twisted_skies.table.table import Table

SAMPLES = Path(__file__).parents[2] / "samples"
EARNED = Logbook(voyages={"first": Visit(3, 2, ["pike"])}, puzzles=["a", "b"])


def earn(place, log=EARNED):
    with place.store.engine.begin() as connection:
        logbooks.take_in(connection, ADA, log, {}, 1.0)


def book(place):
    """But for the codes, which differ from place to place."""
    found = place.get("log")["book"]
    return found | {"games": [game | {"code": bool(game["code"])} for game in found["games"]]}


def shelf(place):
    return {each["name"]: each for each in place.get("documents")["documents"]}


def test_everything_goes_from_a_browser_to_a_server_and_on_to_another(place, database):
    first, server, last = place(browser=True), place(database), place(browser=True)
    over, going = first.play(dealt(ADA, seed="1")), first.play(dealt(ADA, seed="2"), turns=3)
    mine, _ = first.design()
    earn(first)
    everything = {"games": 2, "sets": 1, "decks": 1, "log_games": 1, "stars": 2, "puzzles": 2}
    for source, target in ((first, server), (server, last)):
        file, left_out = source.save()
        assert (left_out, target.open(file), target.open(file)) == ({}, everything, {})
        assert source.open(file) == {}

    assert book(last) == book(first)
    moved = {table.record.seed: table for table in last.tables()}
    for table in (over, going):
        there = moved[table.record.seed]
        assert there.game.dumps() == table.game.dumps()
        assert bytes(last.store.log(there.code)) == bytes(first.store.log(table.code))
    assert last.get(f"tables/{moved['1'].code}/review?from=9999")["faults"] == []
    assert last.get("log")["book"]["games"][0]["code"] == moved["1"].code
    last.play(moved["2"])
    assert last.get(f"tables/{moved['2'].code}/review?from=9999")["faults"] == []
    assert book(last)["totals"]["games"] == 2

    new = shelf(last)["Mine"]["id"]
    assert shelf(last)["My deck"]["contents"]["sets"] == ["imperial-2", new]
    assert shelf(last)["Mine"]["contents"] == shelf(first)["Mine"]["contents"]
    for version in ("v1", "v2"):
        old, now = (
            first.get(f"documents/{mine['id']}{version}"),
            last.get(f"documents/{new}{version}"),
        )
        assert (now["document"], now["check"]) == (old["document"], old["check"])
        assert last.get(f"cards/{new}{version}") == first.get(f"cards/{mine['id']}{version}")
    picture = f"/api/pictures/{mine['document']['rows'][-1]['cells']['picture']}"
    assert last.call("GET", picture).content == first.call("GET", picture).content != b""
    used = [each.get("documents")["used_bytes"] for each in (first, last)]
    assert used[0] == pytest.approx(used[1], abs=20)


def test_a_game_that_has_gone_further_here_is_not_added_and_any_other_is_kept_beside_it(place):
    here, there = place(), place()
    table = here.play(dealt(ADA), turns=2)
    early, _ = here.save()
    there.open(early)
    further = there.play(there.tables()[0], turns=2)
    assert there.open(early) == {}
    later, _ = there.save()
    assert (here.open(later), here.open(later)) == ({"games": 1, "games_beside": 1}, {})
    games = {each.game.dumps() for each in here.tables()}
    assert games == {table.game.dumps(), further.game.dumps()}


def test_two_logs_that_share_some_games_count_each_once(place):
    here, there, both = place(), place(), place()
    here.play(dealt(ADA, BRAM, seed="shared"))
    there.open(here.save()[0])
    here.play(dealt(ADA, BRAM, seed="here"))
    there.play(dealt(ADA, seed="there"))
    for players, seed in (((ADA, BRAM), "shared"), ((ADA, BRAM), "here"), ((ADA,), "there")):
        both.play(dealt(*players, seed=seed))
    from_here, from_there = here.save()[0], there.save()[0]
    assert here.open(from_there) == there.open(from_here) == {"games": 1, "log_games": 1}
    for tally in ("totals", "ships", "captains", "friends"):
        assert book(here)[tally] == book(there)[tally] == book(both)[tally]
    assert here.open(there.save()[0]) == {}


def test_a_line_of_the_log_moves_without_its_game_and_a_deleted_log_comes_back(place):
    here, there = place(), place()
    table = here.play(dealt(ADA))
    file, before = here.save()[0], book(here)
    here.call("DELETE", "/api/log")
    assert (here.open(file), book(here)) == ({"log_games": 1}, before)
    here.call("DELETE", f"/api/tables/{table.code}")
    assert there.open(here.save()[0]) == {"log_games": 1}
    assert (book(there)["totals"], book(there)["games"][0]["code"]) == (before["totals"], False)


def test_the_better_of_two_records_of_a_voyage_stands(place):
    here, there = place(), place()
    earn(here)
    earn(there, Logbook(voyages={"first": Visit(5, 1), "second": Visit(1, 1)}, puzzles=["b", "c"]))
    assert there.open(here.save()[0]) == {"stars": 1, "puzzles": 1}
    assert book(there)["voyages"]["first"] == {"tries": 5, "stars": 2, "crew": ["pike"]}


def edit(place, *rows, name="Mine"):
    designer = Designer(place)
    return designer.edit(designer.open(shelf(place)[name]), rows=rows)


def names(place, name="Mine"):
    return Designer(place).names(shelf(place)[name]["id"])


def test_a_set_takes_its_later_versions_unless_it_has_changed_here_too(place, database):
    here, there = place(database), place()
    here.design()
    first, _ = here.save()
    there.open(first)
    edit(there, crew("Moss"))
    assert there.open(first) == {}
    assert here.open(there.save()[0]) == {"versions": 1}
    assert (names(here), len(shelf(here))) == (["Pike", "Wren", "Moss"], 2)

    edit(here, crew("Here"))
    edit(there, crew("There"))
    file, _ = there.save()
    assert (here.open(file), here.open(file)) == ({"sets": 1, "documents_beside": 1}, {})
    assert (names(here)[-1], names(here, "Mine 2")[-1]) == ("Here", "There")
    assert shelf(here)["My deck"]["contents"]["sets"][1] == shelf(here)["Mine"]["id"]


def test_a_card_that_was_renamed_elsewhere_is_not_taken_from_a_deck_here(place):
    here, there = place(), place()
    here.design()
    there.open(here.save()[0])
    edit(there, crew("Pike", "Halberd"))
    Designer(here).begin_deck("3 Pike", shelf(here)["Mine"]["id"], name="Only here")
    assert here.open(there.save()[0]) == {"sets": 1, "documents_beside": 1, "versions": 1}
    for deck, card, its_set in (("Only here", "Pike", "Mine"), ("My deck", "Halberd", "Mine 2")):
        contents = shelf(here)[deck]["contents"]
        assert card in contents["text"] and card in names(here, its_set)
        assert contents["sets"][-1] == shelf(here)[its_set]["id"]


def test_a_removed_set_stays_removed_and_a_kept_meaning_is_not_read_again(place):
    here, there = place(), place()
    mine = Designer(here).begin(crew("Pike", text="At Drop: draw a Manifest card."))
    Designer(here)("DELETE", f"/{mine['id']}")

    def read_otherwise(version):
        version["cards"]["cards"][0]["effects"][0]["count"] = 2

    there.open(altered(here.save()[0], "documents/", read_otherwise))
    assert shelf(there)["Mine"]["removed"]
    edit(there, crew("Wren"))
    assert (
        "2 Manifest cards" in there.get(f"cards/{shelf(there)['Mine']['id']}")["faces"][0]["text"]
    )


def test_links_between_games_follow_their_new_codes(place):
    here, there = place(), place()
    table = here.play(dealt(ADA))
    start = (hosting.pack(dealt(ADA).game), 1)
    here.keep(debrief.open_table(table, start, 0, ADA, time.time()))
    lobby.rematch(table)
    here.keep(table)
    assert there.open(here.save()[0])["games"] == 3
    (over,) = (each for each in there.tables() if each.ended)
    (practice,) = (each for each in there.tables() if each.scenario)
    assert over.code != table.code
    assert there.table(over.record.rematch).record.seed == table.successor.record.seed
    assert (practice.scenario.key, practice.scenario.back) == (over.code, f"t/{over.code}")


def test_a_voyage_and_a_game_of_retribution_move_and_can_be_finished(place):
    here, there = place(), place()
    key = here.get("campaign")[0]["id"]
    here.call("POST", f"/api/campaign/{key}", json={"name": "Ada", "pace": "instant"})
    here.keep(dealt(ADA, variant="retribution"))
    file, left_out = here.save()
    assert (left_out, there.open(file)) == ({}, {"games": 2})
    assert all(there.play(table).ended for table in there.tables())
    assert book(there)["voyages"][key]["tries"] == 1


@pytest.mark.parametrize(
    ("limits", "code"),
    [({"decks_a_device": 0}, "too_many_documents"), ({"bytes_a_device": 500}, "out_of_room")],
)
def test_a_file_that_is_over_the_players_quota_adds_nothing(place, database, limits, code):
    here, there = place(), place(database, **limits)
    here.keep(dealt(ADA))
    here.design()
    assert there.open(here.save()[0])["reason"]["code"] == code
    with there.store.engine.connect() as connection:
        for table in (schema.tables, schema.documents, schema.pictures, schema.card_sets):
            assert connection.execute(select(table)).first() is None


def test_when_a_file_has_no_room_the_oldest_games_stay_out_and_the_player_is_told(
    place, monkeypatch
):
    here, there = place(), place()
    here.keep(dealt(ADA, seed="going"))
    here.play(dealt(ADA))
    there.keep(dealt(ADA, seed="another"))
    monkeypatch.setitem(LIMITS, "games", 1)
    file, left_out = here.save()
    assert (left_out, b'"going"' in parts_of(file)["games/1.json"]) == ({"oldest": 1}, True)
    assert there.open(file)["reason"] == {
        "code": "saved_file_too_large",
        "limit": "games",
        "most": 1,
    }


def test_a_damaged_game_is_left_out_and_the_rest_is_saved(place):
    here = place()
    here.keep(dealt(ADA, seed="whole"))
    damaged = schema.tables.update().filter_by(code=here.keep(dealt(ADA)).code)
    with here.store.engine.begin() as connection:
        connection.execute(damaged.values(record=b"\x00"))
    file, left_out = here.save()
    assert (left_out, place().open(file), here.open(file)) == ({"damaged": 1}, {"games": 1}, {})


@pytest.mark.long
@pytest.mark.parametrize("sample", sorted(each.name for each in SAMPLES.glob("database-*")))
def test_all_that_earlier_releases_stored_can_be_saved_and_read_again(place, tmp_path, sample):
    dump = (SAMPLES / sample).read_bytes()
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as old:
        old.executescript((lzma.decompress(dump) if sample.endswith(".xz") else dump).decode())
    engine, found = place(tmp_path / "old.sqlite").store.engine, 0
    for player in holdings.player_ids(engine):
        own = belongings.of(engine, player)
        file, left_out = saving.save(own, time.time(), True)
        read = opening.read(file, time.time(), True)
        assert len(read.games) + left_out.undealt == len(own.games)
        assert (left_out.damaged, len(read.documents)) == (0, len(own.documents))
        found += len(own.games) + len(own.documents)
    assert found


def test_saved_file_1(place):
    server = place()
    added = server.open((SAMPLES / "everything-1.zip").read_bytes())
    assert added == {"games": 3, "sets": 1, "decks": 1, "log_games": 1, "stars": 2, "puzzles": 2}
    assert names(server) == ["Pike", "Wren"]
    assert all(server.play(table).ended for table in server.tables())
    assert book(server)["totals"]["games"] == 3


@pytest.mark.long
@pytest.mark.parametrize("variant", ["standard", "retribution"])
@pytest.mark.parametrize("sets", [FIRST_EDITION, SECOND_EDITION])
def test_no_moment_of_an_honest_game_is_taken_for_damage(sets, variant):
    cards = checks.cards(pack_cards(load_mixed(sets))).set
    for seed in range(3):
        players = (ADA, BRAM, CLEO)[: 2 + (variant == "standard")]
        company = dealt(*players, seed=str(seed), cards=cards, sets=sets, variant=variant)
        checks.cards(pack_cards(company.cards))
        for seat in company.people:
            set_away(company, seat, away=True)
        while (due := autopilot.carry_on(company)) != autopilot.NEVER:
            company.now = due
            record = travel.packed_up(Table.read(company.write()), [ADA], "", with_guests=False)
            checks.game(record, company.cards, [], due)
        checks.game(record, company.cards, [msgspec.json.encode(company.unstored)], 0)
        assert company.ended
