"""A person is asked about an Interrupt only when a card in their hand could matter."""

import pytest

from tests.support.company import Company
from tests.support.rulebook import Seat
from twisted_skies.table.model import intents, timing

SPOILER, WORSE, BETTER = "orders-countermanded", "spanner-in-the-works", "stiff-upper-lip"


def rival_attempts(*hand, people=1, mission="errand", ship="barge", dice=(), **preferences):
    """Ada ends her turn, and the next seat sets out."""
    seats = Seat(hand=[*hand, "pilot"]), Seat(ship, crew=["bombardier"], completed=["salvo"])
    company = Company(people, *seats, phase="second_drop", missions=[mission], dice=dice)
    for seat in range(people):
        company.prefers(seat, **preferences)
    return company


def asked_in_the_rivals_turn(company):
    company.send(0, intents.SkipTo(None))
    return company.topic(0) == "chance" and company.position["attempter"] == 1


@pytest.mark.parametrize(
    ("card", "stops"), [(SPOILER, True), ("windfall", False), (WORSE, False), ("retort", False)]
)
def test_a_rivals_attempt_stops_only_for_a_card_that_spoils_it(card, stops):
    assert asked_in_the_rivals_turn(rival_attempts(card)) == stops


@pytest.mark.parametrize(
    ("card", "die", "stops"), [(WORSE, 5, True), (WORSE, 3, False), (BETTER, 4, False)]
)
def test_a_roll_stops_only_for_a_card_that_would_turn_it_the_right_way(card, die, stops):
    assert asked_in_the_rivals_turn(rival_attempts(card, mission="brawl", dice=[die])) == stops


def test_always_stop_asks_about_any_card_that_can_be_played():
    company = rival_attempts("windfall", asks="always")
    company.passes(0)
    assert company.topic(0) == "chance"


@pytest.mark.parametrize(("ship", "stops"), [("barge", False), ("dinghy", True)])
def test_a_waived_card_and_a_passing_seat_still_stop_for_a_winning_attempt(ship, stops):
    waived = rival_attempts(SPOILER, ship=ship, not_for=frozenset({SPOILER}))
    passing = rival_attempts(SPOILER, ship=ship)
    passing.send(0, intents.PassUntilTurn())
    assert [asked_in_the_rivals_turn(each) for each in (waived, passing)] == [stops, stops]


def test_a_card_played_ahead_goes_at_its_first_chance():
    company = rival_attempts(SPOILER, not_for=frozenset({SPOILER}))
    company.send(0, intents.PlayNext(SPOILER))
    company.send(0, intents.SkipTo(None))
    assert SPOILER not in company.hand(0)
    assert company.position["seats"][1]["completed"] == ["salvo"]


def test_in_company_the_attempter_sees_the_same_whether_or_not_a_rival_is_asked():
    def seen_by_bram(card):
        seats = Seat(hand=[card]), Seat(crew=["bombardier"])
        company = Company(2, *seats, phase="mission_attempt", attempter=1, missions=["errand"])
        serial = company.table.game.look(1).me.crew[0].serial
        company.send(1, intents.Embark("errand", (serial,)))
        asked, scenes = company.topic(0) == "chance", []
        if asked:
            company.passes(0)
        for _ in range(8):
            scenes.append(company.shown(1).replace(company.table.code.encode(), b""))
            company.wait(timing.WINDOW["instant"] / 4)
        return asked, scenes

    (asked, one), (unasked, other) = seen_by_bram(SPOILER), seen_by_bram("windfall")
    assert (asked, unasked) == (True, False)
    assert one == other and one[0] != one[-1]
