"""Sets and decks in the database, with their versions. Each call is one transaction, and blocks.

A document has three names. Its id and its alias open it for its owner alone, and the alias is the
one that may be shown. Its link opens it for anyone, until it is replaced or the document removed.
"""

import re
import secrets
import zlib
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    delete,
    false,
    func,
    insert,
    or_,
    select,
    update,
)

from twisted_skies.app.protocol.limits import Limits, RequestRefused
from twisted_skies.app.protocol.refusals import OutOfRoom, TooManyDocuments
from twisted_skies.app.protocol.workshop import Contents, Listed, Opened, Shelf
from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.formats.saves import unpack_cards
from twisted_skies.refusals import RefusalError
from twisted_skies.table.model.refusals import UnknownFormat
from twisted_skies.workshop.documents import FORMAT, Document
from twisted_skies.workshop.sheets import Check

from . import pictures, schema, versions
from .connection import writing
from .schema import documents, set_copies

ID_LENGTH = 20
KEY = re.compile(rf"([0-9a-f]{{{ID_LENGTH}}})(?:v(\d{{1,9}}))?")
"""One of a document's names, perhaps with the number of a version."""
_EDITORS_REMEMBERED = 100


class Prepared(NamedTuple):
    """A document as it is to be stored. A set's is made in another process."""

    kind: Literal["set", "deck"]
    name: str
    contents: Contents
    blobs: versions.Blobs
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
    editor: str = ""
    serial: int = 0


class KeptDeck(NamedTuple):
    id: str
    name: str
    revision: int
    contents: Contents


class _Overtaken(Exception):
    pass


def shelf(engine: Engine, owner: str, limits: Limits) -> Shelf:
    own = select(schema.versions.c.updated).where(schema.versions.c.document == documents.c.id)
    updated = (
        own.order_by(schema.versions.c.number.desc()).limit(1).scalar_subquery().label("updated")
    )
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
                row.alias,
                row.link,
                row.link_withdrawn,
            )
            for row in connection.execute(query)
        ]
        return Shelf(listed, used(connection, owner), limits.bytes_a_device)


def names(engine: Engine, owner: str, kind: str, but: str = "") -> set[str]:
    query = select(documents.c.name).filter_by(owner=owner, kind=kind, removed=None)
    with engine.connect() as connection:
        return set(connection.scalars(query.where(documents.c.id != but)))


def contents(engine: Engine, document: str) -> Contents:
    with engine.connect() as connection:
        summary = connection.scalar(select(documents.c.summary).filter_by(id=document))
    return msgspec.json.decode(summary or b"{}", type=Contents)


def decks_using(engine: Engine, owner: str, key: str) -> list[KeptDeck]:
    query = select(documents.c.id, documents.c.name, documents.c.revision, documents.c.summary)
    with engine.connect() as connection:
        own = [
            KeptDeck(
                row.id, row.name, row.revision, msgspec.json.decode(row.summary, type=Contents)
            )
            for row in connection.execute(query.filter_by(owner=owner, kind="deck").order_by("id"))
        ]
    return [each for each in own if key in each.contents.sets]


def aliases(engine: Engine, owner: str) -> set[str]:
    with engine.connect() as connection:
        return set(connection.scalars(select(documents.c.alias).filter_by(owner=owner)))


def open_to(key: str, reader: str) -> ColumnElement[bool]:
    """Picks out the document that this key names, if `reader` may read it by that key."""
    if not (found := KEY.fullmatch(key)):
        return false()
    name, own = found[1], documents.c.owner == reader
    return or_(
        own & or_(documents.c.id == name, documents.c.alias == name),
        (documents.c.link == name) & (own | documents.c.removed.is_(None)),
    )


def id_of(engine: Engine, key: str, reader: str) -> str | None:
    with engine.connect() as connection:
        found: str | None = connection.scalar(select(documents.c.id).where(open_to(key, reader)))
    return found


def version_in(key: str) -> int | None:
    found = KEY.fullmatch(key)
    return int(found[2]) if found and found[2] else None


def opened(engine: Engine, key: str, reader: str) -> Opened | None:
    """Its revision is read first, so it is never newer than its content."""
    with engine.connect() as connection:
        if not (head := connection.execute(select(documents).where(open_to(key, reader))).first()):
            return None
        row = connection.execute(
            versions.one(head.id, version_in(key), "content", "checked")
        ).first()
        first = versions.first(connection, head.id)
    if row is None:
        return None
    document: Document = msgspec.json.decode(zlib.decompress(row.content), type=Document)
    if document.format != FORMAT:
        raise RefusalError(UnknownFormat("document", document.format, FORMAT))
    check = (
        msgspec.json.decode(zlib.decompress(row.checked), type=Check) if row.checked else Check()
    )
    own = head.owner == reader
    return Opened(
        head.id if own else head.link,
        own,
        head.removed is not None,
        head.revision,
        versions.page(engine, head.id),
        document,
        check,
        head.link,
        head.alias,
        own and head.link_withdrawn,
        first,
    )


def cards_of(engine: Engine, keys: Iterable[str], reader: str) -> dict[str, CardSet]:
    """Of each set that `reader` may read by its key."""
    found = {}
    with engine.connect() as connection:
        for key in keys:
            document = connection.scalar(select(documents.c.id).where(open_to(key, reader)))
            cards = document and connection.scalar(versions.one(document, version_in(key), "cards"))
            if cards:
                found[key] = unpack_cards(zlib.decompress(cards))
    return found


def set_version(engine: Engine, key: str, reader: str) -> versions.Blobs | None:
    """As it is stored. None if the key names a deck, or nothing that `reader` may read."""
    with engine.connect() as connection:
        document = connection.scalar(select(documents.c.id).where(open_to(key, reader)))
        query = versions.one(document or "", version_in(key), *versions.Blobs._fields)
        row = connection.execute(query).first()
    return versions.Blobs(*row) if row and row.cards else None


def save(
    engine: Engine, saves: Sequence[tuple[Saving, Prepared]], fresh: Pictures, limits: Limits
) -> bool:
    """A document, and those that must change with it: all of them, or none.

    False if another change came first. Raises `RequestRefused` if their owner has no room.
    """
    how, new = saves[0]
    try:
        with writing(engine) as connection:
            if how.editor and not _is_news(connection, how):
                return True
            before = used(connection, how.owner)
            for each in saves:
                _store(connection, *each, limits)
            pictures.keep(connection, how.id, fresh, new.pictures)
            check_room(connection, how.owner, before, limits)
    except _Overtaken:
        return False
    return True


def _is_news(connection: Connection, how: Saving) -> bool:
    """A page that closed before it had an answer sends its edit again, perhaps days later."""
    stored = connection.scalar(select(documents.c.editors).filter_by(id=how.id))
    serials = msgspec.json.decode(stored or "{}", type=dict[str, int])
    if serials.pop(how.editor, -1) >= how.serial:
        return False
    latest = dict([*serials.items(), (how.editor, how.serial)][-_EDITORS_REMEMBERED:])
    noted = update(documents).values(editors=msgspec.json.encode(latest).decode())
    connection.execute(noted.filter_by(id=how.id))
    return True


def _store(connection: Connection, how: Saving, new: Prepared, limits: Limits) -> None:
    head = {
        "name": new.name,
        "revision": how.revision + 1,
        "summary": msgspec.json.encode(new.contents),
    }
    if how.revision:
        following = update(documents).filter_by(id=how.id, revision=how.revision)
        if not connection.execute(following.values(head)).rowcount:
            raise _Overtaken
    elif connection.scalar(select(documents.c.id).filter_by(id=how.id)):
        raise _Overtaken
    else:
        begin(connection, how.owner, new.kind, limits, id=how.id, **head)
    versions.add(connection, how.id, new.blobs, how.note, how.now, apart=how.apart)


def begin(
    connection: Connection, owner: str, kind: Literal["set", "deck"], limits: Limits, **head: object
) -> str:
    """Make a document that has no version yet, and return its id."""
    most = limits.sets_a_device if kind == "set" else limits.decks_a_device
    own = select(func.count()).select_from(documents).filter_by(owner=owner, kind=kind)
    if connection.scalars(own).one() >= most:
        raise RequestRefused(409, TooManyDocuments(kind, most))
    names = {each: _new_name() for each in ("id", "link", "alias")}
    row = {"name": "", "revision": 0, "summary": b"{}", **names, **head}
    connection.execute(insert(documents).values(**row, owner=owner, kind=kind))
    return str(row["id"])


def add_pictures(
    engine: Engine, document: str, owner: str, fresh: Pictures, limits: Limits
) -> None:
    with writing(engine) as connection:
        before = used(connection, owner)
        pictures.keep(connection, document, fresh, fresh)
        check_room(connection, owner, before, limits)


def used(connection: Connection, owner: str) -> int:
    own = select(documents.c.id).filter_by(owner=owner)
    size = connection.scalar(select(func.sum(documents.c.size)).filter_by(owner=owner))
    return int(size or 0) + pictures.size_of(connection, own)


def check_room(connection: Connection, owner: str, before: int, limits: Limits) -> None:
    if used(connection, owner) > max(limits.bytes_a_device, before):
        raise RequestRefused(413, OutOfRoom(limits.bytes_a_device // 1_000_000))


def set_removed(engine: Engine, document: str, when: float | None) -> None:
    with writing(engine) as connection:
        connection.execute(update(documents).filter_by(id=document).values(removed=when))


def replace_link(engine: Engine, document: str) -> None:
    with writing(engine) as connection:
        new = update(documents).values(link=_new_name(), link_withdrawn=False)
        connection.execute(new.filter_by(id=document))


def dismiss_withdrawal(engine: Engine, document: str) -> None:
    with writing(engine) as connection:
        connection.execute(update(documents).filter_by(id=document).values(link_withdrawn=False))


def _new_name() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


def delete_for_good(engine: Engine, document: str) -> None:
    with writing(engine) as connection:
        erase(connection, document)


def erase(connection: Connection, document: str) -> None:
    pictures.release(connection, document)
    for table in (schema.versions, set_copies):
        connection.execute(delete(table).filter_by(document=document))
    connection.execute(delete(documents).filter_by(id=document))
