"""Copies of a designer's set, which tables, clubs and other people's decks name in its place.

A copy holds the set's finished cards at one moment, so its key gives those and nothing more. The
key begins with the set's alias, by which the set's owner knows it.
"""

import re
import zlib
from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import ColumnElement, Connection, Engine, select

from twisted_skies.cards.files import built_in_names
from twisted_skies.table.table import digest

from . import documents as kept
from . import versions
from .connection import insert_new, writing
from .schema import card_sets, documents, set_copies

KEY = re.compile(rf"([0-9a-f]{{{kept.ID_LENGTH}}})([xv])[0-9a-f]{{40}}")
"""After the alias, "x" marks a copy of the latest version, and "v" one of a chosen version."""


def packed_cards(engine: Engine, key: str) -> bytes | None:
    with engine.connect() as connection:
        cards = connection.scalar(select(set_copies.c.cards).filter_by(key=key))
    return zlib.decompress(cards) if cards else None


def alias_in(key: str) -> str:
    found = KEY.fullmatch(key)
    return found[1] if found else ""


def missing(engine: Engine, keys: Iterable[str], reader: str) -> list[str]:
    """Those of these keys, of whatever kind, that give `reader` no set."""
    with engine.connect() as connection:
        return [
            key
            for key in sorted({*keys} - {*built_in_names()})
            if not (
                connection.scalar(select(documents.c.id).where(kept.open_to(key, reader)))
                or connection.scalar(select(set_copies.c.key).filter_by(key=key))
                or connection.scalar(select(card_sets.c.digest).filter_by(digest=key))
            )
        ]


def made(engine: Engine, keys: Sequence[str], reader: str) -> tuple[str, ...]:
    """These keys, with a copy's in place of each id or link by which `reader` may read a set."""
    with writing(engine) as connection:
        return tuple(_copy(connection, key, kept.open_to(key, reader)) or key for key in keys)


def made_for_a_shared_deck(engine: Engine, keys: Sequence[str], link: str) -> tuple[str, ...]:
    """The deck's sets, as its reader may know them. Those that are not to be had are left out."""
    with writing(engine) as connection:
        owner = connection.scalar(select(documents.c.owner).filter_by(link=link)) or ""
        copies = (
            _copy(connection, key, kept.open_to(key, owner) & documents.c.removed.is_(None))
            if kept.KEY.fullmatch(key)
            else key
            for key in keys
        )
        return tuple(filter(None, copies))


def renewed(engine: Engine, keys: Sequence[str], owners: Collection[str]) -> tuple[str, ...]:
    """These keys, with a new copy of each set that one of `owners` has, and has not removed."""
    theirs = documents.c.owner.in_(owners) & documents.c.removed.is_(None)

    def latest(key: str) -> str | None:
        found = KEY.fullmatch(key)
        if not found or found[2] == "v":
            return None
        return _copy(connection, found[1], theirs & (documents.c.alias == found[1]))

    with writing(engine) as connection:
        return tuple(latest(key) or key for key in keys)


def _copy(connection: Connection, key: str, which: ColumnElement[bool]) -> str | None:
    head = connection.execute(select(documents.c.id, documents.c.alias).where(which)).first()
    number = kept.version_in(key)
    cards = head and connection.scalar(versions.one(head.id, number, "cards"))
    if not (head and cards):
        return None
    copy = f"{head.alias}{'v' if number else 'x'}{digest(zlib.decompress(cards))[:40]}"
    if not connection.scalar(select(set_copies.c.key).filter_by(key=copy)):
        insert_new(connection, set_copies, [{"key": copy, "document": head.id, "cards": cards}])
        versions.grow(connection, head.id, len(cards))
    return copy
