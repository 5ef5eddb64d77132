"""The main journeys in Firefox and WebKit: `make other-browsers`."""

import time

import pytest
from selenium.webdriver import ActionChains

from tests.support.scenes import late_game
from tests.support.serving import soon

TWO = {
    "phase": "second_drop",
    "seats": [
        {"ship": "the-vigil", "hand": ["heavy-armor", "jonas-merriweather"]},
        {"ship": "the-dividend", "hand": ["powder-monkey"]},
    ],
}
HAND = "[aria-label='Your hand'] button"
IN_VIEW = """
return [...document.querySelectorAll(arguments[0])].every((it) => {
    const { top, bottom, width } = it.getBoundingClientRect();
    return width > 0 && top >= 0 && bottom <= innerHeight + 1;
}) && document.documentElement.scrollWidth <= innerWidth;
"""


def test_a_whole_game_against_bots(visitor, server):
    you = visitor(0).visit(f"/t/{server.lay(['Ada'], seats=3, fast_start=True)}")
    you.sees(HAND)
    you.play_to_the_end()
    you.press("The figures")
    you.sees("svg")
    assert you.errors == []


def test_friends_meet_in_a_lobby_talk_and_set_sail(visitor):
    host, guest = visitor(), visitor(size=(500, 900))
    host.press("Host a table")
    link = host.sees("input[readonly]").get_property("value")
    guest.visit(f"/t/{link[-6:]}")
    guest.type("input[autocomplete]", "Bram")
    guest.press("Take a seat")
    guest.type("[aria-label=Chat]", "Ahoy")
    guest.press("^Send")
    host.sees("[role=log] p", "Bram ?: Ahoy")
    host.press("Start game")
    for each in (host, guest):
        each.press("^Sail")
    for each in (host, guest):
        each.sees(HAND)
    assert guest.errors == []


def test_a_card_is_dragged_and_taken_back_by_vote(visitor, server):
    code = server.lay(["Ada", "Bram"], TWO)
    ada, bram = (visitor(seat).visit(f"/t/{code}") for seat in (0, 1))
    card, ship = ada.sees(HAND, "^Jonas"), ada.sees("[data-target=ship] .piece")
    drag = ActionChains(ada.driver).click_and_hold(card).move_by_offset(0, -20)
    drag.move_to_element(ship).release().perform()
    ada.sees("[data-target=ship] button", "^Jonas")
    ada.press("^Menu")
    ada.press("Take back my Drop of Jonas")
    bram.press("^Agree")
    ada.sees(HAND, "^Jonas")
    assert ada.errors == bram.errors == []


def test_a_new_device_is_let_in(visitor, server):
    code = server.lay(["Ada", "Bram"], TWO)
    old, new = visitor(1).visit(f"/t/{code}"), visitor().visit(f"/T/{code.lower()}/")
    new.press("Ask for a seat")
    new.press("I am Bram")
    old.press("Let them in")
    new.sees(HAND, "^Powder Monkey")


def test_the_table_is_back_within_seconds_of_a_long_outage(visitor, server):
    you = visitor(0).visit(f"/t/{server.lay(['Ada', 'Bram'], TWO)}")
    you.sees(HAND)
    server.kill()
    you.sees("[role=alert]", "Reconnecting")
    time.sleep(45)
    server.start()
    soon(lambda: not you.find("[role=alert]", "Reconnecting"), seconds=6)


@pytest.mark.parametrize("size", [(500, 800), (800, 460), (1440, 950)])
def test_a_crowded_table_keeps_its_question_and_hand_in_view(visitor, server, size):
    you = visitor(0, size).visit(f"/t/{server.lay(['Ada'], late_game(4, 10, 8))}")
    you.sees("[data-mission]")
    you.press("Can be attempted", "[data-mission]")
    you.sees("[aria-label='The party'] li")
    assert you.driver.execute_script(IN_VIEW, f"[role=status], .answers button, {HAND}")
    assert you.errors == []
