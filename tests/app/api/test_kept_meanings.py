"""A set that release 66fd385 kept, in words that the grammar now reads otherwise or not at all."""

import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.designing import Designer, crew
from tests.support.serving import Server
from tests.support.wire import Client

pytestmark = pytest.mark.slow

SAMPLE = Path(__file__).parents[2] / "samples" / "database-5-meanings.sql.xz"
AS_KEPT = {
    "Wren": "At Drop: you draw 2 Manifest cards.",
    "Finch": "At Drop: search the Manifest deck for an Interrupt.",
    "Lark": "Your Aeronaut Crew get +1 Tech rating.",
}


@pytest.fixture(scope="module")
def ada(tmp_path_factory):
    path = tmp_path_factory.mktemp("meanings") / "old.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(lzma.decompress(SAMPLE.read_bytes()).decode())
    server = Server(path)
    yield Designer(server)
    server.kill()


@pytest.fixture(scope="module")
def kept(ada):
    return next(each for each in ada("GET").json()["documents"] if each["name"] == "Mine")


def plays_as(ada, opened):
    faces = ada.call("GET", f"cards/{opened['id']}").json()["faces"]
    return {face["name"]: face["plays_as"] for face in faces}


def test_edits_and_restores_keep_meanings(ada, kept):
    def edit(*rows):
        return ada.edit(ada.open(kept), rows=rows)

    assert plays_as(ada, edit(crew("new"))).items() > AS_KEPT.items()
    draft = edit({"key": "finch", "cells": {"tech_rating": ""}})
    assert "Finch" not in plays_as(ada, draft) and "set_aside" not in draft["check"]
    mended = edit({"key": "finch", "cells": {"tech_rating": "2"}})
    assert plays_as(ada, mended).items() > AS_KEPT.items()
    restored = ada("POST", f"/{kept['id']}/restore", json={"version": 1}).json()
    first = AS_KEPT | {"Wren": "At Drop: you draw a Manifest card."}
    assert plays_as(ada, restored).items() > first.items()


def test_a_copy_keeps_meanings(ada, kept):
    copy = ada("POST", json={"copy": f"{kept['id']}v2"}).json()
    assert plays_as(ada, copy).items() > AS_KEPT.items()


def test_a_copy_of_a_tables_cards_keeps_meanings(ada, kept):
    settings = {"sets": [f"{kept['id']}v2", "imperial-2"]}
    code = ada.call("POST", "tables", json={"name": "Ada", "settings": settings}).json()["code"]
    copy = ada("POST", json={"copy": Client(ada.server, code, 0).scene["cards"]}).json()
    assert plays_as(ada, copy).items() > AS_KEPT.items()


def test_a_bounty_that_the_release_left_unread_is_paid_from_the_next_save(ada, kept):
    assert plays_as(ada, {"id": f"{kept['id']}v2"})["Job"] == "Pay 2 Coal. No Bounty."
    copy = ada("POST", json={"copy": f"{kept['id']}v2"}).json()
    assert plays_as(ada, copy)["Job"] == "Pay 2 Coal. Bounty: a Catalyst card."


def test_a_page_cannot_supply_a_meaning(ada):
    meaning = {"type": "crew", "id": "jay", "name": "Jay", "keywords": [], "tech_rating": 1}
    meaning["effects"] = [{"do": "reverse", "when": "drop"}]
    row = crew("jay", "Jay", text="At Drop: Drop again.") | {"meaning": meaning}
    document = {"kind": "set", "name": "Forged", "rows": [row], "set_aside": {"jay": meaning}}
    made = ada("POST", json={"document": document}).json()
    assert plays_as(ada, made) == {"Jay": "At Drop: Drop again."}


def test_the_editor_shows_a_kept_card_as_it_plays_to_those_who_may_read_its_set(ada, kept):
    ada("POST", f"/{kept['id']}/link")  # Until then, the id of a release's set is also its link.
    cells = crew("finch", "Finch", text=AS_KEPT["Finch"])["cells"]
    own, strangers = (
        who.call("POST", "editor/preview", json={"cells": cells, "document": kept["id"]}).json()
        for who in (ada, Designer(ada.server, 1))
    )
    assert (own["mistakes"], own["catalogue"]["faces"][0]["plays_as"]) == ([], AS_KEPT["Finch"])
    assert strangers["mistakes"]
