"""Every screen in a language that is 40% longer: nothing is left in English, or cut off."""

import fcntl
import os
import subprocess
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.test_game_night import EVENING, TWO, haggle_and_sabotage
from tests.browser.test_voyage import voyage
from tests.support.browsing import LAPTOP, PHONE
from tests.support.proofreading import Proofreader, understand_english
from tests.support.pseudo_language import accented, write_locales
from tests.support.scenes import late_game
from tests.support.serving import OTHER_CLIENT, Server
from tests.support.wire import Client, play_out

ROOT = Path(__file__).parents[2]
ADA, BRAM, CLEO = map(accented, ("Ada", "Bram", "Cleo"))
ON_BOTH = pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])


@pytest.fixture(scope="module")
def server(tmp_path_factory, worker_id):
    own = tmp_path_factory.mktemp("pseudo")
    variables = write_locales(own / "locales")
    # The workers of one run share a build.
    client = own.parents[0 if worker_id == "master" else 1] / "pseudo-client"
    with client.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (client / "index.html").exists():
            build = ["node_modules/.bin/vite", "build", "--mode", "test", "--outDir", client]
            subprocess.run(build, cwd=ROOT / "web", env=os.environ | variables, check=True)
    variables["CLIENT"] = str(client)
    started = Server(own / "games.sqlite", OTHER_CLIENT, variables=variables)
    yield started
    started.kill()


@pytest.fixture
def reader(browser, server, monkeypatch):
    understand_english(monkeypatch)
    people = []

    def make(device=PHONE, seat=None):
        people.append(Proofreader(browser, server, device, seat))
        return people[-1]

    yield make
    for each in people:
        each.context.close()
    faults = [f"{fault} at {url}" for each in people for fault, url in each.faults.items()]
    assert not faults, "\n".join(faults)
    assert [error for each in people for error in each.errors] == []


def see(you, shown):
    """Waits for it, then looks with everything unfolded."""
    shown.first.wait_for()
    you.look()
    if you.page.locator("details:not([open])").count():
        you.page.locator("details").evaluate_all("all => all.forEach(it => it.open = true)")
        you.look()


def see_sheet(you, opener, within=None):
    (within or you.page).get_by_role("button", name=opener).first.click()
    see(you, you.sheet)
    you.press("Close")


def follow(you, link):
    you.look()
    you.page.get_by_role("link", name=link).first.click()


def concede(you):
    you.press("Menu")
    you.press("Leave this game")
    you.look()
    you.sheet.get_by_role("button", name="Concede").first.click()


def test_each_check_can_fail(reader):
    you = reader()
    for html, faults in {
        "<p>Hello</p>": ["bare"],
        "<title>Hello</title><p aria-label='Hello'></p>": ["bare", "bare"],
        "<select><option>é<option>Hello</select>": ["bare"],
        "<p lang='en'>Hello</p><p translate='no'>Hello</p>": [],
        "<p style='width: 2em; overflow: hidden; white-space: nowrap'>ééé ééé</p>": ["clipped"],
        "<p style='width: 2em; height: 1em; overflow: hidden'>ééé ééé</p>": ["clipped"],
        "<p style='position: fixed; top: 0; left: -1em'>ééé ééé</p>": ["clipped"],
        "<input style='width: 2em' placeholder='ééé ééé'>": ["clipped"],
        "<p style='width: 0; overflow-wrap: anywhere'>éééé</p>": ["squeezed"],
        "<hr style='width: 200vw'>": ["scrolls sideways"],
    }.items():
        you.page.set_content(f"<!doctype html><html lang='en-XA'>{html}")
        you.look()
        assert [fault for fault, _, _ in you.faults] == faults, html
        you.faults.clear()


def test_from_the_first_page_through_the_lobby_to_a_table(reader):
    host, guest = reader(), reader()
    page = host.page
    page.goto("/")
    see(host, host.button("Host a table"))
    page.get_by_role("combobox", name="Game").select_option("retribution")
    see(host, page.get_by_label("Your deck"))
    page.get_by_role("combobox", name="Game").select_option("standard")
    host.press("Host a table")
    host.press("Add a bot")
    link = page.get_by_role("textbox", name="Invite link").input_value()
    guest.page.goto(link)
    guest.page.get_by_role("textbox", name="Your name").fill(BRAM)
    guest.press("Take a seat")
    see(host, page.get_by_role("button", name="Make host"))
    see(guest, guest.page.get_by_text("The host will start"))
    host.press("Start game")
    see(host, page.get_by_role("button", name="Sail"))
    host.sail()
    see(host, page.get_by_text("Waiting for"))
    guest.sail()
    see(host, host.hand)

    watcher = reader()
    watcher.page.goto(link)
    watcher.press("You are watching. Ask for a seat")
    watcher.press("I am Bram")
    see(guest, guest.button("Keep my seat"))
    see(watcher, watcher.button("Never mind"))
    page.goto("/")
    see_sheet(host, "Remove the game")


def test_each_lesson(reader):
    you = reader()
    for _ in voyage(you):
        you.look()


def test_trading_aid_and_interrupts(reader, server):
    code = server.lay([ADA, BRAM, CLEO], EVENING)
    friends = [reader(each, seat).visit(code) for seat, each in enumerate([PHONE, PHONE, LAPTOP])]
    for _ in haggle_and_sabotage(*friends):
        for each in friends:
            each.look()
    friends[0].press("Log, decks and chat")
    see(friends[0], friends[0].log)


@ON_BOTH
def test_the_sheets_of_a_crowded_table(reader, server, device):
    code = server.lay([ADA, BRAM], late_game(5, missions=8, hand=7), clock="relaxed")
    you = reader(device, 0).visit(code)
    you.page.locator("[data-mission]").first.click()
    you.press("Back")
    you.press("Hint")
    see(you, you.page.get_by_role("alert"))
    for name in ("Menu", "Bram:", "Ada:", "Round 1"):
        see_sheet(you, name)
    you.press("Log, decks and chat")
    see_sheet(you, "Catalyst deck")
    you.page.get_by_label("Quick phrases").select_option(index=4)
    expect(you.log).to_contain_text("Stop the leader!")
    you.look()
    if device is LAPTOP:
        you.page.goto(f"/t/{code}/screen")
        see(you, you.status)


def test_a_vote_and_a_refusal(reader, server):
    code = server.lay([ADA, BRAM], TWO)
    ada, bram = reader(PHONE, 0).visit(code), reader(PHONE, 1).visit(code)
    ada.play("Jonas Merriweather", "Drop")
    ada.press("Menu")
    ada.press("Take back my Drop of Jonas Merriweather")
    see(ada, ada.button("Withdraw"))
    bram.press("Agree")
    ada.play("Jonas Merriweather", "Read")
    ada.press("Ask the table to correct this card…")
    ada.press("To Bram’s hand")
    bram.press("Refuse")
    ada.play("Heavy Armor", "Read")
    ada.press("Ask the table to correct this card…")
    reader(PHONE, 0).visit(code).play("Heavy Armor", "Equip")
    expect(ada.log).to_contain_text("Equipped")
    ada.sheet.get_by_role("button", name="discard").click()
    ada.press("Dismiss")
    ada.page.goto("/t/WRONG")
    see(ada, ada.page.get_by_role("link", name="To the first page"))
    ada.errors.clear()


def test_a_game_to_its_end_and_its_replay(reader, server):
    code, you = server.lay([ADA], seats=3), reader(PHONE, 0)
    seen_elsewhere = {"drop", "open_trading", "mission", "pirate_trading", "answer_offer", "chance"}
    topics = set(seen_elsewhere)

    class Player(Client):
        """Plays faster than a browser, which looks in at each new kind of question."""

        def ask(self, intent):
            prompt = self.scene["private"]["prompt"]
            if prompt and (topic := prompt["question"]["topic"]) not in topics:
                topics.add(topic)
                you.visit(code).look()
                you.page.goto("about:blank")
            return super().ask(intent)

    play_out([Player(server, code, 0)], Random(0))
    assert topics > seen_elsewhere
    laptop = reader(LAPTOP, 0).visit(code)
    see(laptop, laptop.sheet)
    you.visit(code)
    see(you, you.sheet.get_by_role("list", name="Final places"))
    you.press("The figures")
    see(you, you.sheet.get_by_role("table"))
    you.press("Close")
    you.press("Log, decks and chat")
    you.look()
    you.log.get_by_label("Detail of this turn").evaluate_all("all => all.forEach(it => it.click())")
    see(you, you.log)
    you.page.goto(f"/t/{code}/replay")
    you.press("Next")
    you.page.get_by_role("slider").press("End")
    expect(you.status).to_contain_text("won the game")
    you.look()


def test_the_campaign_a_puzzle_todays_voyage_and_the_log(reader):
    you = reader()
    page = you.page
    page.goto("/campaign")
    you.press("Next: Port Meridian")
    you.press("Set sail")
    see(you, page.get_by_role("region", name="Port Meridian"))
    concede(you)
    you.press("Where it turned")
    you.press("Close")
    follow(you, "To the map")

    page.goto("/puzzles")
    for name in ("Next: puzzle 1", "Show me a step", "No Drop", "End turn", "End turn anyway"):
        you.press(name)
    see(you, you.sheet)
    follow(you, "To the puzzles")
    see(you, page.get_by_text("is not solved yet"))

    page.goto("/today")
    page.get_by_label("Your name on the board").fill(ADA)
    you.press("Set sail")
    concede(you)
    follow(you, "To today’s board")
    see(you, page.get_by_label("A line to share"))

    page.goto("/log?devices")
    see(you, page.get_by_role("list", name="Your devices"))
    see_sheet(you, "Save a key")
    see_sheet(you, "Delete")
    you.press("Take it to another device")
    other = reader()
    other.page.goto(you.sheet.get_by_label("Link", exact=True).input_value())
    you.look()
    other.press("Bring it here")
    see(other, other.page.get_by_role("list", name="Your games"))


def test_a_club_with_a_league_night(reader):
    ada, bram = reader(), reader()
    ada.page.goto("/club")
    ada.page.get_by_label("The club’s name").fill(accented("Fridays"))
    ada.page.get_by_label("Your name").fill(ADA)
    ada.press("Found it")
    bram.page.goto(ada.page.get_by_label("The club’s link").input_value())
    bram.page.get_by_label("Your name").fill(BRAM)
    bram.press("Join the club")
    bram.press("Open a table")
    see(ada, ada.page.get_by_role("link", name="Join", exact=True))
    ada.press("Seat round 1")
    see_sheet(ada, "Settings")
    ada.page.get_by_role("button", name="Enter the result").click()
    ada.sheet.get_by_label("Bram").select_option(index=1)
    ada.press("Enter these places")
    see(ada, ada.page.get_by_text("entered by"))


def test_the_cards_a_deck_and_the_pages_around_them(reader):
    you = reader()
    page = you.page
    page.goto("/cards?sets=imperial-2+overgrowth-2")
    revolver = page.get_by_text("Heavy Revolver:").locator("..")
    see(you, revolver)
    # On a laptop the cards are large enough to show all of their text.
    page.set_viewport_size(LAPTOP["viewport"])
    you.look()
    page.set_viewport_size(PHONE["viewport"])
    revolver.click()
    you.press("Close")
    page.goto("/decks")
    page.get_by_label("Open a deck").select_option(index=2)
    expect(you.status).to_contain_text("This deck is legal")
    you.press("Add Heavy Revolver")
    see(you, page.get_by_text("this has 41"))
    for path, heading in (("/manual", "Rulings"), ("/replay", "Open a game")):
        page.goto(path)
        see(you, page.get_by_role("heading", name=heading))


def test_the_workshop(reader):
    you = reader()
    page = you.page
    page.goto("/workshop")
    you.press("New set")
    you.press("New card")
    for label, text in (("Name", CLEO), ("Keywords", "Doctor"), ("Tech rating", "1")):
        you.sheet.get_by_label(label, exact=True).fill(text)
    you.sheet.get_by_label("Text", exact=True).fill(accented("Cleo rummages."))
    you.press("Pick its meaning from parts")
    you.press("Add this")
    you.press("Emblem")
    you.press("Close")
    you.press("Close")
    for tab in ("Grid", "Test", "Print", "Versions"):
        you.press(tab)
    see_sheet(you, "Share")
    page.goto("/workshop")
    see(you, page.get_by_role("list", name="Your sets"))
