"""The messages of `text.ftl`, in one language."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache, reduce

from twisted_skies import languages

Phrases = Mapping[str, str]
"""Facts that are words already, which a message places but does not select on."""
NO_PHRASES: Phrases = {}

_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_AS_A_FORMAT = str.maketrans({"{": "{{", "}": "}}", _OPEN: "{", _CLOSE: "}"})


class Phrasebook:
    def __init__(self, language: str, brief: bool) -> None:
        self.language = language
        self.brief = brief

    def say(self, message: str, phrases: Phrases = NO_PHRASES, /, **facts: str | int) -> str:
        return _with_gaps(self.language, message, *phrases, **facts).format_map(phrases)

    def join(self, message: str, parts: Iterable[str]) -> str:
        """By a message that has a `$first` and a `$second`."""
        first, *rest = [*parts] or [""]
        if not rest:
            return first
        return reduce(lambda a, b: self.say(message, {"first": a, "second": b}), rest, first)


@cache
def phrasebook(language: str, *, brief: bool = False) -> Phrasebook:
    return Phrasebook(language, brief)


@lru_cache(maxsize=16384)
def _with_gaps(language: str, message: str, /, *gaps: str, **facts: str | int) -> str:
    """Fluent is slow and limits the length of a fact, so phrases are put in after it has run."""
    marks = {name: f"{_OPEN}{name}{_CLOSE}" for name in gaps}
    words = languages.say(language, message, **facts, **marks).split(" ")
    return " ".join(filter(None, words)).translate(_AS_A_FORMAT)


def yes_or_no(fact: object) -> str:
    return "yes" if fact else "no"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
