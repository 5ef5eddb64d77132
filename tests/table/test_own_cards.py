import pytest

from tests.support.company import Company
from tests.support.rulebook import Seat, with_cards
from twisted_skies.cards.decks import starters
from twisted_skies.cards.files import built_in
from twisted_skies.table.history import archive
from twisted_skies.table.model import intents, timing
from twisted_skies.table.model.intents import Refused

BOTH = ("imperial", "overgrowth")


def lobby(people, **settings):
    company = Company(people, start=False, cards=built_in("imperial"))
    for name, value in settings.items():
        company.send(0, intents.SetOption(name, value))
    return company


def test_mixed_sets_seat_eight():
    assert [lobby(1, sets=sets).scene(0).most_seats for sets in (BOTH[:1], BOTH)] == [6, 8]


def test_a_set_that_the_server_lacks_is_refused():
    with pytest.raises(Refused, match="no such set"):
        lobby(1, sets=("0" * 64,))


def test_two_friends_play_retribution_and_the_game_verifies():
    company = lobby(2, variant="retribution", sets=BOTH)
    with pytest.raises(Refused, match="40 cards"):
        company.send(0, intents.ChooseDeck(0, "Ship: The Vigil"))
    with pytest.raises(Refused, match="Every seat is taken"):
        company.send(2, intents.Sit("Cleo"))
    company.send(0, intents.ChooseDeck(0, starters(["imperial", "overgrowth"])[1]))
    assert company.scene(1).chairs[0].deck == "Overgrowth starter"
    company.send(0, intents.Start())
    assert company.table.cards.powers == ("Overgrowth", "Red Fork Empire")
    company.play_out()
    assert archive.faults(archive.file_of(company.table, company.log)) == []
    company.send(0, intents.Rematch())
    assert company.table.successor.cards == company.table.cards


def with_a_manual_card(people, **settings):
    cards = with_cards(("Interrupt", "Jig", "Manual: everybody dances."))
    company = Company(
        people,
        Seat(hand=["jig", "medic"]),
        Seat(),
        Seat(hand=["medic", "pilot"]),
        cards=cards,
        settings=settings,
    )
    company.send(0, intents.PlayNext("jig"))
    while not company.scene(0).at_rest:
        company.passes(*[seat for seat in range(people) if company.topic(seat)])
        company.wait(1)
    return company


def test_manual_text_stops_the_table_until_it_has_been_carried_out():
    company = with_a_manual_card(1)
    company.send(0, intents.SkipTo(None))
    (reminder,), version = company.scene(0).reminders, company.table.version
    company.wait(3600)
    assert (reminder.card, company.table.version) == ("jig", version)
    company.send(0, intents.CarriedOut(reminder.id))
    assert company.table.version > version


def test_manual_text_holds_friends_up_only_for_a_while():
    company = with_a_manual_card(2, clock="brisk")
    company.wait(company.table.patience + 1)
    assert company.scene(0).reminders == []


def test_a_table_that_runs_away_is_halted(monkeypatch):
    assert Company(1).scene(0).fault is None
    monkeypatch.setattr(timing, "MOST_CHANGES_A_TURN", 0)
    assert Company(1).scene(0).fault == "halted"
