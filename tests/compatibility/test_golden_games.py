import pytest

from tests.compatibility import golden_games, snapshot

PARTS = 10


@pytest.mark.parametrize("part", range(PARTS))
def test_seeded_games_play_as_they_did(part):
    """Only a change to a rule, a card or a bot may alter these. Then run `make golden-games`."""
    recorded, seeds = snapshot.read("games"), golden_games.SEEDS[part::PARTS]
    assert [seed for seed in seeds if golden_games.fingerprint(seed) != recorded[seed]] == []
