"""The web edition's main journeys in Firefox and WebKit: `make other-browsers`."""

from pathlib import Path

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from tests.support.serving import soon
from tests.support.static_host import StaticHost

HAND = "[aria-label='Your hand'] button"
SAMPLE = Path(__file__).parents[1] / "samples" / "card-set-1.xlsx"
STARTING = 180


@pytest.fixture
def server():
    host = StaticHost()
    host.url = host.url.rstrip("/")
    yield host
    host.close()


def test_a_whole_game_is_played_through_a_reload_and_logged(visitor):
    you = visitor()
    you.press("^Options", "summary")
    Select(you.sees("select", "Instant")).select_by_visible_text("Instant")
    Select(you.sees("select", "^2 ?3")).select_by_visible_text("2")
    you.press("Play against bots")
    you.sees("button", "^Sail", STARTING)
    you.press("^Sail")
    you.sees(HAND)
    you.visit(you.driver.current_url.removeprefix(you.server.url))
    you.sees(HAND, seconds=STARTING)
    you.play_to_the_end()
    you.press("The figures")
    you.press("^Replay", "a")
    you.sees("[role=status]", "Step 1 of", STARTING)
    assert you.errors == []
    you.visit("/log").sees("[aria-label='Your games'] li", seconds=STARTING)


def test_offline_a_second_tab_goes_on_when_the_first_closes(visitor, server):
    you = visitor()
    you.press("Learn in ten minutes")
    you.sees(HAND, "^Jonas", STARTING)
    soon(lambda: you.driver.execute_script("return !!navigator.serviceWorker.controller"))
    server.close()
    first, table = you.driver.current_window_handle, you.driver.current_url
    you.driver.switch_to.new_window("window")
    second = you.driver.current_window_handle
    you.visit(table.removeprefix(server.url)).sees(HAND, "^Jonas", STARTING)
    you.driver.switch_to.window(first)
    you.driver.close()
    you.driver.switch_to.window(second)
    you.press("^Jonas", HAND)
    you.press("^Drop$")
    you.sees("button", "Next lesson", STARTING)
    assert you.errors == []


def test_a_set_is_read_from_a_spreadsheet_and_back_leads_to_it(visitor):
    you = visitor()
    you.press("Your sets", "a")
    you.sees("label", "Upload a set")
    you.driver.find_element(By.CSS_SELECTOR, "[type=file]").send_keys(str(SAMPLE))
    you.sees("[role=alert]", "ready to play", STARTING)
    you.press("^Sample", "a")
    you.sees("button", "The Kettle")
    you.driver.back()
    you.sees("button", "Remove Sample")
    assert you.errors == []
