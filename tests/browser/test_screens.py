"""Every screen, for everyone: layout, touch targets, contrast, zoom and weight."""

import gzip
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE, TABLET
from tests.support.scenes import late_game
from tests.support.wire import Client, play_out

ZOOMED = {"viewport": {"width": 720, "height": 450}, "device_scale_factor": 2}
SMALL_LAPTOP = {"viewport": {"width": 1280, "height": 720}}
OVERFLOW = """[document.documentElement.scrollWidth - document.documentElement.clientWidth,
    document.documentElement.scrollHeight - innerHeight]"""
CLIPPED = """[...document.querySelectorAll('.face, .name')]
    .filter(it => it.scrollHeight > it.clientHeight + 1).map(it => it.innerText)"""
WATCH_FOR_FLIGHTS = """new MutationObserver(() => {
    window.flew ||= !!document.querySelector('.flight')
}).observe(document.body, {childList: true, subtree: true})"""
SMALL_TARGETS = """[...document.querySelectorAll('button, select, summary, a.button')]
    .filter(it => it.offsetWidth && Math.min(it.offsetWidth, it.offsetHeight) < 44)
    .map(it => it.outerHTML.slice(0, 120))"""


@pytest.mark.parametrize(
    "device",
    [PHONE, TABLET, SMALL_LAPTOP, LAPTOP, ZOOMED],
    ids=["phone", "tablet", "small", "laptop", "zoomed"],
)
def test_a_crowded_late_game_fits(person, server, device):
    you = person(device, seat=0).visit(server.lay(["Ada"], late_game(6, missions=15, hand=12)))
    expect(you.hand.get_by_role("button")).to_have_count(12)
    expect(you.page.get_by_role("region", name="Missions").get_by_role("button")).to_have_count(15)
    sideways, downwards = you.page.evaluate(OVERFLOW)
    assert (sideways, downwards) == (0, 0)
    assert you.violations() == []
    if device is PHONE:
        assert you.page.evaluate(SMALL_TARGETS) == []
    if device is LAPTOP:
        hidden = "it => it.scrollHeight - it.clientHeight + it.scrollWidth - it.clientWidth"
        assert [
            you.page.get_by_role("region", name=name).evaluate(hidden)
            for name in ("Missions", "Your hand")
        ] == [0, 0]


def test_every_sheet_of_the_table(person, server):
    you = person(PHONE, seat=0).visit(server.lay(["Ada", "Bram"], late_game(4, missions=6, hand=5)))
    for name in ("Menu", "Bram:", "Round 1", "Log, decks and chat", "Catalyst deck"):
        you.page.get_by_role("button", name=name).first.click()
        assert (name, you.violations(), you.page.evaluate(SMALL_TARGETS)) == (name, [], [])
        if "Log" not in name:
            you.page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("path", "heading"),
    [
        ("/", "Twisted Skies"),
        ("/manual", "Rulings and house rules"),
        ("/manual/rules", "Rules reference"),
        ("/cards", "The cards"),
        ("/manual/own-cards", "The columns"),
        ("/manual/vocabulary", "Rolls and tolls"),
        ("/replay", "Open a game"),
        ("/t/WRONG", "Twisted Skies"),
    ],
)
def test_the_other_pages(person, path, heading):
    you = person(PHONE)
    you.page.goto(path, wait_until="networkidle")
    expect(you.page.get_by_role("heading", name=heading)).to_be_visible()
    assert (you.violations(), you.page.evaluate(OVERFLOW)[0]) == ([], 0)


def test_the_gallery_is_searchable_and_no_card_clips_its_text(person):
    you = person(LAPTOP)
    you.page.goto("/cards", wait_until="networkidle")
    expect(you.status).to_have_text("148 cards")
    assert you.page.evaluate(CLIPPED) == []
    you.page.get_by_role("searchbox").fill("seance")
    you.page.get_by_role("button", name="Séance").click()
    expect(you.sheet).to_contain_text("Cards drawn for completing the Mission")


def test_the_first_page_is_light_self_contained_and_installable(person, server):
    you, responses = person(PHONE), []
    you.page.on("response", lambda response: responses.append(response))
    you.page.goto("/", wait_until="networkidle")
    assert all(each.url.startswith(server.url) for each in responses)
    assert sum(len(gzip.compress(each.body())) for each in responses) < 200_000
    scripts = [each for each in responses if each.url.endswith(".js")]
    assert {each.headers["cache-control"] for each in scripts} == {"max-age=31536000, immutable"}
    manifest = you.context.request.get("/manifest.webmanifest").json()
    assert all(
        you.context.request.get(icon["src"]).body().startswith(b"\x89PNG")
        for icon in manifest["icons"]
    )


def test_a_finished_game_is_replayed_and_rematched(person, server):
    code = server.lay(["Ada"], seats=2)
    play_out([Client(server, code, 0)], Random(0))
    you = person(LAPTOP, seat=0).visit(code)
    expect(you.sheet.get_by_role("list", name="Final places")).to_be_visible()
    assert you.violations() == []
    you.press("The figures")
    expect(you.sheet.get_by_role("img", name="chart")).to_be_visible()
    assert you.violations() == []
    you.page.get_by_role("link", name="Replay").click()
    you.press("Next")
    expect(you.status).to_contain_text("Step 2 of")
    you.page.go_back()
    you.press("Rematch")
    expect(you.page).not_to_have_url(f"/t/{code}")
    expect(you.hand).to_be_visible()


def test_a_game_from_another_server_opens_with_every_hand_shown(person):
    you = person(PHONE)
    you.page.goto("/replay")
    you.page.get_by_label("Game file").set_input_files(
        Path(__file__).parents[1] / "samples" / "game-file-1.json"
    )
    expect(you.page.get_by_role("region", name="Ada’s hand")).to_be_visible()
    expect(
        you.page.get_by_role("region", name="Sprocket’s hand").get_by_role("button")
    ).to_have_count(5)
    assert you.violations() == []
    you.page.get_by_role("slider").press("End")
    expect(you.status).to_contain_text("won the game")


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_unless_motion_is_reduced(person, server, motion, flights):
    seats = [{"ship": "the-vigil", "hand": ["heavy-armor"]}, {"ship": "the-dividend"}]
    you = person(LAPTOP, seat=0, reduced_motion=motion)
    you.visit(server.lay(["Ada", "Bram"], {"phase": "second_drop", "seats": seats}))
    you.page.evaluate(WATCH_FOR_FLIGHTS)
    you.play("Heavy Armor", "Equip")
    expect(you.log).to_contain_text("You Equipped")
    assert you.page.evaluate("!!window.flew") == flights
