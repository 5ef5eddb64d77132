"""A choice lists the cards that it would discard besides the one that is pointed at."""

import pytest

from tests.support.rulebook import EMPEROR, REVOLVER, WILL, Seat, seated, with_cards
from twisted_skies.engine.actions import Action
from twisted_skies.engine.host import prompts
from twisted_skies.engine.model.places import Place

ARMED = ("bombardier", REVOLVER)


def warnings(table):
    choices = prompts.prompt(table.game, 0).choices
    return {c.action.card or c.action.value: set(c.discards) for c in choices if c.discards}


def drop(table, card):
    table.apply(Action("drop", card, Place("hand", 0)))


def test_taking_the_will_costs_a_crew_its_tech():
    table = seated(
        Seat(crew=[ARMED, "medic"]), Seat(crew=[("deckhand", WILL)]), phase="ready", dice=(2, 5)
    )
    assert table.topic == "will"
    assert warnings(table) == {"bombardier": {REVOLVER}}


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("discard a Crew.", {"bombardier", REVOLVER}),
        ("discard another Crew on your Ship.", {"bombardier", REVOLVER}),
        ("shuffle another Crew on your Ship into the deck.", {REVOLVER}),
        ("return another Crew on your Ship to its owner's hand.", None),
    ],
)
def test_a_crew_that_is_picked_to_go_takes_its_tech_with_it(text, lost):
    cards = with_cards(("Crew", "Purser", f"At Drop: {text}"))
    table = seated(Seat(crew=[ARMED, "medic"], hand=["purser"]), cards=cards)
    drop(table, "purser")
    assert warnings(table) == ({"bombardier": lost} if lost else {})


def test_naming_the_emperor_captain_costs_the_old_captain_and_is_told_once():
    table = seated(Seat(crew=[("skipper", REVOLVER)], hand=[EMPEROR]))
    drop(table, EMPEROR)
    assert warnings(table) == {"Captain": {"skipper", REVOLVER}}
    table.apply(Action("pick", value="Captain"))
    assert warnings(table) == {}


def test_raising_a_captain_costs_the_old_one():
    you = Seat(crew=[(EMPEROR, WILL), "skipper"])
    table = seated(you, manifest_discard=["skipper", "medic"])
    table.apply(next(each for each in table.game.legal_actions() if each.kind == "resurrect"))
    assert warnings(table) == {"skipper": {"skipper"}}


def test_a_captain_that_a_card_puts_into_play_costs_the_old_one():
    cards = with_cards(("Crew", "Purser", "At Drop: put a Crew from your hand into play."))
    table = seated(Seat(crew=["skipper"], hand=["purser", "skipper", "medic"]), cards=cards)
    drop(table, "purser")
    assert warnings(table) == {"skipper": {"skipper"}}
