"""Players with several devices, and invitations that are not their clubs' ids.

No owner changes: the hash of each token that owned anything is now the id of a player.
"""

import secrets
from contextlib import suppress
from hashlib import sha256
from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    _add_tables()
    op.drop_table("transfers")
    op.drop_index("ix_players_code", "players")
    op.rename_table("players", "listings")
    op.create_index("ix_listings_code", "listings", ["code"])
    op.add_column("tables", sa.Column("stood_in", sa.Text, nullable=False, server_default=""))
    op.add_column(
        "subscriptions",
        sa.Column("device", sa.String(64), nullable=False, server_default="", index=True),
    )
    _run("UPDATE subscriptions SET device = owner")
    _give_clubs_invitations()
    _know_guests_by_name_alone()


def _run(statement: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)


def _add_tables() -> None:
    op.create_table(
        "devices",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("player", sa.String(64), nullable=False, index=True),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("seen", sa.Float, nullable=False),
        sa.Column("changed", sa.Float, index=True),
    )
    op.create_table(
        "keys",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("player", sa.String(64), nullable=False, index=True),
        sa.Column("kind", sa.String(8), nullable=False),
        sa.Column("made", sa.Float, nullable=False),
        sa.Column("made_by", sa.String(64), nullable=False),
        sa.Column("expires", sa.Float),
        sa.Column("used", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_table(
        "joins",
        sa.Column("former", sa.String(64), primary_key=True),
        sa.Column("player", sa.String(64), nullable=False, index=True),
        sa.Column("friend_key", sa.String(16), nullable=False, index=True),
        sa.Column("joined", sa.Float, nullable=False, index=True),
    )


def _give_clubs_invitations() -> None:
    """A club's id was its invitation, and each of its tables showed that to watchers.

    A club that has had no table keeps its invitation, and gets a new id.
    """
    for column in (
        sa.Column("invitation", sa.String(64), nullable=False, server_default=""),
        sa.Column("link_withdrawn", sa.Boolean, nullable=False, server_default=sa.false()),
    ):
        op.add_column("clubs", column)
    for old in _run("SELECT id FROM clubs").scalars().all():
        new = secrets.token_hex(10)
        if _has_had_a_table(old):
            _run(
                "UPDATE clubs SET invitation = :invitation, link_withdrawn = TRUE WHERE id = :old",
                invitation=old + new,
                old=old,
            )
            continue
        for statement in (
            "INSERT INTO clubs (id, name, club, invitation) "
            "SELECT CAST(:new AS text), name, club, id FROM clubs WHERE id = :old",
            "UPDATE club_members SET club = :new WHERE club = :old",
        ):
            _run(statement, new=new, old=old)
        _run("DELETE FROM clubs WHERE id = :old", old=old)
    op.create_index("ix_clubs_invitation", "clubs", ["invitation"], unique=True)


def _has_had_a_table(club: str) -> bool:
    with suppress(msgspec.DecodeError):
        stored = msgspec.json.decode(
            _run("SELECT club FROM clubs WHERE id = :id", id=club).scalar_one()
        )
        if not (stored.get("games") or stored.get("leagues")):
            return bool(_run("SELECT 1 FROM tables WHERE club = :id LIMIT 1", id=club).first())
    return True


def _know_guests_by_name_alone() -> None:
    """A log knew someone who shared its device by that device too, which can now be joined."""

    def key(owner: str, name: str) -> str:
        return sha256(f"friend:{owner}:{name}".encode()).hexdigest()[:16]

    for owner in _run("SELECT owner FROM logbooks").scalars().all():
        stored = _run("SELECT book FROM logbooks WHERE owner = :owner", owner=owner).scalar_one()
        with suppress(msgspec.DecodeError):  # One damaged log must not stop the upgrade.
            book = msgspec.json.decode(stored)
            friends = {
                key("", line["name"]) if known == key(owner, line["name"]) else known: line
                for known, line in book["friends"].items()
            }
            if friends != book["friends"]:
                packed = msgspec.json.encode(book | {"friends": friends})
                _run(
                    "UPDATE logbooks SET book = :new WHERE owner = :owner", new=packed, owner=owner
                )
