"""Two versions of a set: what changed, and what that does to play on the same seeds."""

from collections.abc import Callable, Iterator
from functools import partial
from html import escape
from math import hypot
from typing import Any

import msgspec

from twisted_skies.cards.changes import changes
from twisted_skies.cards.files import SECOND_EDITION
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.model.box import box_of

from . import experiments
from .aims import figures
from .intervals import interval
from .playable import SEATS, playable, stands_alone
from .report import page
from .simulation import Scheduler, plan, simulate

Summary = dict[str, Any]

_MOST_TESTED = 8


def games_needed(games: int) -> int:
    """How far `compare` counts its progress."""
    return 4 * games


def compare(
    old: CardSet,
    new: CardSet,
    games: int,
    seed: int = 0,
    jobs: int = 1,
    on_progress: Callable[[int], None] = lambda done: None,
    scheduler: Scheduler = None,
) -> Summary:
    found = changes(old, new)
    document: Summary = msgspec.to_builtins(found)
    document["differences"] = {
        card: [each.in_english() for each in differences]
        for card, differences in found.differences.items()
    }
    if not games:
        return document
    alone, aims = stands_alone(old) and stands_alone(new), []
    for place, (side, version) in enumerate({"old": old, "new": new}.items()):
        cards = playable(version, alone=alone)
        trial, before = plan(cards, SEATS, ["standard"], seed), 2 * place * games
        progress = partial(experiments.after, on_progress, before)
        summary = document[side] = simulate(trial, games, jobs, progress, scheduler)
        held = set(experiments.chosen(version, ["all"]))
        touched = [key for key in (*document["changed"], *document["names"]) if key in held]
        tested = list(dict.fromkeys(touched))[:_MOST_TESTED]
        progress = partial(experiments.after, on_progress, before + games)
        summary["over_a_blank"] = (
            experiments.card_effects(trial, games, tested, jobs, progress, scheduler)
            if tested
            else {}
        )
        aims.append({each.name: each for each in figures(summary, cards)})
        document.setdefault("ship_names", {}).update(
            {key: ship.name for key, ship in box_of(cards).ships.items()}
        )
    document["mixed_with"] = None if alone else SECOND_EDITION[0]
    document["figures"] = [
        {"name": name, "old": aims[0][name].value, "new": each.value, "aim": each.aim}
        for name, each in aims[1].items()
        if name in aims[0]
    ]
    document["effects"] = [*_effects(document)]
    return document


def _effects(document: Summary) -> Iterator[Summary]:
    """Each figure of a Ship or of a touched card, before and after, with its 95% interval."""
    sides, names = (document["old"], document["new"]), document["names"]
    ships = document["ship_names"]
    for key in names:
        found = [side["over_a_blank"].get(key) for side in sides]
        if any(found):
            spans = [each and (each["gain"], each["low"], each["high"]) for each in found]
            yield _effect(f"{names[key]}: its holder's wins, over a blank", spans)
        use = [side["by_card"].get(key) for side in sides]
        if any(use):
            spans = [each and _share(each["used"], each["drawn"], len(names)) for each in use]
            yield _effect(f"{names[key]}: used, when drawn", spans)
    for key, name in ships.items():
        won = [side["by_ship"].get(key) for side in sides]
        if any(won):
            spans = [each and _share(each["wins"], each["games"], len(ships)) for each in won]
            yield _effect(f"{name}: wins", spans)


def _share(part: int, whole: int, compared: int) -> tuple[float, float, float]:
    return part / whole, *interval(part, whole, compared)


def _effect(name: str, spans: list[Any]) -> Summary:
    old, new = (each and dict(zip(("value", "low", "high"), each, strict=True)) for each in spans)
    clear = False
    if old and new:
        # Newcombe's interval for a difference.
        less, more = sorted((old, new), key=lambda each: each["value"])
        doubt = hypot(less["high"] - less["value"], more["value"] - more["low"])
        clear = more["value"] - less["value"] > doubt
    return {"name": name, "old": old, "new": new, "clear": clear}


def in_words(span: Summary | None) -> str:
    return f"{span['value']:.0%} ({span['low']:.0%} to {span['high']:.0%})" if span else "none"


def what_changed(document: Summary) -> list[tuple[str, str, str]]:
    """Each card's name, with what it was and what it is."""
    names = document["names"]
    return [
        *((names[key], "", "added") for key in document["added"]),
        *((names[key], "", "removed") for key in document["removed"]),
        *(
            (f"{names[key]}: {each['column']}", each["before"], each["after"])
            for key, differences in document["differences"].items()
            for each in differences
        ),
    ]


def what_it_does(document: Summary) -> list[tuple[str, str, str]]:
    return [
        (
            each["name"],
            in_words(each["old"]),
            in_words(each["new"]) + ": clearly changed" * each["clear"],
        )
        for each in sorted(document["effects"], key=lambda each: not each["clear"])
    ]


def method(document: Summary) -> str:
    among = " Both were mixed with the second edition, as one is no whole game."
    return (
        f"{document['new']['games']:,} games of each version between {SEATS} standard bots, on the "
        f"same seeds. Ranges are 95% intervals.{among * bool(document['mixed_with'])}"
    )


def report(document: Summary) -> str:
    sections = ["<h1>Two versions compared</h1>", _table("What changed", what_changed(document))]
    if "figures" in document:
        overall = [
            (f"{e['name']} (aim: {e['aim']})", e["old"], e["new"]) for e in document["figures"]
        ]
        sections += [
            f"<p>{method(document)}</p>",
            _table("What that does to cards and Ships", what_it_does(document)),
            _table("The whole game", overall),
        ]
    return page("Two versions compared", sections)


def _table(title: str, rows: list[tuple[str, str, str]]) -> str:
    lines = "".join(
        f'<tr><th scope="row">{escape(name)}</th><td>{escape(old)}</td><td>{escape(new)}</td></tr>'
        for name, old, new in rows
    )
    table = f"<table><tr><th>What</th><th>Before</th><th>After</th></tr>{lines}</table>"
    return f"<h2>{title}</h2>{table if rows else '<p>Nothing.</p>'}"
