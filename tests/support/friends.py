"""Hosting and joining in the web edition."""

import json

from playwright.sync_api import expect

from benchmarks import browser_player

PYTHON_STARTS_MS = 90_000


def launch(playwright, *arguments):
    """A browser that can look up no name, and sends no multicast to hide its address."""
    return browser_player.launch(
        playwright,
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 198.51.100.*",
        "--disable-features=WebRtcHideLocalIpsWithMdns",
        *arguments,
    )


def relays_file(relay, *ice_servers):
    return json.dumps({"relays": [relay], "iceServers": ice_servers})


def host_a_table(host):
    """Returns the invite link."""
    host.page.goto("./")
    host.press("Host a table")
    expect(host.page.get_by_alt_text("QR code")).to_be_visible(timeout=PYTHON_STARTS_MS)
    return host.page.get_by_label("Invite link").input_value()


def sit_down(guest, name):
    guest.page.get_by_label("Your name").fill(name, timeout=30_000)
    guest.press("Take a seat")
    expect(guest.button("Take a seat")).to_be_hidden()


def alert(person, words):
    return person.page.get_by_role("alert").filter(has_text=words)
