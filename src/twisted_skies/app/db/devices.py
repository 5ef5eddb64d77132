"""Whose each device is. Each call that takes an engine is one transaction, and blocks.

A device is known by the hash of its token. One that has no row here is a player by itself, with
that hash as the player's id. That is every new visitor, and every cookie of an earlier release.
"""

import secrets
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Engine, delete, select, update

from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.players import DeviceView, PlayerView
from twisted_skies.app.protocol.refusals import LastWayIn

from . import former_ids
from .connection import insert_new, writing
from .schema import devices, keys, subscriptions

_SHOWN_LENGTH = 12
_LONGEST_AGENT = 300


class Identity(NamedTuple):
    device: str
    player: str
    former_ids: tuple[str, ...] = ()
    has_a_row: bool = False


class Visit(NamedTuple):
    device: str
    agent: str
    """Its browser's User-Agent."""
    at: float


def identify(engine: Engine, device: str) -> Identity:
    with engine.connect() as connection:
        player = connection.scalar(select(devices.c.player).filter_by(digest=device))
        if player is None:
            return Identity(device, device)
        return Identity(device, player, former_ids.of(connection, player), has_a_row=True)


def new_player() -> str:
    return secrets.token_hex(32)


def enrol(connection: Connection, visit: Visit, player: str = "") -> str:
    """Give the device a row if it has none, and return its player."""
    row = {"digest": visit.device, "player": player or visit.device}
    insert_new(connection, devices, [row | _seen(visit)])
    found: str = connection.scalars(select(devices.c.player).filter_by(digest=visit.device)).one()
    return found


def add_beside(engine: Engine, visit: Visit, device: str) -> None:
    """Make another device the visitor's."""
    with former_ids.held_still(engine) as connection:
        enrol(connection, visit._replace(device=device), enrol(connection, visit))


def _seen(visit: Visit) -> dict[str, object]:
    return {"agent": visit.agent[:_LONGEST_AGENT], "seen": visit.at}


def note_visits(engine: Engine, visits: Mapping[str, Visit]) -> None:
    with writing(engine) as connection:
        for device in sorted(visits):
            connection.execute(
                update(devices).filter_by(digest=device).values(_seen(visits[device]))
            )


def view(engine: Engine, player: str, visit: Visit) -> PlayerView:
    """The visitor's own device comes first."""
    query = select(devices).filter_by(player=player).where(devices.c.digest != visit.device)
    with engine.connect() as connection:
        others = [
            DeviceView(row.digest[:_SHOWN_LENGTH], row.agent, row.seen)
            for row in connection.execute(query.order_by(devices.c.seen.desc()))
        ]
        own = DeviceView(visit.device[:_SHOWN_LENGTH], visit.agent[:_LONGEST_AGENT], visit.at)
        return PlayerView([own, *others], _key_made(connection, player))


def _key_made(connection: Connection, player: str) -> float | None:
    saved = select(keys.c.made).filter_by(player=player, kind="saved")
    made: float | None = connection.scalar(saved.order_by(keys.c.made.desc()).limit(1))
    return made


def sign_out(engine: Engine, visit: Visit, shown_id: str | None) -> None:
    """One of the visitor's devices, or with None all the others. Each becomes a new player."""
    which: ColumnElement[bool] = devices.c.digest != visit.device
    if shown_id is not None:
        which = devices.c.digest.startswith(shown_id.ljust(_SHOWN_LENGTH), autoescape=True)
    with former_ids.held_still(engine) as connection:
        own = select(devices.c.digest).filter_by(player=(player := enrol(connection, visit)))
        going = connection.scalars(own.where(which)).all()
        if connection.scalar(own.where(~which)) is None and not _key_made(connection, player):
            raise RequestRefused(409, LastWayIn())
        for device in going:
            fresh = {"player": new_player(), "changed": visit.at}
            connection.execute(update(devices).filter_by(digest=device).values(fresh))
        connection.execute(delete(subscriptions).where(subscriptions.c.device.in_(going)))
        # Whoever holds a lost device could have made a link with it.
        connection.execute(delete(keys).filter_by(kind="link").where(keys.c.made_by.in_(going)))


def changed_since(engine: Engine, time: float) -> dict[str, str]:
    """The player of each device that has been signed in or out since then."""
    query = select(devices.c.digest, devices.c.player).where(devices.c.changed > time)
    with engine.connect() as connection:
        return dict(connection.execute(query).all())
