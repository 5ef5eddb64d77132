from random import Random

from tests.support.invariants import with_secrets_reshuffled
from tests.support.rulebook import Seat, seated
from twisted_skies import Game
from twisted_skies.bots import make_bot
from twisted_skies.bots.hard import HardBot, searches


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
