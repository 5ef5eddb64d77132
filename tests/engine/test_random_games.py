import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.invariants import play_checked
from tests.support.marks import few_when_quick


@pytest.mark.parametrize("players", few_when_quick(range(2, 7), 1))
@settings(max_examples=2, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 2**32))
def test_every_invariant_holds_after_every_action(players, seed):
    play_checked(seed, players)
