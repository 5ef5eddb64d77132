"""The English words that sheets of cards are written with, for the code that reads them."""

import re

from twisted_skies.languages import ENGLISH, FOLDER

_RULES_TEXT = (FOLDER / ENGLISH / "text.ftl").read_text("utf-8")


def _one_line(message: str) -> str:
    """Without Fluent, since a program that only plays games imports this too."""
    return str(re.findall(rf"\n{message} = (.+)", _RULES_TEXT)[0])


NOUNS = {
    "crew": "Crew",
    "tech": "Tech",
    "personal_tech": "Personal Tech",
    "ship_tech": "Ship Tech",
    "interrupt": "Interrupt",
}
NO_EFFECT = "No effect."
EMPEROR_TEXT = _one_line("text-emperor")
WILL_TEXT = _one_line("text-will")
TIMINGS = tuple(_one_line(f"text-timing-{each}") for each in ("attempt", "roll", "interrupt"))
