"""Each field of a table's record is changed in one module, where its rules can be read."""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

import twisted_skies
from twisted_skies.table.model.record import Chair, Clocks, Market, Record, Vote

SOURCE = Path(twisted_skies.__file__).parent
CHANGING = ("append", "remove", "pop", "clear", "setdefault", "update", "extend")


def changed_by(node):
    if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
        return node
    if isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
        return node.value
    return node.value if isinstance(node, ast.Attribute) and node.attr in CHANGING else None


def writers():
    found = defaultdict(set)
    for file in (SOURCE / "table").rglob("*.py"):
        if file.stem == "record_formats":  # It converts an old record before any table has it.
            continue
        for target in map(changed_by, ast.walk(ast.parse(file.read_text("utf-8")))):
            if isinstance(target, ast.Attribute):
                found[target.attr].add(file.stem)
    return found


@pytest.mark.parametrize(
    ("part", "owners"),
    [
        (
            Record,
            {
                "table",
                "checkpoints",
                "remarks",
                "roster",
                "interim",
                "manual",
                "delays",
                "lessons",
                "lobby",
            },
        ),
        (Clocks, {"pacing"}),
        (Market, {"market"}),
        (Vote, {"votes"}),
        (Chair, {"lobby", "hosts", "seats", "players", "market", "alerts", "interim"}),
    ],
)
def test_each_field_has_one_writer(part, owners):
    found = writers()
    assert set().union(*(found[name] for name in part.__struct_fields__)) == owners
    assert [name for name in part.__struct_fields__ if len(found[name]) > 1] == []


def test_the_server_never_reaches_into_a_record():
    files = [*(SOURCE / "app").rglob("*.py"), *(SOURCE / "server").rglob("*.py")]
    assert [file.name for file in files if "table.record" in file.read_text("utf-8")] == []
