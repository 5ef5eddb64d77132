"""Cards' pictures in the database. Each is kept for as long as any version that shows it."""

from collections.abc import Collection

from sqlalchemy import Connection, Engine, Select, delete, exists, func, select

from twisted_skies.cards.io.pictures import NAME, Pictures

from .connection import insert_new
from .schema import documents, picture_uses, pictures


def read(engine: Engine, names: Collection[str]) -> Pictures:
    wanted = [name for name in names if NAME.fullmatch(name)]
    query = select(pictures.c.name, pictures.c.data).where(pictures.c.name.in_(wanted))
    with engine.connect() as connection:
        return dict(connection.execute(query).all())


def of(engine: Engine, owner: str) -> frozenset[str]:
    query = select(picture_uses.c.picture).join(documents).where(documents.c.owner == owner)
    with engine.connect() as connection:
        return frozenset(connection.scalars(query))


def keep(connection: Connection, document: str, fresh: Pictures, used: Collection[str]) -> None:
    rows = [{"name": name, "size": len(data), "data": data} for name, data in fresh.items()]
    insert_new(connection, pictures, rows)
    kept = connection.scalars(
        select(pictures.c.name).where(pictures.c.name.in_([*used, *fresh]))
    ).all()
    insert_new(connection, picture_uses, [{"document": document, "picture": name} for name in kept])


def size_of(connection: Connection, sets: Select[str]) -> int:
    used = select(picture_uses.c.picture).where(picture_uses.c.document.in_(sets))
    return int(
        connection.scalar(select(func.sum(pictures.c.size)).where(pictures.c.name.in_(used))) or 0
    )


def release(connection: Connection, document: str, only: Collection[str] | None = None) -> None:
    own = delete(picture_uses).filter_by(document=document)
    if only is not None:
        own = own.where(picture_uses.c.picture.in_(only))
    names = connection.scalars(own.returning(picture_uses.c.picture)).all()
    unused = ~exists().where(picture_uses.c.picture == pictures.c.name)
    connection.execute(delete(pictures).where(pictures.c.name.in_(names), unused))
