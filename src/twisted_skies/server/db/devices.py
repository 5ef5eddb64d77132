"""What is done to everything that a device has to join it to another's."""

from collections.abc import Sequence

from cryptography.fernet import Fernet
from sqlalchemy import Engine, delete, insert, select, update

from twisted_skies.modes.club import changes
from twisted_skies.modes.logbook.book import Logbook
from twisted_skies.table.table import digest

from . import clubs, dailies, lives, logbooks
from .connection import writing
from .schema import documents, players, subscriptions, transfers


def issue_key(engine: Engine, token: str, now: float) -> str:
    """It takes the place of any earlier one."""
    key, owner = Fernet.generate_key(), digest(token)
    row = {"digest": digest(key), "owner": owner, "sealed": Fernet(key).encrypt(token.encode())}
    with writing(engine) as connection:
        connection.execute(delete(transfers).filter_by(owner=owner))
        connection.execute(insert(transfers).values(row | {"expires": now + lives.TRANSFER}))
    return key.decode().rstrip("=")


def redeem_key(engine: Engine, key: str, owner: str, now: float) -> str | None:
    """The token that it was made for, which this owner's things now belong to. It works once."""
    whole = f"{key}="
    with writing(engine) as connection:
        mine = (
            select(transfers.c.sealed)
            .filter_by(digest=digest(whole))
            .where(transfers.c.expires > now)
        )
        if not (sealed := connection.scalar(mine.with_for_update())):
            return None
        token = Fernet(whole).decrypt(sealed).decode()
        if (new := digest(token)) == owner:
            return token
        connection.execute(delete(transfers).where(transfers.c.owner.in_([owner, new])))
        for table in (documents, subscriptions):
            connection.execute(update(table).filter_by(owner=owner).values(owner=new))
        for each in sorted((owner, new)):  # In the order in which a finished game locks them.
            logbooks.add(connection, each, Logbook(), now)
        logbooks.add(connection, new, logbooks.take(connection, owner), now)
        dailies.hand_over(connection, owner, new)
        for club_key in clubs.keys_of(connection, owner):
            with clubs.changing(connection, club_key) as club:
                if club:
                    changes.hand_over(club, owner, new)
    return token


def tables_of(engine: Engine, owner: str) -> Sequence[str]:
    with engine.connect() as connection:
        return connection.scalars(select(players.c.code).filter_by(owner=owner)).all()
