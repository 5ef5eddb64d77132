from collections import Counter

import pytest

from tests.support.marks import few_when_quick
from tests.support.modes import run
from twisted_skies.engine.actions import PASS
from twisted_skies.modes.puzzles import book, finding, search
from twisted_skies.table.model.record import Chair

BOOK = book.book()


def test_there_are_at_least_fifty_of_three_grades_the_easiest_first():
    grades = Counter(each.grade for each in BOOK.values())
    assert (list(grades), grades.total() >= 50) == (["easy", "medium", "hard"], True)


@pytest.mark.parametrize("key", few_when_quick(BOOK, 5))
def test_each_needs_no_luck_is_not_obvious_and_is_won_at_a_table(key):
    puzzle = BOOK[key]
    assert search.needs_no_luck(puzzle.position, puzzle.total, puzzle.solution)
    assert not finding.is_obvious(search.start(puzzle.position, puzzle.total))
    table = book.open_table(puzzle, 1, Chair("Ada", "ada"), 0.0)
    game = table.game
    for action in puzzle.solution:
        game = search.after(game, action)
    assert (game.winner, table.owners) == (0, frozenset())
    assert len([*search.told(puzzle)]) >= 2


def test_a_line_that_needs_a_roll_or_a_draw_is_not_taken_for_a_solution():
    you = {"ship": "the-vigil", "crew": [{"card": "brother-cudgel"}]}
    position = {
        "phase": "first_drop",
        "missions": ["rescue-a-cat-from-the-stratosphere"],
        "catalyst_discard": [],
        "catalyst_deck": ["relight-the-beacon"],
        "seats": [{**you, "completed": []}, {"ship": "the-magpie", "completed": []}],
    }
    assert not any(game.over for game, _ in search.lines(search.start(position, 1)))


def test_a_puzzle_is_lost_when_the_turn_is_passed():
    table = run(book.open_table(next(iter(BOOK.values())), 1, Chair("Ada", "ada"), 0.0))
    while table.playing:
        table.play([PASS])
        run(table)
    assert (table.status.winner != 0, table.status.turn) == (True, 1)


@pytest.mark.long
def test_the_finder_finds_those_that_ship():
    found = finding.find(3, 0, 1, lambda done: None)
    assert found and all(BOOK[each.id].solution == each.solution for each in found)
