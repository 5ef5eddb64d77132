"""From entries, whatever file they came from, to a checked set."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import FieldInfo, replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import LOGOS, RED_FORK, Card, CardSet, Faction, Interrupt, Mission
from twisted_skies.cards.wording.terms import NOUNS

from . import checks
from .card_text import as_typed, take_meaning, take_text
from .findings import MODELS, Entry, Findings, a_card, closest, slug, tidied
from .labels import Labels

MOST_CARDS = 5000
_NOT_FROM_FILES = ("origin", "owner", "typed")
_NO_FACTION = ("", "neutral", "none", "-")


def assemble(name: str, entries: list[Entry], findings: Findings) -> CardSet:
    entries = [entry._replace(fields=_tidy(entry.fields)) for entry in entries]
    declared = [entry for entry in entries if entry.kind not in MODELS]
    printed = [entry for entry in entries if entry.kind in MODELS]
    if len(entries) > 2 * MOST_CARDS or len(printed) > MOST_CARDS:
        findings.problems.append(f"a set holds at most {MOST_CARDS:,} cards")
        return CardSet("?", (), ())
    names = {
        kind: [str(e.fields.get("name", "")) for e in declared if e.kind == kind]
        for kind in ("set", "faction", "keyword")
    }
    labels = Labels(names["faction"] + names["keyword"], findings)
    # What has a meaning already comes first, so that a new look-alike can't displace its labels.
    for label in (each for entry in printed if entry.meaning for each in named_by(entry.meaning)):
        labels.learn(label)
    for label, _ in Counter(each for entry in printed for each in _labels_of(entry)).most_common():
        labels.learn(label)
    labels.tech.update(each for e in printed if "tech" in e.kind for each in _labels_of(e))

    factions = {
        each.name: each
        for e in declared
        if e.kind == "faction" and (each := _faction(e, labels, findings))
    }
    cards: dict[str, tuple[str, Card]] = {}
    for entry in printed:
        if card := _card(entry, labels, findings):
            if card.id in cards:
                twin = f"{cards[card.id][0]} has the id '{card.id}' too; use Copies, or another Id"
                findings.problem(entry.where, "name", twin)
            cards.setdefault(card.id, (entry.where, card))
            if faction := getattr(card, "faction", None):
                factions.setdefault(faction, Faction(faction, logo="grey"))
    title = tidied(next(iter(names["set"]), name))[:80].strip() or "Untitled"
    card_set = CardSet(title, tuple(factions.values()), tuple(card for _, card in cards.values()))
    if sum(card.copies for card in card_set.cards) > MOST_CARDS:
        findings.problems.append(f"a set holds at most {MOST_CARDS:,} cards, copies included")
    if not printed and not findings.problems:
        findings.problems.append("holds no cards")
    if not findings.problems:
        findings.warnings += checks.warnings(card_set)
    return card_set


def _tidy(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: each if key == "effects" else _tidy(each) for key, each in value.items()}
    if isinstance(value, list):
        return [tidied(each) if isinstance(each, str) else each for each in value]
    return tidied(value) if isinstance(value, str) else value


def _labels_of(entry: Entry) -> list[str]:
    listed = [entry.fields.get(field) for field in ("keywords", "requires")]
    found = [
        entry.fields.get("faction"),
        *(each for one in listed if isinstance(one, list) for each in one),
    ]
    return [each for each in found if isinstance(each, str) and each.casefold() not in _NO_FACTION]


def named_by(card: Card) -> list[str]:
    """The labels in its rules text."""
    needed = (card.faction, card.tech) if isinstance(card, Mission) else ()
    return [each for each in (*needed, *fx.labels_in(card.effects)) if each and each not in NOUNS]


def _faction(entry: Entry, labels: Labels, findings: Findings) -> Faction | None:
    fields = _converted(entry, Faction, findings)
    if fields is None:
        return None
    faction = Faction(**fields)
    name = labels.resolve(faction.name, entry.where, "name")
    logo = faction.logo.lower()
    if "logo" not in fields:
        findings.warnings.append(f"{name} has no Logo, so it is blue, and part of the {RED_FORK}")
    elif logo not in LOGOS:
        meant = closest(logo, LOGOS, 0.6)
        advice = f"did you mean {meant}?" if meant else f"the colours are {', '.join(LOGOS)}"
        findings.warnings.append(f"the Logo '{logo[:40]}' of {name} is drawn in grey; {advice}")
    return Faction(name, faction.emblem.lower(), logo)


def id_of(fields: Mapping[str, Any]) -> str:
    name = str(fields.get("name", ""))
    return slug(str(fields.get("id", ""))) or slug(name) or name.encode().hex()[:70] or "?"


def _card(entry: Entry, labels: Labels, findings: Findings) -> Card | None:
    where, given, before = entry.where, dict(entry.fields), len(findings.problems)
    given["id"] = id_of(given)
    if entry.meaning:
        take_meaning(entry.meaning, given)
    typed = None if entry.meaning else take_text(entry, given, labels, findings)
    if given.get("crew"):
        given.setdefault("requires", [])
    if str(given.get("faction", "")).casefold() in _NO_FACTION:
        given.pop("faction", None)
    for field in ("keywords", "requires", "faction", "tech"):
        value = given.get(field)
        if isinstance(value, str) and field in ("faction", "tech"):
            given[field] = labels.resolve(value, where, field)
        elif isinstance(value, list):
            given[field] = [labels.resolve(str(each), where, field) for each in value]
    fields = _converted(
        entry._replace(fields=given, typed=bool(typed)), MODELS[entry.kind], findings
    )
    if fields is None:
        return None
    card: Card = MODELS[entry.kind](**fields)
    card = replace(card, effects=labels.within(card.effects, where), emblem=card.emblem.lower())
    if isinstance(card, Interrupt) and replace(card, during_attempt=False).timing != "any":
        card = replace(card, during_attempt=False)
    if len(findings.problems) == before:
        for problem in checks.problems(card):
            findings.problem(where, "text", problem)
    return replace(card, typed=entry.meaning.typed if entry.meaning else as_typed(card, typed))


@cache
def _fields_of(model: Any) -> dict[str, FieldInfo]:
    return {f.name: f for f in msgspec.structs.fields(model) if f.name not in _NOT_FROM_FILES}


def _converted(entry: Entry, model: Any, findings: Findings) -> dict[str, Any] | None:
    """Convert field by field, so that every fault is reported and not just the first."""
    known = _fields_of(model)
    fields, before = {}, len(findings.problems)
    for name, value in entry.fields.items():
        if name not in known:
            meant = closest(name, known)
            advice = f"; did you mean {meant}?" if meant else "; leave it empty"
            findings.problem(entry.where, name[:40], f"{a_card(entry.kind)} has none{advice}")
        elif value is not None:
            try:
                fields[name] = msgspec.convert(value, known[name].type)
            except (msgspec.ValidationError, RecursionError) as error:
                findings.problem(
                    entry.where, name, _plainly(str(error), from_a_list=not entry.typed)
                )
    missing = [name for name, field in known.items() if field.required and name not in fields]
    for name in missing:
        if name not in entry.fields:
            findings.problem(entry.where, name, f"{a_card(entry.kind)} needs this")
    return None if missing or len(findings.problems) > before else fields


def _plainly(error: str, *, from_a_list: bool) -> str:
    """Only whoever wrote effects as a list knows the names of their parts."""
    for technical, plain in (
        (r"Expected `int` >= (\S+)", r"a number must be at least \1"),
        (r"Expected `int` <= (\S+)", r"a number must be at most \1"),
        (r"Expected `str` of length <= (\d+)", r"is longer than \1 characters"),
        (r"Expected `str` of length >= 1", "is empty"),
        (r"Expected `array` of length <= (\d+)", r"has more than \1 parts"),
    ):
        error = re.sub(technical, plain, error)
    error, _, path = error.replace("`", "").partition(" - at $")
    part = re.search(r"\.(\w+)[^.]*$", path)
    return f"{error} (its {part[1].replace('_', ' ')})" if part and from_a_list else error
