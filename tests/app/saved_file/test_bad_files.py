"""Whatever is in a file, it is opened or it is refused with the cause."""

import base64
import io
import json
import zipfile
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image

from tests.support.places import ADA, altered, dealt, parts_of, zipped
from twisted_skies.app.protocol.limits import Rate
from twisted_skies.app.protocol.saved_file import LIMITS
from twisted_skies.app.saved_file import opening
from twisted_skies.cards.files import built_in
from twisted_skies.cards.io import pictures, prepared_pictures
from twisted_skies.engine.host import hosting
from twisted_skies.engine.rules.turn import BeginGame
from twisted_skies.refusals import RefusalError

SAMPLES = Path(__file__).parents[2] / "samples"
FILE = (SAMPLES / "everything-1.zip").read_bytes()
PARTS = parts_of(FILE)
PICTURE = next(name for name in PARTS if name.startswith("pictures/"))


def refusal(file):
    with pytest.raises(RefusalError) as raised:
        opening.read(file, 2e9, False)
    return str(raised.value)


def setting(path, value):
    def change(node):
        *within, last = (int(key) if key.isdigit() else key for key in path.split("."))
        for key in within:
            node = node[key]
        node[last] = value

    return change


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "not a file that"),
        ((SAMPLES / "game-file-1.json").read_bytes(), "not a file that"),
        ((SAMPLES / "card-set-with-pictures-1.zip").read_bytes(), "not a file that"),
        (FILE[: len(FILE) // 2], "cut short"),
        (FILE[:200] + bytes(50) + FILE[250:], "cut short or altered"),
        (zipped({"twisted-skies.json": "{}"}, zipfile.ZIP_BZIP2), "packed in an unknown way"),
        (zipped({"twisted-skies.json": '{"twisted_skies_everything": 2}'}), "in format 2"),
        (zipped(PARTS | {"log.json": "[" * 100_000}), "In log.json"),
        (zipped({k: v for k, v in PARTS.items() if k != PICTURE}), f"{PICTURE}: it is missing"),
        (zipped(PARTS | {"games/2.json": PARTS["games/1.json"]}), "two games have one code"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_foreign_newer_or_broken_file_is_refused_with_the_cause(file, cause):
    assert cause in refusal(file)


LONG_CHAT = {"type": "Said", "seat": 0, "name": "Ada", "text": "a" * 1000}
ENDLESS = [{"type": "Rewound", "entries": 0}] * 2000


@pytest.mark.parametrize(
    ("part", "path", "value", "cause"),
    [
        ("games/", "record.format", 9, "stored in format 9"),
        ("games/", "record.game", "", "not been dealt"),
        ("games/", "record.game", "AAAA", "In games/1.json"),
        ("games/", "record.code", "../x", "not a table's"),
        ("games/", "record.serials", 10**12, "a number is larger"),
        ("games/", "record.settings.seats", 5, "wrong number of chairs"),
        ("games/", "record.settings.bot", "none", "no such bot"),
        ("games/", "record.chairs.0.owner", "", "not one of the player's games"),
        ("games/", "record.chairs.0.name", "A" * 500, "name is too long"),
        ("games/", "record.answers", {"7": []}, "a seat that it does not have"),
        ("games/", "record.checkpoints", {"0": {"game": "AAAA", "entries": 0}}, "In games/1"),
        ("games/", "updated", 1e300, "$.updated"),
        ("games/", "pages.0", [], "is empty"),
        ("games/", "pages.0", [{"type": "Nothing"}], "Invalid value 'Nothing'"),
        ("games/", "pages.0", [LONG_CHAT], "chat is too long"),
        ("games/", "pages.0", [{"type": "Rewound", "entries": -5}], "goes outside its log"),
        ("games/", "pages.0", ENDLESS, "too much of it has been taken back"),
        ("games/", "pages.0", [{"type": "TakenBack", "seat": 10**9}], "number in its log"),
        ("cards/", "cards.0.id", "a.b", "can't be a card's id"),
        ("cards/", "cards.0.copies", 100, "<= 99"),
        ("cards/", "cards.0.flavour", "a\x00b", "control character"),
        ("cards/", "cards.0.faction", "a|b", "can't be a keyword or a faction"),
        ("cards/", "cards.0.origin", "a" * 5000, "a text is longer"),
        ("cards/", "powers", ["one"], "two powers"),
        ("documents/1", "document.format", 2, "kept in format 2"),
        ("documents/1", "check.format", 3, "kept in format 3"),
        ("documents/1", "check.ids.Pike", "nothing", "rows and cards differ"),
        ("documents/1", "document.rows.1.key", "Pike", "two rows have one key"),
        ("documents/1", "document.rows.0.cells.text", "a" * 2001, "length <= 2000"),
        ("documents/1", "cards", None, "not a whole set"),
        ("documents/1", "note", "a\x00", "control character"),
        ("documents/1", "cards.cards.0.effects", [{"do": "draw", "deck": "manifest"}], "say when"),
        ("twisted", "documents.0.versions", [1, 1], "out of order"),
        ("twisted", "games", 10**9, "at most 5,000 games"),
        ("log", "format", 2, "The log is kept in format 2"),
        ("log", "totals.games", -1, "below nought"),
        ("log", "games.0.ended", 1e300, "a number is larger"),
        ("log", "voyages.first.stars", 9, "too many stars"),
    ],
    ids=lambda each: each[:30] if isinstance(each, str) else "",
)
def test_a_bad_record_or_card_is_refused_with_the_cause(part, path, value, cause):
    assert cause in refusal(altered(FILE, part, setting(path, value)))


@pytest.mark.parametrize(
    ("forge", "cause"),
    [
        (lambda state: state.change_seat(1, skips=10**15), "a number is larger"),
        (lambda state: setattr(state, "direction", 0), "no direction"),
        (lambda state: state.steps.append(replace(state.steps[-1], seat=5)), "waits for nobody"),
        (lambda state: state.steps.extend(state.steps * 9000), "a list is longer"),
        (lambda state: state.hands.append(state.hands.pop()[1:]), "cards don't match"),
    ],
)
def test_a_forged_position_is_refused_before_any_of_it_is_played(forge, cause):
    game = dealt(ADA).game
    forge(hosting.state_of(game))
    packed = base64.b64encode(hosting.pack(game)).decode()
    assert cause in refusal(altered(FILE, "games/", setting("record.game", packed)))


def test_a_position_that_would_run_without_end_stops_with_an_error(monkeypatch):
    game = dealt(ADA).game
    monkeypatch.setattr(BeginGame, "run", lambda step, state: state.push(step))
    hosting.state_of(game).push(BeginGame())
    with pytest.raises(RuntimeError, match="runs on and on"):
        hosting.unpack(hosting.pack(game), built_in())


def test_a_record_of_an_earlier_format_is_upgraded_as_a_stored_one_is():
    def as_format_2(game):
        game["record"]["format"] = 2
        game["record"]["chairs"][0]["preferences"] = {"stops": ["roll"]}

    read = opening.read(altered(FILE, "games/1", as_format_2), 2e9, False)
    record = msgspec.msgpack.decode(read.games[0].change.record)
    assert (record["format"], record["chairs"][0]["preferences"]["asks"]) == (3, "listed")


@pytest.mark.parametrize("limit", LIMITS)
def test_every_limit_is_named_when_it_is_passed(place, limit, monkeypatch):
    monkeypatch.setitem(LIMITS, limit, 0)
    assert place().open(FILE)["reason"]["limit"] == limit


def test_a_bomb_is_not_unpacked_whether_or_not_it_tells_its_size():
    bomb = zipped({"twisted-skies.json": bytes(LIMITS["part"] + 1)})
    assert "larger than 50 MB" in refusal(bomb)
    lying = bomb.replace((LIMITS["part"] + 1).to_bytes(4, "little"), (9).to_bytes(4, "little"))
    assert "cut short or altered" in refusal(lying)


def jpeg(size=(58, 36), **options):
    packed = io.BytesIO()
    Image.new("RGB", size).save(packed, "JPEG", **options)
    return packed.getvalue()


def with_picture(data):
    name = pictures.name_of(data)
    file = zipped(PARTS | {f"pictures/{name}": data})
    return altered(file, "twisted", setting("documents.0.pictures", [name]))


@pytest.mark.parametrize("pillow", [True, False])
def test_a_picture_must_be_as_the_workshop_makes_them_with_pillow_or_without(pillow, monkeypatch):
    monkeypatch.setattr(prepared_pictures, "find_spec", lambda _: pillow)
    assert [*opening.read(with_picture(jpeg()), 2e9, False).pictures.values()] == [jpeg()]
    assert "not that of its contents" in refusal(zipped(PARTS | {PICTURE: jpeg()}))
    assert "not within 1160 by 720" in refusal(with_picture(jpeg((1200, 8))))
    for bad in (b"<svg/>", jpeg(comment="<script>"), jpeg() + jpeg(), jpeg()[:30] + b"\xff\xd9"):
        assert "not a plain JPEG" in refusal(with_picture(bad))


def leaves(node, path=()):
    inside = (
        node.items()
        if isinstance(node, dict)
        else enumerate(node)
        if isinstance(node, list)
        else ()
    )
    yield ".".join(path)
    for key, each in inside:
        yield from leaves(each, (*path, str(key)))


def test_whatever_is_changed_in_a_file_the_pages_still_answer(place):
    server, random, opened = place(), Random(1), 0
    odd = [None, "", "x", "\x00", -1, 0, 7, 10**30, [], {}, True]
    small = {n: p for n, p in PARTS.items() if not n.startswith(("pictures", "cards"))}
    for seat in range(20):
        name = random.choice(sorted(small))
        document = json.loads(small[name])
        paths = [each for each in leaves(document) if each and not each.startswith("pages.")]
        path = random.choice([each for each in paths if "memories" not in each])
        setting(path, random.choice(odd))(document)
        opened += "reason" not in server.open(zipped(PARTS | {name: json.dumps(document)}), seat)
        for page in ("tables", "log", "documents", "campaign"):
            assert server.call("GET", f"/api/{page}", seat).status_code == 200
    assert 0 < opened < 20


def test_files_are_rationed(place):
    server = place(saved_files=Rate(1, 0))
    assert server.open(b"")["reason"]["code"] == "not_a_saved_file"
    assert server.open(FILE)["reason"]["code"] == "too_many_files"
