"""A Bounty that is shown is paid, whatever else its row holds."""

import pytest

from tests.support.rulebook import CARDS, Seat, attempting
from twisted_skies.cards.export import export
from twisted_skies.cards.files import SetError, mixed, read
from twisted_skies.cards.listing import face

TWO = "2 Manifest cards"


def mission(text, plays_as, bounty, manual=""):
    header = "Type,Name,Keywords,Victory points,Text,Plays as,Bounty,Manual"
    row = f'Mission,Probe,Doctor,3,"{text}","{plays_as}","{bounty}",{manual}'
    return read(f"{header}\n{row}".encode(), "mine.csv").cards


@pytest.mark.parametrize(
    "row",
    [
        ("Go it alone.", "No aid is allowed.", TWO),
        ("", "No aid is allowed.", TWO),
        ("Go it alone.", f"No aid is allowed. Bounty: {TWO}.", TWO),
        ("Help yourself.", f"When you complete this Mission: draw {TWO}.", TWO),
        ("", f"Bounty: {TWO}.", "a brace of cargo"),
        ("Sing a shanty.", "", TWO, "yes"),
        ("Sing a shanty.", "No aid is allowed.", TWO, "yes"),
        ("No aid is allowed. Manual: sing a shanty.", "", TWO),
        ("-", "", TWO.upper()),
    ],
)
def test_it_is_shown_and_paid_once(row):
    cards = mission(*row)
    for each in (cards, read(export(cards, ".csv"), "mine.csv").cards):
        table = attempting(Seat(crew=["medic"]), mission="probe", cards=mixed([CARDS, each]))
        assert table.settle().you.hand == ["deckhand", "deckhand"]
        assert row[2].lower() in face(each.cards[0]).text.lower()


def test_a_reward_that_is_not_cards_is_paid_too():
    cards = mixed([CARDS, mission("Go it alone.", "No aid is allowed.", "Ready all of your Crew")])
    table = attempting(Seat(crew=["medic"]), mission="probe", cards=cards)
    assert table.settle().you.ready == ["medic"]


@pytest.mark.parametrize(
    ("plays_as", "bounty"),
    [("Bounty: 3 Manifest cards.", TWO), ("No Bounty.", TWO), ("Pay 2 Coal.", "a brace of cargo")],
)
def test_one_that_would_not_be_paid_is_refused(plays_as, bounty):
    with pytest.raises(SetError, match="row 2, Bounty"):
        mission("Go it alone.", plays_as, bounty)
