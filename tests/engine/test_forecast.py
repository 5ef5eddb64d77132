"""The odds that the table shows allow for everything that is already in view."""

import pytest

from tests.support import rulebook
from tests.support.rulebook import JONAS, REVOLVER, Seat, with_cards
from tests.support.second_edition import attempting, seated
from twisted_skies.engine import events as ev
from twisted_skies.engine.host import prompts, prospects

GREMLINS = "gremlins-in-the-rigging"
WAITING = "strongly-worded-objection"


def hit_by(card, you, **position):
    """The card is on the stack, and you are being asked whether you will answer it."""
    you.hand.append(WAITING)
    table = attempting(you, Seat(hand=[card]), **position)
    table.rival.interrupts(card)
    return table


def forecast(table):
    found = table.game.view(None)["forecast"]
    return pytest.approx(found["chance"]), found["wins"], found["if_paid"]


def armed():
    return Seat(crew=["bombardier", (JONAS, REVOLVER)])


def test_a_roll_on_the_stack_counts_before_its_die_is_thrown_and_after():
    table = hit_by(GREMLINS, armed(), dice=[4])
    assert forecast(table) == (0.5, False, False)
    table.skip_to("roller")
    assert max(choice.odds for choice in prompts.prompt(table.game, 0).choices) == 0.5
    table.you.picks(JONAS)
    assert (table.topic, forecast(table)) == ("chance", (1, False, False))


def test_a_card_that_fails_it_outright_leaves_no_chance_until_it_is_answered():
    table = hit_by("orders-countermanded", Seat(crew=["bombardier"], hand=["deja-vu"]))
    assert forecast(table) == (0, False, False)
    table.you.interrupts(WAITING)
    assert forecast(table) == (1, False, False)


def test_a_loss_counts_only_if_the_party_cannot_spare_it():
    apes = "ape-men-in-battle-armor"
    assert forecast(hit_by(apes, Seat(crew=["bombardier"])))[0] == 1 / 6
    assert forecast(hit_by(apes, armed()))[0] == 1


def test_a_toll_says_nothing_of_what_a_hand_holds():
    held = (["medic", "pilot", "courtier"], [REVOLVER, "heavy-armor", "pilot"])
    tables = [
        hit_by("customs-inspection", Seat(crew=[JONAS, "bombardier"], hand=[*h])) for h in held
    ]
    assert [forecast(table) for table in tables] == [(1, False, True)] * 2
    assert forecast(hit_by("customs-inspection", Seat(crew=["bombardier"]))) == (0, False, False)


def test_points_that_success_sets_off_count_towards_a_win():
    ship = ("Ship", "Skiff", "When you complete a Mission: gain 19 Victory Points.")
    cards, you = with_cards(ship), Seat("skiff", crew=["bombardier"], hand=["retort"])
    before = rulebook.seated(you, missions=["errand"], cards=cards)
    assert before.game.view(None)["seats"][0]["winning"] == ["errand"]
    assert prospects.ProspectBuilder(0).prospects(before.game)[0].wins
    table = rulebook.attempting(you, cards=cards)
    assert table.told(ev.AttemptBegan)[0].stakes.wins and forecast(table) == (1, True, False)
    assert table.settle().game.winner == 0


@pytest.mark.parametrize(
    ("text", "sixths"),
    [
        ("When you attempt a Mission: your Ship gets +2 on Ship Combat Rolls this turn.", 4),
        ("While this card is Ready, your Ship gets +2 on Ship Combat Rolls.", 2),
    ],
)
def test_a_missions_odds_are_those_that_the_party_will_have_once_it_has_set_out(text, sixths):
    cards = with_cards(
        ("Crew", "Probe", text), ("Mission", "Storm", "Pass a Ship Combat Roll of 5.")
    )
    you = Seat(crew=["probe"], hand=["retort"])
    table = rulebook.seated(you, phase="mission_attempt", missions=["storm"], cards=cards).settle()
    shown = [prospects.odds(table.game, 0, "storm", [1])]
    shown.append(prospects.ProspectBuilder(0).prospects(table.game)[0].odds)
    table.you.attempts("storm")
    shown += [table.told(ev.AttemptBegan)[0].stakes.odds, table.game.view(0)["forecast"]["chance"]]
    assert shown == pytest.approx([sixths / 6] * 4)


def test_with_no_attempt_there_is_no_forecast():
    assert seated().game.view(0)["forecast"] is None
