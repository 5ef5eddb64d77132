"""A downloaded game that has been tampered with, and replaying one a stretch at a time."""

import gzip
import json
from pathlib import Path

import pytest

from twisted_skies.app.api import jobs
from twisted_skies.table.history import archive

DATA = (Path(__file__).parents[1] / "samples" / "game-file-1.json").read_bytes()


def edited(change):
    document = json.loads(DATA)
    change(document)
    return json.dumps(document).encode()


def last(document, kind):
    return [each for each in document["entries"] if each["type"] == kind][-1]


def another_winner(document):
    last(document, "GameEnded")["winner"] ^= 1


def another_die(document):
    roll = last(document, "CombatSettled")["scores"][0]["roll"]
    roll["die"] = roll["die"] % 6 + 1


@pytest.mark.parametrize(
    ("change", "fault"), [(another_winner, "had not won"), (another_die, "was not rolled")]
)
def test_an_edited_result_is_not_fair(change, fault):
    (found,) = archive.faults(archive.read(edited(change)))
    assert fault in str(found)


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [("names", [], "a name and a Ship"), ("ships", ["heavy-revolver"] * 2, "not one of its Ships")],
)
def test_a_file_with_impossible_seats_is_refused(field, value, reason):
    def change(document):
        document.update({"names": ["Ada", "Bram"], "ships": document["ships"][:2], field: value})

    with pytest.raises(ValueError, match=reason):
        archive.read(edited(change))


@pytest.mark.parametrize("wanted", [range(3), range(40, 45), range(9999, 10_000)])
def test_a_stretch_of_a_replay_is_that_part_of_the_whole(wanted):
    whole, part = (
        json.loads(gzip.decompress(jobs.review_uploaded(DATA, *each))) for each in ((), (wanted,))
    )
    assert part == whole | {"frames": whole["frames"][wanted.start : wanted.stop]}
    assert whole["steps"] == len(whole["frames"])
