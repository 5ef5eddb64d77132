import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_screens import OVERFLOW, SMALL_TARGETS
from tests.support.browsing import LAPTOP, PHONE, play_to_the_end


def is_sound(you):
    return (you.violations(), you.page.evaluate(OVERFLOW)[0], you.page.evaluate(SMALL_TARGETS)) == (
        [],
        0,
        [],
    )


def at_once(you):
    you.page.goto("/")
    you.page.get_by_text("Options:").click()
    you.page.get_by_label("Pace").select_option("Instant")


def concede(you):
    you.press("Menu")
    you.press("Leave this game")
    you.sheet.get_by_role("button", name=re.compile("Concede|End")).first.click()


@pytest.mark.long
def test_a_voyage_is_sailed_looked_back_on_played_on_from_and_logged(person):
    you = person(PHONE)
    page = you.page
    at_once(you)
    page.get_by_role("link", name="Campaign").click()
    expect(page.get_by_role("list", name="The voyages").get_by_role("button")).to_have_count(15)
    assert is_sound(you)
    you.button("Next: Port Meridian").press("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="Port Meridian")).to_contain_text("only 8 points")
    play_to_the_end(you)
    you.press("Where it turned")
    you.sheet.get_by_role("button", name="Play on from").first.wait_for()
    assert you.violations() == []
    you.sheet.get_by_role("button", name="Play on from").first.click()
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    page.get_by_role("link", name="Back").click()
    page.get_by_role("link", name="To the map").click()
    expect(page.get_by_text("of 30 stars")).to_be_visible()

    page.goto("/log")
    expect(page.get_by_role("list", name="Your games")).to_contain_text("Port Meridian")
    page.get_by_text("Against each captain").click()
    assert is_sound(you)
    you.press("Take it to another device")
    laptop = person(LAPTOP)
    laptop.page.goto(you.sheet.get_by_label("Link", exact=True).input_value())
    laptop.press("Bring it here")
    expect(laptop.page.get_by_role("list", name="Your games")).to_contain_text("Port Meridian")


def test_todays_voyage_leads_to_a_table_and_then_to_the_board(person):
    you = person(PHONE)
    at_once(you)
    you.button("Today's voyage").dblclick()
    expect(you.hand).to_be_visible()
    concede(you)
    you.page.get_by_role("link", name="To today’s board").click()
    expect(you.page.get_by_label("A line to share")).to_have_value(
        re.compile(r"^Twisted Skies \d{4}-.* short")
    )
    you.page.get_by_label("Your name on the board").fill("<i>Ada")
    you.page.keyboard.press("Enter")
    expect(you.page.get_by_role("row").last).to_contain_text("<i>Ada")
    assert is_sound(you)


def test_a_name_that_is_typed_just_before_setting_sail_is_the_one_used(person):
    you = person(PHONE)
    at_once(you)
    you.page.goto("/today")
    you.page.get_by_label("Your name on the board").fill("Ada")
    you.button("Set sail").tap()
    expect(you.hand).to_be_visible()
    (game,) = you.page.request.get("/api/tables").json()
    assert game["names"][0] == "Ada"


def test_a_puzzle_gives_a_step_and_is_lost_by_passing(person):
    you = person(PHONE)
    you.page.goto("/puzzles")
    you.press("Next: puzzle 1")
    expect(you.page.get_by_role("region", name="Puzzle 1")).to_contain_text("win this turn")
    assert you.violations() == []
    you.press("Show me a step")
    expect(you.page.get_by_role("region", name="Puzzle 1")).to_contain_text("Drop Prospector")
    for answer in ("No Drop", "End turn", "End turn anyway"):
        you.press(answer)
    expect(you.sheet).to_contain_text("3 points short")
    you.press("Close")
    expect(you.status).to_contain_text("the puzzle is not solved")
    expect(you.button("Show me a step")).to_be_hidden()
    you.press("See the results")
    expect(you.button("Try it again")).to_be_visible()
    you.page.get_by_role("link", name="To the puzzles").click()
    expect(you.page.get_by_text("Puzzle 1 is not solved yet")).to_be_visible()
    assert is_sound(you)


def test_friends_found_a_club_open_a_table_and_begin_a_league_night(person):
    ada, bram = person(LAPTOP), person(PHONE)
    ada.page.goto("/club")
    ada.page.get_by_label("The club’s name").fill("<b>Fridays")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.button("Found it").dblclick()
    link = ada.page.get_by_label("The club’s link").input_value()
    bram.page.goto(link)
    bram.page.get_by_label("Your name").fill("Bram")
    bram.press("Join the club")
    bram.press("Open a table")
    expect(bram.button("Start game")).to_be_visible()
    expect(ada.page.get_by_role("list", name="Open tables")).to_contain_text("Bram")
    expect(ada.page.get_by_role("link", name="Join", exact=True)).to_be_visible()
    ada.page.get_by_text("Begin a league night").click()
    ada.press("Seat round 1")
    bram.page.get_by_role("link", name="<b>Fridays").click()
    expect(bram.page.get_by_role("heading", name="round 1 of 3")).to_be_visible()
    assert is_sound(bram)
    ada.press("Settings")
    assert ada.violations() == []
    bram.page.get_by_role("link", name="Go to your table").first.click()
    bram.sail()
    ada.press("Close")
    ada.page.get_by_role("button", name="Enter the result").click()
    ada.sheet.get_by_label("Bram").select_option("1st")
    ada.sheet.get_by_label("Ada").select_option("3rd")
    ada.press("Enter these places")
    bram.page.goto(link)
    expect(bram.page.get_by_role("region", name="League night")).to_contain_text("entered by")
    expect(bram.page.get_by_role("row").nth(1)).to_have_text("1Bram1211")
