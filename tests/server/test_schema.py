import sqlite3

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from scripts.message_types import TARGET, typescript
from twisted_skies.server.database import connect
from twisted_skies.server.schema import metadata


def test_the_migrations_build_the_schema(tmp_path):
    with connect(str(tmp_path / "new.sqlite")).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('99')",
            "newer release",
        ),
        ("CREATE TABLE recipes (name)", "another program"),
    ],
)
def test_a_database_that_is_not_ours_is_refused_untouched(tmp_path, script, reason):
    path = tmp_path / "other.sqlite"
    database = sqlite3.connect(path)
    database.executescript(script)
    database.close()
    before = path.read_bytes()
    with pytest.raises(ValueError, match=reason):
        connect(str(path))
    assert path.read_bytes() == before


def test_the_clients_message_types_are_up_to_date():
    assert TARGET.read_text("utf-8") == typescript(), "run: make types"
