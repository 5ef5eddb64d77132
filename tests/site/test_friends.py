"""Playing with friends, through a relay on this machine."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import friends
from tests.support.browsing import PHONE
from tests.support.friends import PYTHON_STARTS_MS, alert, host_a_table, relays_file, sit_down
from tests.support.nostr_relay import NostrRelay


@pytest.fixture(scope="module")
def browser(playwright):
    return friends.launch(playwright, "--allow-loopback-in-peer-connection")


@pytest.fixture
def relay(server):
    started = NostrRelay()
    server.relays = relays_file(started.url)
    yield started
    started.close()


def start(host, *guests):
    host.press("Start game")
    for each in (host, *guests):
        each.sail()
    for each in (host, *guests):
        expect(each.hand).to_be_visible()


def test_a_guest_plays_with_no_python_and_keeps_the_seat_through_reloads(person, server, relay):
    host, guest = person(), person(PHONE)
    link = host_a_table(host)
    code, secret = re.fullmatch(rf"{server.url}#join=(\w+)-(\w{{32}})", link).groups()
    expect(host.page.get_by_text(code)).to_have_count(0)
    asked = len(server.asked)

    guest.page.goto(link)
    sit_down(guest, "Bram")
    expect(guest.page.get_by_text("can see your IP address")).to_be_visible()
    expect(guest.page.get_by_label("Invite link")).to_have_value(link)
    start(host, guest)
    guest.say("Well played.")
    expect(host.log).to_contain_text("Bram: Well played.")
    cards = guest.hand.get_by_role("button").count()

    host.page.goto("about:blank")
    expect(alert(guest, "The host is away")).to_be_visible()
    host.page.goto("./")
    expect(alert(guest, "The host is away")).to_be_hidden(timeout=PYTHON_STARTS_MS)
    guest.page.reload()
    expect(guest.hand.get_by_role("button")).to_have_count(cards, timeout=30_000)

    host.page.get_by_role("link", name="Bram").click()
    expect(host.hand).to_be_visible()
    moved = set()
    for _ in range(300):
        moved |= {each for each in (host, guest) if each.move()}
        if len(moved) == 2:
            break
        host.page.wait_for_timeout(100)
    assert moved == {host, guest}

    assert [path for path in server.asked[asked:] if path.endswith(".xz")] == []
    assert guest.page.workers == []
    assert relay.heard
    assert not [text for text in relay.heard if secret in text or "Well played." in text]
