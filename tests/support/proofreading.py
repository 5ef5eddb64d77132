"""A person who reads the pseudo-language, and notes what is left in English or cut off."""

import json
import re
from pathlib import Path

from playwright.sync_api import Locator, LocatorAssertions, Page

from twisted_skies.bots.policies.captains import CAPTAINS

from .browsing import Person
from .pseudo_language import ACCENTS, TAG, pattern, readable

_FAULTS = Path(__file__).with_suffix(".js").read_text("utf-8")
_SAME_IN_EVERY_LANGUAGE = [
    *(rf"\b{captain.name}\b" for captain in CAPTAINS.values()),
    r"\b[A-Z2-9]{6}\b",  # A table's code.
    r"Chrome|Linux|macOS|Windows",  # In the list of devices.
    r"(?<=\d \()[\w.-]+(?=[,)])",  # A network adapter, after its address.
]
# Shortened on purpose, in English too. A tap shows the whole of each, as it does of a small card.
_SHORTENED = [".log.folded", ".plate", ".piece .tech"]
_ALLOWED = {
    "tag": TAG,
    "names": "|".join(_SAME_IN_EVERY_LANGUAGE),
    "shortened": ", ".join(_SHORTENED),
    "smallCard": 190,
}
# A browser has no words for en-XA. Whatever is asked of it in another locale stays bare.
_ACCENT_INTL = """
const accented = (text) => text.replace(/[A-Za-z]/g, (letter) => ACCENTS[letter]);
for (const name of ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"]) {
    const plain = Date.prototype[name];
    Date.prototype[name] = function (locale, options) {
        const text = plain.call(this, locale, options);
        return locale === TAG ? accented(text) : text;
    };
}
Intl.ListFormat = class extends Intl.ListFormat {
    constructor(locale, options) {
        super(locale, options);
        this.word = locale === TAG ? accented : String;
    }
    formatToParts(items) {
        return super.formatToParts(items).map(({ type, value }) =>
            ({ type, value: type === "literal" ? this.word(value) : value }));
    }
    format(items) {
        return this.formatToParts(items).map((part) => part.value).join("");
    }
};"""


class Proofreader(Person):
    """Looks at the screen before each press, and whenever asked to."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, locale=TAG, **options)
        self.faults = {}
        given = f"const [TAG, ACCENTS] = {json.dumps([TAG, ACCENTS])};"
        self.context.add_init_script(f"{{ {given} {_ACCENT_INTL} }}")

    def look(self):
        for fault, where, text in self.page.evaluate(_FAULTS, _ALLOWED):
            shown = text if fault == "bare" else readable(text)
            self.faults.setdefault((fault, where, shown), self.page.url)

    def press(self, name):
        self.button(name).last.wait_for()
        self.look()
        super().press(name)

    def card(self, name, within):
        start = re.compile(f"^{pattern(name).pattern}:")
        return within.get_by_role("button", name=start).first


def understand_english(monkeypatch):
    """Lets a journey that was written in English find its controls in the pseudo-language."""

    def either(words, exact=False):
        return pattern(words, exact) if isinstance(words, str) else words

    def by_role(plain):
        return lambda self, role, name=None, exact=False: plain(
            self, role, name=either(name, exact)
        )

    def by_words(plain):
        return lambda self, words, exact=False: plain(self, either(words, exact))

    for kind in (Page, Locator):
        monkeypatch.setattr(kind, "get_by_role", by_role(kind.get_by_role))
        monkeypatch.setattr(kind, "get_by_label", by_words(kind.get_by_label))
        monkeypatch.setattr(kind, "get_by_text", by_words(kind.get_by_text))
    contains = by_words(LocatorAssertions.to_contain_text)
    monkeypatch.setattr(LocatorAssertions, "to_contain_text", contains)
