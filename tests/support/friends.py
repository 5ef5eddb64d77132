"""Hosting and joining in the web edition."""

import json

from playwright.sync_api import expect

from benchmarks import browser_player

PYTHON_STARTS_MS = 90_000


def launch(playwright):
    """A browser whose pages reach each other on this machine, with no multicast to find names."""
    return browser_player.launch(
        playwright,
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--disable-features=WebRtcHideLocalIpsWithMdns",
        "--allow-loopback-in-peer-connection",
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


def start(host, *guests):
    host.press("Start game")
    for each in (host, *guests):
        each.sail()
    for each in (host, *guests):
        expect(each.hand).to_be_visible()


def alert(person, words):
    return person.page.get_by_role("alert").filter(has_text=words)
