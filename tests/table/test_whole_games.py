from functools import cache
from hashlib import sha256

import msgspec
import pytest
from msgspec.structs import replace

from tests.support.company import Company, last_frame
from twisted_skies.cards.files import built_in
from twisted_skies.engine import events as ev
from twisted_skies.table.history import archive, review
from twisted_skies.table.model import intents, log
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.table import Table


@cache
def finished(seed):
    """A game with take-backs in it, the table being stored and read back after every move."""
    company = Company(
        1 + seed % 3, seed=str(seed), settings={"seats": 3 + seed % 2}, cards=built_in("imperial")
    )

    def restart():
        company.table = Table(
            Table.read(company.table.write()), built_in("imperial"), company.table.now
        )

    return company.play_out(seed, restart)


def file_of(company):
    return archive.read(msgspec.json.encode(archive.file_of(company.table, company.log)))


@pytest.mark.parametrize("seed", range(4))
def test_a_game_verifies_and_its_replay_ends_where_it_did(seed):
    company = finished(seed)
    file = file_of(company)
    last, real = last_frame(file), company.scene(0).view
    assert archive.faults(file) == []
    assert (last.view.seats, last.view.piles, last.view.mission_rows) == (
        real.seats,
        real.piles,
        real.mission_rows,
    )
    assert [list(hand) for hand in last.hands] == [
        seat["hand"] for seat in company.position["seats"]
    ]


def test_those_games_included_take_backs():
    assert any(finished(seed).told(log.TakenBack) for seed in range(4))


def test_the_hash_shown_from_the_start_is_that_of_the_seed_shown_at_the_end():

    start, end = Company(2, seed="1").scene(0), finished(1).scene(0)
    assert (start.seed, start.commitment) == (None, sha256(end.seed.encode()).hexdigest())


@pytest.mark.parametrize(
    ("kind", "forge", "fault"),
    [
        (ev.Rolled, lambda roll: replace(roll, die=roll.die % 6 + 1), "The roll"),
        (ev.Rolled, lambda roll: replace(roll, tick=None), "The roll"),
        (
            ev.Ordered,
            lambda shuffle: replace(shuffle, order=shuffle.order[::-1]),
            "not what the seed gives",
        ),
    ],
)
def test_a_forged_roll_or_shuffle_is_found(kind, forge, fault):
    file = file_of(finished(1))
    index = next(n for n, entry in enumerate(file.entries) if isinstance(entry, kind))
    file.entries[index] = forge(file.entries[index])
    assert fault in str(archive.faults(file)[0])


def test_a_card_dealt_from_under_the_top_is_found():
    file = file_of(finished(1))
    first, second = [n for n, entry in enumerate(file.entries) if isinstance(entry, ev.Seen)][:2]
    file.entries[first], file.entries[second] = file.entries[second], file.entries[first]
    assert "was not on top" in str(archive.faults(file)[0])


def test_another_seed_or_half_a_game_is_found():
    file = file_of(finished(1))
    assert "seed is not the one" in str(archive.faults(replace(file, seed="other"))[0])
    assert "whole game" in str(archive.faults(replace(file, entries=file.entries[:200]))[0])


def test_a_game_under_way_cannot_be_downloaded():
    with pytest.raises(Refused, match="once it is over"):
        archive.file_of(Company(2).table, [])


@pytest.mark.parametrize("seed", range(4))
def test_the_story_leaves_out_what_was_taken_back(seed):
    story = review.story(file_of(finished(seed)))
    assert story.rounds == sorted(story.rounds)
    assert all(tally.points == sorted(tally.points) for tally in story.tallies)


def test_the_story_adds_up():
    company = Company(1, seed="story", cards=built_in("imperial"))
    company.send(0, intents.SetAway(away=True))
    story = review.story(file_of(company))
    points = [seat["victory_points"] for seat in company.position["seats"]]
    assert [tally.points[-1] for tally in story.tallies] == points
    assert sum(sum(tally.dice) for tally in story.tallies) == len(company.told(ev.Rolled))
    assert sum(tally.trades for tally in story.tallies) == 2 * len(company.told(ev.Traded)) > 0
    aided = [began for began in company.told(ev.AttemptBegan) if began.aid]
    assert sum(tally.aided for tally in story.tallies) == len(aided) > 0
    scoring = [point for point in story.turning_points if point.took_lead]
    assert scoring
    for point in scoring:
        line = story.tallies[point.seat].points
        rises = [at for at in range(1, len(line)) if line[at] > line[at - 1]]
        assert point.round in [story.rounds[at] for at in rises]
