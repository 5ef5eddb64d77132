"""Opening the database: where it is, its settings, and bringing its schema up to date."""

import os
import sys
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

_BUSY_SECONDS = 3


def default_path() -> Path:
    if sys.platform == "win32":
        folder = Path(os.environ.get("LOCALAPPDATA", Path.home()))
    elif sys.platform == "darwin":
        folder = Path.home() / "Library" / "Application Support"
    else:
        folder = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return folder / "twisted-skies" / "games.sqlite"


def locate(where: str) -> URL:
    if "://" not in where:
        return URL.create("sqlite", database=str(Path(where).expanduser()))
    try:
        url = make_url(where)
    except (ArgumentError, ValueError):
        raise ValueError("That database address can't be read as a URL.") from None
    if url.get_backend_name() != "sqlite":
        raise ValueError(f"Games are stored in SQLite, not in {url.get_backend_name()}.")
    return url


def connect(where: str) -> Engine:
    """Raises `ValueError`, with a plain reason, if the database can't be used."""
    url = locate(where)
    if url.database in (None, "", ":memory:"):
        raise ValueError("The database must be a file, so that games outlive a restart.")
    engine = create_engine(url, connect_args={"timeout": _BUSY_SECONDS})
    event.listen(engine, "connect", _set_up_sqlite)
    # Left to itself the driver begins no transaction for DDL, and a crash could split a migration.
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        with engine.begin() as connection:
            _migrate(connection)
        with engine.connect() as connection:
            connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
    except (DBAPIError, ValueError) as error:
        engine.dispose()
        reason = error.orig if isinstance(error, DBAPIError) else error
        if not Path(str(url.database)).parent.is_dir():
            reason = ValueError("its folder does not exist")
        raise ValueError(f"The database {url.database} can't be opened: {reason}.") from None
    return engine


def _set_up_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and inspect(connection).get_table_names():
        raise ValueError("it belongs to another program")
    if current is not None and current not in known:
        raise ValueError("it was written by a newer release")
    command.upgrade(config, "head")
