"""One person at the table: gestures, the stage, small screens and slips of the finger."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE, SIDEWAYS
from tests.support.scenes import late_game

TINY = {**PHONE, "viewport": {"width": 320, "height": 568}}
SHORT = {"viewport": {"width": 1280, "height": 500}}
ZOOMED = {"viewport": {"width": 720, "height": 450}, "device_scale_factor": 2}
UNCOVERED = """it => {
    const { x, y, width, height, right, bottom } = it.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return x >= 0 && y >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1
        && it.contains(top);
}"""
DONE = ["rob-the-bank-of-elsewhen", "review-the-fleet", "command-performance"]


def dropping(*hand, crew=()):
    seats = [
        {"ship": "the-vigil", "hand": list(hand), "crew": [{"card": each} for each in crew]},
        {"ship": "the-dividend", "hand": ["pip-the-oiler"]},
    ]
    return {"phase": "first_drop", "seats": seats}


def aboard(you, card):
    return you.page.get_by_role("region", name="Your Ship").locator(f"[data-card={card}]")


def test_a_card_is_dragged_aboard_and_the_move_undone(person, server):
    you = person(LAPTOP, 0).visit(server.lay(["Ada"], dropping("brother-cudgel", "heavy-armor")))
    you.drag("Brother Cudgel", aboard(you, "the-vigil"))
    expect(aboard(you, "brother-cudgel")).to_be_visible()
    you.press("Undo")
    expect(you.card("Brother Cudgel", you.hand)).to_be_visible()


def test_two_of_the_same_crew_can_be_told_apart(person, server):
    position = dropping("heavy-revolver", crew=["powder-monkey"] * 2)
    you = person(PHONE, 0).visit(server.lay(["Ada"], position))
    you.tap("Heavy Revolver")
    for which in ("first", "second"):
        expect(you.button(f"Equip to Powder Monkey ({which})", you.answers)).to_be_visible()
    aboard(you, "powder-monkey").last.click()
    expect(aboard(you, "powder-monkey").last).to_contain_text("Bears Heavy Revolver")
    expect(aboard(you, "powder-monkey").first).not_to_contain_text("Bears")


def test_a_double_tap_answers_one_question(person, server):
    you = person(PHONE, 0).visit(server.lay(["Ada"], dropping("heavy-armor")))
    box = you.button("No Drop").bounding_box()
    spot = (box["x"] + box["width"] - 20, box["y"] + 20)
    you.page.touchscreen.tap(*spot)
    you.page.wait_for_timeout(200)
    you.page.touchscreen.tap(*spot)
    you.page.wait_for_timeout(500)
    expect(you.page.get_by_role("button", name="Round 1")).to_contain_text("Open Trading")


def test_a_double_tap_opens_one_game(person):
    you = person(PHONE)
    you.page.goto("/")
    you.button("Play against bots").dblclick(delay=20)
    you.sail()
    you.page.goto("/")
    expect(you.page.locator("a[href^='t/']")).to_have_count(1)


def test_back_closes_a_sheet_and_stays_at_the_table(person, server):
    you = person(PHONE, 0).visit(code := server.lay(["Ada"], dropping("heavy-armor")))
    you.press("Menu")
    you.page.go_back()
    expect(you.page.get_by_role("dialog")).to_have_count(0)
    expect(you.page).to_have_url(f"/t/{code}")


@pytest.mark.parametrize(
    "device",
    [PHONE, SIDEWAYS, TINY, SHORT, ZOOMED],
    ids=["phone", "sideways", "tiny", "short", "zoomed"],
)
def test_the_question_its_answers_and_the_hand_are_always_in_view(person, server, device):
    position = {**late_game(4, missions=8, hand=5), "phase": "open_trading"}
    code = server.lay(["Ada", "Bram"], position)
    you, bram = person(device, 0).visit(code), person(LAPTOP, 1).visit(code)

    def in_view():
        parts = [you.status, you.hand, *you.answers.get_by_role("button").all()]
        return [part.inner_text() for part in parts if not part.evaluate(UNCOVERED)] == []

    bram.press("Trade")
    bram.hand.get_by_role("button").filter(has_not_text="Interrupt").last.click()
    bram.press("Something else")
    bram.page.locator("[data-want=any]").click()
    bram.press("Send the offer")
    expect(you.button("Accept")).to_be_visible()
    assert in_view()
    you.press("Log, decks and chat")
    assert in_view()
    bram.tap(bram.hand.get_by_role("button").first.inner_text().split(":")[0])
    bram.page.get_by_role("button", name="Read").click()
    bram.press("Ask the table to correct this card…")
    bram.press("To Ada’s hand")
    expect(you.button("Agree")).to_be_visible()
    assert in_view()


def test_half_an_offer_with_a_promise_is_not_sent_without_it(person, server):
    position = {**late_game(2, missions=4, hand=5), "phase": "open_trading"}
    you = person(PHONE, 0).visit(server.lay(["Ada", "Bram"], position))
    you.press("Trade")
    you.hand.get_by_role("button").filter(has_not_text="Interrupt").last.click()
    expect(you.button("What would you give for it?")).to_be_visible()
    you.press("They owe aid")
    expect(you.stage).to_contain_text("A promise goes with a trade")
    expect(you.button("Send the offer")).to_be_disabled()


def test_everyone_sees_a_winning_attempt_coming_and_what_could_stop_it(person, server):
    seats = [
        {"ship": "the-vigil", "hand": ["orders-countermanded"]},
        {"ship": "the-errant-teacup", "crew": [{"card": "powder-monkey"}], "completed": DONE},
    ]
    missions = ["deliver-the-evening-post"]
    position = {"phase": "mission_attempt", "attempter": 1, "missions": missions, "seats": seats}
    you = person(PHONE, 0).visit(server.lay(["Ada"], position))
    expect(you.stage).to_contain_text("Sprocket wins if this succeeds: 33%")
    assert you.violations() == []
    you.press("Play Orders Countermanded")
    expect(you.log).to_contain_text("Orders Countermanded")
    expect(you.status).not_to_contain_text("won the game")


def test_a_card_lights_the_missions_that_it_helps_and_a_mission_its_cards(person, server):
    position = dropping("sir-peregrine-ought", "heavy-armor")
    position["missions"] = ["collect-a-debt-of-honour", "relight-the-beacon"]
    you = person(LAPTOP, 0).visit(server.lay(["Ada"], position))
    you.card("Sir Peregrine Ought", you.hand).hover()
    expect(you.page.locator(".mission.helped")).to_contain_text(["Collect a Debt of Honour"])
    you.page.locator("[data-mission=collect-a-debt-of-honour]").hover()
    expect(you.page.locator(".piece.helps")).to_contain_text(["Sir Peregrine Ought"])


def test_the_countdown_ignores_the_devices_clock(person, server):
    you = person(PHONE, 0)
    you.visit(server.lay(["Ada", "Bram"], dropping("heavy-armor"), clock="brisk"))
    you.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 420_000; }")
    you.page.wait_for_timeout(600)
    expect(you.page.get_by_role("timer")).to_have_text(re.compile(r"^[34]\d$"))


def test_a_notice_over_a_dialog_can_be_dismissed(person, server):
    you = person(LAPTOP, 0).visit(code := server.lay(["Ada"], dropping("heavy-armor")))
    you.play("Heavy Armor", "Read")
    you.press("Ask the table to correct this card…")
    other_tab = person(LAPTOP, 0).visit(code)
    other_tab.play("Heavy Armor", "Equip")
    expect(you.hand).not_to_contain_text("Heavy Armor")
    you.sheet.get_by_role("button", name="discard").click()
    expect(you.page.get_by_role("alert")).to_be_visible()
    you.press("Dismiss")
    expect(you.page.get_by_role("alert")).to_have_count(0)


def test_a_suggested_offer_takes_one_press_and_covers_no_mission(person, server):
    position = {
        "phase": "open_trading",
        "missions": ["return-the-borrowed-saint", "vaccinate-the-moon"],
        "seats": [
            {
                "ship": "the-vigil",
                "crew": [{"card": "jonas-merriweather"}, {"card": "the-late-mrs-pennywhistle"}],
                "hand": ["sack-of-best-anthracite", "heavy-armor"],
            },
            {"ship": "the-dividend", "hand": ["sister-ottoline-vane"]},
        ],
    }
    code = server.lay(["Ada", "Bram"], position)
    ada, bram = person(LAPTOP, 0).visit(code), person(LAPTOP, 1).visit(code)
    assert ada.violations() == []
    ada.page.get_by_role("button", name="Ask Bram for").first.click()
    expect(bram.button("Counter")).to_be_visible()
    for mission in bram.page.locator("[data-mission]").all():
        assert mission.evaluate(UNCOVERED)
