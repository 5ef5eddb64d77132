"""A deck's list names its cards, so it must follow when one of them is renamed in its set."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec import Struct

from twisted_skies.cards import decks
from twisted_skies.cards.io.findings import slug, tidied

from .documents import Sheet
from .sheets import Check


class Loose(Struct, frozen=True):
    """A name in a deck's list that does not at present mean what the set would take it for.

    With a `row`, the deck holds that row's card, which is unfinished, removed, or can't yet be
    written under its new name. With none, the name means another set's card, though this set has
    since been given one of the same name.
    """

    set: str
    name: str
    row: str = ""


class Names(NamedTuple):
    """Of a set's finished cards."""

    rows: dict[str, str]
    """The key of the row that a list means by each slug."""
    written: dict[str, str]
    """For each row's key, what a list must call it."""


def names_in(sheet: Sheet, check: Check) -> Names:
    names = {r.key: tidied(r.cells.get("name", "")) for r in sheet.rows if r.key in check.ids}
    rows = {slug(name): key for key, name in reversed(names.items())}
    rows |= {card: key for key, card in check.ids.items()}
    return Names(
        rows, {key: n if rows[slug(n)] == key else check.ids[key] for key, n in names.items()}
    )


class Change(NamedTuple):
    set: str
    before: Names
    after: Names


def still_listed(text: str, loose: Sequence[Loose]) -> list[Loose]:
    listed = decks.names_listed(text)
    return [each for each in loose if slug(each.name) in listed]


def followed(
    text: str,
    loose: Sequence[Loose],
    change: Change,
    earlier: Collection[str],
    later: Collection[str],
) -> tuple[str, list[Loose]]:
    """`earlier` and `later` are the slugs in the deck's sets that come before and after this."""
    after, listed = change.after, decks.names_listed(text)
    noted = {slug(each.name): each.row for each in loose if each.set == change.set}
    meant = {
        name: noted.get(name, change.before.rows.get(name, ""))
        for name in listed
        if name not in earlier
    }
    moved = {name: row for name, row in meant.items() if row and after.rows.get(name) != row}
    new = {name: after.written[row] for name, row in moved.items() if row in after.written}
    # A name that the list has already would make one card of two.
    while stuck := [
        old
        for old, name in new.items()
        if slug(name) in earlier or (slug(name) in listed and slug(name) not in new)
    ]:
        new = {old: name for old, name in new.items() if old not in stuck}
    if len(renamed := decks.renamed(text, new)) > decks.LONGEST_LIST:
        renamed, new = text, {}
    waiting = [
        Loose(change.set, listed[name], row)
        for name, row in moved.items()
        if name not in new and name not in after.rows
    ]
    foreign = [
        Loose(change.set, listed[name])
        for name, row in meant.items()
        if not row and name in later and name in after.rows
    ]
    return renamed, [*(each for each in loose if each.set != change.set), *waiting, *foreign]
