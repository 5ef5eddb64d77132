"""The address at which a server last ran on this database, for links that are made without it."""

from sqlalchemy import Engine, select, update

from .connection import insert_new, writing
from .schema import server_keys

_USUAL = "http://127.0.0.1:8642"


def note(engine: Engine, address: str) -> None:
    with writing(engine) as connection:
        insert_new(connection, server_keys, [{"name": "site", "value": b""}])
        connection.execute(
            update(server_keys).filter_by(name="site").values(value=address.encode())
        )


def last_known(engine: Engine) -> str:
    with engine.connect() as connection:
        stored = connection.scalar(select(server_keys.c.value).filter_by(name="site"))
    return stored.decode() if stored else _USUAL
