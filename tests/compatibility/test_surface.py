import importlib
from functools import reduce

import pytest

from tests.compatibility import snapshot, surface

RELEASED = snapshot.read("names")


def test_commands_routes_spaces_and_sets_are_as_recorded():
    assert surface.interfaces() == snapshot.read("interfaces"), "for additions: make snapshots"


def takes_the_same_calls(old, new):
    def by_place(names):
        return [name.rstrip("=") for name in names if not name.startswith("*")]

    was, now = ({name.strip("*="): name.endswith("=") for name in each} for each in (old, new))
    return (
        by_place(new)[: len(by_place(old))] == by_place(old)
        and was.keys() <= now.keys()
        and all(optional or was.get(name) is False for name, optional in now.items())
    )


@pytest.mark.parametrize(
    ("new", "same"),
    [
        (["a=", "b=", "c=", "*d="], True),
        (["b=", "a"], False),
        (["a", "b"], False),
        (["a", "*b="], False),
        (["a", "b=", "*c"], False),
    ],
)
def test_the_comparison_of_signatures(new, same):
    assert takes_the_same_calls(["a", "b="], new) == same


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("path", RELEASED)
def test_a_released_module_gives_the_same_names_with_the_same_arguments(path):
    module = importlib.import_module(path)
    for name, old in RELEASED[path].items():
        value = reduce(getattr, name.split("."), module)
        assert old is None or takes_the_same_calls(old, surface.parameters(value)), name
