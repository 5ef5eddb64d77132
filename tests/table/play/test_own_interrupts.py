"""A person is stopped for an own-turn card, or an ability, only when it would do something."""

import pytest

from tests.support.company import Company
from tests.support.rulebook import Seat
from tests.support.second_edition import CARDS
from twisted_skies.engine.actions import Action
from twisted_skies.table.model import intents


def ending_the_turn(mission):
    you = Seat(crew=["bombardier"], hand=["hidden-talents", "bunting"])
    company = Company(1, you, Seat(), cards=CARDS, phase="first_drop", missions=[mission])
    company.send(0, intents.SkipTo(None))
    return company


@pytest.mark.parametrize(("mission", "stops"), [("rescue", True), ("daydream", False)])
def test_hidden_talents_is_offered_when_a_mission_lacks_one_keyword(mission, stops):
    company = ending_the_turn(mission)
    assert (company.topic(0) == "chance" and company.table.status.turn == 0) == stops


def test_playing_it_calls_off_the_end_of_the_turn():
    company = ending_the_turn("rescue")
    company.acts(0, "interrupt", "hidden-talents")
    company.send(0, intents.Act((Action("pick", value="Doctor"),)))
    assert (company.topic(0), company.table.status.turn) == ("mission", 0)


@pytest.mark.parametrize(("attempter", "asked"), [(0, True), (2, False)])
def test_an_ability_that_cancels_is_offered_only_against_a_threat(attempter, asked):
    crew = ["bombardier", "medic"]
    you, other = Seat(crew=[*crew, "inspector-grimsby-hush"]), Seat(crew=crew)
    position = {"phase": "mission_attempt", "attempter": attempter, "missions": ["rescue"]}
    company = Company(3, you, Seat(hand=["sky-pirates"]), other, cards=CARDS, **position)
    party = tuple(each.serial for each in company.table.game.look(attempter).me.crew)
    company.send(attempter, intents.Embark("rescue", party, False))
    company.acts(1, "interrupt", "sky-pirates")
    company.wait(2)
    assert (company.topic(0) == "use") == asked


def test_skipping_ahead_never_throws_away_an_extra_attempt():
    you = Seat(crew=["bombardier"], hand=["tea-is-served", "bunting"])
    company = Company(1, you, Seat(), cards=CARDS, phase="mission_attempt", missions=["errand"])
    company.passes(0)
    company.acts(0, "interrupt", "tea-is-served")
    guide = company.scene(0).private.guide
    assert (company.topic(0), guide.can_end_turn, guide.second_drop) == (
        "pirate_trading",
        False,
        None,
    )
    company.passes(0)
    assert company.topic(0) == "mission" and company.scene(0).private.guide.second_drop
    assert company.scene(0).private.guide.pirate is None


def test_no_second_drop_is_offered_in_an_attempt_that_follows_it():
    you = Seat("the-vigil", ["bombardier"], hand=["bunting"] * 3)
    company = Company(1, you, Seat(), cards=CARDS, phase="second_drop", missions=["errand"])
    (use,) = (each for each in company.table.game.legal_actions() if each.kind == "activate")
    company.send(0, intents.Act((use,)))
    for _ in range(2):
        company.acts(0, "pick", "bunting")
    company.passes(0)
    assert (company.topic(0), company.scene(0).private.guide.second_drop) == ("mission", None)
