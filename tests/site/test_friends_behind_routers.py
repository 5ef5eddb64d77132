"""Each browser is in a home of its own, behind NAT, with a relay and coturn between them."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Person
from tests.support.friends import alert, host_a_table, relays_file, sit_down, start
from tests.support.networks import PROGRAMS, SERVER, STUN, TURN, Internet
from tests.support.nostr_relay import NostrRelay
from tests.support.static_host import StaticHost

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(
        not (all(map(shutil.which, PROGRAMS)) and os.geteuid() == 0),
        reason="It needs root, and Debian's iproute2, nftables and coturn",
    ),
]

PROMISED_MS = 20_000
PORT = 8000


@pytest.fixture
def at_home(playwright, tmp_path):
    """Each home has its own copy of the site on its loopback, which needs no certificate."""
    with Internet() as internet:
        internet.start_coturn(tmp_path)
        with internet.centre.entered():
            relay = NostrRelay(SERVER)
        internet.callback(relay.close)

        def settle(*ice_servers, strict=False):
            home = internet.home(strict=strict)
            with home.entered():
                site = StaticHost(port=PORT)
            internet.callback(site.close)
            site.relays = relays_file(relay.url, *ice_servers)
            browser = playwright.chromium.launch(
                executable_path=home.launcher(tmp_path / home.name), args=["--no-proxy-server"]
            )
            internet.callback(browser.close)
            person = Person(browser, site)
            person.router = home.router
            return person

        yield settle


def play(host, guest):
    guest.page.goto(host_a_table(host))
    sit_down(guest, "Bram")
    start(host, guest)
    guest.say("Deal!")
    expect(host.log).to_contain_text("Bram: Deal!")


def test_ordinary_routers_need_only_stun_and_a_broken_line_mends_itself(at_home):
    host, guest = at_home(STUN), at_home(STUN)
    play(host, guest)
    assert host.errors + guest.errors == []
    host.router.ip("link set wan down")
    expect(alert(guest, "The host is away")).to_be_visible(timeout=30_000)
    guest.page.wait_for_timeout(30_000)  # Until both ends have given the connection up.
    host.router.ip("link set wan up")
    expect(guest.page.get_by_role("alert")).to_have_count(0, timeout=120_000)
    guest.say("Well played.")
    expect(host.log).to_contain_text("Bram: Well played.")


def test_with_no_path_both_are_told_what_to_try(at_home):
    host, guest = at_home(STUN), at_home(STUN, strict=True)
    guest.page.goto(host_a_table(host), wait_until="commit")
    expect(alert(guest, "no direct connection")).to_be_visible(timeout=PROMISED_MS)
    expect(alert(host, "A friend is trying to join")).to_contain_text("Try the same Wi-Fi")
    guest.page.wait_for_timeout(30_000)  # The browser has given up by now, and the cause stays.
    expect(alert(guest, "no direct connection")).to_be_visible()


def test_a_turn_server_joins_two_strict_routers(at_home):
    host, guest = at_home(STUN, TURN, strict=True), at_home(STUN, TURN, strict=True)
    play(host, guest)
    assert host.errors + guest.errors == []


def test_another_guest_with_no_path_is_not_taken_for_the_host(at_home):
    guests = [at_home(STUN, strict=True) for _ in range(2)]
    for each in guests:
        each.page.goto(f"./#join=K7M2QX-{'a' * 32}")
    for each in guests:
        expect(alert(each, "The host is away")).to_be_visible(timeout=PROMISED_MS)
