import ast
from pathlib import Path
from typing import Annotated, Literal

import pytest
from msgspec import Meta, defstruct

import twisted_skies
from tests.compatibility import schemas, snapshot


def test_what_is_stored_and_sent_has_changed_only_by_additions():
    assert schemas.breaks(snapshot.read("schemas"), schemas.current()) == []


def test_every_addition_is_in_the_snapshot():
    unrecorded = schemas.breaks(schemas.current(), snapshot.read("schemas"))
    assert [each.replace("is gone", "is new") for each in unrecorded] == [], "run: make snapshots"


def test_swapping_two_fields_that_are_stored_by_their_order_is_found():
    before, after = schemas.current(), schemas.current()
    order = after["$defs"]["Receipt"]["order"]
    order[1:3] = order[2], order[1]
    assert "another order" in schemas.breaks(before, after)[0]


def test_every_tag_is_written_out():
    """A tag that is taken from the class's name would change with that name."""
    written = {
        keyword.value.value
        for file in Path(twisted_skies.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        for keyword in (node.keywords if isinstance(node, ast.ClassDef) else ())
        if keyword.arg == "tag"
    }
    used = {
        field["enum"][0]
        for definition in schemas.current()["$defs"].values()
        for field in definition.get("properties", {}).values()
        if len(field.get("enum", ())) == 1
    }
    assert used - written == set()


COUNT, WHO = ("count", Annotated[int, Meta(le=9)], 1), ("who", Literal["you", "rival"])


def shape(*fields, name="Draw", tag="draw", root="step"):
    return schemas.describe({root: defstruct(name, fields, tag=tag, kw_only=True)})


@pytest.mark.parametrize(
    ("changed", "problem"),
    [
        (shape(COUNT, WHO, tag="Draw"), "type=draw is gone"),
        (shape(WHO), "count is gone"),
        (shape(("count", str, "1"), WHO), "integer is gone"),
        (shape((*COUNT[:2], 2), WHO), "another default"),
        (shape(("count", Annotated[int, Meta(le=8)], 1), WHO), "maximum is tighter"),
        (shape(COUNT, ("who", Literal["you", "all"])), "'rival' is gone"),
        (shape(COUNT, WHO, ("deck", str)), "deck is newly required"),
    ],
)
def test_a_change_that_is_no_addition_is_found(changed, problem):
    assert problem in " ".join(schemas.breaks(shape(COUNT, WHO), changed))


def test_a_field_that_is_sent_must_stay_required():
    before, after = shape(WHO, root="story"), shape((*WHO, "you"), root="story")
    assert schemas.breaks(before, after) == ["story<type=draw>.who may be left out"]


def test_a_new_name_a_new_value_and_an_optional_field_are_additions():
    wider = shape(COUNT, ("who", Literal["you", "rival", "all"]), ("deck", str, ""), name="Take")
    assert schemas.breaks(shape(COUNT, WHO), wider) == []
