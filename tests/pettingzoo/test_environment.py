from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

from tests.support.invariants import with_secrets_reshuffled
from twisted_skies.pettingzoo import env


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoos_own_tests():
    api_test(env(players=3), num_cycles=200)
    seed_test(env, num_cycles=100)


@pytest.mark.parametrize("players", [2, 4])
def test_each_legal_action_has_its_own_number_and_nothing_hidden_is_observed(players):
    table, random, rewards = env(players), Random(0), []
    table.reset(seed=players)
    inner = table.unwrapped
    for agent in table.agent_iter():
        seen, reward, over, _, _ = table.last()
        if over:
            rewards.append(reward)
            table.step(None)
            continue
        legal, game = seen["action_mask"].nonzero()[0].tolist(), inner.game
        assert len(legal) == len(game.legal_actions())
        inner.game = with_secrets_reshuffled(game, game.to_act, random)
        assert (inner.observe(agent)["observation"] == seen["observation"]).all()
        inner.game = game
        table.step(random.choice(legal))
    assert max(rewards) == 1 and sum(rewards) == pytest.approx(0)
