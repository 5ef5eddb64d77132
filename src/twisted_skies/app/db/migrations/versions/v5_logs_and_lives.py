"""Logs, daily voyages and clubs; and a life for all that is stored, counted from this upgrade."""

import time

import msgspec
import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"

_DAY = 24 * 3600


class _Record(msgspec.Struct):
    cards: str


def upgrade() -> None:
    _add_columns()
    _add_tables()
    now, connection = {"now": time.time()}, op.get_bind()
    for statement in (
        f"UPDATE card_sets SET expires = :now + {400 * _DAY}",
        f"UPDATE tables SET expires = :now + {180 * _DAY} WHERE ended IS NULL",
        "INSERT INTO devices SELECT owner, :now FROM (SELECT owner FROM players UNION "
        "SELECT owner FROM documents UNION SELECT owner FROM subscriptions) AS known",
    ):
        connection.execute(sa.text(statement).bindparams(sa.bindparam("now", type_=sa.Float)), now)
    _note_each_tables_cards(connection)


def _note_each_tables_cards(connection: sa.Connection) -> None:
    following = sa.text(
        "SELECT code, record FROM tables WHERE code > :after ORDER BY code LIMIT 500"
    )
    after = ""
    while rows := connection.execute(following, {"after": after}).all():
        noted = [{"code": code, "cards": _cards_in(bytes(record))} for code, record in rows]
        connection.execute(sa.text("UPDATE tables SET cards = :cards WHERE code = :code"), noted)
        after = rows[-1].code


def _cards_in(record: bytes) -> str | None:
    """One damaged table must not stop the upgrade."""
    codec = msgspec.json if record.startswith(b"{") else msgspec.msgpack
    try:
        return str(codec.decode(record, type=_Record).cards[:64])
    except msgspec.DecodeError:
        return None


def _add_columns() -> None:
    op.add_column("card_sets", sa.Column("expires", sa.Float))
    op.add_column("tables", sa.Column("cards", sa.String(64)))
    op.add_column("tables", sa.Column("club", sa.String(32)))
    for name in ("expires", "warned", "logged"):
        op.add_column("tables", sa.Column(name, sa.Float))
    for name, column, condition in (
        ("club", "club", sa.text("club IS NOT NULL")),
        ("unlogged", "ended", sa.text("ended IS NOT NULL AND logged IS NULL")),
    ):
        op.create_index(
            f"ix_tables_{name}",
            "tables",
            [column],
            sqlite_where=condition,
            postgresql_where=condition,
        )


def _add_tables() -> None:
    op.create_table(
        "devices",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("seen", sa.Float, nullable=False, index=True),
    )
    op.create_table(
        "logbooks",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("book", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "dailies",
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("owner", sa.String(64), primary_key=True, index=True),
        sa.Column("code", sa.String(16), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("rank", sa.Integer),
        sa.Column("score", sa.LargeBinary),
    )
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("club", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "club_members",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("club", sa.String(32), sa.ForeignKey("clubs.id"), primary_key=True, index=True),
    )
    op.create_table(
        "transfers",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("owner", sa.String(64), nullable=False, unique=True),
        sa.Column("sealed", sa.LargeBinary, nullable=False),
        sa.Column("expires", sa.Float, nullable=False),
    )
