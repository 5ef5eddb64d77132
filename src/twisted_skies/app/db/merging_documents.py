"""Adding a saved file's sets and decks to a player's own, which may have some of their versions."""

import zlib
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, insert, select, update

from twisted_skies.app.protocol.limits import Limits
from twisted_skies.app.protocol.saved_file import Added, Compared
from twisted_skies.app.protocol.workshop import Contents
from twisted_skies.engine.formats.saves import pack_cards, unpack_cards
from twisted_skies.workshop.documents import Deck, Document, named_apart

from . import documents as kept
from . import pictures, schema, versions
from .arrivals import Arrivals, ArrivingDocument, likeness
from .schema import documents
from .versions import Blobs

NOTE = "From a saved file"
"""A version with a note takes no more edits, so the same file will know it again."""


def merge(
    connection: Connection,
    owner: str,
    new: Arrivals,
    limits: Limits,
    added: Added,
    compared: Compared,
) -> set[str]:
    """Returns the digests of the file's other sets that the added decks need."""
    own, before = _Shelf(connection, owner, compared), kept.used(connection, owner)
    ids: dict[str, str] = {}
    needed: set[str] = set()
    for document in sorted(new.documents, key=lambda each: each.kind == "deck"):
        found, place = own.last_shared(document)
        if not (found and place == len(document.versions) - 1):
            if found and own.can_follow(found, document, place):
                added.versions += len(document.versions) - place - 1
            else:
                added.documents_beside += bool(found)
                added.sets += document.kind == "set"
                added.decks += document.kind == "deck"
                place, removed = -1, document.removed
                found = kept.begin(connection, owner, document.kind, limits, removed=removed)
            needed |= _extend(connection, owner, found, document, place + 1, ids, compared)
            shown = {name: new.pictures[name] for name in document.pictures}
            pictures.keep(connection, found, shown, ())
            own.extended.add(found)
            kept.check_room(connection, owner, before, limits)
        ids[document.key] = found
    return needed & new.cards.keys()


def _decoded(content: bytes, compared: Compared) -> Document:
    document: Document = msgspec.json.decode(compared(zlib.decompress(content)), type=Document)
    return document


class _Shelf:
    """What the player had before the file was opened."""

    def __init__(self, connection: Connection, owner: str, compared: Compared) -> None:
        self._connection, self._compared, self.extended = connection, compared, set[str]()
        own = select(documents).filter_by(owner=owner).order_by("id").with_for_update()
        self._heads = {row.id: row for row in connection.execute(own)}
        self._by_time: dict[float, list[tuple[str, int]]] = defaultdict(list)
        self._latest: dict[str, float] = {}
        self._alike: dict[float, dict[str, str]] = {}
        history = select(*schema.versions.c["document", "number", "updated"]).join(documents)
        query = history.where(documents.c.owner == owner).order_by(schema.versions.c.number)
        for document, number, updated in connection.execute(query):
            self._by_time[updated].append((document, number))
            self._latest[document] = updated
        self._in_decks = {
            key
            for head in self._heads.values()
            for key in msgspec.json.decode(head.summary, type=Contents).sets
        }

    def last_shared(self, document: ArrivingDocument) -> tuple[str, int]:
        """The id of a document that has one of its versions, and that version's place."""
        for place in reversed(range(len(document.versions))):
            alike = self._saved_at(document.versions[place].updated)
            if found := alike.get(document.likenesses[place]):
                return found, place
        return "", -1

    def _saved_at(self, updated: float) -> dict[str, str]:
        """The documents that have a version from that moment, by its likeness."""
        if updated not in self._alike:
            found = self._alike[updated] = {}
            # Of two that have it, the one that has not moved on from it is the one to follow.
            for at in sorted(self._by_time[updated], key=lambda at: self._latest[at[0]] == updated):
                content = self._connection.scalars(versions.one(*at, "content")).one()
                found[likeness(_decoded(content, self._compared))] = at[0]
        return self._alike[updated]

    def can_follow(self, own: str, document: ArrivingDocument, place: int) -> bool:
        """Whether the file's later versions can be added to this one, which is as it was then."""
        unchanged = self._latest[own] == document.versions[place].updated
        if not unchanged or own in self.extended or self._heads[own].removed is not None:
            return False
        # A deck is a list of names, so one that is only here would lose a card that was renamed.
        ends = (document.versions[place], document.versions[-1])
        then, now = (_names(each.blobs, self._compared) for each in ends)
        return own not in self._in_decks or then <= now


def _names(blobs: Blobs, compared: Compared) -> set[str]:
    cards = unpack_cards(compared(zlib.decompress(blobs.cards))).cards if blobs.cards else ()
    return {card.name for card in cards}


def _extend(
    connection: Connection,
    owner: str,
    own: str,
    document: ArrivingDocument,
    start: int,
    ids: Mapping[str, str],
    compared: Compared,
) -> set[str]:
    """Add its versions from `start` on, and return the keys of the sets that they name."""
    last = connection.scalar(versions.one(own, None, "number")) or 0
    rivals = select(documents.c.name).filter_by(owner=owner, kind=document.kind, removed=None)
    taken = set(connection.scalars(rivals.where(documents.c.id != own)))
    rows: list[dict[str, Any]] = []
    named: set[str] = set()
    name, contents = "", document.contents
    for version in document.versions[start:]:
        blobs, is_latest = version.blobs, version is document.versions[-1]
        if is_latest or document.kind == "deck":
            content = _decoded(blobs.content, compared)
            content = named_apart(content, taken) if is_latest else content
            if isinstance(content, Deck):
                content = replace(content, sets=tuple(ids.get(key, key) for key in content.sets))
                contents = replace(contents, text=content.text, sets=content.sets)
                named.update(content.sets)
            blobs, name = _holding(blobs, content, compared), content.name
        # Notes name versions by their numbers, so those are kept where they can be.
        last = max(last + 1, version.number)
        row = {"document": own, "number": last, "begun": version.begun, "updated": version.updated}
        row |= {
            "note": version.note or NOTE * is_latest,
            "size": sum(map(len, filter(None, blobs))),
        }
        rows.append(row | blobs._asdict())
    connection.execute(insert(schema.versions), rows)
    versions.grow(connection, own, sum(row["size"] for row in rows))
    loose = [replace(each, set=ids[each.set]) for each in contents.loose if each.set in ids]
    summary = msgspec.json.encode(replace(contents, loose=loose))
    head = {"name": name, "summary": summary, "revision": documents.c.revision + len(rows)}
    connection.execute(update(documents).filter_by(id=own).values(head))
    return named


def _holding(blobs: Blobs, content: Document, compared: Compared) -> Blobs:
    blobs = blobs._replace(content=versions.packed(content))
    if not blobs.cards:
        return blobs
    cards = replace(unpack_cards(compared(zlib.decompress(blobs.cards))), name=content.name)
    return blobs._replace(cards=zlib.compress(pack_cards(cards)))
