import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE


def voyage(you):
    """Plays each lesson as its text says, pausing whenever there is something to look at."""
    page = you.page
    coach = page.get_by_role("region", name="Lesson")

    def next_lesson(title):
        you.press("Next lesson")
        expect(coach).to_contain_text(title)

    page.goto("/")
    you.press("Learn in ten minutes")
    you.press("No Drop")
    you.press("Try again")
    expect(you.status).to_contain_text("Drop")
    expect(you.button("Hint")).to_have_count(0)
    yield
    you.play("Jonas Merriweather", "Drop")
    next_lesson("Equip")
    page.reload()
    you.drag("Heavy Revolver", page.locator(".piece[data-card=jonas-merriweather]"))
    next_lesson("Haggle")
    you.press("Trade")
    you.tap("Regulation Sabre")
    you.press("Ask for a Doctor")
    yield
    you.press("Send the offer")
    next_lesson("Attempt")
    you.open_mission("Look for the Last Expedition")
    you.press("Set out")
    expect(coach).to_contain_text("That makes 2 points.")
    next_lesson("Call for Aid")
    you.open_mission("Séance for a Living Duke")
    expect(you.button("Call for Aid")).to_be_enabled()
    yield
    you.press("Call for Aid")
    expect(you.stage).to_contain_text("Sprocket sends")
    yield
    you.press("Take Sprocket’s aid")
    next_lesson("Combat Roll")
    you.open_mission("Exorcise the Boiler")
    you.press("Set out")
    you.press("Roll with Brother Cudgel (67%)")
    expect(page.get_by_role("group", name="The dice")).to_contain_text("needs 6")
    next_lesson("Interrupt")
    expect(you.status).to_contain_text("Will you Interrupt?")
    yield
    you.press("Play Orders Countermanded")
    next_lesson("pirate")
    you.press("Pirate trade")
    you.tap("Forged Commission")
    yield
    you.press("Send the offer")
    you.answers.get_by_role("button", name="from Sprocket").click()
    you.press("Play a real game")
    you.sail()
    expect(you.hand).to_be_visible()
    expect(coach).to_have_count(0)


@pytest.mark.parametrize(
    "device", [pytest.param(LAPTOP, marks=pytest.mark.long), PHONE], ids=["laptop", "phone"]
)
def test_the_guided_voyage_plays_through(person, device):
    you = person(device)
    for _ in voyage(you):
        assert you.violations() == []
