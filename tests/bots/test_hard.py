from random import Random

import pytest

from tests.support.invariants import with_secrets_reshuffled
from tests.support.rulebook import Seat, seated
from twisted_skies import Game
from twisted_skies.bots import make_bot
from twisted_skies.bots.hard import HardBot, searches
from twisted_skies.cards.decks import head_to_head, starters
from twisted_skies.cards.files import load_mixed


def choice(bot, game):
    return bot.decide(game.look(game.to_act), game.legal_actions())


def test_its_choice_is_the_same_when_the_unseen_cards_are_rearranged():
    game, standard, random = Game.new(4, 5), make_bot("standard", ""), Random(0)
    searched = overruled = 0
    while searched < 60:
        look = game.look(game.to_act)
        if searches(look) and len(game.legal_actions()) > 1:
            twin = with_secrets_reshuffled(game, game.to_act, random)
            chosen, other = (choice(HardBot("seed", budget=200), each) for each in (game, twin))
            assert chosen == other and twin.position() != game.position()
            searched += 1
            overruled += chosen != choice(make_bot("standard", "seed"), game)
        game.apply(standard.choose(look, game.legal_actions()))
    assert overruled > 3


def test_it_sees_that_a_lesser_drop_wins_the_game():
    you = Seat(
        "dinghy", crew=["pilot"], hand=["the-emperor-at-leisure", "bombardier"], completed=["salvo"]
    )
    game = seated(you, missions=["errand"]).game
    bot = HardBot("seed")
    while game.look(0).turn == 0 and not game.over:
        game.apply(bot.choose(game.look(game.to_act), game.legal_actions()))
    assert game.winner == 0


@pytest.mark.parametrize("retribution", [False, True])
def test_it_plays_other_sets_and_retribution_and_a_seed_repeats(retribution):
    cards = load_mixed(["imperial", "overgrowth"])
    cards = head_to_head(cards, starters(["imperial", "overgrowth"])) if retribution else cards

    def played():
        game, bots = Game.new(2, 1, cards=cards), [HardBot(str(n), budget=40) for n in range(2)]
        while (seat := game.to_act) is not None:
            game.apply(bots[seat].choose(game.look(seat), game.legal_actions()))
        return game.dumps()

    assert played() == played()
