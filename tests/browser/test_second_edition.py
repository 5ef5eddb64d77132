import json

import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE
from twisted_skies.cards.files import built_in


def dealt(you):
    you.page.goto("/")
    with you.page.expect_request("**/api/tables") as request:
        you.press("Host a table")
    return request.value.post_data_json["settings"]


@pytest.mark.parametrize(
    ("stored", "sets"),
    [
        ({}, ["imperial-2"]),
        ({"settings": {"seats": 3, "sets": ["imperial"]}}, ["imperial-2"]),
        (
            {"settings": {"seats": 3, "sets": ["imperial", "overgrowth"]}},
            ["imperial", "overgrowth"],
        ),
        ({"settings": {"sets": ["imperial"]}, "decks": {"Mine": "Deck: Mine"}}, ["imperial-2"]),
        ({"settings": {"sets": ["imperial"]}, "settings-version": 2}, ["imperial"]),
    ],
)
def test_the_second_edition_is_dealt_unless_the_first_was_chosen(person, stored, sets):
    you = person()
    items = {f"twisted-skies:{key}": json.dumps(value) for key, value in stored.items()}
    you.context.add_init_script(f"Object.assign(localStorage, {json.dumps(items)})")
    settings = dealt(you)
    assert (settings["sets"], settings["seats"]) == (
        sets,
        stored.get("settings", {}).get("seats", 4),
    )


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_captain_is_picked_in_the_lobby_and_met_at_the_table(person, device):
    you = person(device)
    dealt(you)
    you.press("Add a bot")
    you.page.get_by_label("Captain in seat 2").select_option("meg")
    expect(you.page.get_by_role("list", name="Seats")).to_contain_text("grudges are for ever")
    assert you.violations() == []
    you.press("Start game")
    you.sail()
    you.page.get_by_role("button", name="Meg, a bot").click()
    expect(you.sheet).to_contain_text("Mad Meg Halyard")
    assert you.violations() == []


def test_an_errand_shows_its_reward_and_the_ship_keeps_it(person, server):
    crew = [{"card": "sergeant-bulwark"}, {"card": "powder-monkey"}]
    position = {
        "phase": "mission_attempt",
        "missions": ["fire-the-noon-gun", "map-the-inside-of-the-map"],
        "seats": [
            {"ship": "the-errant-teacup", "crew": crew, "hand": ["heavy-armor"]},
            {"ship": "the-grand-tour"},
        ],
    }
    code = server.lay(["Ada"], position, cards=built_in("imperial-2"), sets=("imperial-2",))
    you = person(seat=0).visit(code)
    missions = you.page.get_by_role("region", name="Missions")
    expect(missions).to_contain_text("No aid")
    expect(missions).to_contain_text("Your Ship gets +2 on Ship Combat Rolls")
    you.open_mission("Fire the Noon Gun")
    you.press("Set out")
    expect(you.page.get_by_role("button", name="Ada: 3 of")).to_contain_text("Ship rolls +2")


def test_a_keyword_says_which_mission_it_would_complete(person, server):
    seats = [{"ship": "the-long-shot", "crew": [{"card": "page-of-cups"}]}, {"ship": "the-vigil"}]
    position = {"phase": "ready", "missions": ["fire-the-noon-gun"], "seats": seats}
    code = server.lay(["Ada"], position, [6], cards=built_in("imperial-2"), sets=("imperial-2",))
    you = person(PHONE, seat=0).visit(code)
    expect(you.stage.get_by_role("button", name="Gunner")).to_contain_text("completes Fire the")
    expect(you.stage.get_by_role("button", name="Priest")).to_have_text("Priest")
