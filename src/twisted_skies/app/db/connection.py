"""Opening the database: where it is, its settings, and bringing its schema up to date."""

import logging
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, inspect, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from twisted_skies.app import measures
from twisted_skies.app.protocol.refusals import DatabaseAway, DatabaseDamaged
from twisted_skies.refusals import Refusal

from .announcing import LOCKS

logger = logging.getLogger(__name__)

_BUSY_SECONDS = 3
_POSTGRESQL = re.compile(
    r"(?P<url>postgres(ql)?(\+\w+)?://)|\s*(host|hostaddr|port|dbname|user|service)\s*="
)


def default_path() -> Path:
    return user_data_path("twisted-skies", appauthor=False) / "games.sqlite"


def locate(where: str) -> URL:
    if found := _POSTGRESQL.match(where):
        return _as_libpq_reads_it(f"postgresql://{where[found.end() :]}" if found["url"] else where)
    if "://" not in where:
        return URL.create("sqlite", database=str(Path(where).expanduser()))
    try:
        url = make_url(where)
    except (ArgumentError, ValueError):
        raise ValueError("That database address can't be read as a URL.") from None
    if (backend := url.get_backend_name()) != "sqlite":
        raise ValueError(f"Games are stored in SQLite or PostgreSQL, not in {backend}.")
    return url


def _as_libpq_reads_it(where: str) -> URL:
    """A misread address has its password in other parts, so no error may quote any of it."""
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise ValueError("PostgreSQL needs: pip install 'twisted-skies[postgres]'") from None
    unreadable = ValueError(
        "That PostgreSQL address can't be read. In a URL's password, write @ as %40 and / as %2F."
    )
    try:
        parts = {key: str(value) for key, value in conninfo_to_dict(where).items()}
    except ProgrammingError:
        raise unreadable from None
    stray_at = "@" in parts.get("host", "")[1:] + parts.get("dbname", "")
    if stray_at or not re.fullmatch(r"[\d,]*", parts.get("port", "")):
        raise unreadable
    user, password, name = (parts.pop(key, None) for key in ("user", "password", "dbname"))
    return URL.create("postgresql+psycopg", user, password, database=name, query=parts)


def files_of(database: Path) -> list[Path]:
    """The file itself, those that SQLite keeps beside it, and last the one that `claim` locks."""
    endings = ("", "-wal", "-shm", "-journal", ".lock")
    return [Path(f"{database.resolve()}{ending}") for ending in endings]


def _create_privately(path: Path) -> None:
    """A file that exists is not opened, since closing it would drop SQLite's locks on it."""
    with suppress(OSError):  # `connect` says what is wrong with its folder.
        path.touch(0o600, exist_ok=False)


def _make_private(database: Path) -> None:
    """It holds every hand and every key. A folder that its owner chose is left as it is."""
    folder = database.resolve().parent
    ours = [folder] if folder == default_path().parent.resolve() else []
    for path in (*ours, *files_of(database)):
        try:
            if (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)
        except FileNotFoundError:
            continue
        except OSError as error:
            logger.warning("Other users can read %s: %s", path, error.strerror)


def claim(where: str) -> sqlite3.Connection | None:
    """Keep other servers off a SQLite file, for as long as what this returns stays open."""
    if (url := locate(where)).get_backend_name() != "sqlite":
        return None
    # SQLite's own lock works on every system, and ends with the process however that ends.
    path = files_of(Path(str(url.database)))[-1]
    _create_privately(path)
    try:
        lock = sqlite3.connect(path, timeout=1)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname != "SQLITE_BUSY":
            return None  # `connect` says what is wrong with its folder.
        raise ValueError(
            f"Another server is using {url.database}. Stop it, or give this one another "
            "--database. Only PostgreSQL can be shared."
        ) from None
    return lock


def describe(url: URL) -> str:
    """Where a database is, without its password."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    host = url.host or url.query.get("host") or "this machine"
    return f"PostgreSQL's {url.database} on {host}"


def connect(where: str, *, write_ahead: bool = True) -> Engine:
    """Raises `ValueError`, with a plain reason, if the database can't be used."""
    url = locate(where)
    is_a_file = url.get_backend_name() == "sqlite"
    engine = _sqlite(url) if is_a_file else postgresql_engine(url)
    try:
        with writing(engine) as connection:
            _migrate(connection)
        if is_a_file:
            _make_private(Path(str(url.database)))
        if is_a_file and write_ahead:
            _turn_to_wal(engine)
    except (DBAPIError, ValueError) as error:
        engine.dispose()
        reason = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        if is_a_file and not Path(str(url.database)).parent.is_dir():
            reason = "its folder does not exist"
        raise ValueError(f"The database {describe(url)} can't be opened: {reason}.") from None
    return engine


def connect_to_existing(where: str) -> Engine:
    """A mistyped path must not make an empty database."""
    url = locate(where)
    if url.get_backend_name() == "sqlite" and not Path(str(url.database)).is_file():
        raise ValueError(f"There is no database at {url.database}.")
    return connect(where)


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    with engine.connect().execution_options(writing=True) as connection, connection.begin():
        yield connection


def is_damaged(error: Exception) -> bool:
    cause = getattr(error, "orig", None)
    named = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    return named.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"))


def report(error: Exception) -> Refusal:
    """Tell the operator of a database error, and return what to tell a player."""
    cause = str(getattr(error, "orig", error)).partition("\n")[0]
    if is_damaged(error):
        measures.note("database_damaged")
        logger.error("The database is damaged. Restore a backup.", extra={"cause": cause})
        return DatabaseDamaged()
    logger.warning("The database did not answer", extra={"cause": cause})
    return DatabaseAway()


def insert_new(connection: Connection, table: Table, rows: Sequence[dict[str, Any]]) -> None:
    """Rows whose keys are there already are skipped."""
    new = (
        postgresql.insert(table)
        if connection.dialect.name == "postgresql"
        else sqlite.insert(table)
    )
    if rows:
        connection.execute(new.on_conflict_do_nothing(), rows)


def _sqlite(url: URL) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise ValueError("The database must be a file, so that games outlive a restart.")
    _create_privately(Path(str(url.database)).resolve())
    # A record holds every hand and the seed, so no error may quote one.
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": _BUSY_SECONDS})
    event.listen(engine, "connect", _set_up_sqlite)
    event.listen(engine, "begin", _begin_in_sqlite)
    return engine


def _set_up_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS a plain sync stops at the disk's cache.
    connection.execute("PRAGMA foreign_keys = ON")


def _turn_to_wal(engine: Engine) -> None:
    """Only once the file is known to be ours. SQLite does not wait for a lock to do this."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
        except OperationalError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _begin_in_sqlite(connection: Connection) -> None:
    """The driver begins no transaction for DDL, and one that reads first can't wait to write."""
    if connection.get_execution_options().get("writing"):
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def postgresql_engine(url: URL) -> Engine:
    defaults = {
        "connect_timeout": "5",
        # Keepalives find an idle connection that has died in silence, and the timeout a busy one.
        "keepalives_idle": "10",
        "keepalives_interval": "3",
        "keepalives_count": "3",
        "tcp_user_timeout": "20000",
        "client_encoding": "utf8",  # Or a SQL_ASCII database gives bytes for text.
    }
    engine = create_engine(
        url.set(query={**defaults, **url.query}),
        hide_parameters=True,
        pool_pre_ping=True,
        isolation_level="READ COMMITTED",
    )
    event.listen(engine, "connect", _set_up_postgresql)
    return engine


def _set_up_postgresql(connection: Any, _: object) -> None:
    connection.execute(f"SET lock_timeout = '{_BUSY_SECONDS}s'")
    connection.execute("SET idle_in_transaction_session_timeout = '30s'")
    if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
        connection.execute("SET synchronous_commit = on")
    connection.commit()


def _migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        # Servers that start together take turns, however long a migration takes.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({LOCKS}, 0)")
    folder, tables = Path(__file__).with_name("migrations"), inspect(connection).get_table_names()
    known = {each.name[1:].partition("_")[0] for each in folder.glob("versions/v*.py")}
    asked = "SELECT version_num FROM alembic_version"
    current = connection.exec_driver_sql(asked).scalar() if "alembic_version" in tables else None
    if current is None and tables:
        raise ValueError("it belongs to another program")
    if current is not None and current not in known:
        raise ValueError("it was written by a newer release")
    if current != max(known, key=int):
        # Imported only now, because it takes a noticeable part of a web page's start.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(folder).replace("%", "%%"))
        command.upgrade(config, "head")
