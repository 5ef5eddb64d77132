"""A deed falls on whom its sentence names, by every route."""

import pytest

from tests.support.rulebook import Seat, attempting, seated, with_cards
from twisted_skies.engine import events as ev


def playing(text, you, rival, *others, by=1, **position):
    """One of the seats plays an Interrupt with this text in your First Drop."""
    seats = [you, rival, *others]
    seats[by].hand.append("probe")
    table = seated(*seats, cards=with_cards(("Interrupt", "Probe", text)), **position)
    table.players[by].interrupts("probe")
    return table


def test_in_a_duel_you_is_the_cards_player_even_when_they_lose():
    text = (
        "You and the Attempter make an opposed Ship Combat Roll. "
        "Then the loser skips their next turn and you draw a Manifest card."
    )
    table = playing(text, Seat(hand=["medic"]), Seat(), dice=[2, 5])
    assert (table.told(ev.SkipOwed), table.rival.hand) == ([ev.SkipOwed(1)], ["deckhand"])


def test_a_theft_from_the_leader_takes_nothing_when_you_lead():
    you, rival = Seat(completed=["salvo"]), Seat(hand=["medic"])
    table = playing("Take a random card from the leader's hand.", you, rival, by=0)
    assert (table.told(ev.Plucked), table.position["catalyst_discard"]) == ([], ["probe"])


def test_i1_you_never_roll_or_pay_to_keep_off_your_own_theft():
    text = "Every player may pay 9 Coal. If not, take a random card from their hand."
    table = playing(text, Seat(hand=["medic"]), Seat(), Seat(hand=["pilot"]))
    table.skip_to("drop")
    assert [event.seat for event in table.told(ev.TollRefused)] == [0, 2]


@pytest.mark.parametrize(
    "loss",
    [
        "they return a Crew and its Tech to their hand",
        "take one of their Crew, other than an Emperor, aboard your Ship",
    ],
)
def test_k2_the_roller_takes_a_loss_of_any_kind(loss):
    text = f"The Attempter makes a Personal Combat Roll of 9. On a failure, {loss}."
    cards = with_cards(("Interrupt", "Probe", text))
    table = attempting(
        Seat(crew=["bombardier", "medic"]), Seat(hand=["probe"]), dice=[2], cards=cards
    )
    table.rival.interrupts("probe")
    table.you.picks("medic")
    assert table.you.aboard == ["bombardier"]


def test_k2_a_roll_that_an_ability_calls_for_in_an_attempt_is_made_by_the_party():
    text = "When you play an Interrupt from hand: make a Personal Combat Roll of 2."
    you = Seat(crew=["bombardier", "probe"], hand=["windfall"])
    table = attempting(
        you, party=["bombardier"], dice=[3], cards=with_cards(("Crew", "Probe", text))
    )
    table.you.interrupts("windfall")
    assert table.last_roll.roll.card == "bombardier"


def test_i4_every_players_crew_means_those_outside_the_party_too():
    cards = with_cards(("Interrupt", "Probe", "Ready all of every player's Crew."))
    table = attempting(
        Seat(crew=["bombardier"], exhausted=["medic"]), Seat(hand=["probe"]), cards=cards
    )
    table.rival.interrupts("probe")
    assert table.you.ready == ["bombardier", "medic"]


def test_renown_counts_a_faction_that_a_mission_needs():
    text = "Your Admiralty Missions are each worth 1 more Victory Point."
    you = Seat(ship_tech=["probe"], completed=["parade", "errand"])
    assert seated(you, cards=with_cards(("Ship Tech", "Probe", text))).you.victory_points == 4


@pytest.mark.parametrize(
    ("condition", "you", "holds"),
    [
        ("you have a Navigator Crew", Seat(crew=[("medic", "pocket-oracle")]), True),
        ("you have a Navigator Crew", Seat(hand=["pilot"]), False),
        ("you have 2 or more Doctor Crew", Seat(crew=["medic"], exhausted=["chaplain"]), True),
        ("you have 2 or more Doctor Crew", Seat(crew=[("medic", "patent-field-surgery")]), False),
        ("a rival has more Victory Points", Seat(), True),
        ("a rival has more Victory Points", Seat(completed=["errand"]), False),
        ("you hold 1 or fewer cards", Seat(hand=["medic"]), True),
        ("you hold 1 or fewer cards", Seat(hand=["medic", "windfall"]), False),
    ],
)
def test_a_condition(condition, you, holds):
    table = playing(
        f"If {condition}, reverse the order of play.", you, Seat(completed=["errand"]), by=0
    )
    assert bool(table.settle().told(ev.OrderReversed)) == holds
