"""The database's tables. A change here needs a migration in `migrations/versions`.

An `owner` is a player's id.
"""

from sqlalchemy import (
    Boolean,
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
    false,
    select,
    text,
    true,
)

metadata = MetaData()
_UNLOGGED = text("ended IS NOT NULL AND logged IS NULL")
_LOGGED = text("logged IS NOT NULL")

# It has one row, which `running_time.py` explains.
running_time = Table(
    "running_time",
    metadata,
    Column("seconds", Float, nullable=False),
    Column("resumed", Float, nullable=False),
    Column("keep_days", Float),
    Column("date", Float, nullable=False),  # Of the last tick, in seconds since 1970.
    Column("id", Integer, primary_key=True, autoincrement=False),
)
RUNNING_TIME = select(running_time.c.seconds).scalar_subquery()

card_sets = Table(
    "card_sets",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("cards", LargeBinary, nullable=False),
    Column("idle_since", Float, default=RUNNING_TIME),
    Column("uploaded", Boolean, nullable=False, server_default=true()),  # Or only a table's copy.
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
    Column("stood_in", Text, nullable=False, server_default=""),  # Those whom bots play for.
    Column("due", Float),  # When it next moves by itself.
    Column("ended", Float),
    Column("cards", String(64)),  # The digest of its set.
    Column("club", String(32)),
    Column("idle_since", Float, default=RUNNING_TIME),
    Column("disposable", Boolean, nullable=False, server_default=false()),
    Column("warned", Float),  # The running time when its players were told that it would go.
    Column("logged", Float),  # When its result went into its players' logs.
    Column("advert", LargeBinary),  # While it has seats for strangers.
    Column("advert_until", Float),
    *(
        Index(f"ix_tables_{name}", name, sqlite_where=known, postgresql_where=known)
        for name in ("due", "ended", "club", "advert_until")
        for known in [text(f"{name} IS NOT NULL")]
    ),
    Index("ix_tables_unlogged", "ended", sqlite_where=_UNLOGGED, postgresql_where=_UNLOGGED),
    Index("ix_tables_logged", "idle_since", sqlite_where=_LOGGED, postgresql_where=_LOGGED),
)

pages = Table(
    "pages",
    metadata,
    Column("code", ForeignKey("tables.code"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("entries", LargeBinary, nullable=False),
)

# The tables that each player lists among their games.
listings = Table(
    "listings",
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
    Column("device", String(64), nullable=False, server_default="", index=True),
)

waiting_pushes = Table(
    "waiting_pushes",
    metadata,
    Column("subscription", String(64), primary_key=True),  # Its digest.
    Column("code", String(16), primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("due", Float, nullable=False, index=True),
    Column("tries", Integer, nullable=False),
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
    Column("link", String(32), nullable=False, server_default="", index=True, unique=True),
    Column("alias", String(32), nullable=False, server_default="", index=True, unique=True),
    # An upgrade replaced a link that watchers had been shown, and its owner has yet to take note.
    Column("link_withdrawn", Boolean, nullable=False, server_default=false()),
    Column("size", Integer, nullable=False, server_default="0"),  # Of its versions and copies.
    # In JSON, the number of the last edit that each of its latest pages has sent.
    Column("editors", Text, nullable=False, server_default="{}"),
)

set_copies = Table(
    "set_copies",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("document", ForeignKey("documents.id"), nullable=False, index=True),
    Column("cards", LargeBinary, nullable=False),  # Compressed with zlib.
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

last_visits = Table(
    "last_visits",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("seen", Float, nullable=False, index=True, default=RUNNING_TIME),
)

devices = Table(
    "devices",
    metadata,
    Column("digest", String(64), primary_key=True),  # Of its token.
    Column("player", String(64), nullable=False, index=True),
    Column("agent", Text, nullable=False),
    Column("seen", Float, nullable=False),
    Column("changed", Float, index=True),  # When it was last signed in or out.
)

keys = Table(
    "keys",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("player", String(64), nullable=False, index=True),
    Column("kind", String(8), nullable=False),
    Column("made", Float, nullable=False),
    Column("made_by", String(64), nullable=False),  # A device, unless a command made it.
    Column("expires", Float),
    Column("used", Boolean, nullable=False, server_default=false()),
)

joins = Table(
    "joins",
    metadata,
    Column("former", String(64), primary_key=True),
    Column("player", String(64), nullable=False, index=True),
    Column("friend_key", String(16), nullable=False, index=True),  # The former id, in others' logs.
    Column("joined", Float, nullable=False, index=True),
)

logbooks = Table(
    "logbooks",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("book", LargeBinary, nullable=False),
)

# Each player's first try at a day's voyage. It gets a rank if it is finished and counts.
dailies = Table(
    "dailies",
    metadata,
    Column("day", String(10), primary_key=True),
    Column("owner", String(64), primary_key=True, index=True),
    Column("code", String(16), nullable=False),
    Column("name", Text, nullable=False),
    Column("rank", Integer),
    Column("score", LargeBinary),
    Column("begun", Float, nullable=False, default=RUNNING_TIME, server_default="0"),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("club", LargeBinary, nullable=False),
    Column("invitation", String(64), nullable=False, server_default="", index=True, unique=True),
    Column("link_withdrawn", Boolean, nullable=False, server_default=false()),  # As a document's.
)

club_members = Table(
    "club_members",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("club", ForeignKey("clubs.id"), primary_key=True, index=True),
)
