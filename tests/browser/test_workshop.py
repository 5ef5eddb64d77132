import json
import re
import zipfile

import pypdfium2 as pdfium
import pytest
from playwright.sync_api import expect

from tests.browser.test_screens import OVERFLOW, SMALL_TARGETS
from tests.support.browsing import LAPTOP, PHONE
from tests.support.drawings import BLUE, is_near, opened, two_colours
from twisted_skies.cards.export import export
from twisted_skies.cards.files import built_in

CREW = "Type,Name,Keywords,Tech rating\nSet,Friday\nCrew,{},Thug,1\n"
PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def file(name, content):
    data = content if isinstance(content, bytes) else content.encode()
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def new_set(you):
    you.page.goto("/workshop")
    you.button("New set").dblclick()
    expect(you.button("New card")).to_be_visible()


def saved(page):
    expect(page.get_by_text("Saved", exact=True).first).to_be_visible()


def download(you, button):
    with you.page.expect_download(timeout=60_000) as started:
        you.press(button)
    return started.value.path()


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_new_card_goes_from_an_empty_form_to_a_game_and_a_pdf(person, device):
    you = person(device)
    page = you.page
    new_set(you)
    you.press("New card")
    for label, text in (("Name", "Aunt Mabel"), ("Keywords", "Doctor"), ("Tech rating", "1")):
        you.sheet.get_by_label(label, exact=True).fill(text)
    text = you.sheet.get_by_label("Text", exact=True)
    text.press_sequentially("At Drop: dr")
    you.press("draw a Catalyst card.")
    expect(you.status).to_contain_text("The game will do this: At Drop: draw a Catalyst card.")
    text.fill("Mabel rummages in her handbag.")
    expect(you.sheet.locator("mark").first).to_have_text("rummages")
    assert (you.violations(), page.evaluate(OVERFLOW)[0]) == ([], 0)
    assert page.evaluate(SMALL_TARGETS) == []
    you.press("Pick its meaning from parts")
    you.sheet.get_by_label("Number").select_option("2")
    expect(you.sheet).to_contain_text("At Drop: draw 2 Manifest cards.")
    you.press("Add this")
    expect(you.status).to_contain_text("The game will do this: At Drop: draw 2 Manifest cards.")
    you.press("Emblem")
    you.sheet.get_by_role("searchbox").fill("hand bag")
    you.press("hand bag")
    you.sheet.get_by_label("Picture").set_input_files(file("mabel.png", two_colours()))
    you.sheet.get_by_label("Across").fill("1")
    you.press("Use this picture")
    picture = page.get_by_role("figure").locator("img").get_attribute("src")
    assert is_near(opened(you.context.request.get(picture).body()).getpixel((5, 5)), BLUE)

    you.press("Try this card")
    expect(you.hand.locator(f"img[src='{picture}']")).to_be_visible()
    assert you.violations() == []
    held = you.hand.get_by_role("button").count()
    you.play("Aunt Mabel", "Drop")
    expect(you.hand.get_by_role("button")).to_have_count(held + 1)
    page.get_by_role("link", name="Back").click()
    expect(you.sheet.get_by_label("Name", exact=True)).to_have_value("Aunt Mabel")
    you.press("Close")
    you.press("Print")
    sheet = pdfium.PdfDocument(download(you, "Make the PDF"))[0]
    assert "rummages in her handbag" in " ".join(sheet.get_textpage().get_text_range().split())
    assert is_near(sheet.render().to_pil().getpixel((110, 125)), BLUE)
    assert "aunt-mabel.png" in zipfile.ZipFile(download(you, "Make the images")).namelist()
    page.goto("/workshop")
    expect(page.get_by_role("list", name="Your sets").get_by_role("link")).to_have_count(1)


def test_a_box_is_pasted_and_typed_into_the_grid_in_two_tabs_and_offline(person):
    you = person(LAPTOP)
    page = you.page
    new_set(you)
    you.press("Grid")
    other = you.new_tab()
    other.goto(page.url)
    cells = "Name\tKeywords\tType\tTech rating\nAda\tGunner\tCrew\t1\nBram\tThug\tCrew\tmany\n"
    page.get_by_label("Type, row 1").evaluate(PASTE, cells)
    expect(page.get_by_text("Tech rating: 'many' is not a whole number")).to_be_visible()
    page.get_by_label("Tech rating, row 1").evaluate(PASTE, "2\n3\n")
    expect(page.get_by_text("2 different cards")).to_be_visible()
    assert you.violations() == []
    other.get_by_label("Name, row 1").fill("From the other tab")
    expect(other.get_by_label("Name, row 2")).to_have_value("Bram")

    page.route("**/api/documents/*", lambda route: route.abort())
    page.get_by_label("Name, row 2").press("Enter")
    page.keyboard.type("Cleo")
    expect(page.get_by_role("alert")).to_contain_text("kept in this browser")
    page.unroute_all()
    page.reload()
    expect(page.get_by_label("Name, row 4")).to_have_value("Cleo")
    expect(page.get_by_label("Type, row 4")).to_have_value("Crew")
    expect(page.get_by_label("Name, row 3")).to_have_value("From the other tab")
    you.errors[:] = [error for error in you.errors if "ERR_FAILED" not in error]


def test_an_upload_asks_what_it_is_and_the_new_version_is_what_is_played(person):
    you = person(LAPTOP)
    page = you.page
    page.goto("/")
    page.get_by_text("Options:").click()
    page.get_by_label("Upload a set").set_input_files(file("a.csv", CREW.format("Ada")))
    expect(page.get_by_role("checkbox", name="Friday")).to_be_checked()
    page.goto("/cards")
    page.get_by_label("Upload a set").set_input_files(file("a.csv", CREW.format("Bram")))
    expect(you.sheet.get_by_label("What changed")).to_have_text("1 added: Bram 1 removed: Ada")
    you.press("Keep it")
    expect(page.get_by_role("button", name="Bram")).to_be_visible()
    page.get_by_label("Upload a set").set_input_files(file("b.csv", CREW.format("Cleo")))
    you.sheet.get_by_label("Keep it as").select_option("A new set")
    you.press("Keep it")
    expect(page.get_by_role("checkbox", name="Friday 2")).to_be_checked()
    page.goto("/cards")
    expect(page.get_by_role("button", name="Cleo")).to_be_visible()

    page.goto("/")
    you.press("Host a table")
    page.goto(page.get_by_role("link", name="Friday + Imperial").get_attribute("href"))
    expect(page.get_by_role("button", name="Bram")).to_be_visible()
    page.goto("/workshop")
    you.press("Remove Friday")
    expect(page.get_by_text("Removed: 1")).to_be_visible()
    page.goto("/")
    page.get_by_text("Options:").click()
    expect(page.get_by_role("checkbox", name="Friday")).to_have_count(1)
    expect(page.get_by_role("checkbox", name="Friday")).not_to_be_checked()


def test_an_own_version_of_a_built_in_set_takes_its_place_and_guests_build_from_it(person):
    host, guest = person(LAPTOP), person(PHONE)
    sheet = export(built_in("imperial"), ".csv") + b"Crew,Aunt Mabel,1,,Doctor,1\r\n"
    host.page.goto("/")
    host.press("Host a table")
    host.page.get_by_role("checkbox", name="Imperial, first").check()
    host.page.get_by_label("Upload a set").set_input_files(file("mine.csv", sheet))
    expect(host.page.get_by_role("link", name="mine", exact=True)).to_be_visible(timeout=60_000)
    host.page.get_by_role("combobox", name="Game").select_option("Retribution")
    expect(host.page.get_by_role("link", name="mine + The Overgrowth", exact=True)).to_be_visible()

    page = guest.page
    page.goto(host.page.get_by_role("textbox", name="Invite link").input_value())
    page.get_by_role("textbox", name="Your name").fill("Bram")
    guest.press("Take a seat")
    page.get_by_role("link", name="Build a deck").click()
    page.get_by_label("Open a deck").select_option("Red Fork starter")
    expect(guest.status).to_contain_text("This deck is legal")
    guest.press("Add Aunt Mabel")
    saved(page)
    page.goto(page.url.partition("?")[0] + "?" + page.url.rpartition("&")[2])
    expect(guest.status).to_contain_text("41 cards")
    guest.press("Remove Jonas Merriweather")
    expect(guest.status).to_contain_text("This deck is legal")
    page.get_by_label("Name of the deck").fill("Mabel's")
    guest.press("Back to the table")
    page.get_by_label("Deck for Bram").select_option("Mabel's")
    expect(host.page.get_by_role("list", name="Seats")).to_contain_text("Mabel's")


def test_a_change_of_cards_keeps_what_a_guest_is_typing(person):
    host, guest = person(LAPTOP), person(PHONE)
    host.page.goto("/")
    host.press("Host a table")
    guest.page.goto(host.page.get_by_role("textbox", name="Invite link").input_value())
    name = guest.page.get_by_role("textbox", name="Your name")
    name.fill("Bra")
    host.page.get_by_role("checkbox", name="The Overgrowth, second").check()
    expect(guest.page.get_by_role("link", name="The Overgrowth")).to_be_visible()
    expect(name).to_have_value("Bra")
    expect(name).to_be_focused()


def test_decks_of_one_name_in_two_tabs_are_both_kept_with_lines_that_are_not_understood(person):
    you = person(LAPTOP)
    tabs = [you.page, you.new_tab()]
    for tab in tabs:
        tab.goto("/decks")
        tab.get_by_text("As text").click()
    for tab in tabs:
        tab.get_by_label("Deck list").fill("Deck: New deck\n3 Card Of Another Set\n")
        tab.get_by_label("Deck list").blur()
        expect(tab.get_by_role("status")).to_contain_text("no card called")
        tab.get_by_role("button", name="Add Heavy Revolver").click()
        expect(tab.get_by_label("Deck list")).to_have_value(re.compile("Revolver\n3 Card Of"))
        saved(tab)
    you.page.goto("/workshop")
    decks = you.page.get_by_role("list", name="Your decks").locator("b")
    expect(decks).to_have_text(["New deck 2", "New deck"])


def test_what_a_browser_held_moves_over_once(person, server):
    key = server.call("POST", "/api/cards?name=a.csv", content=CREW.format("Ada")).json()["key"]
    held = {
        "uploads": {key: "Friday"},
        "decks": {"Mine": "Format: 1\nDeck: Mine\nShip: The Dividend\n1 Ada\n"},
        "settings": {"sets": ["imperial", key]},
    }
    you = person(LAPTOP)
    you.page.goto("/healthz")
    for name, value in held.items():
        you.page.evaluate(
            "it => localStorage.setItem(...it)", [f"twisted-skies:{name}", json.dumps(value)]
        )
    you.errors.clear()
    you.page.goto("/")
    you.page.get_by_text("Options:").click()
    expect(you.page.get_by_role("checkbox", name="Friday")).to_be_checked()
    you.page.goto("/cards")
    expect(you.page.get_by_role("checkbox", name="Imperial, second")).to_be_checked()
    you.page.goto("/workshop")
    expect(you.page.get_by_role("listitem")).to_have_count(2)
    you.page.get_by_role("link", name="Mine").click()
    expect(you.status).to_contain_text("this has 1")
    expect(you.status).not_to_contain_text("no card called")


@pytest.mark.long
def test_a_set_is_tested_stopped_compared_shared_and_restored(person):
    you, friend = person(PHONE), person(LAPTOP)
    page = you.page
    page.goto("/workshop")
    page.get_by_label("Upload a set").set_input_files(file("a.csv", CREW.format("<b>Ada</b>")))
    page.get_by_role("link", name="Friday").click()
    page.get_by_role("button", name="Ada").click()
    you.sheet.get_by_label("Text", exact=True).fill("At Drop: gain 3 Victory Points.")
    page.go_back()
    you.press("Test")
    page.get_by_role("combobox", name="Games").select_option("2000")
    you.press("Test this set")
    expect(page.get_by_text(re.compile(r"^[1-9]\d*%$"))).to_be_visible(timeout=60_000)
    you.press("Stop")
    page.get_by_role("combobox", name="Games").select_option("40")
    page.get_by_label("Compare with").select_option("Version 1: Uploaded a.csv")
    you.press("Compare them")
    report = page.get_by_role("region", name="Report")
    expect(report).to_contain_text("<b>Ada</b>: its holder's wins", timeout=120_000)
    assert (you.violations(), page.evaluate(OVERFLOW)[0]) == ([], 0)

    you.press("Share")
    friend.page.goto(you.sheet.get_by_label("Link").input_value())
    friend.press("Make a copy of my own")
    expect(friend.page.get_by_label("Name of the set")).to_have_value("Friday")
    you.press("Close")
    you.press("Versions")
    you.press("Restore version 1")
    you.press("Changes since version 2")
    expect(page.get_by_label("What changed")).to_contain_text("gain 3 Victory Points. → none")
    you.press("Print")
    page.get_by_label("Cards to print").select_option("changed")
    page.get_by_label("Since").select_option("1")
    you.press("Make the PDF")
    expect(page.get_by_role("alert")).to_have_text(
        "No card is new or has changed since that version."
    )
    you.errors[:] = [error for error in you.errors if "400" not in error]
