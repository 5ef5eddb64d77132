import io
import json
import zipfile
from random import Random

import pytest

from tests.support.designing import Designer, crew, link_of
from tests.support.drawings import two_colours
from tests.support.wire import Client, play_out
from twisted_skies.app.api.workshop_jobs import prepare_deck
from twisted_skies.app.db import documents
from twisted_skies.app.db.connection import connect
from twisted_skies.app.protocol.limits import Limits, RequestRefused
from twisted_skies.table.history import archive
from twisted_skies.workshop.documents import Deck

pytestmark = pytest.mark.slow


def test_versions_are_kept_merged_restored_and_outlive_a_restart(serve, database):
    ada = Designer(serve(database))
    first = ada.begin(crew("a"))
    key, second = first["id"], ada.edit(first, rows=[crew("b")])
    third = ada.edit(second, rows=[crew("b", "Bram")])
    assert [each["number"] for each in third["versions"]] == [2, 1], "small edits share a version"
    crossed = ada.edit(second, rows=[crew("b", "Other tab"), crew("c")])
    ada.edit(crossed, removed=["a"])
    ada.server.kill()
    ada.server.start()
    assert [ada.names(f"{key}v{n}") for n in (1, 2, 3, 4)] == [
        ["a"], ["a", "Bram"], ["a", "Other tab", "c"], ["Other tab", "c"]
    ]  # fmt: skip
    restored = ada("POST", f"/{key}/restore", json={"version": 2}).json()
    assert (ada.names(key), restored["versions"][0]["note"]) == (["a", "Bram"], "Version 2 again")


def test_only_its_owner_changes_or_lists_a_set_and_deleting_takes_two_steps(serve, database):
    server = serve(database)
    ada, bram = Designer(server), Designer(server, 1)
    opened = ada.begin(crew("a"))
    key, link = opened["id"], link_of(opened)
    picture = ada("POST", f"/{key}/pictures", content=two_colours()).json()["picture"]
    ada.edit(opened, rows=[crew("a", picture=picture)])
    for method, path in (
        ("PATCH", ""),
        ("DELETE", ""),
        ("POST", "/restore"),
        ("POST", "/pictures"),
    ):
        assert bram(method, f"/{link}{path}", json={}).status_code == 403
        assert bram(method, f"/{key}{path}", json={}).status_code == 404
    assert (bram("GET", f"/{link}").json()["own"], bram("GET").json()["documents"]) == (False, [])
    copy = bram("POST", json={"copy": link}).json()["id"]

    assert ada("DELETE", f"/{key}?for_good").status_code == 409
    for who, own, left in ((ada, key, 200), (bram, copy, 404)):
        assert who("DELETE", f"/{own}").is_success and who("DELETE", f"/{own}?for_good").is_success
        assert server.call("GET", f"/api/pictures/{picture}").status_code == left
    assert (ada("GET", f"/{key}").status_code, ada("GET").json()["used_bytes"]) == (404, 0)


def test_a_set_with_pictures_opens_on_another_server(serve, tmp_path):
    ada, far = Designer(serve()), Designer(serve(tmp_path / "other.sqlite"))
    opened = ada.begin()
    picture = ada("POST", f"/{opened['id']}/pictures", content=two_colours()).json()["picture"]
    ada.edit(opened, rows=[crew("a", picture=picture, emblem="hand-bag"), crew("b", text="Hum.")])
    file = ada.call("POST", f"cards/{opened['id']}/output", json={"format": "zip"}).content
    assert f"pictures/{picture}" in zipfile.ZipFile(io.BytesIO(file)).namelist()
    same = ada("POST", "/upload?name=a.zip", content=file).json()
    assert same["changes"][opened["id"]]["names"] == {}

    kept = far("POST", "/upload?name=a.zip&keep=new", content=file).json()
    catalogue = far.call("GET", f"cards/{kept['id']}").json()
    assert far.server.call("GET", f"/api/pictures/{catalogue['faces'][0]['picture']}").is_success
    assert [*catalogue["emblems"]] == ["hand-bag"]
    assert far("GET").json()["documents"][0]["contents"]["unfinished"] == 1


def test_each_limit_of_a_device_is_told_and_nothing_is_lost(database):
    engine, limits = connect(database), Limits(decks_a_device=1, bytes_a_device=6000)
    key = "a" * documents.ID_LENGTH

    def save(revision, note="", key=key):
        deck = prepare_deck(Deck(name="Mine", text=f"# {revision}"))
        how = documents.Saving(key, "ada", revision, 0, note)
        return documents.save(engine, [(how, deck)], {}, limits)

    assert all(save(revision, "Good" * (revision == 1)) for revision in range(8))
    assert not save(7), "another change came first"
    with pytest.raises(RequestRefused, match="can keep 1 decks"):
        save(0, key="b" * documents.ID_LENGTH)
    with pytest.raises(RequestRefused, match="make room"):
        documents.add_pictures(engine, key, "ada", {"large.jpg": bytes(6000)}, limits)
    assert len(documents.opened(engine, key, "ada").versions) == 8
    assert documents.shelf(engine, "ada", limits).used_bytes < 1000


def test_a_lobby_starts_with_its_sets_as_they_now_are(server):
    ada = Designer(server)
    opened = ada.begin(crew("a"))
    settings = {"sets": [opened["id"], "imperial"]}
    host = Client(
        server, server.call("POST", "/api/tables", 0, json={"settings": settings}).json()["code"], 0
    )
    ada.edit(opened, rows=[crew("a", "Renamed")])
    assert host.ask({"type": "Start"}) is None
    assert ada.names(host.scene["cards"])[0] == "Renamed"


def test_a_try_out_is_played_to_its_end_replayed_and_verified(server):
    key = Designer(server).begin(crew("a"))["id"]
    code = server.call(
        "POST", "/api/editor/try", 0, json={"set": key, "card": "a"}, timeout=60
    ).json()["code"]
    ada = Client(server, code, 0)
    assert "Laid" not in json.dumps(ada.entries)
    assert ada.ask({"type": "SetPace", "pace": "instant"}) is None
    play_out([ada], Random(0))
    assert (
        archive.faults(archive.read(server.call("GET", f"/api/tables/{code}/game.json").content))
        == []
    )
