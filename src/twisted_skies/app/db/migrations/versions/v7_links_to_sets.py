"""A set's link is no longer its id, and tables and clubs name copies of a set in its place.

An id stays the link of its set or deck, unless a table or a club has shown it.
"""

import re
import secrets
import zlib
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"

_ID = re.compile(rb"(?<![0-9a-f])[0-9a-f]{20}(?![0-9a-f])")
_KEY = re.compile(r"([0-9a-f]{20})(?:v(\d{1,9}))?")
_DAMAGED = (msgspec.DecodeError, zlib.error, KeyError, TypeError)


def upgrade() -> None:
    _change_the_schema()
    owners = dict(_rows("documents", "id", "owner"))
    for key in owners:
        _run("UPDATE documents SET alias = :new WHERE id = :id", id=key, new=secrets.token_hex(10))
    if owners:
        shown = (_in_tables() | _in_clubs(owners) | _among_tables_cards()) & owners.keys()
        for key in shown:
            _run(
                "UPDATE documents SET link = :new, link_withdrawn = TRUE "
                "WHERE id = :id AND kind = 'set'",
                id=key,
                new=secrets.token_hex(10),
            )
        _give_copies_to_guests_decks(shown, owners)
    _run(
        "UPDATE documents SET size = "
        "(SELECT coalesce(sum(size), 0) FROM versions WHERE document = documents.id) + "
        "(SELECT coalesce(sum(length(cards)), 0) FROM set_copies WHERE document = documents.id)"
    )
    for column in ("link", "alias"):
        op.create_index(f"ix_documents_{column}", "documents", [column], unique=True)


def _change_the_schema() -> None:
    for column in (
        sa.Column("link", sa.String(32), nullable=False, server_default=""),
        sa.Column("alias", sa.String(32), nullable=False, server_default=""),
        sa.Column("link_withdrawn", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("size", sa.Integer, nullable=False, server_default="0"),
        sa.Column("editors", sa.Text, nullable=False, server_default="{}"),
    ):
        op.add_column("documents", column)
    _run("UPDATE documents SET link = id")
    op.create_table(
        "set_copies",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column(
            "document", sa.String(32), sa.ForeignKey("documents.id"), nullable=False, index=True
        ),
        sa.Column("cards", sa.LargeBinary, nullable=False),
    )


def _run(statement: str, **values: object) -> "sa.CursorResult[*tuple[Any, ...]]":
    return op.get_bind().execute(sa.text(statement), values)


def _rows(table: str, key: str, column: str) -> Iterator[tuple[str, Any]]:
    following = f"SELECT {key}, {column} FROM {table} WHERE {key} > :after ORDER BY {key} LIMIT 200"
    after = ""
    while rows := _run(following, after=after).all():
        yield from ((row[0], row[1]) for row in rows)
        after = rows[-1][0]


def _ids_in(value: object) -> set[str]:
    return {each.decode() for each in _ID.findall(msgspec.json.encode(value))}


def _in_tables() -> set[str]:
    """A lobby goes on with the cards that it has, under their digest."""
    shown = set[str]()
    for code, stored in _rows("tables", "code", "record"):
        with suppress(*_DAMAGED):  # Nor could release 0.1, whose records are JSON, name a set.
            record = msgspec.msgpack.decode(stored)
            named = _ids_in(record["settings"]["sets"])
            shown |= named | _ids_in((record.get("scenario") or {}).get("back"))
            if named and not record.get("game"):
                record["settings"]["sets"] = [record["cards"]]
                packed = msgspec.msgpack.encode(record)
                _run("UPDATE tables SET record = :new WHERE code = :code", code=code, new=packed)
    return shown


def _in_clubs(owners: dict[str, str]) -> set[str]:
    shown = set[str]()
    for key, stored in _rows("clubs", "id", "club"):
        with suppress(*_DAMAGED):
            club = msgspec.json.decode(stored)
            sets = club["settings"]["sets"]
            if named := _ids_in(sets):
                shown |= named
                organisers = {m["owner"] for m in club["members"].values() if m["organiser"]}
                copies = club["settings"]["sets"] = [*map(_copy, sets)]
                club["lent_sets"] = [
                    copy[:20]
                    for old, copy in zip(sets, copies, strict=True)
                    if owners.get(old) in organisers
                ]
                packed = msgspec.json.encode(club)
                _run("UPDATE clubs SET club = :new WHERE id = :id", id=key, new=packed)
    return shown


def _among_tables_cards() -> set[str]:
    """A lobby may have unticked a set, or be gone. The cards that it took are still kept."""
    taken = set[tuple[str, str]]()
    for _, stored in _rows("card_sets", "digest", "cards"):
        with suppress(*_DAMAGED):
            taken |= _fingerprints(stored)
    names, shown = {name for name, _ in taken}, set[str]()
    # A set's first version may be no more than a copy of cards that a table had from elsewhere.
    own_work = (
        "SELECT cards FROM versions WHERE document = :id AND cards IS NOT NULL "
        "AND note NOT LIKE 'Copied%' AND note NOT LIKE 'Moved from this browser%'"
    )
    for key, name in _rows("documents", "id", "name"):
        for cards in _run(own_work, id=key).scalars().all() if name in names else ():
            with suppress(*_DAMAGED):
                shown |= {key} if _fingerprints(zlib.decompress(cards)) & taken else set()
    return shown


def _fingerprints(packed: bytes) -> set[tuple[str, str]]:
    """The name of each set that was mixed into these cards, with a hash of its own cards."""
    mixed, sets = msgspec.json.decode(packed), dict[str, list[object]]()
    for card in mixed["cards"]:
        del card["id"]
        sets.setdefault(card.pop("origin", "") or mixed["name"], []).append(card)
    return {(name, sha256(msgspec.json.encode(cards)).hexdigest()) for name, cards in sets.items()}


def _give_copies_to_guests_decks(shown: set[str], owners: dict[str, str]) -> None:
    """A deck that was built with someone else's set keeps that set's cards."""
    decks = _run("SELECT id, summary FROM documents WHERE kind = 'deck'").all()
    latest = "SELECT number, content FROM versions WHERE document = :id ORDER BY number DESC"
    for key, summary in decks:
        with suppress(*_DAMAGED):
            contents = msgspec.json.decode(summary)
            sets = [
                _copy(each) if each[:20] in shown and owners[each[:20]] != owners[key] else each
                for each in contents["sets"]
            ]
            if sets == contents["sets"]:
                continue
            number, content = _run(f"{latest} LIMIT 1", id=key).one()
            deck = msgspec.json.decode(zlib.decompress(content)) | {"sets": sets}
            _run(
                "UPDATE versions SET content = :new WHERE document = :id AND number = :number",
                id=key,
                number=number,
                new=zlib.compress(msgspec.json.encode(deck)),
            )
            summary_now = msgspec.json.encode(contents | {"sets": sets})
            _run("UPDATE documents SET summary = :new WHERE id = :id", id=key, new=summary_now)


def _copy(key: str) -> str:
    """The key of a copy of the set that this names, if it names one."""
    if not (found := _KEY.fullmatch(key)):
        return key
    row = _run(
        "SELECT alias, cards FROM versions JOIN documents ON id = document "
        "WHERE id = :id AND :number IN (0, number) ORDER BY number DESC LIMIT 1",
        id=found[1],
        number=int(found[2] or 0),
    ).first()
    if not (row and row.cards):
        return key
    digest = sha256(zlib.decompress(row.cards)).hexdigest()
    copy = f"{row.alias}{'v' if found[2] else 'x'}{digest[:40]}"
    _run(
        "INSERT INTO set_copies VALUES (:key, :id, :cards) ON CONFLICT DO NOTHING",
        key=copy,
        id=found[1],
        cards=row.cards,
    )
    return copy
