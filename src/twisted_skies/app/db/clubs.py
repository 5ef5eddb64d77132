"""Clubs in the database. A club is one row, which is locked while it is changed."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

import msgspec
from sqlalchemy import Connection, Engine, delete, func, insert, or_, select, update

from twisted_skies.app.protocol.messages import Summary
from twisted_skies.app.protocol.modes import ClubName, OpenTable
from twisted_skies.app.protocol.refusals import TooManyClubs
from twisted_skies.modes.club import model
from twisted_skies.modes.club.model import Club
from twisted_skies.refusals import RefusalError

from . import former_ids
from .connection import writing
from .schema import club_members, clubs, listings, tables

T = TypeVar("T")

MOST_FOR_A_PLAYER = 20
_ID_BYTES = 10
_TABLES_LISTED = 100


class Found(NamedTuple):
    id: str
    """Its tables show this to whoever watches them, so it lets in members only."""
    invitation: str
    link_withdrawn: bool
    club: Club


def of(engine: Engine, owner: str) -> list[ClubName]:
    query = select(clubs.c.invitation, clubs.c.name).join(club_members)
    with engine.connect() as connection:
        own = query.where(club_members.c.owner == owner).order_by(clubs.c.name)
        return [ClubName(*row) for row in connection.execute(own)]


def keys_of(connection: Connection, owner: str) -> Sequence[str]:
    return connection.scalars(
        select(club_members.c.club).filter_by(owner=owner).order_by("club")
    ).all()


def find(engine: Engine, key: str) -> Found | None:
    """By its invitation; or by its id, which its earlier invitations began with."""
    query = select(clubs).where(or_(clubs.c.invitation == key, clubs.c.id == key[: 2 * _ID_BYTES]))
    with engine.connect() as connection:
        row = connection.execute(query).first()
    return Found(row.id, row.invitation, row.link_withdrawn, model.read(row.club)) if row else None


def open_tables(engine: Engine, key: str, owner: str) -> list[OpenTable]:
    own = former_ids.tables_of(owner)
    seated = select(listings.c.code).where(listings.c.code == tables.c.code).exists()
    query = (
        select(tables.c.summary, tables.c.code.in_(own).label("own"))
        .filter_by(club=key, ended=None)
        .where(seated)
    )
    with engine.connect() as connection:
        rows = connection.execute(query.order_by(tables.c.updated.desc()).limit(_TABLES_LISTED))
        return [
            OpenTable(msgspec.json.decode(row.summary, type=Summary), bool(row.own)) for row in rows
        ]


def new_id() -> str:
    return secrets.token_hex(_ID_BYTES)


def add(engine: Engine, key: str, club: Club) -> Found:
    found = Found(key, _new_invitation(key), False, club)
    row = {"id": key, "invitation": found.invitation, "name": club.name}
    with writing(engine) as connection:
        connection.execute(insert(clubs).values(row | {"club": msgspec.json.encode(club)}))
        _list_members(connection, key, set(), club)
    return found


def _new_invitation(key: str) -> str:
    return key + secrets.token_hex(_ID_BYTES)


def replace_link(engine: Engine, found: Found) -> Found:
    invitation = _new_invitation(found.id)
    with writing(engine) as connection:
        fresh = update(clubs).values(invitation=invitation, link_withdrawn=False)
        connection.execute(fresh.filter_by(id=found.id))
    return found._replace(invitation=invitation, link_withdrawn=False)


def dismiss_notice(engine: Engine, found: Found) -> Found:
    with writing(engine) as connection:
        connection.execute(update(clubs).filter_by(id=found.id).values(link_withdrawn=False))
    return found._replace(link_withdrawn=False)


def change(engine: Engine, key: str, work: Callable[[Club], T]) -> tuple[Club, T] | None:
    with writing(engine) as connection, changing(connection, key) as club:
        return (club, work(club)) if club else None


@contextmanager
def changing(connection: Connection, key: str) -> Iterator[Club | None]:
    """A club whose last member has gone goes too."""
    stored = connection.scalar(select(clubs.c.club).filter_by(id=key).with_for_update())
    club = model.read(stored) if stored else None
    before = {each.owner for each in club.members.values()} if club else set()
    yield club
    if club:
        _list_members(connection, key, before, club)
        kept = update(clubs).values(name=club.name, club=msgspec.json.encode(club))
        connection.execute((kept if club.members else delete(clubs)).filter_by(id=key))


def _list_members(connection: Connection, key: str, before: set[str], club: Club) -> None:
    now = {each.owner for each in club.members.values()}
    if gone := before - now:
        connection.execute(
            delete(club_members).filter_by(club=key).where(club_members.c.owner.in_(gone))
        )
    for owner in now - before:
        connection.execute(insert(club_members).values(owner=owner, club=key))


def check_room(engine: Engine, owner: str, but: str = "") -> None:
    query = (
        select(func.count())
        .select_from(club_members)
        .filter_by(owner=owner)
        .where(club_members.c.club != but)
    )
    with engine.connect() as connection:
        if connection.scalars(query).one() >= MOST_FOR_A_PLAYER:
            raise RefusalError(TooManyClubs(MOST_FOR_A_PLAYER))
