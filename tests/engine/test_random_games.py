import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.invariants import play_checked


@pytest.mark.parametrize("players", range(2, 7))
@settings(max_examples=2, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 2**32))
def test_every_invariant_holds_after_every_action(players, seed):
    play_checked(seed, players)
