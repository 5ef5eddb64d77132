"""Watching a table shows that game's cards and no more. Only a set's link opens the set."""

import json
import re

import pytest
from websockets.sync.client import connect

from tests.compatibility.test_stored_formats import finish_and_rematch, restored
from tests.support.designing import Designer, crew, link_of
from tests.support.serving import Server
from tests.support.wire import Client
from twisted_skies.cards.decks import starters

pytestmark = pytest.mark.slow

DRAFT = {"key": "draft", "cells": {"type": "Crew", "name": "Secret draft"}}
ADA, BRAM, WATCHER = 0, 1, 7


def keys_in(*seen):
    """Whatever could be tried as the key of a set, whole or cut to an id's length."""
    words = set(re.findall(r"[0-9a-fxv]{20,}", json.dumps(seen)))
    return words | {word[:20] for word in words}


def all_that_a_key_gives(who, key):
    club = who.call("POST", "clubs", json={"name": "Mine", "founder": "Me"}).json()
    settings = {"sets": [key, "imperial-2"]}
    set_up = {"type": "SetUpClub", "name": "Mine", "settings": settings}
    deck = who.begin_deck("", key)
    answers = [
        who("GET", f"/{key}"),
        who("GET", f"/{key}v1"),
        who("POST", json={"copy": key}),
        who("POST", f"/upload?name=a.csv&like={key}", content=b"Type,Name\nInterrupt,A\n"),
        who("POST", "/move-in", json={"uploads": [key]}),
        who.call("GET", f"cards/{key}"),
        who.call("POST", f"cards/{key}/output", json={"format": "csv"}),
        who.call("GET", f"cards/imperial-2/changes/{key}"),
        who.call("POST", "decks", json={"sets": key, "text": "1 Secret late"}),
        who.call("PATCH", f"clubs/{club['id']}", json=set_up),
        Designer(who.server, None)("GET", f"/{link_of(deck)}"),
    ]
    said = [each.text for each in answers]
    table = who.call("POST", "tables", json={"settings": settings, "start": True})
    if table.is_success:
        said.append(Client(who.server, table.json()["code"], who.seat).scene)
    further = {each for each in keys_in(said) if len(each) > 20}
    further |= {each["id"] for each in who("GET").json()["documents"]}
    who.call("PATCH", f"clubs/{club['id']}", json={"type": "DropMember", "member": 1})
    return json.dumps([said, *(who.call("GET", f"cards/{each}").text for each in further)])


def lobby(who, *sets, **settings):
    wanted = {"name": "Host", "settings": {"sets": [*sets, "imperial-2"], **settings}}
    return Client(who.server, who.call("POST", "tables", json=wanted).json()["code"], who.seat)


def own_cards(who, scene):
    return [name for name in who.names(scene["cards"]) if name in ("Wren", "Secret later")]


def test_nothing_that_a_watcher_is_shown_gives_more_than_that_games_cards(serve, database):
    server = serve(database)
    ada, watcher = Designer(server), Designer(server, WATCHER)
    kept = ada.begin(crew("a", "Wren"), DRAFT)
    table = lobby(ada, kept["id"])
    by_its_link = lobby(Designer(server, BRAM))
    assert (
        by_its_link.ask({"type": "SetOption", "name": "sets", "value": link_of(kept), "on": True})
        is None
    )
    trying = {"set": kept["id"], "card": "wren", "back": f"workshop/{kept['id']}?card=a"}
    codes = [table.scene["code"], by_its_link.scene["code"]]
    codes.append(ada.call("POST", "editor/try", json=trying).json()["code"])
    scenes = [Client(server, code).scene for code in codes]
    ada.edit(kept, rows=[crew("b", "Secret later")], note="Secret note")

    assert all(own_cards(watcher, scene) == ["Wren"] for scene in scenes)
    shown = keys_in([[each["settings"], each["scenario"]] for each in scenes])
    assert not keys_in(scenes) & {kept["id"], link_of(kept)}
    for key in {*shown, kept["id"]}:
        assert not re.search("Secret (draft|later|note)", all_that_a_key_gives(watcher, key)), key
    by_the_link = all_that_a_key_gives(watcher, link_of(kept))
    assert all(f"Secret {each}" in by_the_link for each in ("draft", "later", "note"))
    back = re.fullmatch(r"workshop/(\w+)\?card=a", scenes[2]["scenario"]["back"])
    assert ada("GET", f"/{back[1]}").json()["id"] == kept["id"]


def test_an_id_can_be_neither_tested_nor_tried_nor_ticked_by_a_stranger(server):
    kept, watcher = Designer(server).begin(crew("a")), Designer(server, WATCHER)
    with connect(f"{server.url.replace('http', 'ws')}/api/lab/socket", proxy=None) as socket:
        socket.send(json.dumps({"sets": kept["id"], "games": 20}))
        assert "no such set" in json.loads(socket.recv(20))["error"]
    tried = watcher.call("POST", "editor/try", json={"set": kept["id"], "card": "a"})
    assert tried.json()["reason"]["code"] == "unknown_set"
    ticking = {"type": "SetOption", "name": "sets", "value": kept["id"], "on": True}
    assert "no such set" in lobby(watcher).ask(ticking)


def test_a_link_works_until_it_is_replaced_or_its_set_removed(server):
    ada, bram = Designer(server), Designer(server, BRAM)
    kept = ada.begin(crew("a"))
    seen = bram("GET", f"/{link_of(kept)}")
    assert seen.json()["document"] == kept["document"] and kept["id"] not in seen.text
    assert bram("POST", f"/{link_of(kept)}/link").status_code == 403
    new = link_of(ada("POST", f"/{kept['id']}/link").json())
    assert [bram("GET", f"/{key}").status_code for key in (link_of(kept), new)] == [404, 200]
    ada("DELETE", f"/{kept['id']}")
    assert (bram("GET", f"/{new}").status_code, ada.names(kept["id"])) == (404, ["a"])
    assert not bram.call("GET", f"cards/{new}").is_success


def test_a_new_host_mixes_and_starts_with_the_cards_that_the_table_had(server):
    ada = Designer(server)
    kept = ada.begin(crew("a", "Wren"))
    host = lobby(ada, kept["id"])
    bram = Client(server, host.scene["code"], BRAM)
    assert bram.ask({"type": "Sit", "name": "Bram"}) is None
    assert host.ask({"type": "Unseat", "seat": 0}) is None
    ada.edit(kept, rows=[crew("b", "Secret later")])
    bram.catch_up()
    assert (
        bram.ask({"type": "SetOption", "name": "sets", "value": "overgrowth-2", "on": True}) is None
    )
    assert bram.ask({"type": "Start"}) is None
    assert own_cards(Designer(server, BRAM), bram.scene) == ["Wren"]


def test_a_host_ticks_and_unticks_a_set_by_its_id(server):
    ada = Designer(server)
    kept, host = ada.begin(crew("a", "Wren")), lobby(ada)
    option = {"type": "SetOption", "name": "sets", "value": kept["id"]}
    for on, sets in ((True, 2), (True, 2), (False, 1)):
        assert host.ask(option | {"on": on}) is None
        assert len(host.scene["settings"]["sets"]) == sets
        kept = ada.edit(kept, rows=[crew(f"new{kept['revision']}")])


def test_a_guest_builds_a_deck_and_watchers_see_only_the_cards_of_the_two_decks(server):
    ada, bram = Designer(server), Designer(server, BRAM)
    kept = ada.begin(crew("a", "Wren"), crew("b", "Secret later"))
    host = lobby(ada, kept["id"], "overgrowth-2", variant="retribution")
    guest = Client(server, host.scene["code"], BRAM)
    guest.ask({"type": "Sit", "name": "Bram"})
    text = re.sub(r"(?m)^1 .*", "1 Wren", starters(["imperial-2"])[0], count=1)
    sets = bram.begin_deck(text, *guest.scene["settings"]["sets"])["document"]["sets"]
    assert (
        bram.call("POST", "decks", json={"sets": "+".join(sets), "text": text}).json()["problems"]
        == []
    )
    assert guest.ask({"type": "ChooseDeck", "seat": 1, "deck": text}) is None
    host.catch_up()
    assert host.ask({"type": "Start"}) is None
    scene = Client(server, host.scene["code"]).scene
    assert scene["settings"]["sets"] == [scene["cards"]]
    assert own_cards(bram, scene) == ["Wren"]


def test_a_shared_deck_gives_its_sets_cards_but_not_the_set(server):
    ada, bram = Designer(server), Designer(server, BRAM)
    kept = ada.begin(crew("a", "Wren"), DRAFT)
    deck = ada.begin_deck("1 Wren", kept["id"])
    copy = bram("POST", json={"copy": link_of(deck)}).json()
    for each in (kept, deck):
        ada("POST", f"/{each['id']}/link")
    (key,) = copy["document"]["sets"]
    assert bram.names(key) == ["Wren"]
    assert (
        "Secret draft" not in bram.call("POST", f"cards/{key}/output", json={"format": "csv"}).text
    )
    assert bram("GET", f"/{key[:20]}").status_code == 404


def club_of(organiser, member, *sets):
    club = organiser.call("POST", "clubs", json={"name": "Club", "founder": "Organiser"}).json()
    member.call("PATCH", f"clubs/{link_of(club)}", json={"type": "JoinClub", "name": "Member"})
    set_up = {"type": "SetUpClub", "name": "Club", "settings": {"sets": [*sets, "imperial-2"]}}
    return organiser.call("PATCH", f"clubs/{club['id']}", json=set_up).json()


def at_a_new_table(who, club):
    code = who.call("POST", f"clubs/{club['id']}/tables").json()["code"]
    host = Client(who.server, code, who.seat)
    assert host.ask({"type": "Start"}) is None
    return own_cards(who, host.scene)


def test_a_club_follows_a_set_only_if_its_designer_chose_it(server):
    ada, bram = Designer(server), Designer(server, BRAM)
    kept = ada.begin(crew("a", "Wren"))
    hers = club_of(ada, bram, kept["id"])
    his = club_of(bram, ada, hers["settings"]["sets"][0])
    ada.edit(kept, rows=[crew("b", "Secret later")])
    assert not keys_in(hers) & {kept["id"], link_of(kept)}
    assert at_a_new_table(bram, hers) == ["Wren", "Secret later"]
    assert at_a_new_table(bram, his) == ["Wren"]
    ada("DELETE", f"/{kept['id']}")
    assert at_a_new_table(bram, hers) == ["Wren"]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """Each of Ada's sets has the card Wren, and is named for where it was shown."""
    path = restored("database-5-shown-sets.sql.xz", tmp_path_factory.mktemp("old"))[0]
    server = Server(path)
    yield server
    server.kill()


def by_name(who):
    return {each["name"]: each for each in who("GET").json()["documents"]}


def test_a_released_link_still_works_only_if_it_was_never_shown(upgraded):
    ada, watcher = Designer(upgraded), Designer(upgraded, WATCHER)
    sets = by_name(ada)
    for name in ("Lobby", "Game", "Club", "Try-out", "Unticked"):
        kept = sets[name]
        assert kept["link_withdrawn"] and ada.open(kept)["link_withdrawn"], name
        assert watcher("GET", f"/{kept['id']}").status_code == 404
        assert watcher("GET", f"/{link_of(kept)}").json()["link_withdrawn"] is False
    assert not ada("DELETE", f"/{sets['Game']['id']}/link-notice").json()["link_withdrawn"]
    for name in ("Never shown", "Shared deck"):
        assert not sets[name]["link_withdrawn"]
        assert watcher("GET", f"/{sets[name]['id']}").json()["document"]["name"] == name
    key = sets["Never shown"]["id"]
    assert key not in json.dumps(lobby(ada, key).scene)
    assert watcher("GET", f"/{key}").is_success


def test_a_released_lobby_club_and_guests_deck_keep_their_cards(upgraded):
    ada, bram = Designer(upgraded), Designer(upgraded, BRAM)
    for name in ("Lobby", "Club"):
        ada.edit(ada.open(by_name(ada)[name]), rows=[crew("b", "Secret later")])
    assert bram.names(by_name(bram)["Guest's deck"]["contents"]["sets"][0]) == ["Wren"]
    (club,) = bram.call("GET", "clubs").json()
    assert at_a_new_table(bram, club) == ["Wren", "Secret later"]
    (code,) = [
        t["code"] for t in bram.call("GET", "tables").json() if t["names"] == ["Ada", "Bram"]
    ]
    assert Client(upgraded, code, ADA).ask({"type": "Unseat", "seat": 0}) is None
    host = Client(upgraded, code, BRAM)
    assert (
        host.ask({"type": "SetOption", "name": "sets", "value": "overgrowth-2", "on": True}) is None
    )
    assert host.ask({"type": "Start"}) is None
    assert own_cards(bram, host.scene) == ["Wren"]


def test_a_released_game_with_a_set_is_finished_rematched_and_downloaded(upgraded):
    ada = Designer(upgraded)
    kept = by_name(ada)["Game"]
    ada.edit(ada.open(kept), rows=[crew("b", "Secret later")])
    tables = (Client(upgraded, each["code"], ADA) for each in ada.call("GET", "tables").json())
    game = next(each for each in tables if kept["id"] in each.scene["settings"]["sets"])
    assert game.ask({"type": "SetPace", "pace": "instant"}) is None
    finish_and_rematch(upgraded, [game])
    assert own_cards(ada, Client(upgraded, game.scene["rematch"]).scene) == ["Wren"]
    file = upgraded.call("GET", f"/api/tables/{game.scene['code']}/game.json").text
    assert "Wren" in file and not any(each in file for each in ("Secret", link_of(kept)))
