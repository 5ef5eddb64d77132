"""Push subscriptions and the server's key in the database. Each call is one transaction."""

import time
from contextlib import suppress

import msgspec
from msgspec import Struct
from sqlalchemy import Engine, delete, insert, select
from sqlalchemy.exc import IntegrityError

from twisted_skies.app.protocol.messages import Subscription
from twisted_skies.languages import ENGLISH
from twisted_skies.table.table import digest

from .connection import writing
from .devices import Identity
from .schema import server_keys, subscriptions

MOST_FOR_A_DEVICE = 4


class Subscriber(Struct):
    subscription: Subscription
    site: str
    """The host name by which the device knows this server."""
    language: str = ENGLISH


def keep_key(engine: Engine, name: str, fresh: bytes) -> bytes:
    """The stored key. If there is none, the first process to offer a `fresh` one sets it."""
    query = select(server_keys.c.value).filter_by(name=name)
    with suppress(IntegrityError), writing(engine) as connection:
        if connection.scalar(query) is None:
            connection.execute(insert(server_keys).values(name=name, value=fresh))
    with engine.connect() as connection:
        key: bytes = connection.scalars(query).one()
    return key


def add(engine: Engine, who: Identity, subscriber: Subscriber) -> None:
    """It replaces any for the same endpoint, and the device's oldest if it has too many."""
    key, packed = digest(subscriber.subscription.endpoint), msgspec.json.encode(subscriber)
    own = select(subscriptions.c.digest).filter_by(device=who.device)
    oldest = own.order_by(subscriptions.c.updated.desc()).offset(MOST_FOR_A_DEVICE)
    row = {"digest": key, "device": who.device, "subscription": packed, "updated": time.time()}
    # Two tabs can send the same one at once.
    with suppress(IntegrityError), writing(engine) as connection:
        connection.execute(delete(subscriptions).filter_by(digest=key))
        connection.execute(insert(subscriptions).values(row | {"owner": who.player}))
        connection.execute(delete(subscriptions).where(subscriptions.c.digest.in_(oldest)))


def remove(engine: Engine, endpoint: str) -> None:
    with writing(engine) as connection:
        connection.execute(delete(subscriptions).filter_by(digest=digest(endpoint)))


def remove_devices(engine: Engine, device: str) -> None:
    with writing(engine) as connection:
        connection.execute(delete(subscriptions).filter_by(device=device))


def of(engine: Engine, owner: str) -> list[Subscriber]:
    with engine.connect() as connection:
        rows = connection.scalars(select(subscriptions.c.subscription).filter_by(owner=owner))
        return [msgspec.json.decode(row, type=Subscriber) for row in rows]
