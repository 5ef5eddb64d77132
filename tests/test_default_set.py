"""Whatever is not told which cards to use deals those that the browser does."""

import json
import re
from pathlib import Path

import msgspec
from typer.testing import CliRunner

from twisted_skies import Game, cli
from twisted_skies.cards.decks import starters
from twisted_skies.cards.files import built_in, load_mixed
from twisted_skies.pettingzoo import env
from twisted_skies.table.model.record import Settings

_SETTINGS = Path(__file__).parents[1] / "web/src/setup/settings.ts"
(BROWSERS,) = re.findall(r'sets: \["([^"]+)"\]', _SETTINGS.read_text("utf-8"))


def printed(*arguments):
    return json.loads(CliRunner().invoke(cli.app, [*arguments, "--json"]).stdout)


def test_python_deals_the_browsers_set():
    games = [Game.new(2), Game.from_position(Game.new(2).position()), env(2).unwrapped.game]
    dealt = [built_in(), load_mixed([]), *(game.look(0).box.set for game in games)]
    assert dealt == [built_in(BROWSERS)] * 5
    assert Settings().sets == (BROWSERS,)


def test_the_commands_deal_the_browsers_set():
    assert printed("cards", "list") == printed("cards", "list", "--set", BROWSERS)
    duel = ["simulate", "--variant", "retribution", "--games", "1", "--jobs", "1"]
    named = printed(*duel, "--set", BROWSERS, "--set", "overgrowth-2")
    assert printed(*duel)["by_card"] == named["by_card"]


def test_the_server_deals_the_browsers_set(server):
    assert server.call("GET", "/api/decks").json() == starters([BROWSERS, "overgrowth-2"])


def test_stored_settings_always_name_their_sets():
    """So a table that was stored under another default keeps its cards."""
    assert msgspec.to_builtins(Settings())["sets"] == (BROWSERS,)
