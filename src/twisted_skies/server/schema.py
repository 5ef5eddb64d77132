"""The database's tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
)

metadata = MetaData()

card_sets = Table(
    "card_sets",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("cards", LargeBinary, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("record", LargeBinary, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    Column("updated", Float, nullable=False),
)

pages = Table(
    "pages",
    metadata,
    Column("code", ForeignKey("tables.code"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("entries", LargeBinary, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("code", ForeignKey("tables.code"), primary_key=True, index=True),
    Column("awaited", Boolean, nullable=False),
)
