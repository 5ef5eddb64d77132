import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE, play_to_the_end


def start(you, seats):
    you.page.goto("/")
    you.page.get_by_text("Options:").click()
    you.page.get_by_label("Pace").select_option("Instant")
    you.page.get_by_role("combobox", name="Seats").select_option(str(seats))
    you.press("Play against bots")
    you.sail()
    expect(you.hand).to_be_visible()


def test_a_whole_game_by_tapping(person):
    you = person(PHONE)
    start(you, 3)
    play_to_the_end(you)
    expect(you.log).to_contain_text("won the game")
    expect(you.sheet.get_by_role("list", name="Final places")).to_be_visible()
    assert you.violations() == []
    you.press("The figures")
    expect(you.sheet.get_by_role("table")).to_be_visible()
    assert you.violations() == []


@pytest.mark.long
def test_a_whole_game_by_keyboard_alone(person):
    you = person(LAPTOP, seat=0)
    start(you, 2)

    def tab_to_it(control):
        target = control.element_handle(timeout=1500)
        for _ in range(200):
            focused, there = target.evaluate(
                "it => [it === document.activeElement, it.isConnected]"
            )
            if focused or not there:
                return focused and you.page.keyboard.press("Enter")
            behind = target.evaluate("it => it.compareDocumentPosition(document.activeElement) & 4")
            you.page.keyboard.press("Shift+Tab" if behind else "Tab")
        raise AssertionError(f"The keyboard can't reach {target.evaluate('it => it.outerHTML')}")

    play_to_the_end(you, activate=tab_to_it)
    expect(you.log).to_contain_text("won the game")


def test_after_a_reload_or_a_restart_the_game_is_where_it_was(person, server):
    seats = [
        {"ship": "the-dividend", "hand": ["jonas-merriweather", "heavy-armor"]},
        {"ship": "the-vigil"},
    ]
    you = person(seat=0).visit(server.lay(["Ada"], {"phase": "second_drop", "seats": seats}))
    you.page.reload()
    expect(you.status).to_contain_text("Drop")
    server.kill()
    expect(you.page.get_by_role("alert")).to_contain_text("Reconnecting")
    you.play("Heavy Armor", "Equip")
    server.start()
    expect(you.log).to_contain_text("You Equipped Heavy Armor")
    you.errors[:] = [error for error in you.errors if "ERR_CONNECTION_" not in error]


def test_a_card_that_cannot_be_played_says_why_and_a_blunder_gets_a_warning(person, server):
    crew = [{"card": "powder-monkey"}]
    completed = ["rob-the-bank-of-elsewhen", "review-the-fleet", "command-performance"]
    seats = [
        {"ship": "the-errant-teacup", "crew": crew, "completed": completed},
        {"ship": "the-vigil", "crew": [{"card": "pip-the-oiler"}]},
    ]
    missions = ["deliver-the-evening-post", "relight-the-beacon"]
    you = person(PHONE, seat=0)
    you.visit(
        server.lay(["Ada"], {"phase": "mission_attempt", "missions": missions, "seats": seats})
    )
    you.open_mission("Relight the Beacon")
    expect(you.stage).to_contain_text("You lack Engineer and Priest")
    you.press("Back")
    you.press("Hint")
    expect(you.page.get_by_role("alert")).to_contain_text("It would win the game")
    you.press("End turn")
    expect(you.status).to_contain_text("would win the game")
    you.press("Go back")
    expect(you.status).to_contain_text("Your Mission Attempt")


def test_a_mission_says_who_could_lend_what_is_lacking(person, server):
    seats = [
        {"ship": "the-errant-teacup", "crew": [{"card": "brother-cudgel"}]},
        {"ship": "the-vigil", "crew": [{"card": "sir-peregrine-ought"}]},
    ]
    missions = ["collect-a-debt-of-honour"]
    position = {"phase": "mission_attempt", "missions": missions, "seats": seats}
    you = person(PHONE, seat=0).visit(server.lay(["Ada"], position))
    you.open_mission("Collect a Debt of Honour")
    expect(you.stage).to_contain_text("You lack Diplomat. Sprocket could lend that.")
    expect(you.button("Call for Aid")).to_be_enabled()
