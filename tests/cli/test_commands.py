import json
import socket
from pathlib import Path

import pytest
from typer.testing import CliRunner

from twisted_skies.cli import app

SAMPLES = Path(__file__).parents[1] / "samples"


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def test_cards_list_as_json():
    listed = run("cards", "list", "--set", "imperial", "--json").stdout
    cards = {card["id"]: card for card in json.loads(listed)}
    assert sum(card["copies"] for card in cards.values()) == 160
    assert cards["heavy-armor"].items() >= {"type": "ship_tech", "defense": 3, "offense": 0}.items()
    assert cards["jonas-merriweather"]["faction"] is None
    assert cards["ape-men-in-battle-armor"]["keepable"] is True
    assert cards["cull-the-cloud-kraken"]["requires"].count("Gunner") == 2


def test_cards_list_for_people():
    assert "Merriweather" in run("cards", "list").stdout


def test_a_seed_gives_the_same_simulation_whatever_the_jobs():
    options = ["simulate", "--games", 24, "--players", 2, "--seed", 3, "--json"]
    one, two = (
        json.loads(run(*options, "--jobs", jobs).stdout) | {"seconds": 0} for jobs in (1, 2)
    )
    assert one == two
    assert sum(each["wins"] for each in one["by_turn_order"]) == one["games"] == 24
    assert sum(each["games"] for each in one["by_ship"].values()) == 48


def test_simulate_for_people():
    assert "Rounds: median" in run("simulate", "--games", 2, "--players", 2).stdout


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["simulate", "--players", 9], "2 to 6"),
        (["simulate", "--bots", "oracle"], "no bot called 'oracle'"),
        (["simulate", "--players", 3, "--bots", "random,random"], "one for each"),
        (["cards", "list", "--set", "lost.toml"], "no such file"),
        (["verify", "lost.json"], "can't be read"),
        (["verify", __file__], "not a Twisted Skies game file"),
        (
            ["serve", "--port", 0, "--database", "no/such/folder/games.sqlite"],
            "folder does not exist",
        ),
        (["serve", "--port", 0, "--database", __file__], "not a database"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(arguments, reason):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr


def test_a_port_in_use_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--port", port, "--database", tmp_path / "games.sqlite")
    assert result.exit_code == 2 and f"Port {port} is in use" in result.stderr


def test_verify_passes_a_fair_game_and_fails_a_forged_one(tmp_path):
    assert run("verify", SAMPLES / "game-file-1.json").stdout.startswith("Fair")
    game = json.loads((SAMPLES / "game-file-1.json").read_text("utf-8"))
    roll = next(entry for entry in game["entries"] if entry["type"] == "Rolled")
    roll["die"] = roll["die"] % 6 + 1
    (tmp_path / "forged.json").write_text(json.dumps(game))
    result = run("verify", tmp_path / "forged.json", "--json")
    assert (result.exit_code, json.loads(result.stdout)["fair"]) == (1, False)


def test_a_set_is_exported_checked_simulated_and_printed(tmp_path):
    sheet = tmp_path / "mine.csv"
    assert run("cards", "export", "--set", "overgrowth", "--out", sheet).exit_code == 0
    with sheet.open("a", encoding="utf-8") as file:
        file.write("Crew,Bard,1,,Performer,1,,,,,,,,Sing.,yes\n")
    assert "61 cards, no problems" in run("cards", "check", sheet).stdout
    summary = run("simulate", "--set", sheet, "--set", "imperial", "--games", 1, "--json").stdout
    assert json.loads(summary)["ignored"] == ["Bard"]
    run("cards", "print", "--set", sheet, "--paper", "letter", "--out", tmp_path / "mine.pdf")
    assert (tmp_path / "mine.pdf").read_bytes().startswith(b"%PDF")


def test_check_reports_problems_and_exits_with_2(tmp_path):
    (tmp_path / "bad.csv").write_text("Type,Name,Keywords,Tech rating\nCrew,Ann,Navigater,1")
    result = run("cards", "check", tmp_path / "bad.csv")
    assert result.exit_code == 2
    assert "row 2, Keywords: 'Navigater'; did you mean Navigator?" in result.stderr


def test_simulate_retribution_with_decks_from_files():
    decks = ["--deck", SAMPLES / "deck-1.txt"] * 2
    summary = json.loads(
        run("simulate", "--variant", "retribution", *decks, "--games", 2, "--json").stdout
    )
    assert summary["by_ship"] == {"the-prize-marrow": {"games": 4, "wins": 2}}
