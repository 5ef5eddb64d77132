"""Events say why an attempt failed, and tell every change of points."""

import pytest

from tests.support.rulebook import JONAS, Seat
from tests.support.second_edition import attempting, seated
from twisted_skies import Game
from twisted_skies.engine import events as ev

FIGUREHEAD = "gilded-figurehead"


def failure(table):
    (failed,) = table.pass_until(lambda: table.told(ev.AttemptFailed)).told(ev.AttemptFailed)
    return failed.why, failed.by, failed.roll and failed.roll.die


@pytest.mark.parametrize(
    ("card", "why", "die"),
    [
        ("gremlins-in-the-rigging", "thwarted", 2),
        ("orders-countermanded", "thwarted", None),
        ("customs-inspection", "thwarted", None),
        ("ape-men-in-battle-armor", "requirements", None),
    ],
)
def test_a_failure_names_the_interrupt(card, why, die):
    table = attempting(Seat(crew=["bombardier"]), Seat(hand=[card]), dice=[2])
    table.rival.interrupts(card)
    assert failure(table) == (why, card, die)


def test_a_failure_names_the_missions_own_roll():
    mission = "ride-out-the-aether-squall"
    table = attempting(Seat(crew=[JONAS]), mission=mission, dice=[3])
    assert failure(table) == ("thwarted", mission, 3)


def test_of_two_interrupts_the_one_that_did_the_harm_is_named():
    cards = ["ape-men-in-battle-armor", "light-fingers"]
    for order, dice in ((cards, [6, 2]), (cards[::-1], [2, 6])):
        table = attempting(Seat(crew=["bombardier"]), Seat(hand=cards), dice=dice)
        for card in order:
            table.rival.interrupts(card)
        assert failure(table) == ("requirements", cards[0], None)


def test_a_card_that_is_worth_points_is_told_as_it_comes_and_as_it_goes():
    table = seated(Seat(hand=[FIGUREHEAD]))
    table.you.drops(FIGUREHEAD)
    assert table.told(ev.PointsChanged) == [ev.PointsChanged(0, 1, 1)]

    table = seated(Seat("the-grand-tour", crew=["the-great-fandango"]), Seat(hand=["hard-pruning"]))
    table.game = Game.loads(table.game.dumps())
    table.rival.interrupts("hard-pruning")
    assert table.settle().told(ev.PointsChanged) == [ev.PointsChanged(0, -1, 0)]
