"""Where it turned: the moments that decided a game, and only advice that differs."""

from functools import cache

import pytest

from tests.support.modes import finished
from twisted_skies.cards.files import built_in
from twisted_skies.engine import events as ev
from twisted_skies.modes import debrief
from twisted_skies.table.history import archive
from twisted_skies.table.model.record import Settings
from twisted_skies.table.play import lobby


@cache
def played(seed):
    table = lobby.open_table(built_in(), Settings(pace="instant"), "ada", "Ada", 0.0)
    table.take_seed(str(seed))
    lobby.start(table)
    finished(table)
    return archive.file_of(table, table.unstored)


def turns_of(file):
    turns = [[]]
    for entry in file.entries:
        turns += [[]] * isinstance(entry, ev.TurnBegan)
        turns[-1].append(entry)
    return turns[1:]


def of_kind(entries, kind):
    return [each for each in entries if isinstance(each, kind)]


def first_game(wanted):
    """The first seeded game of which this finds something, and what it finds."""
    return next((played(s), found) for s in range(40) if (found := wanted(turns_of(played(s)))))


def test_a_game_that_came_down_to_a_roll_shows_it_to_the_winner_and_the_losers():
    file, rolls = first_game(lambda turns: of_kind(turns[-1], ev.CombatSettled))
    for seat in range(4):
        assert of_kind(debrief.moments(file, seat)[-1].entries, ev.CombatSettled) == rolls


def test_an_emperor_won_in_a_rivals_turn_is_a_moment():
    def taken(turns):
        return [
            (number, move)
            for number, turn in enumerate(turns)
            if any(roll.purpose == "emperor" for roll in of_kind(turn, ev.Rolled))
            for move in of_kind(turn, ev.Moved)
            if move.why == "search" and move.card.startswith("the-emperor")
            if move.target.seat != turn[0].seat
        ][-1:]

    file, [(turn, move)] = first_game(taken)
    moments = {each.turn: each for each in debrief.moments(file, move.target.seat)}
    assert move in moments[turn].entries


@pytest.mark.long
def test_advice_is_never_what_the_player_did():
    advised = 0
    for file, seat in ((played(seed), seat) for seed in range(3) for seat in range(4)):
        for moment in debrief.moments(file, seat):
            turn = turns_of(file)[moment.turn]
            did = {move.card for move in of_kind(turn, ev.Moved) if move.why == "drop"}
            did |= {attempt.mission for attempt in of_kind(turn, ev.AttemptBegan)}
            advice = {*moment.would_drop, *moment.would_attempt}
            assert not advice & did
            advised += bool(advice)
    assert advised
