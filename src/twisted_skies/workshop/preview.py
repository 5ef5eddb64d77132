"""One card as it is being typed: how it looks, what it will do, and what could come next."""

import re
from functools import cache
from typing import Annotated, NamedTuple, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from twisted_skies.cards.effects import Trigger
from twisted_skies.cards.io.findings import tidied
from twisted_skies.cards.io.labels import BUILT_IN_FACTIONS, STANDARD
from twisted_skies.cards.model import CardSet, CardType, Faction
from twisted_skies.cards.wording import terms
from twisted_skies.cards.wording.read.card import LONGEST_TEXT
from twisted_skies.cards.wording.read.unread import Span, unread

from . import parts, sheets
from .documents import Cells, Key, Name, Row, Sheet
from .meanings import Compiled, kept_for
from .sheets import Mistake

_MOST_COMPLETIONS = 6
# What stands in for a cell that is empty or wrong, so that the card can still be drawn.
_STAND_INS: dict[CardType, Cells] = {
    "ship": {"tech_rating": "0", "crew_rating": "1", "victory_total": "1"},
    "crew": {"tech_rating": "0", "keywords": "Thug"},
    "personal_tech": {},
    "ship_tech": {},
    "mission": {"victory_points": "0", "keywords": "Thug"},
    "interrupt": {},
}
_HEADINGS = set(get_args(Trigger)) - {"price"}
_OPENINGS: dict[CardType, tuple[str, ...]] = {
    "mission": (
        "Bounty: 2 Manifest cards.",
        "Bounty: a Catalyst card.",
        "Pass a Personal Combat Roll of 4.",
        "Pass a Ship Combat Roll of 4.",
        "No aid is allowed.",
        "This Mission needs any 3 Crew.",
    ),
    "interrupt": terms.TIMINGS,
}


class Typing(Struct, forbid_unknown_fields=True):
    """`keywords` and `factions` are those of the card's set."""

    cells: Cells
    keywords: Annotated[tuple[str, ...], Meta(max_length=300)] = ()
    factions: Annotated[tuple[Faction, ...], Meta(max_length=200)] = ()
    before: Annotated[str, Meta(max_length=2 * LONGEST_TEXT)] = ""
    """The text before the caret."""
    set: Name = "Set"
    document: Key | None = None
    """The kept set that it is in, where its words may have a meaning already."""


class Completion(Struct, frozen=True):
    """It takes the place of so many characters before the caret."""

    words: str
    replaces: int


class Previewed(NamedTuple):
    cards: CardSet
    mistakes: list[Mistake]
    unread: list[Span]
    """In Plays as if that is filled in, and otherwise in Text."""
    completions: list[Completion]


def preview(typing: Typing, kept: Compiled | None = None) -> Previewed:
    cells = typing.cells
    typed = cells.get("type", "").lower().replace(" ", "_")
    kind: CardType = next((each for each in _STAND_INS if each == typed), "crew")
    cards, mistakes = _read(cells, typing, kept)
    if mistakes or not cards.cards:
        cards = _roughly(cells, kind, mistakes, typing, kept)
    labels = [*STANDARD, *BUILT_IN_FACTIONS, *typing.keywords, *(f.name for f in typing.factions)]
    labels += [label for card in cards.cards for label in card.labels]
    spans = list[Span]()
    if any(each.column in ("text", "plays_as") for each in mistakes):
        text = _plain_quotes((cells.get("plays_as") or cells.get("text", ""))[:LONGEST_TEXT])
        spans = unread(text, kind, cells.get("name", ""), labels)
    return Previewed(cards, mistakes, spans, _completions(typing.before, kind, labels))


def _plain_quotes(text: str) -> str:
    """Character for character, so that a place in it is the same place in what was typed."""
    return "".join((tidied(character) or " ")[0] for character in text)


def _read(cells: Cells, typing: Typing, kept: Compiled | None) -> tuple[CardSet, list[Mistake]]:
    factions = (
        Row({"type": "Faction", "name": f.name, "logo": f.logo, "emblem": f.emblem})
        for f in typing.factions
    )
    words = (Row({"type": "Keyword", "name": w}) for w in typing.keywords if w not in STANDARD)
    sheet = Sheet(name=typing.set, rows=[*factions, *words, Row(cells, "it")])
    cards, check = sheets.compiled(sheet, meanings=kept_for(kept, sheet) if kept else None)
    return cards, check.mistakes.get("it", [])


def _roughly(
    cells: Cells, kind: CardType, mistakes: list[Mistake], typing: Typing, kept: Compiled | None
) -> CardSet:
    wrong = {each.column for each in mistakes}
    sound: Cells = {
        column: cell for column, cell in cells.items() if cell.strip() and column not in wrong
    }
    bare: Cells = {**_STAND_INS[kind], "name": "New card", "type": kind}
    wordless: Cells = {"text": "", "plays_as": "", "manual": ""}
    typed: Cells = {**bare, **sound, "type": kind}
    tries = (typed, typed | wordless, bare)
    cards = next(found for each in tries if (found := _read(each, typing, kept)[0]).cards)
    card = replace(cards.cards[0], typed=tidied(cells.get("text", ""))[:LONGEST_TEXT])
    if "keywords" in _STAND_INS[kind] and "keywords" not in sound:
        card = replace(card, **{"requires" if kind == "mission" else "keywords": ()})
    return replace(cards, cards=(card,))


def _completions(before: str, kind: CardType, labels: list[str]) -> list[Completion]:
    """Phrases in the game's wording that go on from what is typed, the longest match first."""
    offered = parts.parts(kind)
    clause = re.split(r"[.:;]", before)[-1].lstrip()
    opening = not before[: len(before) - len(clause)].rstrip().endswith(":")
    deeds = [f"{each.words}." for each in offered.deeds]
    if kind == "interrupt":
        deeds = [*_on_an_interrupt(), *deeds]
    moments = [f"{m.words}:" for m in offered.moments if m.id in _HEADINGS]
    openings = [*_OPENINGS.get(kind, ()), *moments, *(f"{e.words}." for e in offered.lasting)]
    phrases = [*(openings if opening else ()), *deeds]
    starts = [found.start() for found in re.finditer(r"\S+", clause)] or [0]
    found = []
    for start in starts:
        typed, first = clause[start:], opening and not start
        for phrase in [*phrases, *(labels if typed else ())]:
            if phrase.casefold().startswith(typed.casefold()) and len(phrase) > len(typed):
                words = phrase if first or phrase in labels else _in_mid_sentence(phrase)
                found.append(Completion(words, len(typed)))
    return list(dict.fromkeys(found))[:_MOST_COMPLETIONS]


@cache
def _on_an_interrupt() -> list[str]:
    picks = (
        parts.Picked("interrupt", "played", each.id) for each in parts.parts("interrupt").deeds
    )
    return [*map(parts.sentence, picks)]


def _in_mid_sentence(phrase: str) -> str:
    return (
        phrase
        if phrase.startswith(("Ready", "Exhaust", "Drop"))
        else phrase[0].lower() + phrase[1:]
    )
