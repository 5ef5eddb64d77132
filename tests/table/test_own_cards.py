import pytest

from tests.support.company import Company
from twisted_skies.cards.decks import starters
from twisted_skies.cards.files import built_in
from twisted_skies.table.history import archive
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import Settings

BOTH = ("imperial", "overgrowth")


def lobby(people, **settings):
    company = Company(people, start=False, cards=built_in())
    company.send(0, intents.Configure(Settings(pace="instant", **settings)))
    return company


def test_mixed_sets_seat_eight():
    assert [lobby(1, sets=sets).scene(0).most_seats for sets in (BOTH[:1], BOTH)] == [6, 8]


def test_a_set_that_the_server_lacks_is_refused():
    with pytest.raises(Refused, match="Upload its file again"):
        lobby(1, sets=("0" * 64,))


def test_two_friends_play_retribution_and_the_game_verifies():
    company = lobby(2, variant="retribution", sets=BOTH)
    with pytest.raises(Refused, match="40 cards"):
        company.send(0, intents.ChooseDeck(0, "Ship: The Vigil"))
    with pytest.raises(Refused, match="Every seat is taken"):
        company.send(2, intents.Sit("Cleo"))
    company.send(0, intents.ChooseDeck(0, starters()[1]))
    assert company.scene(1).chairs[0].deck == "Overgrowth starter"
    company.send(0, intents.Start())
    assert company.table.cards.powers == ("Overgrowth", "Red Fork Empire")
    company.play_out()
    assert archive.faults(archive.file_of(company.table, company.log)) == []
    company.send(0, intents.Rematch())
    assert company.table.successor.cards == company.table.cards
