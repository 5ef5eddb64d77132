"""What a player needs to know is on a small phone's screen, and nothing there is a false alarm."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.by_hand import Hands
from tests.support.rulebook import CARDS, REVOLVER, WILL, Seat

SMALL_PHONE = {**PHONE, "viewport": {"width": 375, "height": 553}}
ARMED = ("bombardier", REVOLVER)


@pytest.fixture
def it(person, server):
    hands = Hands(person(SMALL_PHONE, 0), server, None, CARDS)
    yield hands
    hands.leave()


def test_a_tap_or_a_drag_discards_nothing_without_a_warning(it):
    you = it.you
    it.sit(Seat(crew=[ARMED, "medic"]), Seat(crew=[("deckhand", WILL)]), phase="ready", dice=[2, 5])
    it.press("Bombardier:")
    expect(you.status).to_have_text("This discards Heavy Revolver.")
    it.press("Go back", "Medic:")
    expect(you.page.locator(".piece[data-card=medic]")).to_contain_text("Bears Will of the People")

    it.sit(Seat(crew=[("skipper", REVOLVER)], hand=["captain-nobody"]))
    you.drag("Captain Nobody", you.page.locator("[data-target=stage]"))
    expect(you.status).to_have_text("This discards Heavy Revolver and Skipper.")

    it.sit(Seat(hand=["pilot"]), Seat(), phase="pirate_trading")
    it.press("Pirate trade", "Pilot:", "Send the offer")
    expect(you.status).to_contain_text("swap")
    you.drag("Pilot", you.page.locator("[data-target=stage]"))
    expect(you.button("Swap with the deck")).to_be_visible()
    expect(you.hand).to_contain_text("Pilot")


def test_the_answers_of_open_trading_share_one_row_and_a_hint_names_the_second_drop(it):
    you = it.you
    it.sit(Seat(hand=["bombardier", "medic"]), Seat(hand=["deja-vu", "bunting"]), bots=True)
    it.press("Bombardier:", "Drop")
    expect(you.answers.get_by_role("button")).to_have_count(5)
    tops = {each.bounding_box()["y"] for each in you.answers.get_by_role("button").all()}
    assert len(tops) == 1
    it.sit(Seat(crew=["bombardier"], hand=["medic"]), phase="pirate_trading", missions=["rescue"])
    you.press("Hint")
    expect(you.page.get_by_role("alert")).to_contain_text("Hint: Drop Medic.")


def test_a_person_is_told_of_a_request_to_trade_and_of_a_declined_offer(it, person):
    you = it.you
    it.sit(Seat(hand=["medic"]), Seat(hand=["pilot"]), settings={"clock": "day"})
    bram = person(SMALL_PHONE, 1).visit(it.code)
    bram.press("Ask to trade")
    expect(you.status).to_contain_text("Bram would like to trade.")
    it.press("No Drop", "Trade", "Medic:", "Something else", "Ask for a Crew", "Send the offer")
    expect(bram.button("Decline")).to_be_visible()
    you.page.goto("/")
    bram.press("Decline")
    expect(bram.button("Decline")).to_have_count(0)
    on_another_device = person(SMALL_PHONE, 0).visit(it.code)
    news = on_another_device.page.get_by_role("region", name="What came of your offers")
    expect(news).to_have_text("Bram declined your offer of Medic for a Crew.")
    expect(news).to_be_in_viewport(ratio=1)
    assert on_another_device.violations() == []
    on_another_device.press("End turn")
    on_another_device.press("End turn anyway")
    expect(news).to_have_count(0)


def test_only_a_draft_that_a_player_has_worked_on_is_mourned(it):
    you, notice = it.you, it.you.page.get_by_role("alert")
    for works in (False, True):
        rival = Seat(hand=["bunting"])
        it.sit(Seat(hand=["skipper"]), rival, phase="pirate_trading", attempter=1)
        it.rival_sends(type="Pirate", cards=["bunting"], wants=1)
        expect(you.button("Send the bid")).to_be_visible()
        if works:
            it.press("Skipper:")
        it.sends(0, type="Act", actions=[{"kind": "pass"}])
        expect(you.button("Send the bid")).to_have_count(0)
        expect(notice).to_have_count(int(works))


def test_a_mission_that_is_opened_before_its_question_gets_its_party(it):
    you = Seat(crew=["bombardier"], hand=["pilot"])
    it.sit(you, Seat(hand=["bunting"]), phase="second_drop", attempter=1, missions=["errand"])
    it.press("Errand:")
    it.rival_sends(type="Act", actions=[{"kind": "pass"}])
    expect(it.you.button("Set out")).to_be_enabled()


def test_a_game_file_with_a_changed_die_says_so_in_view(person):
    game = json.loads((Path(__file__).parents[1] / "samples" / "game-file-1.json").read_bytes())
    roll = next(entry for entry in game["entries"] if entry["type"] == "Rolled")
    roll["die"] = roll["die"] % 6 + 1
    file = {"name": "g.json", "mimeType": "application/json", "buffer": json.dumps(game).encode()}
    for viewport in ({"width": 375, "height": 553}, {"width": 844, "height": 340}):
        you = person({**PHONE, "viewport": viewport})
        you.page.goto("/replay")
        you.page.get_by_label("Game file").set_input_files(file)
        warning = you.page.get_by_role("alert")
        expect(warning).to_contain_text("This game does not match its seed.")
        expect(warning).to_be_in_viewport(ratio=1)
