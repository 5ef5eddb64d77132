import os
import sys
from contextlib import closing

import pytest

from twisted_skies.app.db import backup, connection
from twisted_skies.app.db.connection import claim, connect

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Its files have no such modes.")

FILES = dict.fromkeys([f"games.sqlite{ending}" for ending in ("", "-wal", "-shm", ".lock")], 0o600)


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes(folder):
    return {path.name: path.stat().st_mode & 0o777 for path in folder.iterdir()}


@pytest.mark.parametrize(("is_default", "folder_mode"), [(True, 0o700), (False, 0o755)])
def test_a_databases_files_new_or_old_are_their_owners_alone(
    tmp_path, monkeypatch, is_default, folder_mode
):
    path = tmp_path / "data/games.sqlite"
    path.parent.mkdir()
    if is_default:
        monkeypatch.setattr(connection, "default_path", lambda: path)
    with closing(claim(str(path))), connect(str(path)).connect() as first:
        first.exec_driver_sql("SELECT * FROM tables")
        assert modes(path.parent) == FILES
        for each in (path.parent, *path.parent.iterdir()):
            each.chmod(0o755 if each.is_dir() else 0o644)
        connect(str(path)).dispose()
        assert modes(path.parent) == FILES
    backup.copy(str(path), tmp_path / "copy.sqlite")
    assert modes(tmp_path) == {"data": folder_mode, "copy.sqlite": 0o600}


def test_a_file_that_is_no_database_of_ours_keeps_its_mode(tmp_path):
    (tmp_path / "notes").write_text("Not a database. " * 9)
    with pytest.raises(ValueError, match="not a database"):
        connect(str(tmp_path / "notes"))
    assert modes(tmp_path) == {"notes": 0o644}
