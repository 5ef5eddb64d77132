"""What every refusal is. Programs branch on its class or code, never on its sentence."""

from msgspec import Struct
from msgspec.structs import asdict

from . import languages

_LONGEST_FACT = 2000
"""Fluent formats no message with a fact of more than 2,500 characters."""


class Refusal(Struct, tag_field="code", tag="refused", gc=False):
    """Its fields are the facts of its message in `refusal.ftl`, and `str()` gives that in English.

    A reader may have other words for two of them: `labels` are keywords or factions, and `name` is
    that of the card whose id is `card`.
    """

    def __str__(self) -> str:
        facts = {name: _as_fact(value) for name, value in asdict(self).items()}
        code = self.__struct_config__.tag
        return languages.say(languages.ENGLISH, f"refusal-{code}", **facts)


def _as_fact(value: object) -> str | int:
    match value:
        case bool():
            return "true" if value else "false"
        case int():
            return value
        case (Refusal(), *_):
            value = " ".join(map(str, value))
        case (*others, last):
            value = f"{', '.join(map(str, others))} and {last}" if others else last
    return str(value)[:_LONGEST_FACT]


class RefusalError(ValueError):
    """It is put into words only when it is shown, since bots and the engine raise many."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
