"""Saving everything to a file, and playing on from it somewhere else."""

import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import friends
from tests.support.browsing import PHONE
from tests.support.friends import PYTHON_STARTS_MS, host_a_table, relays_file, sit_down, start
from tests.support.nostr_relay import NostrRelay
from tests.support.places import altered, parts_of

pytestmark = pytest.mark.long
SAMPLE = Path(__file__).parents[1] / "samples" / "everything-1.zip"


@pytest.fixture(scope="module")
def browser(playwright):
    return friends.launch(playwright)


def go_to_the_log(person):
    person.page.goto("./")
    person.page.get_by_role("link", name="Captain's log").click()


def save(person):
    go_to_the_log(person)
    with person.page.expect_download(timeout=PYTHON_STARTS_MS) as download:
        person.press("Save everything to a file")
    expect(person.page.get_by_text("Everything is in the file.")).to_be_visible()
    assert download.value.suggested_filename.endswith(".zip")
    return download.value.path()


def open_file(person, file, *told):
    person.page.get_by_label("Open a saved file").set_input_files(file)
    for words in told:
        expect(person.page.get_by_text(words, exact=True)).to_be_visible(timeout=PYTHON_STARTS_MS)


def go_to_the_game(person):
    person.page.get_by_role("link", name="See your games").click()
    person.page.locator("a[href^='t/']").first.click()
    expect(person.hand).to_be_visible(timeout=PYTHON_STARTS_MS)


def make_moves(person, count):
    deadline = time.monotonic() + 60
    while count := count - person.move():
        assert time.monotonic() < deadline, f"The game stalled at: {person.status.inner_text()}"
        person.page.wait_for_timeout(100)


def test_from_the_site_to_a_server_and_back_to_a_fresh_browser(person, serve, tmp_path):
    no_games = altered(SAMPLE.read_bytes(), "twisted", lambda index: index.update(games=0))
    (tmp_path / "set.zip").write_bytes(no_games)

    first = person(PHONE)
    go_to_the_log(first)
    open_file(first, tmp_path / "set.zip", "1 set", "1 deck")
    first.page.goto("./")
    first.page.locator(".entries .main").click()
    first.page.get_by_role("button", name="Sail").first.click(timeout=PYTHON_STARTS_MS)
    make_moves(first, 2)
    file = save(first)

    server = serve()
    second = person(at=server)
    go_to_the_log(second)
    open_file(second, file, "1 game", "1 set", "1 deck")
    assert second.violations() == []
    (picture,) = (name for name in parts_of(no_games) if name.startswith("pictures/"))
    assert server.call("GET", f"/api/{picture}").content == parts_of(no_games)[picture]
    go_to_the_game(second)
    make_moves(second, 2)
    file = save(second)

    last = person()
    go_to_the_log(last)
    open_file(last, file, "1 game", "1 set", "1 deck")
    go_to_the_log(last)
    open_file(last, file, "You have everything in this file already.")
    last.page.goto("./")
    last.page.locator("a[href^='t/']").first.click(timeout=PYTHON_STARTS_MS)
    make_moves(last, 4)


def test_a_guest_is_back_in_their_seat_when_the_host_has_moved(person, server, request):
    relay = NostrRelay()
    request.addfinalizer(relay.close)
    server.relays = relays_file(relay.url)
    old, guest, new = person(), person(PHONE), person()
    guest.page.goto(host_a_table(old))
    sit_down(guest, "Bram")
    start(old, guest)
    file = save(old)
    old.page.goto("about:blank")

    go_to_the_log(new)
    open_file(new, file, "1 game")
    go_to_the_game(new)
    new.press("Menu")
    new.page.get_by_text("Invite others").click()
    link = new.page.get_by_label("Link to watch, or to ask for a seat")
    expect(link).not_to_have_value("")
    guest.page.goto("about:blank")
    guest.page.goto(link.input_value())
    new.press("Close")
    expect(guest.hand).to_be_visible(timeout=30_000)
    guest.say("Well played.")
    expect(new.log).to_contain_text("Bram: Well played.")
