"""Playing alone. The tests share one page, because starting Python is what takes the time."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, Person, play_to_the_end
from tests.support.site import choose, concede, deal, downloaded, follow, go, ready, started
from tests.support.static_host import SITE, StaticHost

SAMPLES = Path(__file__).parents[1] / "samples"
NEEDS_A_SERVER = "need a server: how to run one"
WITH_A_PICTURE = SAMPLES / "card-set-with-pictures-1.zip"


@pytest.fixture(scope="module")
def shared(browser):
    host = StaticHost()
    you = started(Person(browser, host, PHONE))
    yield you
    you.context.close()
    host.close()


@pytest.fixture
def you(shared):
    shared.page.evaluate("localStorage.clear()")
    shared.errors.clear()
    go(shared, "./")
    yield shared
    assert shared.errors == []


def upload(you, file):
    go(you, "workshop")
    you.page.get_by_label("Upload a set").set_input_files(file)
    report = you.page.locator(".findings")
    report.wait_for(timeout=60_000)
    if you.sheet.count():
        you.sheet.get_by_label("Keep it as").select_option("A new set")
        you.press("Keep it")
        expect(you.sheet).to_be_hidden()
    return report


def test_what_needs_a_server_is_one_line(you):
    page = you.page
    expect(page.get_by_text(NEEDS_A_SERVER)).to_have_count(1)
    expect(page.get_by_role("link", name=re.compile("Clubs|Workshop|Sign in"))).to_have_count(0)
    assert you.violations() == []
    for address, there, gone in (
        ("log", "Achievements", "device|club"),
        ("today", "Set sail", "board"),
        ("workshop", "Upload a set", "New set|server|sign in"),
        ("cards", "XLSX", "PDF|Print|Tabletop"),
    ):
        go(you, address)
        expect(page.get_by_role("main")).to_contain_text(there)
        expect(page.get_by_role("main")).not_to_contain_text(re.compile(rf"\b({gone})\b"))
    for address in ("club", "club/abc", "workshop/abc", "log?devices", "./#key=abc"):
        go(you, address)
        expect(page.get_by_role("alert")).to_contain_text(NEEDS_A_SERVER)
    follow(you, "how to run one")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Hosting")


def test_a_game_is_played_looked_back_on_and_played_again(you):
    page = you.page
    deal(you, Seats="2")
    table = page.url
    you.press("Hint")
    expect(page.get_by_role("alert")).to_contain_text("Hint:")
    you.press("Menu")
    expect(you.sheet).not_to_contain_text("my other devices")
    you.press("Close")
    concede(you)
    you.press("The figures")
    file = downloaded(you, page.get_by_role("link", name="Download"))
    assert file["name"].endswith(".json")
    follow(you, "Replay")
    you.press("Next")
    expect(you.status).to_contain_text("Step 2 of")
    page.go_back()
    you.press("Rematch")
    you.sail()
    expect(you.hand).to_be_visible()
    assert page.url != table
    go(you, "log")
    expect(page.get_by_role("list", name="Your games")).to_contain_text("gainst")
    assert b'"games"' in downloaded(you, page.get_by_role("link", name="Download"))["buffer"]
    go(you, "replay")
    page.get_by_label("Game file").set_input_files(file)
    expect(you.status).to_contain_text("Step 1 of")


def test_todays_voyage_gives_a_line_to_share(you):
    choose(you)
    you.press("Today's voyage")
    expect(you.hand).to_be_visible()
    concede(you)
    follow(you, "To today’s result")
    line = re.compile(r"^Twisted Skies \d{4}-.* short.*/some/path/today$")
    expect(you.page.get_by_label("A line to share")).to_have_value(line)
    expect(you.page.get_by_role("main")).not_to_contain_text("Place 1")


def test_the_campaign_and_the_puzzles_open(you):
    follow(you, "Campaign")
    you.press("Next: Port Meridian")
    you.page.keyboard.press("Enter")
    expect(you.page.get_by_role("region", name="Port Meridian")).to_contain_text("only 8 points")
    go(you, "puzzles")
    you.press("Next: puzzle 1")
    you.press("Show me a step")
    expect(you.page.get_by_role("region", name="Puzzle 1")).to_contain_text("Drop Prospector")


def test_people_share_the_device(you):
    you.press("Host a table")
    you.page.get_by_text("Someone is sharing").click()
    you.page.get_by_label("Who?").fill("Bram")
    you.press("Seat them")
    you.page.get_by_role("combobox", name="Seats").select_option("2")
    you.page.get_by_label("Pace").select_option("Instant")
    you.press("Start game")
    for name in ("Host", "Bram"):
        expect(you.page.get_by_role("heading", name=f"{name}, choose your Ship")).to_be_visible()
        you.sail()
    expect(you.page.get_by_text("Pass the device to")).to_be_visible()
    expect(you.hand).to_have_count(0)
    you.page.get_by_role("button", name="I am").last.click()
    expect(you.hand).to_be_visible()


def test_a_deck_is_built_removed_restored_exported_imported_and_played(you):
    page = you.page
    follow(you, "Decks")
    page.get_by_label("Open a deck").select_option("Overgrowth starter II")
    expect(you.status).to_contain_text("This deck is legal")
    page.get_by_role("searchbox").fill("revolver")
    you.press("Add Heavy Revolver")
    page.get_by_role("searchbox").fill("bean")
    you.press("Remove Magic Bean")
    page.get_by_label("Name of the deck").fill("Armed Hedge")
    expect(you.button("Share")).to_have_count(0)
    file = downloaded(you, you.button("Export"))
    you.press("Remove")
    page.get_by_text("Removed: ").click()
    you.press("Restore Armed Hedge")
    page.get_by_role("list", name="Your decks").get_by_role("link", name="Armed Hedge").click()
    page.get_by_label("Import").set_input_files(file)
    expect(page.get_by_label("Name of the deck")).to_have_value("Armed Hedge 2")
    go(you, "./")
    choose(you, Game="Retribution", Your_deck="Armed Hedge 2")
    you.press("Play against bots")
    ship = page.get_by_role("region", name="Your Ship")
    expect(you.card("The Hanging Garden", ship)).to_be_visible()


@pytest.mark.parametrize("kind", ["csv", "xlsx", "toml"])
def test_a_set_is_read_from_a_file_written_to_one_and_removed(you, kind):
    expect(upload(you, SAMPLES / f"card-set-1.{kind}")).to_contain_text("ready to play")
    sets = you.page.get_by_role("list", name="Your sets")
    sets.get_by_role("link", name="Sample").click()
    expect(you.page.get_by_role("button", name="The Kettle").first).to_be_visible()
    you.page.get_by_text("Save these cards").click()
    written = downloaded(you, you.button(kind.upper()))["buffer"]
    assert written.startswith(b"PK") if kind == "xlsx" else b"The Kettle" in written
    you.page.go_back()
    you.press("Remove Sample")
    expect(sets.get_by_role("link", name="Sample")).to_have_count(0)


def test_an_exported_picture_shows_and_any_other_gives_a_warning(you):
    expect(upload(you, WITH_A_PICTURE)).not_to_contain_text("picture")
    you.page.get_by_role("link", name="New set").click()
    you.page.wait_for_function("() => document.querySelector('main img')?.naturalWidth")

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(
            "cards.csv", "Type,Name,Keywords,Tech rating,Picture\nCrew,Bo,Thug,1,b.jpg"
        )
        archive.writestr("b.jpg", b"\xff\xd8\xff and so on")
    file = {"name": "Photos.zip", "mimeType": "application/zip", "buffer": packed.getvalue()}
    expect(upload(you, file)).to_contain_text(
        re.compile("ready to play.*'b.jpg' must first be prepared by a server", re.DOTALL)
    )
    go(you, "./")
    choose(you)
    you.page.get_by_role("checkbox", name="Photos").check()
    you.press("Play against bots")
    you.sail()
    you.press("Menu")
    go(you, you.page.get_by_role("link", name="All the cards").get_attribute("href"))
    expect(you.page.get_by_role("button", name="Bo:")).to_be_visible()


def test_back_and_forward_go_through_pages_and_dialogs(you):
    page, title = you.page, you.page.get_by_role("heading", level=1)
    follow(you, "Manual")
    expect(title).to_be_focused()
    expect(page).to_have_title(re.compile("^Manual"))
    follow(you, "all your devices")
    expect(page.locator("#your-devices")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("link", name="all your devices")).to_be_in_viewport()
    page.go_back()
    expect(page).to_have_title("Twisted Skies")

    follow(you, "Campaign")
    you.press("Next: Port Meridian")
    page.go_back()
    expect(you.sheet).to_be_hidden()
    expect(title).to_have_text("Campaign")
    you.press("Next: Port Meridian")
    go(you, "puzzles")
    expect(title).to_have_text("Puzzles")
    page.go_back()
    expect(title).to_have_text("Campaign")
    page.go_forward()
    you.press("Next: puzzle 1")
    expect(you.hand).to_be_visible()


COUNTING = """() => {
    const [timers, sockets] = [new Set(), new Set()];
    const { setInterval: start, clearInterval: stop } = window;
    window.setInterval = (...all) => [...timers.add(start(...all))].at(-1);
    window.clearInterval = (id) => (timers.delete(id), stop(id));
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (frame) {
        if (frame.kind === "open") sockets.add(frame.id);
        if (frame.kind === "close") sockets.delete(frame.id);
        postMessage.call(this, frame);
    };
    window.running = () => ({ timers: timers.size, sockets: sockets.size });
}"""


def test_a_page_leaves_nothing_running(you):
    devtools = you.context.new_cdp_session(you.page)

    def listeners():
        targets = [
            devtools.send("Runtime.evaluate", {"expression": each})["result"]["objectId"]
            for each in ("window", "document")
        ]
        found = [devtools.send("DOMDebugger.getEventListeners", {"objectId": t}) for t in targets]
        return sorted(each["type"] for target in found for each in target["listeners"])

    def tour():
        for address, sign in (("decks", "Export"), ("today", "Today"), ("puzzles", "puzzle 1")):
            go(you, address)
            expect(you.page.get_by_role("main")).to_contain_text(sign)
        you.press("Next: puzzle 1")
        you.press("Menu")
        assert you.page.evaluate("running().sockets") == 1
        follow(you, "First page")
        expect(you.button("Play against bots")).to_be_visible()
        return listeners()

    you.page.evaluate(COUNTING)
    assert tour() == tour()
    assert you.page.evaluate("running()") == {"timers": 0, "sockets": 0}


def test_the_credits_name_what_is_shipped():
    credits = (SITE / "credits.txt").read_text("utf-8")
    named = set(re.findall(r"\n--------\n\n(\S+) \d", credits))
    assert named >= {"@fluent/bundle", "svelte", "pyodide", "nanotar", "xz-decompress"}
    assert named >= {"fluent.runtime", "sqlalchemy", "python-calamine"}
    for licence in ("Apache License", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION"):
        assert licence in credits


@pytest.mark.long
def test_a_whole_game_against_hard_bots(you):
    deal(you, Seats="2", Bots="Hard")
    play_to_the_end(you)
    you.press("Where it turned")
    you.sheet.get_by_role("button", name="Play on from").first.click(timeout=120_000)
    expect(you.page.get_by_text("Practice", exact=True)).to_be_visible()


@pytest.mark.long
def test_a_voyage_of_the_campaign_is_sailed_and_logged(you):
    choose(you)
    follow(you, "Campaign")
    you.press("Next: Port Meridian")
    you.page.keyboard.press("Enter")
    expect(you.hand).to_be_visible()
    play_to_the_end(you)
    follow(you, "To the map")
    go(you, "log")
    expect(you.page.get_by_role("list", name="Your games")).to_contain_text("Port Meridian")


@pytest.mark.long
def test_everyone_gets_the_same_voyage(person):
    seeds = []
    for each in (person(), person()):
        started(each).press("Today's voyage")
        each.press("Menu")
        each.page.get_by_text("Fair dice").click()
        seeds.append(each.sheet.locator("code").inner_text())
    assert seeds[0] == seeds[1] != ""


@pytest.mark.long
@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_every_address_survives_a_reload(person, service_workers):
    you = person(service_workers=service_workers)
    for address, text in {
        "campaign": "Next: Port Meridian",
        "cards": "Save these cards",
        "club": NEEDS_A_SERVER,
        "decks": "Export",
        "log": "Achievements",
        "manual": "First page",
        "manual/web-edition": "Playing alone",
        "puzzles": "Next: puzzle 1",
        "replay": "Game file",
        "today": "Set sail",
        "workshop": "Upload a set",
    }.items():
        you.page.goto(address)
        you.page.reload()
        expect(you.page.get_by_role("main")).to_contain_text(text, timeout=60_000)
    go(ready(you), "manual#retribution")
    you.page.reload()
    expect(you.page.locator("#retribution")).to_be_in_viewport()
