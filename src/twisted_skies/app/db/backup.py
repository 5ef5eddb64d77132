"""Copying a SQLite database while a server is using it."""

import filecmp
import os
import sqlite3
import tempfile
import time
from contextlib import closing
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from .connection import files_of, locate

_SQLITE = b"SQLite format 3\0"
_WAL_FLAG = 18
"""This byte of a SQLite file is 2 once a server has opened it, and 1 in a backup."""


class Copied(NamedTuple):
    tables: int
    earlier: Path | None
    """Where the backup that had this name now is."""


def copy(where: str, target: Path) -> Copied:
    """Write a copy as of one moment. No file is lost by it."""
    url = locate(where)
    if url.get_backend_name() != "sqlite":
        raise ValueError("This copies SQLite databases. Back PostgreSQL up with pg_dump.")
    source = Path(url.database or "")
    if not source.is_file():
        raise ValueError(f"There is no database at {source}.")
    try:
        _check_the_name(source, target)
        # Only its owner can read this file, which is to hold every hand and every seed.
        handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)
        os.close(handle)
        partial = Path(name)
        try:
            copied = Copied(_fill(partial, source), _set_aside(target, unless=partial))
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (sqlite3.Error, OSError) as error:
        reason = getattr(error, "strerror", None) or error
        if type(error) is sqlite3.DatabaseError:
            reason = f"it is damaged ({reason})"
        raise ValueError(f"{source} can't be copied to {target}: {reason}.") from None
    return copied


def _check_the_name(source: Path, target: Path) -> None:
    if target.resolve() in files_of(source) or (target.exists() and target.samefile(source)):
        raise ValueError("The copy can't take the place of the database itself.")
    header = b""
    if target.is_file():
        with target.open("rb") as file:
            header = file.read(_WAL_FLAG + 1)
    elif target.exists():
        raise ValueError(f"{target} is not a file. Give --out the name of the copy itself.")
    if header and not header.startswith(_SQLITE):
        raise ValueError(f"{target} is there already, and is not a backup. Choose another name.")
    if header[_WAL_FLAG:] == b"\2" or target.with_name(f"{target.name}-wal").exists():
        raise ValueError(
            f"{target} is a database that a server has used, not a backup. "
            "--database is the file to copy, and --out is the copy."
        )


def _fill(partial: Path, source: Path) -> int:
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as kept:
        live.backup(kept)
        kept.execute("PRAGMA journal_mode = DELETE")
        if (verdict := kept.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict.splitlines()[-1])
        tables: int = kept.execute("SELECT count(*) FROM tables").fetchone()[0]
    return tables


def _set_aside(target: Path, unless: Path) -> Path | None:
    """An earlier backup may hold what the database has since lost, so it is renamed by its date."""
    if not (target.exists() and target.stat().st_size) or filecmp.cmp(target, unless, False):
        return None
    made = time.strftime("%Y-%m-%d-%H%M%S", time.localtime(target.stat().st_mtime))
    stamps = chain([made], (f"{made}-{number}" for number in count(2)))
    names = (target.with_name(f"{target.name}.{stamp}.bak") for stamp in stamps)
    return target.rename(next(name for name in names if not name.exists()))
