import pytest

from tests.compatibility import golden_games, snapshot
from tests.support.marks import few_when_quick

PARTS = 10


@pytest.mark.parametrize("part", few_when_quick(range(PARTS), 3))
def test_seeded_games_play_as_they_did(part):
    """Only a change to a rule, a card or a bot may alter these. Then run `make golden-games`."""
    recorded, seeds = snapshot.read("games"), golden_games.SEEDS[part::PARTS]
    assert [seed for seed in seeds if golden_games.fingerprint(seed) != recorded[seed]] == []
