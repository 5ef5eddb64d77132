import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE


def voyage(you):
    """Plays each lesson as its text says, pausing whenever there is something to look at."""
    page, choices = you.page, you.page.get_by_role("group", name="Choose one")

    def next_lesson(title):
        you.press("Next lesson")
        expect(page.get_by_role("region", name="Lesson")).to_contain_text(title)

    page.goto("/")
    you.press("Learn in ten minutes")
    you.press("End the Drop")
    you.press("Try again")
    expect(you.status).to_contain_text("Your Drop")
    yield
    you.play("Jonas Merriweather", "Drop")
    next_lesson("Equip")
    you.play("Heavy Revolver", "Drop")
    next_lesson("Haggle")
    you.press("Make an offer")
    you.card("Regulation Sabre", you.sheet).click()
    page.get_by_label("Wanted card 1").select_option("a Doctor")
    yield
    you.press("Send the offer")
    next_lesson("Attempt")
    you.open_mission("Return the Borrowed Saint")
    you.press("Launch the attempt")
    next_lesson("Call for Aid")
    you.open_mission("Negotiate with the Weather")
    expect(you.button("Call for Aid")).to_be_enabled()
    yield
    you.press("Call for Aid")
    expect(choices).to_be_visible()
    yield
    choices.get_by_role("button").click()
    next_lesson("Combat Roll")
    you.open_mission("Collect a Debt of Honour")
    you.press("Launch the attempt")
    expect(choices).to_contain_text("67%")
    yield
    you.card("Brother Cudgel", choices).click()
    you.press("Roll with this Crew (67%)")
    expect(page.get_by_text("4 + 3 offence = 7, needing 6").first).to_be_attached()
    yield
    next_lesson("Interrupt")
    expect(you.status).to_contain_text("Will you Interrupt?")
    yield
    you.play("Orders Countermanded", "Play this Interrupt")
    next_lesson("pirate")
    you.press("Pirate offer")
    you.card("Forged Commission", you.sheet).click()
    yield
    you.press("Send the offer")
    choices.get_by_role("button").click()
    you.press("Play a real game")
    expect(page.get_by_role("region", name="Lesson")).to_have_count(0)
    expect(you.hand).to_be_visible()


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_guided_voyage_plays_through(person, device):
    you = person(device)
    for _ in voyage(you):
        assert you.violations() == []
