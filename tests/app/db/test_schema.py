import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from platformdirs import macos, unix
from sqlalchemy import create_engine, inspect

from twisted_skies.app.db.connection import connect, default_path, locate
from twisted_skies.app.db.schema import metadata


def test_the_migrations_build_the_schema(database):
    with connect(database).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_commits_are_durable(database):
    with connect(database).connect() as connection:
        ask = connection.exec_driver_sql
        if connection.dialect.name == "sqlite":
            assert (ask("PRAGMA journal_mode").scalar(), ask("PRAGMA synchronous").scalar()) == (
                "wal",
                2,
            )
            return
        ask(f"ALTER DATABASE {connection.engine.url.database} SET synchronous_commit = off")
        connection.commit()
    with connect(database).connect() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


@pytest.mark.parametrize(
    ("table", "reason"), [("alembic_version", "newer release"), ("recipes", "another program")]
)
def test_a_database_that_is_not_ours_is_refused_untouched(database, table, reason):
    engine = create_engine(locate(database))
    with engine.begin() as connection:
        connection.exec_driver_sql(f"CREATE TABLE {table} (version_num text)")
        connection.exec_driver_sql(f"INSERT INTO {table} VALUES ('99')")
    file = Path(database)
    before = file.exists() and file.read_bytes()
    with pytest.raises(ValueError, match=reason) as refusal:
        connect(database)
    assert "hush" not in str(refusal.value)
    assert inspect(engine).get_table_names() == [table]
    assert before == (file.exists() and file.read_bytes())


def test_servers_that_start_together_migrate_once(database):
    script = f"from twisted_skies.app.db.connection import connect; connect({database!r})"
    starting = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(3)]
    assert [each.wait() for each in starting] == [0, 0, 0]


@pytest.mark.parametrize(
    ("folders", "variables", "expected"),
    [
        (unix.Unix, {}, "/home/ada/.local/share"),
        (unix.Unix, {"XDG_DATA_HOME": "/data"}, "/data"),
        (macos.MacOS, {}, "/home/ada/Library/Application Support"),
    ],
)
def test_the_default_database_is_where_it_has_always_been(
    monkeypatch, folders, variables, expected
):
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    for name, value in {"HOME": "/home/ada", **variables}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(platformdirs, "PlatformDirs", folders)
    assert default_path() == Path(expected, "twisted-skies", "games.sqlite")
