"""The HTTP API for a player's devices: adding one, signing one out, and the key that they save."""

import segno

from twisted_skies.app.db import devices, keys
from twisted_skies.app.db.database import Database
from twisted_skies.app.protocol.players import (
    LinkWanted,
    PlayerView,
    SavedKey,
    SignIn,
    SignInLink,
    SignInPreview,
)
from twisted_skies.app.rooms.door import Door
from twisted_skies.app.rooms.results import Results
from twisted_skies.table.table import digest

from .asking import Asker
from .identity import new_token, set_token
from .routing import Routes

routes = Routes()


def _link(asker: Asker, page: str, key: str) -> str:
    # After the #, so that the key reaches no proxy's log.
    return asker.link(f"{page}#key={key}")


@routes.get("player")
async def my_devices(asker: Asker, db: Database) -> PlayerView:
    return await db.read(devices.view, asker.owner, asker.visit)


@routes.post("log/link", status=201, spends="uploads")
async def sign_in_link(asker: Asker, db: Database, body: LinkWanted | None = None) -> SignInLink:
    key = await db.write(keys.issue_link, asker.visit)
    link = _link(asker, f"t/{body.table}" if body and body.table else "log", key)
    picture = segno.make(link, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True)
    return SignInLink(link, picture, keys.LINK_SECONDS // 60)


@routes.post("player/key", status=201, spends="uploads")
async def replace_key(asker: Asker, db: Database) -> SavedKey:
    key = await db.write(keys.replace_saved, asker.visit)
    return SavedKey(key, _link(asker, "", key))


@routes.post("player/preview", spends="uploads")
async def preview_sign_in(
    body: SignIn, asker: Asker, db: Database, results: Results
) -> SignInPreview:
    await results.catch_up()
    return await db.read(keys.preview, body.key, asker.visit, asker.owner)


@routes.post("log/adopt", spends="uploads")
async def sign_in(body: SignIn, asker: Asker, db: Database, results: Results, door: Door) -> None:
    await results.catch_up()
    await db.write(keys.sign_in, body.key, asker.visit)
    await door.follow_devices()


@routes.post("player/devices", status=201, spends="uploads")
async def renew_token(asker: Asker, db: Database) -> None:
    """Give this browser a token of its own, so that any copy of its old one can be signed out."""
    token = new_token()
    await db.write(devices.add_beside, asker.visit, digest(token))
    set_token(asker.connection, token)


@routes.delete("player/devices", spends="uploads")
async def sign_out_others(asker: Asker, db: Database, door: Door) -> None:
    await db.write(devices.sign_out, asker.visit, None)
    await door.follow_devices()


@routes.delete("player/devices/{id}", spends="uploads")
async def sign_out(id: str, asker: Asker, db: Database, door: Door) -> None:
    await db.write(devices.sign_out, asker.visit, id)
    await door.follow_devices()
