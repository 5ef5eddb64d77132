"""Making one player of two, with all that each had."""

from sqlalchemy import Connection, Engine, delete, exists, insert, or_, select, update

from twisted_skies.modes.club import changes
from twisted_skies.modes.logbook.book import friend_key

from . import clubs, dailies, former_ids, logbooks, schema
from .connection import insert_new
from .schema import devices, joins, keys, last_visits

_OWNED = (schema.documents, schema.subscriptions)
_MERGED = (schema.logbooks, schema.dailies, schema.club_members)


def join(connection: Connection, old: str, new: str, now: float) -> None:
    """`old` becomes a former id of `new`. The connection is from `former_ids.held_still`."""
    connection.execute(update(devices).filter_by(player=old).values(player=new, changed=now))
    for table in (keys, joins):
        connection.execute(update(table).filter_by(player=old).values(player=new))
    connection.execute(
        insert(joins).values(former=old, player=new, friend_key=friend_key(old), joined=now)
    )
    _move_things(connection, old, new, now)


def move_latecomers(engine: Engine, since: float, now: float) -> None:
    """A request that began before a join, such as an upload, stores its work under the old id."""
    left_behind = or_(*(exists().where(t.c.owner == joins.c.former) for t in (*_OWNED, *_MERGED)))
    query = select(joins.c.former).where(joins.c.joined > since, left_behind)
    with engine.connect() as connection:
        found = connection.scalars(query).all()
    for old in found:
        with former_ids.held_still(engine) as connection:
            _move_things(connection, old, former_ids.player(connection, old), now)


def _move_things(connection: Connection, old: str, new: str, now: float) -> None:
    for table in _OWNED:
        connection.execute(update(table).filter_by(owner=old).values(owner=new))
    logbooks.join_players(connection, old, new, now)
    dailies.join_players(connection, old, new)
    for key in clubs.keys_of(connection, old):
        with clubs.changing(connection, key) as club:
            if club:
                changes.join_players(club, old, new)
    connection.execute(delete(last_visits).where(last_visits.c.owner.in_([old, new])))
    insert_new(connection, last_visits, [{"owner": new}])
