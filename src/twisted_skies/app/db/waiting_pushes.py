"""Push messages that have yet to be sent. They are stored with their cause, so none is lost.

A row says which browser is to hear about which table. The words are chosen as it is sent.
"""

from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import Connection, Engine, delete, insert, literal, or_, select, update

from . import former_ids
from .connection import writing
from .schema import subscriptions, waiting_pushes
from .subscriptions import Subscriber

Kind = Literal["wanted", "expiring"]

LONGEST_WAIT = 3600
_SECONDS_TO_SEND = 30
"""If the process that took a message has not finished by then, it has stopped."""


class Push(NamedTuple):
    subscription: str
    code: str
    kind: Kind
    due: float
    tries: int
    owner: str
    subscriber: Subscriber | None
    """None if the browser has unsubscribed since."""


def add(connection: Connection, owner: str, code: str, kind: Kind) -> None:
    """One for each of the player's browsers, in the place of any that is still waiting."""
    own = select(subscriptions.c.digest).filter_by(owner=former_ids.player(connection, owner))
    earlier = delete(waiting_pushes).filter_by(code=code, kind=kind)
    connection.execute(earlier.where(waiting_pushes.c.subscription.in_(own)))
    rows = own.add_columns(literal(code), literal(kind), literal(0), literal(0))
    connection.execute(
        insert(waiting_pushes).from_select(["subscription", "code", "kind", "due", "tries"], rows)
    )


def next_due(engine: Engine, now: float) -> Push | None:
    # One that is due later than any wait allows was put off while the date was wrong.
    due = or_(waiting_pushes.c.due <= now, waiting_pushes.c.due > now + 2 * LONGEST_WAIT)
    query = (
        select(waiting_pushes, subscriptions.c.owner, subscriptions.c.subscription.label("packed"))
        .outerjoin(subscriptions, subscriptions.c.digest == waiting_pushes.c.subscription)
        .where(due)
        .order_by(waiting_pushes.c.due)
    )
    with engine.connect() as connection:
        if (row := connection.execute(query.limit(1)).first()) is None:
            return None
    subscriber = msgspec.json.decode(row.packed, type=Subscriber) if row.packed else None
    return Push(row.subscription, row.code, row.kind, row.due, row.tries, row.owner, subscriber)


def take(engine: Engine, push: Push, now: float) -> Push | None:
    """None if another process has taken it first."""
    taken = push._replace(due=now + _SECONDS_TO_SEND, tries=push.tries + 1)
    claim = update(waiting_pushes).filter_by(**_unchanged(push))
    with writing(engine) as connection:
        won = connection.execute(claim.values(due=taken.due, tries=taken.tries)).rowcount
    return taken if won else None


def put_off(engine: Engine, push: Push, until: float) -> None:
    with writing(engine) as connection:
        connection.execute(update(waiting_pushes).filter_by(**_unchanged(push)).values(due=until))


def remove(engine: Engine, push: Push) -> None:
    with writing(engine) as connection:
        connection.execute(delete(waiting_pushes).filter_by(**_unchanged(push)))


def _unchanged(push: Push) -> dict[str, object]:
    """A newer message may have taken its place, and that one must be left alone."""
    return {name: getattr(push, name) for name in ("subscription", "code", "kind", "due")}
