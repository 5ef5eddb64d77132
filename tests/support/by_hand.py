"""A person at set positions, and a count of the engine's actions that their presses have made."""

import json
import re
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from benchmarks.browser_player import CORNER

from .rulebook import Seat
from .serving import soon
from .wire import Client

TRACED = (sys.executable, "-m", "tests.support.traced")
# A hint names a button in quotation marks, and a card by a link. The first is the one to press.
_UNSEEN_CONTROLS = """hint => {
    const seen = (it) => it.checkVisibility({ visibilityProperty: true });
    const buttons = [...document.querySelectorAll("main button:enabled")].filter(seen);
    const names = buttons.map((it) => (it.ariaLabel ?? it.textContent).trim());
    const cards = buttons.map((it) => it.dataset.card ?? it.dataset.mission);
    const named = [...hint.querySelectorAll("a")].map((it) => it.hash.slice(1));
    const quoted = [...hint.textContent.matchAll(/“(.*?)”/g)].map((match) => match[1]);
    const missing = quoted.filter((label) => !names.some((name) => name.startsWith(label)));
    const card = quoted.length && hint.textContent.startsWith("Hint: press") ? [] : [named[0]];
    return [...missing, ...card.filter((id) => !id || !cards.includes(id))];
}"""


class Hands:
    def __init__(self, you, server, trace, cards):
        self.you, self.server, self.trace, self.cards = you, server, trace, cards
        self.clients = {}

    def sit(self, you, rival=None, *others, bots=False, dice=(), settings=None, **position):
        """Unless they are bots, the rivals are people, and only `rival_sends` moves one."""
        seats = [(seat or Seat()).position() for seat in (you, rival, *others)]
        decks = {"manifest_deck": ["deckhand"] * 12, "catalyst_deck": ["daydream"] * 12}
        position = {"phase": "first_drop", "seats": seats, **decks, **position}
        names = ["Ada", "Bram", "Cleo"][: 1 if bots else len(seats)]
        self.leave()
        self.code = self.server.lay(names, position, dice, cards=self.cards, **settings or {})
        self.you.visit(self.code)

    def leave(self):
        while self.clients:
            self.clients.popitem()[1].socket.close()

    def sends(self, seat, **intent):
        if seat not in self.clients:
            self.clients[seat] = Client(self.server, self.code, seat)
        client = self.clients[seat]
        # A move is traced before it is stored. This message waits for it, as a ping would not.
        client.socket.send('{"type": "Show", "seat": null}')
        client.catch_up()
        refusal = client.ask(intent)
        assert refusal is None, refusal

    def rival_sends(self, **intent):
        self.sends(1, **intent)

    @property
    def taken(self):
        lines = self.trace.read_text("utf-8").splitlines(keepends=True)
        return [json.loads(line) for line in lines if line.startswith('["') and line[-1] == "\n"]

    @contextmanager
    def answering(self, topic, kind):
        """Check the hint for the question on screen, and that the presses make such an action."""
        dock = self.you.page.locator("[data-version]")
        if topic:
            expect(dock).to_have_attribute("data-topic", topic)
        self.check_the_hint()
        before, version = len(self.taken), dock.get_attribute("data-version")
        yield
        soon(lambda: kind in [each[1] for each in self.taken[before:]], seconds=15)
        if kind not in ("propose", "counter") and topic not in (None, "chance"):
            expect(dock).not_to_have_attribute("data-version", version)

    def check_the_hint(self):
        self.you.press("Hint")
        hint = self.you.page.get_by_role("alert").filter(has_text="Hint:")
        assert hint.evaluate(_UNSEEN_CONTROLS) == [], hint.inner_text()
        self.you.press("Hide the hint")

    def answer(self, topic, kind, *buttons):
        with self.answering(topic, kind):
            self.press(*buttons)

    def press(self, *names):
        """Each is the start of a button's name. A card's name is followed by a colon."""
        for name in names:
            page = self.you.page
            within = page.locator("dialog[open]").or_(page.locator("main")).last
            button = within.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).last
            button.click(position=CORNER if name.endswith(":") else None)

    def tick(self, *labels):
        self.you.press("Menu")
        for label in labels:
            self.you.sheet.get_by_label(label).check()
        self.you.press("Close")

    def step(self, label, value):
        stepper = self.you.stage.get_by_role("group", name=label)
        by = value - int(stepper.locator("b").inner_text())
        for _ in range(abs(by)):
            self.you.button("More" if by > 0 else "Less", stepper).click()
