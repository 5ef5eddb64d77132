"""No command destroys a file that it is told to write to."""

import time

import pytest
from typer.testing import CliRunner

from tests.support.storing import stored
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.storage import Store
from twisted_skies.cli import app


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def add_a_table(path):
    store = Store(connect(str(path)))
    stored(store, "ada", time.time())
    store.engine.dispose()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def live(tmp_path):
    add_a_table(tmp_path / "games.sqlite")
    return tmp_path / "games.sqlite"


def test_a_nightly_backup_to_one_name_keeps_each_earlier_one_that_differs(live, tmp_path):
    copy, made = tmp_path / "backups/copy.sqlite", []
    copy.parent.mkdir()
    for night in (1, 2, 3):
        for _ in range(2):
            assert (
                f"Copied {night} table" in run("backup", "--database", live, "--out", copy).stdout
            )
        made.append(copy.read_bytes())
        add_a_table(live)
    assert sorted(contents(copy.parent).values()) == sorted(made)


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        ("copy.sqlite", "games.sqlite", "a database that a server has used"),
        ("games.sqlite", "notes.txt", "is not a backup"),
        ("games.sqlite", "games.sqlite-wal", "the database itself"),
        ("games.sqlite", ".", "is not a file"),
        ("games.sqlite", "lost/copy.sqlite", "No such file"),
        ("notes.txt", "copy.sqlite", "not a database"),
    ],
)
def test_a_mistaken_backup_changes_nothing(live, tmp_path, source, target, reason):
    run("backup", "--database", live, "--out", tmp_path / "copy.sqlite")
    add_a_table(live)
    for name in ("notes.txt", "copy.sqlite.partial"):
        (tmp_path / name).write_text("A year's notes. " * 9)
    before = contents(tmp_path)
    result = run("backup", "--database", tmp_path / source, "--out", tmp_path / target)
    assert (result.exit_code, reason in result.stderr) == (2, True), result.stderr
    assert contents(tmp_path) == before


ONE_CARD = ("--set", "imperial", "--card", "heavy-armor")


@pytest.mark.parametrize(
    ("command", "out", "name"),
    [
        (("cards", "print", *ONE_CARD, "--out"), "mine.pdf", "mine.pdf"),
        (("cards", "images", *ONE_CARD, "--dpi", 100, "--out"), ".", "heavy-armor.png"),
        (
            ("cards", "compare", "imperial", "imperial", "--games", 0, "--report"),
            "a.html",
            "a.html",
        ),
    ],
)
def test_a_file_of_any_kind_is_kept_beside_what_takes_its_name(tmp_path, command, out, name):
    (tmp_path / name).write_text("My own work")
    assert run(*command, tmp_path / out).exit_code == 0
    files = contents(tmp_path)
    assert files[f"{name}.bak"] == b"My own work" != files[name]


def test_no_command_writes_over_a_database(live):
    before = live.read_bytes()
    result = run("cards", "print", *ONE_CARD, "--out", live)
    assert (result.exit_code, live.read_bytes()) == (2, before)
    assert "is a database" in result.stderr
