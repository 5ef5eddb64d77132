"""What users stored with any release must open in this one. Never regenerate a sample: add one."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import httpx
import msgspec
import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from tests.support.company import Company, last_frame
from tests.support.serving import Server, soon, token
from tests.support.wire import Client, play_out
from twisted_skies import Game
from twisted_skies.app.db import clubs, dailies, logbooks, schema, subscriptions
from twisted_skies.app.db.connection import connect, locate
from twisted_skies.app.db.storage import Store
from twisted_skies.bots import make_bot
from twisted_skies.cards.decks import read_deck
from twisted_skies.cards.files import load, read_with_pictures
from twisted_skies.cards.wording.write import rules_text
from twisted_skies.engine.host import hosting
from twisted_skies.modes.campaign import setup, voyages
from twisted_skies.modes.club import changes, league, ratings
from twisted_skies.modes.puzzles import book, search
from twisted_skies.table.history import archive
from twisted_skies.table.model import intents
from twisted_skies.table.model.log import Remarked, TakenBack
from twisted_skies.table.model.record import TakeBack
from twisted_skies.table.table import Table, digest

SAMPLES = Path(__file__).parents[1] / "samples"


def test_card_set_1():
    assert [rules_text(card) for card in load(SAMPLES / "card-set-1.toml").cards] == [
        "Your Ship gets +1 on Ship Combat Rolls.",
        "At Drop: draw a Manifest card.",
        "+2 to its bearer's Combat Rolls.",
        "Pass a Ship Combat Roll of 3. No Bounty.",
        "The Attempter may pay 1 Coal. If not, they discard a Crew.",
    ]


def test_saved_game_1():
    game = Game.loads((SAMPLES / "saved-game-1.json").read_bytes())
    assert game.position()["resolving"] == ["ape-men-in-battle-armor", "tea-is-served"]
    while not game.over:
        game.apply(game.legal_actions()[0])


def text_of(sample):
    data = (SAMPLES / sample).read_bytes()
    return (lzma.decompress(data) if sample.endswith(".xz") else data).decode()


@pytest.mark.parametrize("sample", ["game-file-1.json", "game-file-2.json.xz"])
def test_a_game_file(sample):
    file = archive.read(text_of(sample).encode())
    assert archive.faults(file) == []
    assert last_frame(file).view.winner is not None


@pytest.mark.parametrize(
    ("stored", "read"),
    [
        ({}, ("grubb", "betrayed")),
        ({"captain": None, "subject": None}, ("grubb", "betrayed")),
        ({"captain": "meg", "subject": "avenging"}, ("meg", "avenging")),
    ],
)
def test_a_stored_remark_has_a_captain_and_a_subject_in_place_of_its_temper(stored, read):
    old = {"seat": 1, "turn": 4, "temper": "greedy", "occasion": "betrayed"}
    remark = msgspec.to_builtins(msgspec.convert(old | stored, Remarked))
    assert (remark["captain"], remark["subject"]) == read
    assert remark.keys().isdisjoint(["temper", "occasion"])


SAVES = text_of("saved-games-1.jsonl.xz").splitlines()


def test_the_saved_games_hold_every_released_kind_of_step():
    held = {step["step"] for save in SAVES for step in json.loads(save)["steps"]}
    assert len(held) == 61, "Release 0.1 had 66, of which five are only base classes."


@pytest.mark.parametrize("number", range(len(SAVES)))
def test_a_saved_game_plays_to_its_end_and_on_to_a_rematch(number):
    game, bot = Game.loads(SAVES[number]), make_bot("standard", "")
    cards, seats = game.look(0).box.set, len(game.look(0).seats)
    game = hosting.unpack(hosting.pack(game), cards)
    while not game.over:
        game.apply(bot.choose(game.look(game.to_act), game.legal_actions()))
    company = Company(1, cards=cards, settings={"seats": seats})
    company.table.install(game)
    company.send(0, intents.Rematch())
    assert company.table.successor.playing


def restored(sample, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as database:
        database.executescript(text_of(sample))
        return tmp_path / "old.sqlite", database.execute("SELECT code FROM tables").fetchone()[0]


def finish_and_rematch(server, people):
    play_out(people, Random(0))
    soon(lambda: people[0].ask({"type": "Rematch"}) is None)
    again = Client(server, people[0].scene["rematch"], 0)
    assert again.scene["stage"] == "playing"
    assert httpx.get(f"{server.url}/api/cards/{again.scene['cards']}", trust_env=False).is_success


STAGES = {
    "a lobby": ("H4Z636", lambda scene: scene["stage"] == "lobby"),
    "an offer": ("BV9PQE", lambda scene: scene["offers"]),
    "a vote": ("NDY739", lambda scene: scene["vote"]),
    "an attempt": ("4PTRXV", lambda scene: scene["view"]["attempt"]),
    "a finished game": ("FJ75KR", lambda scene: scene["view"]["winner"] == 2),
    "Retribution": ("YXAACC", lambda scene: scene["view"]["piles"][2]["owner"] == 1),
    "an uploaded set": ("33NVVK", lambda scene: len(scene["settings"]["sets"][0]) == 64),
    "a rematch stored without its cards": ("FTZAA4", lambda scene: scene["view"]["round"] == 1),
}


@pytest.fixture(scope="module")
def every_stage(tmp_path_factory):
    server = Server(restored("database-2-every-stage.sql.xz", tmp_path_factory.mktemp("old"))[0])
    yield server
    server.kill()


@pytest.mark.parametrize("stage", STAGES)
def test_database_2_at_every_stage(every_stage, stage):
    code, is_as_left = STAGES[stage]
    people = [Client(every_stage, code, 0)]
    assert is_as_left(people[0].scene)
    if not people[0].scene["chairs"][1]["bot"]:
        people.append(Client(every_stage, code, 1))
    if stage == "a lobby":
        assert people[0].ask({"type": "Start"}) is None
    finish_and_rematch(every_stage, people)


def test_database_2_gives_its_finished_games_to_the_captains_log(every_stage):
    games = every_stage.call("GET", "/api/log", 0, timeout=60).json()["book"]["games"]
    assert "FJ75KR" in [game["code"] for game in games]


def test_database_2_in_a_lesson(every_stage):
    pupil = Client(every_stage, "QEJW6J", 0)
    drop = pupil.scene["private"]["prompt"]["choices"][1]["action"]
    pupil.ask({"type": "Act", "actions": [drop]})
    assert pupil.scene["lesson"] == {"name": "drop", "number": 0, "count": 8, "status": "done"}


@pytest.mark.slow
def test_database_1(serve, tmp_path):
    path, code = restored("database-1.sql", tmp_path)
    server = serve(path)
    (listed,) = Store(connect(str(path))).games_of(digest(token(1)))
    assert listed.awaited
    ada, bram = Client(server, code, 0), Client(server, code, 1)
    assert bram.entries[-1]["text"] == "Any Gunners?"
    assert bram.scene["offers"][0]["payment"] == ["powder-monkey"]
    finish_and_rematch(server, [ada, bram])


def test_database_2(serve, tmp_path):
    path, code = restored("database-2.sql", tmp_path)
    server = serve(path)
    ada = Client(server, code, 0)
    assert {bool(each["captain"]) for each in ada.entries if each["type"] == "Remarked"} == {True}
    finish_and_rematch(server, [ada])


def test_database_3(serve, tmp_path):
    """A game by post, with a vote, a request for a seat and a push subscription."""
    path, code = restored("database-3.sql.xz", tmp_path)
    server = serve(path)
    assert len(subscriptions.of(connect(str(path)), digest(token(1)))) == 1
    record = Table.read(Store(connect(str(path))).load(code).record)
    assert (record.vote.rewind.move.kind, record.requests[0].name) == ("drop", "Cleo")
    ada, bram = Client(server, code, 0), Client(server, code, 1)
    assert "decline_offers" in bram.scene["private"]["orders"]
    finish_and_rematch(server, [ada, bram])


@pytest.mark.slow
@pytest.mark.parametrize("version", [4, 5])
def test_a_kept_set_and_a_deck_in_databases_4_and_5(serve, tmp_path, version):
    server = serve(restored(f"database-{version}.sql.xz", tmp_path)[0])
    deck, kept = server.call("GET", "/api/documents", 0).json()["documents"]
    opened = server.call("GET", f"/api/documents/{kept['id']}", 0).json()
    assert (deck["contents"]["sets"], len(opened["versions"])) == ([kept["id"]], 2)
    assert [row["cells"]["name"] for row in opened["document"]["rows"]] == ["Ada", "Unfinished"]
    (face,) = server.call("GET", f"/api/cards/{kept['id']}").json()["faces"]
    assert server.call("GET", f"/api/pictures/{face['picture']}").is_success


def test_a_log_a_club_and_a_daily_score_in_database_5(tmp_path):
    engine, ada = connect(str(restored("database-5.sql.xz", tmp_path)[0])), digest(token(0))
    log, club = logbooks.of(engine, ada), clubs.find(engine, clubs.of(engine, ada)[0].id).club
    assert ([game.kind for game in log.games], [*log.voyages]) == (
        ["club", "voyage", "daily"],
        ["port-meridian"],
    )
    assert [(game.title, game.occasion) for game in log.games[1:]] == [
        ("Port Meridian", None),
        ("Today’s voyage", None),
    ]
    assert [each.games for each in league.standings(club, club.leagues[0])] == [1, 1]
    assert dailies.board(engine, "2026-12-29", ada).lines[0].own


def test_a_club_of_format_1_can_be_rated_again_and_its_league_result_corrected(tmp_path):
    engine, ada = connect(str(restored("database-5.sql.xz", tmp_path)[0])), digest(token(0))
    club = clubs.find(engine, clubs.of(engine, ada)[0].id).club
    before = msgspec.to_builtins(club)
    ratings.rate_again(club)
    assert msgspec.to_builtins(club) == before
    loser, winner = sorted(club.members, key=lambda key: club.members[key].mu)
    changes.apply(club, ada, changes.EnterResult(1, 0, 0, {loser: 1, winner: 2}), 2e9)
    assert len(club.games) == 1 and club.members[loser].mu > club.members[winner].mu


@pytest.mark.slow
def test_only_a_clubs_link_that_watchers_were_shown_is_replaced(serve, database, tmp_path):
    shown, unshown = "bc7f3acd2dcd70393900", "0123456789abcdef0123"
    path = restored("database-5.sql.xz", tmp_path)[0]
    with closing(sqlite3.connect(path)) as old, old:
        club = json.loads(old.execute("SELECT club FROM clubs").fetchone()[0])
        club = json.dumps(club | {"games": [], "leagues": []}).encode()
        old.execute("INSERT INTO clubs VALUES (?, 'New', ?)", [unshown, club])
        old.execute("INSERT INTO club_members SELECT owner, ? FROM club_members", [unshown])
    server = serve(as_it_is(path, database, "5"))

    def view(key, device):
        return server.call("GET", f"/api/clubs/{key}", device, timeout=60).json()

    assert (view(shown, 7)["reason"]["code"], view(unshown, 7)["you"]) == ("not_invited", None)
    told = [view(key, device)["link_withdrawn"] for key in (shown, unshown) for device in (0, 1)]
    assert told == [True, False, False, False]
    assert view(view(shown, 0)["id"], 7)["name"] == "Fridays"
    code = server.call("POST", f"/api/clubs/{unshown}/tables", 0).json()["code"]
    assert unshown not in "".join(Client(server, code).received)
    server.call("DELETE", f"/api/clubs/{shown}/notice", 0)
    assert not view(shown, 0)["link_withdrawn"]


def as_it_is(sample, database, revision):
    """A SQLite sample's rows in an empty database of either kind, at the sample's schema."""
    if not database.startswith("postgres"):
        return sample
    source, target = create_engine(f"sqlite:///{sample}"), create_engine(locate(database))
    with source.connect() as old, target.begin() as new:
        config = Config(attributes={"connection": new})
        config.set_main_option(
            "script_location", str(Path(schema.__file__).with_name("migrations"))
        )
        command.upgrade(config, revision)
        found = MetaData()
        found.reflect(new)
        for table in found.sorted_tables:
            rows = old.execute(table.select()).mappings().all()
            if rows and table.name != "alembic_version":
                new.execute(table.insert(), rows)
    return database


@pytest.mark.slow
def test_a_kept_set_with_meanings_of_format_2(serve, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as database:
        database.executescript(text_of("database-8-meanings.sql.xz"))
    server = serve(tmp_path / "old.sqlite")
    (kept,) = server.call("GET", "/api/documents", 0).json()["documents"]
    copy = server.call("POST", "/api/documents", 0, json={"copy": kept["id"]}, timeout=60).json()
    (face,) = server.call("GET", f"/api/cards/{copy['id']}", 0).json()["faces"]
    assert face["plays_as"] == "At Drop: draw a Manifest card."


def test_card_set_with_pictures_1():
    (cards, _), pictures = read_with_pictures(SAMPLES / "card-set-with-pictures-1.zip")
    assert [card.picture for card in cards.cards] == [*pictures] != []


def test_voyage_1_and_puzzles_1():
    setup.check("sample", voyages.read((SAMPLES / "voyage-1.toml").read_bytes()))
    (puzzle,) = book.book(SAMPLES / "puzzles-1.json").values()
    assert search.needs_no_luck(puzzle.position, puzzle.total, puzzle.solution)


def test_table_record_2(tmp_path):
    """It uses the cards of that database. The records in both databases are of format 1."""
    stored = (SAMPLES / "table-record-2.msgpack").read_bytes()
    record, store = Table.read(stored), Store(connect(str(restored("database-2.sql", tmp_path)[0])))
    company = Company(2)
    company.table = Table(record, store.cards(record.cards), record.clocks.asked_at)
    assert company.hand(0)[:2] == ["barnaby-ballast", "doctor-belladonna-sweet"]
    assert company.scene(0).offers
    company.send(1, intents.Ask(TakeBack()))
    company.send(0, intents.Ballot(record.vote.id, aye=True))
    assert company.told(TakenBack)
    assert company.play_out().table.ended


@pytest.mark.parametrize("sample", ["table-record-2-stops.msgpack", "table-record-3.msgpack"])
def test_players_keep_the_stops_that_they_had_set(sample):
    """In format 2, only the last of them had said when to be asked."""
    usual, record = {"attempt", "roll", "interrupt"}, Table.read((SAMPLES / sample).read_bytes())
    chosen = [chair.preferences for chair in record.chairs]
    assert [(each.asks, each.stops, each.patient) for each in chosen] == [
        ("cards", usual, False),
        ("cards", usual, True),
        ("listed", {"phase", "roll"}, False),
        ("listed", set(), False),
        ("always", {"roll"}, False),
    ]


def test_a_table_record_of_a_newer_format_is_refused():
    with pytest.raises(ValueError, match="format 4; this release reads up to 3"):
        Table.read(msgspec.msgpack.encode({"format": 4}))


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_card_set_1_as_a_spreadsheet(suffix):
    assert load(SAMPLES / f"card-set-1.{suffix}") == load(SAMPLES / "card-set-1.toml")


def test_deck_1():
    deck = read_deck((SAMPLES / "deck-1.txt").read_text("utf-8"), load("overgrowth"))
    assert (deck.ship, sum(deck.cards.values()), deck.problems) == ("the-prize-marrow", 40, [])
