"""A person at a browser, who finds things by their accessible names."""

import re
import time
from pathlib import Path

from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

from benchmarks import browser_player
from twisted_skies.app.api.identity import COOKIE

from .serving import token

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 740, "height": 360}}
# Under any name but localhost, a page on plain HTTP loses the APIs of a secure context.
LAN_NAME = "table.test"
_AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

expect.set_options(timeout=15_000)


def launch(playwright, **options):
    return browser_player.launch(
        playwright, f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1", **options
    )


class Person:
    def __init__(self, browser, server, device=LAPTOP, seat=None, **options):
        options = {"reduced_motion": "reduce", **device, **options}
        self.context = browser.new_context(base_url=server.url, **options)
        if seat is not None:
            self.context.add_cookies([{"name": COOKIE, "value": token(seat), "url": server.url}])
        self.context.set_default_timeout(15_000)
        self.errors = []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        return page

    def visit(self, code):
        self.page.goto(f"/t/{code}")
        expect(self.status).to_be_visible()
        return self

    @property
    def status(self):
        return self.page.get_by_role("status")

    @property
    def log(self):
        return self.page.get_by_role("log")

    @property
    def hand(self):
        return self.page.get_by_role("region", name="Your hand")

    @property
    def stage(self):
        return self.page.get_by_role("group", name="The stage")

    @property
    def answers(self):
        return self.page.get_by_role("group", name="Your answers")

    @property
    def sheet(self):
        return self.page.get_by_role("dialog").last

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).last.click()

    def card(self, name, within):
        return within.get_by_role("button", name=re.compile(f"^{re.escape(name)}:")).first

    def tap(self, name):
        self.card(name, self.hand).click(position=browser_player.CORNER)

    def play(self, name, how):
        self.tap(name)
        self.button(how, self.answers).click()

    def drag(self, name, onto):
        self.card(name, self.hand).drag_to(onto, source_position=browser_player.CORNER)

    def sail(self):
        self.page.get_by_role("button", name="Sail").first.click()

    def say(self, phrase):
        if not self.page.get_by_label("Quick phrases").count():
            self.press("Log, decks and chat")
        self.page.get_by_label("Quick phrases").select_option(phrase)

    def open_mission(self, name):
        self.card(name, self.page.get_by_role("region", name="Missions")).click()

    def prefer(self, **boxes):
        self.press("Menu")
        for words, ticked in boxes.items():
            box = self.sheet.get_by_role("checkbox", name=words.replace("_", " "))
            box.set_checked(ticked)
        self.press("Close")

    def violations(self):
        self.page.evaluate(_AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run()")["violations"]
        return [(each["id"], [node["html"][:150] for node in each["nodes"]]) for each in found]

    def move(self, activate=None):
        """Make one plausible move, if one is wanted. The table may move on meanwhile."""
        activate = activate or (
            lambda control: control.click(timeout=1500, position={"x": 12, "y": 20})
        )
        try:
            control = next((each for each in self._candidates() if each.count()), None)
            if control is None:
                return False
            activate(control.first)
        except Timeout:
            return False
        return True

    def _candidates(self):
        page = self.page
        if not page.locator(".dock.yours").count():
            return
        if page.locator("dialog").count():
            yield page.locator("dialog").last.locator("[aria-label=Close]")
            return
        answers = page.locator("[aria-label='Your answers'] button:enabled")
        yield answers.filter(has_text=re.compile("Decline|anyway|all the same|Skip it"))
        yield answers.and_(page.locator(".main"))
        yield answers.filter(has_text="Back")
        yield page.locator(".piece.landing")
        yield answers.filter(has_text="Put down")
        yield page.locator("[aria-label='Choose one'] button")
        missions = page.locator("[aria-label=Missions]:visible")
        yield missions.locator("button", has_text="Can be attempted.")
        if not re.search("swap|blind trade: .* and ", self.status.inner_text()):
            yield page.locator("[aria-label='Your hand'] button", has_text="Can be chosen.")
        yield answers.and_(page.locator("[data-passes]"))
        yield page.locator(".piece.lit")


def play_to_the_end(*people, activate=None):
    seen, since = None, time.monotonic()
    while True:
        asked = [person.page.locator("[role=status]").text_content() for person in people]
        playing = [
            each for each, text in zip(people, asked, strict=True) if "won the game" not in text
        ]
        if not playing:
            return
        if not [person for person in playing if person.move(activate)]:
            people[0].page.wait_for_timeout(30)
        if asked != seen:
            seen, since = asked, time.monotonic()
        assert time.monotonic() - since < 30, f"The game stalled at: {asked}"
