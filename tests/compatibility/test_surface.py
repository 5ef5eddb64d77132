import re
from functools import reduce
from importlib import import_module
from pathlib import Path

from tests.compatibility import snapshot, surface
from twisted_skies import Game

ROOT = Path(__file__).parents[2]


def page(path):
    return (ROOT / path).read_text("utf-8")


def test_commands_routes_and_sets_are_as_recorded():
    assert surface.interfaces() == snapshot.read("interfaces"), "for additions: make snapshots"


def test_every_promised_name_exists():
    row = r"(?m)^\| `(twisted_skies[\w.]*)` \|(.*?)\|"
    rows = re.findall(row, page("docs/public-interface.md"))
    assert rows
    for module, names in rows:
        for name in re.findall(r"`([\w.]+)`", names):
            reduce(getattr, name.split("."), import_module(module))


def test_every_member_of_a_game_or_a_look_that_the_docs_teach_exists():
    game = Game.new(2, 0)
    objects = {"game": game, "look": game.look(0)}
    taught = re.findall(r"(?<![\w/])(game|look)\.(\w+)", page("README.md") + page("docs/bots.md"))
    assert {owner for owner, _ in taught} == objects.keys()
    assert [name for owner, name in taught if not hasattr(objects[owner], name)] == []
