"""Sets and decks in the database, with their versions. Each call is one transaction, and blocks."""

import re
import zlib
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, Engine, Select, delete, func, insert, select, update

from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.server.protocol.limits import Limits, RequestRefused
from twisted_skies.server.protocol.refusals import OutOfRoom, TooManyDocuments
from twisted_skies.server.protocol.workshop import Contents, Listed, Opened, Shelf, Version
from twisted_skies.workshop.documents import FORMAT, Document
from twisted_skies.workshop.sheets import Check

from . import pictures
from .connection import writing
from .schema import documents, versions

ID_LENGTH = 20
KEY = re.compile(rf"([0-9a-f]{{{ID_LENGTH}}})(?:v(\d{{1,9}}))?")
"""A document's id, perhaps with the number of a version."""
SECONDS_A_VERSION = 600
"""For so long, small edits go into the same version."""


class Prepared(NamedTuple):
    """A document as it is to be stored. It is made in another process."""

    kind: str
    name: str
    contents: Contents
    content: bytes
    cards: bytes | None = None
    checked: bytes | None = None
    pictures: frozenset[str] = frozenset()


class Saving(NamedTuple):
    id: str
    owner: str
    revision: int
    """The one that it follows, or 0 for a new document."""
    now: float
    note: str = ""
    apart: bool = True
    """Whether it must be a version of its own."""


def shelf(engine: Engine, owner: str, limits: Limits) -> Shelf:
    latest = select(func.max(versions.c.updated)).where(versions.c.document == documents.c.id)
    updated = latest.scalar_subquery().label("updated")
    query = select(documents, updated).filter_by(owner=owner).order_by(updated.desc())
    with engine.connect() as connection:
        listed = [
            Listed(
                row.id,
                row.kind,
                row.name,
                row.updated,
                row.removed is not None,
                msgspec.json.decode(row.summary, type=Contents),
            )
            for row in connection.execute(query)
        ]
        return Shelf(listed, _used(connection, owner), limits.bytes_a_device)


def names(engine: Engine, owner: str, kind: str, but: str = "") -> set[str]:
    query = select(documents.c.name).filter_by(owner=owner, kind=kind, removed=None)
    with engine.connect() as connection:
        return set(connection.scalars(query.where(documents.c.id != but)))


def _version(key: str, *columns: str) -> "Select[*tuple[bytes, ...]]":
    found = KEY.fullmatch(key)
    query = select(*(versions.c[name] for name in columns)).filter_by(document=found and found[1])
    if found and found[2]:
        return query.filter_by(number=int(found[2]))
    return query.order_by(versions.c.number.desc()).limit(1)


def opened(engine: Engine, key: str, owner: str) -> Opened | None:
    """Its revision is read first, so it is never newer than its content."""
    if not (found := KEY.fullmatch(key)):
        return None
    history = select(versions.c.number, versions.c.note, versions.c.updated).filter_by(
        document=found[1]
    )
    with engine.connect() as connection:
        head = connection.execute(select(documents).filter_by(id=found[1])).first()
        row = connection.execute(_version(key, "content", "checked")).first()
        past = [
            Version(*each)
            for each in connection.execute(history.order_by(versions.c.number.desc()))
        ]
    if head is None or row is None:
        return None
    document: Document = msgspec.json.decode(zlib.decompress(row.content), type=Document)
    if document.format != FORMAT:
        raise ValueError(f"It is kept in format {document.format}; this release reads {FORMAT}.")
    check = (
        msgspec.json.decode(zlib.decompress(row.checked), type=Check) if row.checked else Check()
    )
    return Opened(
        head.id, head.owner == owner, head.removed is not None, head.revision, past, document, check
    )


def packed_cards(engine: Engine, key: str) -> bytes | None:
    with engine.connect() as connection:
        cards = connection.scalar(_version(key, "cards"))
    return zlib.decompress(cards) if cards else None


def save(engine: Engine, how: Saving, new: Prepared, fresh: Pictures, limits: Limits) -> bool:
    """False if another change came first. Raises `RequestRefused` if the device has no room."""
    head = {
        "name": new.name,
        "revision": how.revision + 1,
        "summary": msgspec.json.encode(new.contents),
    }
    with writing(engine) as connection:
        before = _used(connection, how.owner)
        if how.revision:
            following = update(documents).filter_by(id=how.id, revision=how.revision)
            if not connection.execute(following.values(head)).rowcount:
                return False
        elif connection.scalar(select(documents.c.id).filter_by(id=how.id)):
            return False
        else:
            most = limits.sets_a_device if new.kind == "set" else limits.decks_a_device
            own = (
                select(func.count())
                .select_from(documents)
                .filter_by(owner=how.owner, kind=new.kind)
            )
            if connection.scalars(own).one() >= most:
                raise RequestRefused(409, TooManyDocuments(new.kind, most))
            connection.execute(
                insert(documents).values(
                    head | {"id": how.id, "owner": how.owner, "kind": new.kind}
                )
            )
        _add_version(connection, how, new)
        _thin_out(connection, how.id, limits.versions)
        pictures.keep(connection, how.id, fresh, new.pictures)
        _check_room(connection, how.owner, before, limits)
    return True


def add_pictures(
    engine: Engine, document: str, owner: str, fresh: Pictures, limits: Limits
) -> None:
    with writing(engine) as connection:
        before = _used(connection, owner)
        pictures.keep(connection, document, fresh, fresh)
        _check_room(connection, owner, before, limits)


def _add_version(connection: Connection, how: Saving, new: Prepared) -> None:
    last = connection.execute(_version(how.id, "number", "note", "begun", "content")).first()
    blobs = {"content": new.content, "cards": new.cards, "checked": new.checked}
    row: dict[str, object] = {**blobs} | {
        "size": sum(len(each or b"") for each in blobs.values()),
        "updated": how.now,
    }
    if last and last.content == new.content:
        notes = dict.fromkeys(filter(None, [*last.note.split(", "), how.note]))
        row = {"note": ", ".join([*notes][-4:])}
    elif last and not (how.apart or last.note or how.now > last.begun + SECONDS_A_VERSION):
        row["note"] = how.note
    else:
        row |= {"document": how.id, "number": last.number + 1 if last else 1}
        connection.execute(insert(versions).values(row | {"note": how.note, "begun": how.now}))
        return
    connection.execute(update(versions).filter_by(document=how.id, number=last.number).values(row))


def _thin_out(connection: Connection, document: str, most: int) -> None:
    """The earliest version with no note goes first. The latest tenth of them always stay."""
    query = select(versions.c.number, versions.c.note).filter_by(document=document)
    kept = connection.execute(query.order_by(versions.c.number)).all()
    if len(kept) > most:
        spare = min(kept[: -(most // 10 + 1)], key=lambda each: bool(each.note))
        connection.execute(delete(versions).filter_by(document=document, number=spare.number))


def _used(connection: Connection, owner: str) -> int:
    own = select(documents.c.id).filter_by(owner=owner)
    size = connection.scalar(select(func.sum(versions.c.size)).where(versions.c.document.in_(own)))
    return int(size or 0) + pictures.size_of(connection, own)


def _check_room(connection: Connection, owner: str, before: int, limits: Limits) -> None:
    if _used(connection, owner) > max(limits.bytes_a_device, before):
        raise RequestRefused(413, OutOfRoom(limits.bytes_a_device // 1_000_000))


def set_removed(engine: Engine, document: str, when: float | None) -> None:
    with writing(engine) as connection:
        connection.execute(update(documents).filter_by(id=document).values(removed=when))


def delete_for_good(engine: Engine, document: str) -> None:
    with writing(engine) as connection:
        erase(connection, document)


def erase(connection: Connection, document: str) -> None:
    pictures.release(connection, document)
    connection.execute(delete(versions).filter_by(document=document))
    connection.execute(delete(documents).filter_by(id=document))
