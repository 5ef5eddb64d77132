"""Secrets that sign a device in as a player. Only their hashes are stored. Each call blocks."""

import re
import secrets
from typing import Any, Literal

from sqlalchemy import Connection, Engine, Row, delete, insert, select, update

from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.players import SignInPreview
from twisted_skies.app.protocol.refusals import SpentKey
from twisted_skies.table.play.lobby import CODE_LETTERS
from twisted_skies.table.table import digest

from . import devices, former_ids, holdings, joining
from .connection import insert_new
from .devices import Visit
from .schema import devices as device_rows
from .schema import keys, server_keys

Kind = Literal["link", "saved", "owner"]
"""A link works for one device. The others work for any number: a key that a player has saved, and
the one that a server gives to whoever starts it.
"""

LINK_SECONDS = 15 * 60
RECOVERY_SECONDS = 24 * 3600
_GROUPS, _GROUP_LENGTH = 6, 4


def _digest(typed: str) -> str:
    """A key can be given in either case, with any spacing, or at the end of its link."""
    return digest(re.sub(r"[\W_]", "", typed.rpartition("key=")[2].upper()))


def _add(
    connection: Connection, player: str, kind: Kind, now: float, life: float | None, by: str = ""
) -> str:
    key = "-".join(
        "".join(secrets.choice(CODE_LETTERS) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
    )
    row = {"digest": _digest(key), "player": player, "kind": kind, "made": now, "made_by": by}
    connection.execute(insert(keys).values(row | {"expires": life and now + life}))
    return key


def issue_link(engine: Engine, visit: Visit) -> str:
    with former_ids.held_still(engine) as connection:
        player = devices.enrol(connection, visit)
        return _add(connection, player, "link", visit.at, LINK_SECONDS, visit.device)


def replace_saved(engine: Engine, visit: Visit) -> str:
    with former_ids.held_still(engine) as connection:
        player = devices.enrol(connection, visit)
        connection.execute(delete(keys).filter_by(player=player, kind="saved"))
        return _add(connection, player, "saved", visit.at, None, visit.device)


def issue_recovery_link(engine: Engine, player: str, now: float) -> str:
    with former_ids.held_still(engine) as connection:
        if connection.scalar(select(device_rows.c.digest).filter_by(player=player)) is None:
            # Its lost first device needs a row, to be listed and signed out.
            devices.enrol(connection, Visit(player, "", 0.0))
        return _add(
            connection, former_ids.player(connection, player), "link", now, RECOVERY_SECONDS
        )


def issue_owners(engine: Engine, now: float, lives: list[float | None]) -> list[str]:
    """Keys for the player who owns this server, one for each life. Earlier ones stop working."""
    with former_ids.held_still(engine) as connection:
        fresh = {"name": "owner", "value": devices.new_player().encode()}
        insert_new(connection, server_keys, [fresh])
        first_id = connection.scalars(select(server_keys.c.value).filter_by(name="owner")).one()
        player = former_ids.player(connection, first_id.decode())
        connection.execute(delete(keys).filter_by(kind="owner"))
        return [_add(connection, player, "owner", now, life) for life in lives]


def _working(connection: Connection, key: str, visit: Visit, player: str) -> Row[Any]:
    """A link goes on working for the device that used it, whose answer may have been lost."""
    row = connection.execute(select(keys).filter_by(digest=_digest(key))).first()
    if row is None:
        raise RequestRefused(410, SpentKey())
    is_spent = row.used or (row.expires is not None and row.expires < visit.at)
    if is_spent and row.player != player:
        raise RequestRefused(410, SpentKey())
    return row


def preview(engine: Engine, key: str, visit: Visit, player: str) -> SignInPreview:
    with engine.connect() as connection:
        row = _working(connection, key, visit, player)
        here, there = (holdings.of(connection, each) for each in (player, row.player))
        return SignInPreview(row.player == player, row.kind == "owner", here, there)


def sign_in(engine: Engine, key: str, visit: Visit) -> None:
    """The visitor, with all their devices and things, is joined with the key's player."""
    with former_ids.held_still(engine) as connection:
        player = devices.enrol(connection, visit)
        row = _working(connection, key, visit, player)
        if row.player != player:
            joining.join(connection, player, row.player, visit.at)
            spent = update(keys).filter_by(digest=row.digest, kind="link")
            connection.execute(spent.values(used=True))
