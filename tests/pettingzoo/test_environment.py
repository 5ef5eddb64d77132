from random import Random
from typing import get_args

import pytest
from pettingzoo.test import api_test, seed_test

from tests.support.invariants import with_secrets_reshuffled
from tests.support.rulebook import Seat, seated, with_cards
from twisted_skies.cards.decks import head_to_head, starters
from twisted_skies.cards.files import SECOND_EDITION, load_mixed
from twisted_skies.engine.actions import Action, Kind
from twisted_skies.engine.model.places import Place
from twisted_skies.pettingzoo import env
from twisted_skies.pettingzoo.encoding import Encoding


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoos_own_tests():
    api_test(env(players=3), num_cycles=200)
    seed_test(env, num_cycles=100)


@pytest.mark.parametrize("players", [2, 4])
def test_each_legal_action_has_its_own_number_and_nothing_hidden_is_observed(players):
    cards = load_mixed(SECOND_EDITION)
    cards = head_to_head(cards, starters(SECOND_EDITION)) if players == 2 else cards
    table, random, rewards = env(players, cards=cards), Random(0), []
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


def test_every_kind_of_action_has_numbers_of_its_own():
    either = "Exhaust this Crew: choose one: draw a Manifest card or Ready one of your Crew."
    names = env(cards=with_cards(("Crew", "Ditherer", either))).unwrapped.encoding.actions
    assert {name if isinstance(name, str) else name[0] for name in names} == set(get_args(Kind))


def test_copies_of_a_card_at_two_seats_or_in_two_berths_have_different_numbers():
    twins = Seat(crew=["deckhand", "deckhand"])
    look = seated(twins, twins, twins).game.look(0)
    picks = [Action("pick", "deckhand", Place("hand", seat)) for seat in range(3)]
    for seat, cards in enumerate(look.seats):
        picks += [Action("pick", m.card, Place("crew", seat, m.serial)) for m in cards.crew]
    encoding = Encoding(look.box, 3)
    assert len({encoding.number(look, each) for each in picks}) == 9
