"""Edits reach the card that they were meant for, decks keep their cards, and versions stay."""

import re
from functools import partial
from itertools import count

import pytest

from tests.support.designing import Designer, crew, link_of
from tests.support.drawings import two_colours
from tests.support.serving import Server
from twisted_skies.app.api.workshop_jobs import prepare_deck
from twisted_skies.app.db import documents, versions
from twisted_skies.app.db.connection import connect
from twisted_skies.app.protocol.limits import Limits, RequestRefused
from twisted_skies.cards.decks import starters
from twisted_skies.cards.export import export
from twisted_skies.cards.files import built_in
from twisted_skies.workshop.documents import Deck

pytestmark = pytest.mark.slow

TEXT = "At Drop: draw a Manifest card."
STARTER = starters(["imperial-2"])[0]
WITH_WREN = re.sub(r"(?m)^1 .*", "1 Wren", STARTER, count=1)
_SEATS = count()


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("kept") / "games.sqlite")
    yield server
    server.kill()


@pytest.fixture
def ada(shared_server):
    return Designer(shared_server, next(_SEATS))


def rows(opened):
    return [
        (row["cells"].get("name"), row["cells"].get("text")) for row in opened["document"]["rows"]
    ]


def typed(key, **cells):
    return [{"key": key, "cells": cells}]


def upload(who, kept, *names):
    sheet = "Type,Name,Keywords,Tech rating\n" + "".join(f"Crew,{n},Doctor,2\n" for n in names)
    assert who("POST", f"/upload?name=a.csv&keep={kept['id']}", content=sheet).json()["id"]


def elsewhere_uploaded(who, kept):
    upload(who, kept, "Rook", "WREN")
    return [("Rook", None), ("WREN", TEXT)]


def elsewhere_uploaded_without_it(who, kept):
    upload(who, kept, "Rook")
    return [("Rook", None), ("Wren", TEXT)]


def elsewhere_removed(who, kept):
    who.edit(who.edit(kept, removed=["a"]), rows=[crew("c", "Cleo")], note="Later")
    return [("Rook", None), ("Cleo", None), ("Wren", TEXT)]


def elsewhere_removed_and_typed_again(who, kept):
    who.edit(who.edit(kept, removed=["a"]), rows=[crew("c", "Wren")])
    return [("Rook", None), ("Wren", TEXT)]


def elsewhere_restored(who, kept):
    who("POST", f"/{kept['id']}/restore", json={"version": 1})
    return [("Rook", None), ("Wren", TEXT)]


@pytest.mark.parametrize(
    "elsewhere",
    [
        elsewhere_uploaded,
        elsewhere_uploaded_without_it,
        elsewhere_removed,
        elsewhere_removed_and_typed_again,
        elsewhere_restored,
    ],
)
def test_an_edit_from_a_page_that_is_behind_reaches_its_card(ada, elsewhere):
    kept = ada.edit(ada.begin(crew("b", "Rook")), rows=[crew("a", "Wren")])
    expected = elsewhere(ada, kept)
    edited = ada.edit(kept, rows=typed("a", text=TEXT))
    assert (rows(edited), edited["check"]["mistakes"]) == (expected, {})


def test_an_edit_that_is_sent_again_does_not_undo_a_later_one(ada):
    kept = ada.begin(crew("a"))
    first = {"rows": typed("a", name="Laptop"), "editor": "laptop", "serial": 3}
    ada.edit(ada.edit(kept, **first), rows=typed("a", name="Phone"), editor="phone", serial=1)
    assert rows(ada.edit(kept, **first)) == [("Phone", None)]
    assert rows(ada.edit(kept, **first | {"serial": 4})) == [("Laptop", None)]


@pytest.mark.parametrize(
    "clash", [{"name": "rook"}, {"id": "Rook"}, {"keywords": "Alchemis"}], ids=str
)
def test_of_two_cards_that_clash_the_one_that_was_changed_is_refused(ada, clash):
    kept = ada.begin(crew("a", "Wren"), crew("c", "Cleo"), crew("b", "Rook", keywords="Alchemist"))
    kept = ada.edit(kept, rows=typed("a", **clash))
    assert [*kept["check"]["mistakes"]] == ["a"]
    kept = ada.edit(kept, rows=typed("b", text=TEXT), note="Still so")
    restored = ada("POST", f"/{kept['id']}/restore", json={"version": 2}).json()
    for each in (kept, restored, ada("POST", json={"copy": kept["id"]}).json()):
        assert ([*each["check"]["mistakes"]], ada.names(each["id"])) == (["a"], ["Cleo", "Rook"])


def judged(who, deck):
    deck = who.open(deck)["document"]
    return who.call(
        "POST", "decks", json={"sets": "+".join(deck["sets"]), "text": deck["text"]}
    ).json()


def rename(who, kept, key, *names):
    for name in names:
        kept = who.edit(kept, rows=typed(key, name=name))
    return kept


def loose(who):
    (deck,) = [each for each in who("GET").json()["documents"] if each["kind"] == "deck"]
    return [each["name"] for each in deck["contents"]["loose"] if each["row"]]


def test_a_deck_follows_a_card_through_all_that_is_typed_on_the_way_to_a_new_name(ada):
    kept = ada.begin(crew("a", "Wren"), crew("b", "Rook"))
    deck = ada.begin_deck(WITH_WREN, kept["id"], "imperial-2")
    before = judged(ada, deck)
    held = next(name for name in re.findall(r"(?m)^1 (.*)", WITH_WREN) if name != "Wren")
    kept = rename(ada, kept, "a", "Wre", "")
    assert loose(ada) == ["Wre"]
    kept = rename(ada, kept, "a", "Rook", held, f"{held} II", "7 Wrens x 2")
    rename(ada, kept, "b", held, f"{held} III")
    before["cards"]["7-wrens-x-2"] = before["cards"].pop("wren")
    assert (judged(ada, deck), before["problems"], loose(ada)) == (before, [], [])


def test_a_deck_follows_a_ship_a_swap_of_names_and_a_restored_version(ada):
    ship = {
        "type": "Ship",
        "name": "Gull",
        "crew_rating": "4",
        "tech_rating": "2",
        "victory_total": "9",
    }
    kept = ada.begin(crew("a", "Wren"), crew("b", "Rook"), {"key": "s", "cells": ship})
    text = "Deck: My deck\nShip: Gull\n# Wren is good\n2 Wren\n1 Rook\n"
    deck = ada.begin_deck(text, kept["id"])
    ada.edit(
        kept, rows=[*typed("a", name="Rook"), *typed("b", name="Wren"), *typed("s", name="7 Winds")]
    )
    assert (
        ada.open(deck)["document"]["text"]
        == "Deck: My deck\nShip: 7 Winds\n# Wren is good\n2 Rook\n1 Wren\n"
    )
    assert judged(ada, deck)["ship"] == "7-winds"
    ada("POST", f"/{kept['id']}/restore", json={"version": 1})
    assert ada.open(deck)["document"]["text"] == text


def test_a_deck_is_known_to_lack_a_removed_card_until_it_drops_that_card(ada):
    kept = ada.begin(crew("a", "Wren"))
    deck = ada.begin_deck(WITH_WREN, kept["id"], "imperial-2")
    ada.edit(kept, removed=["a"])
    ada.edit(ada.open(deck), text=f"{WITH_WREN}# A note\n")
    assert loose(ada) == ["Wren"]
    ada.edit(ada.open(deck), text=STARTER)
    assert loose(ada) == []


def exported(who, deck):
    return who.call("POST", "decks/export", json=who.open(deck)["document"]).content


def imported(who, data, query=""):
    return who.call("POST", f"decks/import{query}", content=data).json()


def test_a_deck_whose_set_is_deleted_for_good_is_opened_and_exported(ada):
    kept = ada.begin(crew("a", "Wren"))
    deck = ada.begin_deck(WITH_WREN, kept["id"], "imperial-2")
    ada("DELETE", f"/{kept['id']}")
    assert ada.open(deck)["missing_sets"] == []
    ada("DELETE", f"/{kept['id']}?for_good")
    assert ada.open(deck)["missing_sets"] == [kept["id"]]
    assert ada("GET").json()["documents"][0]["contents"]["sets"] == ["imperial-2"]
    assert b"\n1 Wren\n" in exported(ada, deck)


def test_an_exported_deck_is_imported_as_the_same_deck(ada):
    other, kept = ada.begin(crew("a", "Wren"), name="Other"), ada.begin(crew("a", "Wren"))
    deck = ada.begin_deck(WITH_WREN, other["id"], "imperial-2", "overgrowth")
    file = exported(ada, deck)
    assert not any(key.encode() in file for key in (other["id"], link_of(other)))
    ada.edit(other, name="Renamed")
    ada("DELETE", f"/{deck['id']}")
    assert imported(ada, file)["document"] == deck["document"]
    as_released = imported(ada, WITH_WREN.replace("\n", "\r\n").encode("utf-16"))
    assert judged(ada, as_released)["problems"] == []
    assert as_released["document"]["sets"][0] in (kept["id"], other["id"])


def test_a_deck_from_elsewhere_takes_the_set_of_that_name_or_keeps_the_name(ada):
    kept, bram = ada.begin(crew("a", "Wren")), Designer(ada.server, next(_SEATS))
    file = exported(ada, ada.begin_deck(WITH_WREN, kept["id"], "imperial-2"))
    lacking = imported(bram, file)
    assert lacking["document"]["sets"] == ["imperial-2"]
    assert "# Set: Mine [" in lacking["document"]["text"]
    his = bram.begin(crew("z", "Wren"))
    assert imported(bram, exported(bram, lacking))["document"]["sets"] == ["imperial-2", his["id"]]


@pytest.mark.parametrize(
    "data",
    [
        export(built_in("overgrowth"), ".xlsx"),
        export(built_in("overgrowth"), ".csv")[:3000],
        export(built_in("overgrowth"), ".toml")[:3000],
        two_colours(),
        b"Buy milk\n2 eggs\nHeavy Revolver\n",
        b"",
        b"Format: 2\nDeck: Newer\n",
        b"Deck: Long\n" + b"1 Heavy Revolver\n" * 400,
    ],
    ids=["xlsx", "csv", "toml", "picture", "notes", "empty", "newer", "long"],
)
def test_what_is_not_a_deck_is_refused_and_nothing_is_saved(ada, data):
    assert re.match("That file is not? a? ?deck list", imported(ada, data)["error"])
    assert ada("GET").json()["documents"] == []


def test_a_list_with_no_room_for_its_name_is_refused_and_not_cut_short(ada):
    deck = ada.begin_deck("1 Wren", "imperial-2")
    assert "at most 6,000 characters" in ada.edit(deck, text="#" * 5995)["error"]


@pytest.mark.parametrize("draft", [{"tech_rating": "many"}, {"copies": "0"}], ids=str)
def test_a_set_is_not_saved_as_a_file_that_would_lack_its_drafts(ada, draft):
    kept = ada.begin(crew("a"), {"key": "k", "cells": {"type": "Keyword", "name": "Bard"}})
    output = partial(ada.call, "POST", f"cards/{kept['id']}/output")
    assert output(json={"format": "toml"}).is_success
    ada.edit(kept, rows=[crew("b", "Draft", **draft)])
    assert output(json={"format": "toml"}).json()["reason"] == {
        "code": "would_lose_rows",
        "rows": 1,
    }
    assert "Draft" in output(json={"format": "csv"}).text


def test_no_note_is_dropped(ada):
    kept = ada.begin(crew("a"))
    for number in range(6):
        kept = ada.edit(kept, note=f"Note {number}")
    notes = [each["note"] for each in kept["versions"]]
    assert notes == ["Note 3, Note 4, Note 5", "Started, Note 0, Note 1, Note 2"]


def test_every_version_is_kept_until_there_is_no_room_and_then_the_owner_makes_some(database):
    engine, key, limits = (
        connect(database),
        "a" * documents.ID_LENGTH,
        Limits(bytes_a_device=18_000),
    )

    def save(revision):
        deck = prepare_deck(Deck(name="Mine", text=f"# {revision}"))
        return documents.save(
            engine, [(documents.Saving(key, "ada", revision, 0), deck)], {}, limits
        )

    with pytest.raises(RequestRefused, match="make room"):
        for revision in range(1000):
            assert save(revision)
    listed = versions.page(engine, key)
    while listed[-1].number > 1:
        listed += versions.page(engine, key, listed[-1].number)
    assert revision > 201 and [each.number for each in listed] == [*range(revision, 0, -1)]
    assert documents.shelf(engine, "ada", limits).used_bytes == sum(each.size for each in listed)
    assert versions.remove_some(engine, key, range(1, 11)) == 10 and save(revision)
    assert documents.opened(engine, key, "ada").first_version == 11


def test_deleting_versions_frees_only_the_pictures_that_nothing_else_shows(serve, database):
    ada = Designer(serve(database))
    kept, pictures = ada.begin(crew("a")), []
    path = f"/{kept['id']}"
    for zoom in (1, 2, 3):
        added = ada("POST", f"{path}/pictures?zoom={zoom}&x=0.4", content=two_colours())
        pictures.append(added.json()["picture"])
        kept = ada.edit(kept, rows=typed("a", picture=pictures[-1]), note="Kept")
        if zoom == 2:
            ada.call("POST", "tables", json={"settings": {"sets": [kept["id"], "imperial-2"]}})
    used = ada("GET").json()["used_bytes"]
    assert ada("DELETE", f"{path}/versions?first=1&last=4").status_code == 409
    stranger = Designer(ada.server, 1)
    assert stranger("DELETE", f"/{link_of(kept)}/versions?first=1&last=1").status_code == 403
    assert stranger("GET", f"{path}/versions?before=3").status_code == 404
    assert [each["number"] for each in ada("GET", f"{path}/versions?before=3").json()] == [2, 1]
    left = ada("DELETE", f"{path}/versions?first=2&last=3").json()
    assert [each["number"] for each in left["versions"]] == [4, 1]
    assert [ada.call("GET", f"pictures/{each}").status_code for each in pictures] == [404, 200, 200]
    assert ada("GET").json()["used_bytes"] < used
    assert rows(ada.edit(kept, rows=typed("a", text=TEXT))) == [("a", TEXT)]
