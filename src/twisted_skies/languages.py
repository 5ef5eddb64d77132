"""What players read, from the Fluent files in `locales/`. The browser reads the same files."""

import os
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

ENGLISH = "en"
_IN_A_WHEEL = Path(__file__).with_name("locales")
FOLDER = Path(
    os.environ.get("TWISTED_SKIES_LOCALES")
    or (_IN_A_WHEEL if _IN_A_WHEEL.exists() else Path(__file__).parents[2] / "locales")
)


@cache
def available() -> tuple[str, ...]:
    return tuple(sorted(each.name for each in FOLDER.iterdir() if each.is_dir()))


def or_english(language: str | None) -> str:
    return language if language and language in available() else ENGLISH


def say(language: str, message: str, /, **facts: str | int) -> str:
    """A message such as "refusal-you_lack", or an attribute of one, after a full stop."""
    text = find(language, message, **facts)
    if text is None:
        raise LookupError(f"There is no message called {message}")
    return text


@lru_cache(maxsize=8192)
def find(language: str, message: str, /, **facts: str | int) -> str | None:
    """In English if that language lacks the message, and None if English lacks it too."""
    name, _, attribute = message.partition(".")
    bundle = _bundle(or_english(language), name.partition("-")[0])
    found = bundle.get_message(name) if bundle.has_message(name) else None
    pattern = found and (found.attributes.get(attribute) if attribute else found.value)
    if pattern:
        text, errors = bundle.format_pattern(pattern, facts)
        if not errors:
            return str(text)
        if language == ENGLISH:
            raise errors[0]
    return None if language == ENGLISH else find(ENGLISH, message, **facts)


@cache
def _bundle(language: str, file: str) -> "FluentBundle":
    # Imported late, so that a program that only plays games does not wait for it.
    from fluent.runtime import FluentBundle, FluentResource

    # The web edition shows only what its client has worded.
    functions: dict[str, Any] = {"EDITION": lambda: "server"}
    bundle = FluentBundle([language, ENGLISH], functions, use_isolating=False)
    path = FOLDER / language / f"{file}.ftl"
    if path.exists():
        bundle.add_resource(FluentResource(path.read_text("utf-8")))
    return bundle
