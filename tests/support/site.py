"""Steps that tests of the web edition share."""

import re

from playwright.sync_api import expect

STARTING_MS = 90_000
"""Python takes seconds to start, and many more on a busy machine."""


def started(you, address="./"):
    you.page.goto(address)
    return ready(you)


def ready(you):
    you.page.wait_for_function("() => document.querySelector('aside, main')")
    expect(you.page.get_by_role("complementary", name="Loading")).to_be_hidden(timeout=STARTING_MS)
    return you


def go(you, address):
    """As by a link, so Python does not start again."""
    you.page.evaluate(
        """(href) => {
            const link = Object.assign(document.createElement("a"), { href });
            document.body.append(link);
            link.click();
            link.remove();
        }""",
        address,
    )


def follow(you, name):
    you.page.get_by_role("link", name=name, exact=True).last.click()


def choose(you, **options):
    """On the first page."""
    you.page.get_by_text("Options:").click()
    for name, option in {"Pace": "Instant", **options}.items():
        box = you.page.get_by_role("combobox", name=name.replace("_", " "))
        box.select_option(option)


def deal(you, **options):
    choose(you, **options)
    you.press("Play against bots")
    you.sail()
    expect(you.page.locator(".dock.yours")).to_be_visible()


def begin_the_lessons(you):
    """The first lesson is always the same, and its one move is `drop_jonas`."""
    you.press("Learn in ten minutes")
    expect(jonas_in_hand(you)).to_be_visible()
    return you


def jonas_in_hand(you):
    return you.card("Jonas Merriweather", you.hand)


def drop_jonas(you):
    you.play("Jonas Merriweather", "Drop")


def has_dropped_jonas(you):
    expect(you.button("Next lesson")).to_be_visible(timeout=STARTING_MS)


def concede(you):
    you.press("Menu")
    you.press("Leave this game")
    you.sheet.get_by_role("button", name=re.compile("Concede|End")).first.click()


def downloaded(you, control):
    with you.page.expect_download() as download:
        control.click()
    name = download.value.suggested_filename
    return {"name": name, "mimeType": "text/plain", "buffer": download.value.path().read_bytes()}


def can_work_offline(you):
    you.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=STARTING_MS)
