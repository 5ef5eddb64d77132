"""Playing with friends, through a relay on this machine."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import friends
from tests.support.browsing import PHONE
from tests.support.friends import (
    PYTHON_STARTS_MS,
    alert,
    host_a_table,
    relays_file,
    sit_down,
    start,
)
from tests.support.nostr_relay import NostrRelay


@pytest.fixture(scope="module")
def browser(playwright):
    return friends.launch(playwright)


@pytest.fixture
def relay(server):
    started = NostrRelay()
    server.relays = relays_file(started.url)
    yield started
    started.close()


def test_a_guest_plays_with_no_python_and_keeps_the_seat_through_reloads(relay, person, server):
    host, guest = person(), person(PHONE)
    link = host_a_table(host)
    code, secret = re.fullmatch(rf"{server.url}#join=(\w+)-(\w{{32}})", link).groups()
    expect(host.page.get_by_text(code)).to_have_count(0)
    host.page.get_by_role("combobox", name="Seats").select_option("2")
    asked = len(server.asked)

    guest.page.goto(link)
    sit_down(guest, "Bram")
    expect(guest.page.get_by_text("can see your IP address")).to_be_visible()
    expect(guest.page.get_by_label("Invite link")).to_have_value(link)
    start(host, guest)

    host.page.goto("about:blank")
    expect(alert(guest, "The host is away")).to_be_visible()
    host.page.goto("./")
    expect(alert(guest, "The host is away")).to_be_hidden(timeout=PYTHON_STARTS_MS)
    expect(guest.page).to_have_url(f"{server.url}t/{code}#join={code}-{secret}")
    guest.page.reload()
    expect(guest.hand).to_be_visible(timeout=30_000)

    host.page.get_by_role("link", name="Bram").click()
    expect(host.hand).to_be_visible()
    moved = set()
    for _ in range(300):
        moved |= {each for each in (host, guest) if each.move()}
        if len(moved) == 2:
            break
        host.page.wait_for_timeout(100)
    assert moved == {host, guest}
    guest.say("Well played.")
    expect(host.log).to_contain_text("Bram: Well played.")

    assert [path for path in server.asked[asked:] if path.endswith(".xz")] == []
    assert guest.page.workers == []
    assert relay.heard
    assert not [text for text in relay.heard if secret in text or "Well played." in text]


@pytest.mark.long
def test_a_game_alone_asks_for_no_relay_and_not_even_for_their_list(relay, person, server):
    alone = person()
    alone.page.goto("./")
    alone.page.locator(".entries .main").click()
    alone.page.get_by_role("button", name="Sail").first.click(timeout=PYTHON_STARTS_MS)
    alone.press("Menu")
    alone.page.reload()
    expect(alone.hand).to_be_visible(timeout=PYTHON_STARTS_MS)
    assert relay.visits == 0
    assert [path for path in server.asked if "relays" in path] == []


@pytest.mark.long
def test_a_whole_evening(relay, person, server):
    host, guest, screen, borrowed = person(), person(PHONE), person(), person(PHONE)
    link = host_a_table(host)
    assert host.violations() == []
    host.page.get_by_role("combobox", name="Seats").select_option("2")
    guest.page.goto(link)
    sit_down(guest, "Bram")
    assert guest.violations() == []
    with guest.context.expect_page() as opened:
        guest.page.locator("a[href^=cards]").click()
    expect(opened.value.get_by_text("Jonas Merriweather").first).to_be_visible(timeout=30_000)
    assert opened.value.workers == []
    opened.value.close()
    screen.page.goto(guest.page.get_by_role("link", name="Open on a TV").get_attribute("href"))
    start(host, guest)
    expect(screen.status).to_be_visible()
    expect(screen.hand).to_have_count(0)

    # The host's own link, in a second tab, is the host's own seat. That tab can then take over.
    first, host.page = host.page, host.new_tab()
    host.page.goto(link)
    expect(host.hand).to_be_visible()
    guest.say("Deal!")
    expect(host.log.get_by_text("Deal!")).to_have_count(1)
    first.close()
    guest.say("Well played.")
    expect(host.log).to_contain_text("Bram: Well played.", timeout=PYTHON_STARTS_MS)

    guest.page.reload()
    guest.press("Menu")
    guest.page.get_by_text("Move my seat to another device").click()
    ticket = guest.page.get_by_label("Open this there").input_value()
    borrowed.page.goto(ticket)
    expect(borrowed.hand).to_be_visible(timeout=30_000)
    expect(guest.hand).to_have_count(0)

    host.press("Menu")
    host.press("Leave this game")
    host.press("Concede")
    borrowed.press("Rematch")
    borrowed.sail()
    host.press("Join the rematch")
    host.sail()
    expect(borrowed.hand).to_be_visible()
    screen.page.get_by_role("link", name="Watch the rematch").click()
    expect(screen.status).not_to_contain_text("won")

    guest.page.reload()
    guest.button("The figures").click(timeout=30_000)
    with guest.page.expect_download() as download:
        guest.page.get_by_role("link", name="Download").click()
    assert json.loads(download.value.path().read_text())["names"] == ["Host", "Bram"]
    guest.page.get_by_role("link", name="Replay").click()
    expect(guest.page.get_by_role("slider")).to_be_visible(timeout=30_000)
    assert guest.page.workers + screen.page.workers + borrowed.page.workers == []

    borrowed.page.goto("./")
    borrowed.page.get_by_role("link", name="Host, Bram").click()
    expect(borrowed.hand).to_be_visible(timeout=30_000)


@pytest.mark.long
def test_a_link_that_leads_nowhere_says_why(relay, person, server):
    guest, link = person(PHONE), f"{server.url}#join=K7M2QX-{'a' * 32}"
    guest.page.goto("./")
    for text, words in [("K7M2QX", "not a whole invite link"), (f"Come: {link}.", "host is away")]:
        guest.page.get_by_label("A friend’s invite link").fill(text)
        guest.press("Join")
        expect(alert(guest, words)).to_be_visible(timeout=20_000)
    assert guest.violations() == []
    assert guest.page.url == link

    # The service worker is in charge by now, and must not hide an edit.
    guest.page.evaluate("navigator.serviceWorker.ready")
    server.relays = relays_file("relay.test")
    guest.page.reload()
    expect(alert(guest, "is not a relay’s address")).to_be_visible()

    relay.close()
    server.relays = relays_file(relay.url)
    guest.page.reload()
    expect(alert(guest, "No relay answers")).to_be_visible(timeout=20_000)
    guest.page.close()
    guest.errors[:] = [each for each in guest.errors if "WebSocket connection" not in each]
