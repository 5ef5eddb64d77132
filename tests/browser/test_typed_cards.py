"""Cards in their owners' words, played at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE
from tests.support.rulebook import with_cards

SPY = (
    "When Mina is Dropped, look at an opponent's hand. Then either draw a Catalyst card or "
    "Exhaust Mina."
)
CARDS = with_cards(
    ("Crew", "Mina Glass", SPY),
    (
        "Ship Tech",
        "Periscope",
        "Once per turn, look at the top two Manifest cards and put them back in any order.",
    ),
    ("Ship Tech", "Gramophone", "Manual: steal a card from whoever hums along."),
)


def at_a_table(person, server, device, **seat):
    seats = [{"ship": "the-dividend", **seat}, {"ship": "the-magpie", "hand": ["heavy-armor"]}]
    position = {"phase": "first_drop", "seats": seats, "manifest_deck": ["medic", "pilot"]}
    you = person(device, 0)
    you.visit(server.lay(["Ada"], position, cards=CARDS))
    return you


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_look_and_a_choice_are_answered_on_the_cards(person, server, device):
    you = at_a_table(person, server, device, hand=["mina-glass", "deckhand"])
    you.tap("Mina Glass")
    you.press("Read")
    expect(you.sheet).to_contain_text(SPY)
    expect(you.sheet).to_contain_text("Plays as: At Drop:")
    you.button("Drop", you.sheet).click()
    expect(you.page.get_by_role("group", name="You see")).to_contain_text("Heavy Armor")
    you.press("Done looking")
    expect(you.status).to_contain_text("choose one")
    assert you.violations() == []
    you.press("Exhaust this card")
    expect(you.page.get_by_role("button", name="Mina Glass").first).to_have_accessible_name(
        re.compile("Exhausted")
    )


def test_an_ability_of_a_tech_is_in_reach_and_orders_a_deck(person, server):
    you = at_a_table(person, server, PHONE, ship_tech=["periscope"], hand=["deckhand"])
    you.press("Use Periscope")
    you.sheet.get_by_role("button", name="Look at the top 2").click()
    you.stage.locator("[data-card=pilot]").click()
    expect(you.status).to_contain_text("Your first Drop")
    expect(you.button("Use Periscope")).to_be_hidden()


def test_a_manual_card_stops_the_table_and_offers_the_tools(person, server):
    you = at_a_table(person, server, PHONE, hand=["gramophone", "deckhand"])
    you.play("Gramophone", "Equip")
    note = you.page.get_by_role("group", name="Carry this out by hand")
    expect(note).to_contain_text("whoever hums along")
    you.button("Done", note).wait_for()
    note.get_by_role("button").nth(-2).click()
    you.press("Give one at random to Ada")
    expect(you.hand).to_contain_text("Heavy Armor")
    you.button("Done", note).click()
    expect(note).to_be_hidden()
