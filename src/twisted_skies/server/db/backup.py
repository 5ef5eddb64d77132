"""Copying a SQLite database while a server is using it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from .connection import locate


def copy(where: str, target: Path) -> int:
    """Write a copy as of one moment, and return how many tables it holds."""
    url = locate(where)
    if url.get_backend_name() != "sqlite":
        raise ValueError("This copies SQLite databases. Back PostgreSQL up with pg_dump.")
    source = Path(url.database or "")
    if not source.is_file():
        raise ValueError(f"There is no database at {source}.")
    if target.exists() and target.samefile(source):
        raise ValueError("The copy can't take the place of the database itself.")
    if target.with_name(f"{target.name}-wal").exists():
        raise ValueError(f"{target} is a database in use. Choose another name for the copy.")
    # An earlier copy is replaced only by a whole one.
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600)  # It holds every hand and every seed.
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as kept:
            live.backup(kept)
            kept.execute("PRAGMA journal_mode = DELETE")
            if (verdict := kept.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict.splitlines()[-1])
            tables: int = kept.execute("SELECT count(*) FROM tables").fetchone()[0]
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        if partial.is_file():
            partial.unlink()
        reason = getattr(error, "strerror", None) or error
        if type(error) is sqlite3.DatabaseError:
            reason = f"it is damaged ({reason})"
        raise ValueError(f"{source} can't be copied to {target}: {reason}.") from None
    return tables
