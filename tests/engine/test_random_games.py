import pytest

from tests.support.invariants import games_to_try, play_checked
from tests.support.marks import few_when_quick


@pytest.mark.parametrize("players", few_when_quick(range(2, 7), 1))
def test_every_invariant_holds_after_every_action(players):
    play_checked(players, players)


@pytest.mark.slow
@pytest.mark.parametrize("number", range(len(games_to_try())))
def test_with_each_built_in_set_and_in_both_variants(number):
    cards, players = games_to_try()[number]
    play_checked(number, players, cards, share=0.05)
