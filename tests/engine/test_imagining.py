from collections import Counter
from random import Random

import pytest

from tests.support.invariants import every_card_is_in_one_place, with_secrets_reshuffled
from tests.support.rulebook import Seat, seated
from twisted_skies import Game
from twisted_skies.engine.host.hosting import pack, state_of
from twisted_skies.engine.imagining import imagine


def traded(told):
    seats = (
        Seat(hand=["pilot", "skipper"]),
        Seat(hand=["medic", "courtier"]),
        Seat(hand=["trinket"]),
    )
    table = seated(*seats, phase="open_trading")
    table.you.offers(table.rival, ["pilot"], ("any",), [told])
    table.rival.gives("medic")
    return table


@pytest.mark.parametrize(("told", "onlooker"), [("any", ()), ("card:pilot", ("pilot",))])
def test_a_seat_knows_what_it_saw_change_hands(told, onlooker):
    you, rival, third = map(traded(told).game.look, range(3))
    assert (you.known(1), rival.known(0)) == (("pilot",), ("medic",))
    assert (third.known(1), third.known(0)) == (onlooker, ())


@pytest.mark.parametrize(("card", "taker"), [("pilot", ()), ("courtier", ("pilot",))])
def test_onlookers_lose_track_whichever_card_leaves_face_down(card, taker):
    table = traded("card:pilot")
    table.you.offers(table.rival, ["skipper"], ("any",))
    table.rival.gives(card)
    assert table.game.look(2).known(1) == ()
    assert table.game.look(0).known(1) == (*taker, "skipper")


def test_a_card_that_was_seen_is_imagined_where_it_went():
    look, random = traded("any").game.look(0), Random(0)
    hands = [imagine(look, random).position()["seats"][1]["hand"] for _ in range(20)]
    assert all("pilot" in hand for hand in hands) and len(set(map(tuple, hands))) > 5


@pytest.mark.parametrize("players", [2, 4])
def test_an_imagined_game_looks_the_same_and_owes_nothing_to_the_secrets(players):
    game, random, imagined = Game.new(players, 3, fast_start=True), Random(0), 0
    for _ in range(900):
        seat, state = game.to_act, state_of(game)
        look = game.look(seat)
        for holder in range(players):
            assert Counter(look.known(holder)) <= Counter(state.hands[holder])
        if any(step.holds_secrets for step in state.steps):
            with pytest.raises(ValueError, match="middle of a trade"):
                imagine(look, random)
        else:
            twin = with_secrets_reshuffled(game, seat, random)
            one, other = (imagine(each.look(seat), Random(1)) for each in (game, twin))
            assert pack(one) == pack(other) and one.view(seat) == game.view(seat)
            assert one.legal_actions() == game.legal_actions()
            every_card_is_in_one_place(one.position(), look.box)
            imagined += 1
        game.apply(random.choice(game.legal_actions()))
    assert imagined > 30
