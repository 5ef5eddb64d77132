import json
import os
import signal

import pypdfium2 as pdfium
import pytest
from typer.testing import CliRunner

from tests.support.drawings import RED, is_near, opened, two_colours
from twisted_skies.cli import app
from twisted_skies.lab.processes import in_processes

HEAD = "Type,Name,Copies,Keywords,Tech rating,Text,Picture\n"


@pytest.fixture
def cards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ada.png").write_bytes(two_colours())
    (tmp_path / "old.csv").write_text(f"{HEAD}Crew,Ada,2,Thug,1,,ada.png\nCrew,Bram,1,Thug,1")
    (tmp_path / "new.csv").write_text(
        f"{HEAD}Crew,Ada,2,Thug,1,At Drop: gain 20 Victory Points.,ada.png\nCrew,Cleo,1,Thug,1"
    )
    return lambda command: CliRunner().invoke(app, ["cards", *command.split()])


def test_pictures_beside_a_sheet_go_into_one_file_and_come_out_in_print(cards, tmp_path):
    assert cards("export --set old.csv --out all.zip").exit_code == 0
    assert "holds the pictures" in cards("images --set old.csv --out .").stderr
    (tmp_path / "ada.png").unlink()
    assert cards("images --set all.zip --bleed 0 --out a/b").exit_code == 0
    assert is_near(opened((tmp_path / "a/b/ada.png").read_bytes()).getpixel((200, 300)), RED)
    assert "'ada.png' is missing" in cards("check old.csv").stdout
    assert cards("tabletop --set all.zip --out table").exit_code == 0
    (saved,) = (tmp_path / "table").glob("*.json")
    address = json.loads(saved.read_text())["ObjectStates"][0]["CustomDeck"]["1"]["FaceURL"]
    assert (tmp_path / address.removeprefix("file://")).is_file()


def test_chosen_or_changed_cards_are_printed_alone(cards):
    for options, count in (("--card cleo", 1), ("--since old.csv", 3)):
        assert cards(f"print --set new.csv {options} --out a.pdf").exit_code == 0
        text = " ".join(
            page.get_textpage().get_text_range() for page in pdfium.PdfDocument("a.pdf")
        )
        assert (text.count("Thug"), text.count("Turn Order")) == (count, 0)
    assert "did you mean cleo" in cards("print --set new.csv --card clea --out a.pdf").stderr


def test_no_earlier_copy_of_a_set_file_is_lost(cards, tmp_path):
    first = (tmp_path / "old.csv").read_bytes()
    for name in ("overgrowth", "overgrowth", "imperial"):
        cards(f"export --set {name} --out old.csv")
    assert sorted(each.name for each in tmp_path.glob("old*")) == [
        "old.csv",
        "old.csv.bak",
        "old.csv.bak.1",
    ]
    assert (tmp_path / "old.csv.bak.1").read_bytes() == first


@pytest.mark.long
def test_a_comparison_finds_what_a_change_does(cards, tmp_path):
    document = json.loads(cards("compare old.csv new.csv --games 60 --report a.html --json").stdout)
    assert [document[key] for key in ("added", "removed", "changed")] == [
        ["cleo"],
        ["bram"],
        ["ada"],
    ]
    clear = [each["name"] for each in document["effects"] if each["clear"]]
    assert "Ada: its holder's wins, over a blank" in clear
    assert "clearly changed" in (tmp_path / "a.html").read_text("utf-8")


def _die_at(mark):
    if mark and not mark.exists():
        mark.parent.is_dir() and mark.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return bool(mark)


@pytest.mark.slow
def test_a_killed_workers_games_are_played_again_but_not_for_ever(tmp_path):
    work = [None] * 5 + [tmp_path / "killed"] + [None] * 5
    assert sorted(in_processes(2, _die_at, iter(work))) == [False] * 10 + [True]
    with pytest.raises(ValueError, match="killed 3 times"):
        list(in_processes(2, _die_at, iter([tmp_path / "no" / "folder"])))
