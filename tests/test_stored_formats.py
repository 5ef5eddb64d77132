"""What users stored with any release must open in this one. Never regenerate a sample: add one."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec
import pytest

from tests.support.company import Company
from tests.support.serving import token
from tests.support.wire import Client, play_out
from twisted_skies import Game
from twisted_skies.cards.decks import read_deck
from twisted_skies.cards.files import load
from twisted_skies.cards.text import rules_text
from twisted_skies.server.database import connect
from twisted_skies.server.storage import Store
from twisted_skies.table import archive, intents, review
from twisted_skies.table.log import TakenBack
from twisted_skies.table.record import TakeBack
from twisted_skies.table.table import Table, digest

SAMPLES = Path(__file__).with_name("samples")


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


def test_game_file_1():
    file = archive.read((SAMPLES / "game-file-1.json").read_bytes())
    assert archive.faults(file) == []
    assert review.frames(file)[-1].view.winner is not None


def restored(sample, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as database:
        database.executescript((SAMPLES / sample).read_text("utf-8"))
        return tmp_path / "old.sqlite", database.execute("SELECT code FROM tables").fetchone()[0]


def test_database_1(serve, tmp_path):
    path, code = restored("database-1.sql", tmp_path)
    server = serve(path)
    (listed,) = Store(connect(str(path))).games_of(digest(token(1)))
    assert listed.awaited
    ada, bram = Client(server, code, 0), Client(server, code, 1)
    assert bram.entries[-1]["text"] == "Any Gunners?"
    assert bram.scene["offers"][0]["payment"] == ["powder-monkey"]
    play_out([ada, bram], Random(0))


def test_database_2(serve, tmp_path):
    path, code = restored("database-2.sql", tmp_path)
    ada = Client(serve(path), code, 0)
    assert any(entry["type"] == "Remarked" for entry in ada.entries)
    play_out([ada], Random(0))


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


def test_a_table_record_of_a_newer_format_is_refused():
    with pytest.raises(ValueError, match="format 3; this release reads up to 2"):
        Table.read(msgspec.msgpack.encode({"format": 3}))


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_card_set_1_as_a_spreadsheet(suffix):
    assert load(SAMPLES / f"card-set-1.{suffix}") == load(SAMPLES / "card-set-1.toml")


def test_deck_1():
    deck = read_deck((SAMPLES / "deck-1.txt").read_text("utf-8"), load("overgrowth"))
    assert (deck.ship, sum(deck.cards.values()), deck.problems) == ("the-prize-marrow", 40, [])
