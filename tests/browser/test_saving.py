"""What is typed in the workshop is saved, or is said not to be."""

from playwright.sync_api import expect

from tests.browser.test_screens import OVERFLOW
from tests.browser.test_workshop import download, file, saved
from tests.support.browsing import LAPTOP, PHONE
from tests.support.designing import crew
from tests.support.serving import soon

OFFLINE = "() => { window.fetch = () => Promise.reject(new Error('Offline')) }"
DECK = "Deck: Birds\nShip: The Dividend\n1 Wren\n"


def keep(you, **document):
    you.page.goto("/workshop")
    return you.context.request.post("/api/documents", data={"document": document}).json()


def a_set(you):
    return keep(you, kind="set", name="Mine", rows=[crew("a", "Wren")])


def on_the_server(you, kept):
    return you.context.request.get(f"/api/documents/{kept['id']}").json()["document"]


def forgive(you, *errors):
    you.errors[:] = [error for error in you.errors if not any(each in error for each in errors)]


def test_what_is_typed_outlives_a_reload_with_the_caret_still_there(person):
    you = person(LAPTOP)
    page, kept = you.page, a_set(you)
    page.goto(f"/workshop/{kept['id']}")
    name = page.get_by_label("Name of the set")
    name.fill("Friday ")
    saved(page)
    assert on_the_server(you, kept)["name"] == "Friday"
    page.keyboard.type("night")
    page.reload()
    expect(name).to_have_value("Friday night")

    page.goto("/decks")
    page.get_by_text("As text").click()
    text = page.get_by_label("Deck list")
    text.fill("2 Heavy")
    saved(page)
    page.keyboard.type(" Revolver")
    page.reload()
    expect(text).to_have_value("Deck: Unnamed deck\n2 Heavy Revolver")


def test_a_closed_tab_sends_its_edit_and_never_sends_it_over_a_later_one(person):
    you = person(LAPTOP)
    kept, tab = a_set(you), you.new_tab()
    tab.clock.install()
    tab.goto(f"/workshop/{kept['id']}")
    expect(tab.get_by_label("Name of the set")).to_be_visible()
    tab.clock.pause_at("2100-01-01")
    tab.get_by_label("Name of the set").fill("From the closed tab")
    expect(tab.get_by_text("Saving…")).to_be_visible()
    tab.close(run_before_unload=True)
    soon(lambda: on_the_server(you, kept)["name"] == "From the closed tab")
    you.context.request.patch(f"/api/documents/{kept['id']}", data={"name": "From a phone"})
    you.page.goto(f"/workshop/{kept['id']}")
    expect(you.page.get_by_label("Name of the set")).to_have_value("From a phone")


def test_a_failed_save_is_told_and_outlives_another_tabs_save(person):
    you = person(LAPTOP)
    page, other, kept = you.page, you.new_tab(), a_set(you)
    for tab in (page, other):
        tab.goto(f"/workshop/{kept['id']}?tab=Grid")
    page.evaluate(OFFLINE)
    page.get_by_label("Name, row 1").fill("Offline")
    expect(page.get_by_role("alert")).to_contain_text("Not saved yet, but kept in this browser")
    other.get_by_label("Copies, row 1").fill("2")
    saved(other)
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.get_by_label("Name, row 1").click()
    page.reload()
    expect(page.get_by_label("Name, row 1")).to_have_value("Offline")
    assert asked == ["beforeunload"]

    page.goto("/decks")
    page.get_by_text("As text").click()
    expect(you.status).to_contain_text("Choose a Ship")
    page.evaluate(OFFLINE)
    page.get_by_label("Deck list").fill(DECK)
    expect(page.get_by_role("alert")).to_contain_text("Not saved yet, but kept in this browser")
    page.reload()
    expect(page.get_by_label("Name of the deck")).to_have_value("Birds")

    expect(you.status).to_contain_text("no card called")
    page.evaluate(OFFLINE)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    page.get_by_label("Name of the deck").fill("Nowhere")
    expect(page.get_by_role("alert")).to_contain_text("Not saved. Keep this page open.")


def test_an_open_form_goes_on_with_its_card_after_that_is_typed_anew_elsewhere(person):
    you = person(PHONE)
    page, kept = you.page, a_set(you)
    page.goto(f"/workshop/{kept['id']}?card=a")
    expect(you.sheet.get_by_label("Name", exact=True)).to_have_value("Wren")
    elsewhere = {"revision": 1, "removed": ["a"], "rows": [crew("b", "Wren", copies="3")]}
    you.context.request.patch(f"/api/documents/{kept['id']}", data=elsewhere)
    for label, text in (("Flavour", "Small."), ("Tech rating", "2")):
        you.sheet.get_by_label(label).fill(text)
        expect(you.sheet.get_by_text("Saved", exact=True)).to_be_visible()
    changed = crew("b", "Wren", copies="3", flavour="Small.", tech_rating="2")
    assert on_the_server(you, kept)["rows"] == [changed]


def test_a_deck_with_an_own_card_is_imported_warned_of_and_outlives_its_set(person):
    you = person(PHONE)
    page, kept = you.page, a_set(you)
    deck = keep(you, kind="deck", name="Birds", text=DECK, sets=[kept["id"], "imperial-2"])
    page.goto(f"/decks/{deck['id']}")
    exported = download(you, "Export")
    page.goto("/decks")
    page.get_by_label("Import").set_input_files(file("cards.xlsx", b"PK\x03\x04\0\0\x08"))
    expect(page.get_by_role("alert")).to_contain_text("That file is not a deck list")
    page.get_by_label("Import").set_input_files(exported)
    expect(page.get_by_role("checkbox", name="Mine")).to_be_checked()
    expect(you.status).to_contain_text("this has 1")

    page.goto(f"/workshop/{kept['id']}?card=a")
    you.press("Remove this card")
    expect(page.get_by_role("alert").first).to_contain_text("another of its cards: Wren.")
    you.press("Versions")
    you.press("Delete version 1")
    assert (you.violations(), page.evaluate(OVERFLOW)[0]) == ([], 0)
    you.press("Delete it")
    expect(page.get_by_role("list", name="Versions").get_by_role("listitem")).to_have_count(1)
    you.press("Share")
    link = you.sheet.get_by_label("Link")
    old = link.input_value()
    you.press("Replace the link")
    expect(link).not_to_have_value(old)

    for query in ("", "?for_good"):
        you.context.request.delete(f"/api/documents/{kept['id']}{query}")
    page.goto(f"/decks/{deck['id']}")
    expect(page.get_by_text("One of this deck’s sets has been deleted")).to_be_visible()
    assert "1 Wren" in download(you, "Export").read_text("utf-8")
    forgive(you, "400")
