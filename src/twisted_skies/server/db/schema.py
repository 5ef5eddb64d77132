"""The database's tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    text,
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
    Column("awaited", Text, nullable=False, server_default=""),  # Owners, with spaces between.
    Column("due", Float),  # When it next moves by itself.
    Column("ended", Float),
    *(
        Index(f"ix_tables_{name}", name, sqlite_where=known, postgresql_where=known)
        for name in ("due", "ended")
        for known in [text(f"{name} IS NOT NULL")]
    ),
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
)

# Who has a table open through which process. Only PostgreSQL has more than one.
visits = Table(
    "visits",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("server", Integer, primary_key=True),
    Column("owner", String(64), primary_key=True),
)

# Where each device's browser takes push messages.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("digest", String(64), primary_key=True),  # Of the endpoint.
    Column("owner", String(64), nullable=False, index=True),
    Column("subscription", LargeBinary, nullable=False),
    Column("updated", Float, nullable=False),
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", String(16), primary_key=True),
    Column("value", LargeBinary, nullable=False),
)

# A designer's sets and decks.
documents = Table(
    "documents",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(64), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("kind", String(8), nullable=False),
    Column("revision", Integer, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    Column("removed", Float),
)

versions = Table(
    "versions",
    metadata,
    Column("document", ForeignKey("documents.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("note", Text, nullable=False),
    Column("begun", Float, nullable=False),
    Column("updated", Float, nullable=False),
    Column("size", Integer, nullable=False),
    # These three are compressed with zlib. A deck has no cards, and no check of its rows.
    Column("content", LargeBinary, nullable=False),
    Column("cards", LargeBinary),
    Column("checked", LargeBinary),
)

pictures = Table(
    "pictures",
    metadata,
    Column("name", String(40), primary_key=True),
    Column("size", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# Every picture that any version of a set has had.
picture_uses = Table(
    "picture_uses",
    metadata,
    Column("document", ForeignKey("documents.id"), primary_key=True),
    Column("picture", ForeignKey("pictures.name"), primary_key=True, index=True),
)
