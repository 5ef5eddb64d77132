"""The versions of a set or a deck. None is ever deleted, unless its owner asks."""

import zlib
from collections.abc import Collection
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, Engine, Select, delete, func, insert, select, update

from twisted_skies.app.protocol.workshop import Version
from twisted_skies.cards.io.pictures import NAME
from twisted_skies.workshop.documents import Document, Row, Sheet

from . import pictures
from .connection import writing
from .schema import documents, picture_uses, set_copies, versions

SECONDS_A_VERSION = 600
"""For so long, small edits go into the same version."""
A_PAGE = 100
_MOST_NOTES = 4


class Blobs(NamedTuple):
    """Each is compressed with zlib. A deck has no cards, and no check of its rows."""

    content: bytes
    cards: bytes | None = None
    checked: bytes | None = None


def packed(document: Document) -> bytes:
    return zlib.compress(msgspec.json.encode(document, order="deterministic"))


def one(document: str, number: int | None, *columns: str) -> "Select[*tuple[Any, ...]]":
    """With no number, the latest."""
    query = select(*(versions.c[name] for name in columns)).filter_by(document=document)
    if number is not None:
        return query.filter_by(number=number)
    return query.order_by(versions.c.number.desc()).limit(1)


def page(engine: Engine, document: str, before: int | None = None) -> list[Version]:
    """The latest first."""
    query = select(versions.c.number, versions.c.note, versions.c.updated, versions.c.size)
    query = query.filter_by(document=document).order_by(versions.c.number.desc()).limit(A_PAGE)
    if before is not None:
        query = query.where(versions.c.number < before)
    with engine.connect() as connection:
        return [Version(*each) for each in connection.execute(query)]


def first(connection: Connection, document: str) -> int:
    return int(
        connection.scalar(select(func.min(versions.c.number)).filter_by(document=document)) or 0
    )


def add(
    connection: Connection, document: str, new: Blobs, note: str, now: float, *, apart: bool
) -> None:
    """With `apart`, a change must be a version of its own."""
    last = connection.execute(
        one(document, None, "number", "note", "begun", "size", "content", "cards")
    ).first()
    size = sum(len(each or b"") for each in new)
    row = new._asdict() | {"size": size, "updated": now, "note": note}
    if last:
        notes = dict.fromkeys(filter(None, [*last.note.split(", "), note]))
        latest = update(versions).filter_by(document=document, number=last.number)
        same = (last.content, last.cards) == (new.content, new.cards)
        if same and (len(notes) <= _MOST_NOTES or not note):
            connection.execute(latest.values(note=", ".join(notes)))
            return
        if not (apart or last.note or now > last.begun + SECONDS_A_VERSION):
            connection.execute(latest.values(row))
            grow(connection, document, size - last.size)
            return
    row |= {"document": document, "number": last.number + 1 if last else 1, "begun": now}
    connection.execute(insert(versions).values(row))
    grow(connection, document, size)


def grow(connection: Connection, document: str, size: int) -> None:
    larger = update(documents).values(size=documents.c.size + size)
    connection.execute(larger.filter_by(id=document))


def rows_once_held(
    engine: Engine, document: str, keys: Collection[str], most: int
) -> dict[str, Row]:
    """Each of these rows as it last was, if it is in one of the latest `most` versions."""
    query = select(versions.c.content).filter_by(document=document).limit(most)
    found: dict[str, Row] = {}
    with engine.connect().execution_options(yield_per=A_PAGE) as connection:
        for content in connection.scalars(query.order_by(versions.c.number.desc())):
            sheet = msgspec.json.decode(zlib.decompress(content), type=Sheet)
            found = {row.key: row for row in sheet.rows if row.key in keys} | found
            if len(found) == len(keys):
                break
    return found


def remove_some(engine: Engine, document: str, numbers: range) -> int:
    """No more than a page of them, so that no table's move waits long for the database."""
    own = versions.c.document == document
    some = select(versions.c.number).where(own).limit(A_PAGE)
    some = some.where(versions.c.number.between(numbers.start, numbers.stop - 1))
    doomed = delete(versions).where(own, versions.c.number.in_(some.correlate(None)))
    with writing(engine) as connection:
        sizes = connection.scalars(doomed.returning(versions.c.size)).all()
        grow(connection, document, -sum(sizes))
    return len(sizes)


def spare_pictures(engine: Engine, document: str) -> set[str]:
    """Those that no version of the set shows, nor any copy of it."""
    showing = (
        select(versions.c.content).filter_by(document=document),
        select(set_copies.c.cards).filter_by(document=document),
    )
    with engine.connect().execution_options(yield_per=A_PAGE) as connection:
        spare = set(connection.scalars(select(picture_uses.c.picture).filter_by(document=document)))
        for query in showing:
            for blob in connection.scalars(query) if spare else ():
                spare -= {*NAME.findall(zlib.decompress(blob).decode())}
    return spare


def release_pictures(engine: Engine, document: str, revision: int, spare: Collection[str]) -> bool:
    """False if the set has changed since `revision`, when one of them may be in use again."""
    unchanged = select(documents.c.id).filter_by(id=document, revision=revision)
    with writing(engine) as connection:
        if not connection.scalar(unchanged.with_for_update()):
            return False
        pictures.release(connection, document, spare)
    return True
