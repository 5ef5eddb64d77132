"""When each player was last here, and deleting those who stay away. Each call blocks."""

from collections.abc import Collection

from sqlalchemy import Engine, delete, select, update

from twisted_skies.modes.club import changes

from . import clubs, documents, former_ids, lives, logbooks, schema
from .connection import insert_new, writing
from .running_time import Reading
from .schema import RUNNING_TIME, last_visits


def note_visits(engine: Engine, owners: Collection[str]) -> None:
    with writing(engine) as connection:
        present = sorted({*former_ids.players(connection, owners).values()})
        known = update(last_visits).where(last_visits.c.owner.in_(present))
        connection.execute(known.values(seen=RUNNING_TIME))
        insert_new(connection, last_visits, [{"owner": owner} for owner in present])


def forget_the_absent(engine: Engine, clock: Reading, most: int) -> int:
    """Delete all that some absent players have, and say how many they were."""
    absent = last_visits.c.seen <= clock.cutoff(clock.life(lives.PLAYER))
    query = select(last_visits.c.owner).where(absent).limit(most)
    with writing(engine) as connection:
        owners = connection.scalars(query.with_for_update(skip_locked=True)).all()
        for owner in owners:
            own = select(schema.documents.c.id).filter_by(owner=owner)
            for document in connection.scalars(own).all():
                documents.erase(connection, document)
            logbooks.take(connection, owner)
            for key in clubs.keys_of(connection, owner):
                with clubs.changing(connection, key) as club:
                    if club and (member := club.member_of(owner)) is not None:
                        changes.drop(club, member)
            for table in (
                schema.listings,
                schema.subscriptions,
                schema.dailies,
                last_visits,
            ):
                connection.execute(delete(table).where(former_ids.names(table.c.owner, owner)))
            for table in (schema.keys, schema.joins):
                connection.execute(delete(table).filter_by(player=owner))
            # With no row, a device that was signed out would be the player of its first id again.
            connection.execute(update(schema.devices).filter_by(player=owner).values(agent=""))
    return len(owners)
