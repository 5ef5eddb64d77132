import json
from collections import Counter

import pytest
from msgspec.structs import replace

from tests.support.rulebook import (
    APE_MEN,
    CARDS,
    EMPEROR,
    JONAS,
    REVOLVER,
    WILL,
    Seat,
    attempting,
    seated,
)
from twisted_skies import Game, IllegalAction
from twisted_skies.cards import effects as fx
from twisted_skies.cards.files import built_in
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import PASS
from twisted_skies.engine.model import randomness


def test_the_same_seed_gives_the_same_game_and_no_seed_a_secret_one():
    assert Game.new(4, 7).dumps() == Game.new(4, 7).dumps() != Game.new(4, 8).dumps()
    assert Game.new(4).position() != Game.new(4).position()


def test_always_taking_the_first_action_ends_a_game():
    game = Game.new(players=4, seed=7)
    while not game.over:
        game.apply(game.legal_actions()[0])
    assert game.winner in range(4)
    with pytest.raises(IllegalAction, match="over"):
        game.apply(PASS)


@pytest.mark.parametrize("nonsense", [None, "pass", 3, {"kind": "pass"}])
def test_anything_but_a_legal_action_is_refused(nonsense):
    with pytest.raises(IllegalAction):
        Game.new(2, 0).apply(nonsense)


def test_a_view_is_plain_json():
    view = Game.new(3, 1).view(0)
    assert json.loads(json.dumps(view)) == view


def test_a_game_saved_in_the_middle_of_a_stack_goes_on():
    table = attempting(Seat(crew=[JONAS], hand=["windfall"] * 2), Seat(hand=[APE_MEN]), dice=[2])
    table.rival.interrupts(APE_MEN)
    table.you.interrupts("windfall")
    table.game = Game.loads(table.game.dumps())
    assert table.position["resolving"] == [APE_MEN, "windfall"]
    assert table.settle().last_roll.total == 2


def test_a_seat_whose_hand_leaves_one_option_is_still_asked():
    table = seated(Seat(hand=[REVOLVER]))
    assert (table.game.to_act, table.game.legal_actions()) == (0, [PASS])


def test_a_position_comes_back_as_it_was_laid():
    cards = built_in("imperial")
    position = Game.new(4, 5, cards=cards).position()
    assert Game.from_position(position, cards=cards).position() == position


@pytest.mark.parametrize(
    ("seat", "reason"),
    [
        (Seat(hand=["no-such-card"]), "no card with the id"),
        (Seat(hand=[WILL, WILL]), "only 1 of"),
        (Seat(hand=["errand"]), "can't be in a hand"),
        (Seat(crew=["skipper", "skipper"]), "more than one Captain"),
        (Seat(crew=[EMPEROR, "the-emperor-in-brass"]), "one Emperor"),
        (Seat(crew=[("medic", REVOLVER, "trinket")]), "more Tech"),
        (Seat("dinghy", crew=["medic"] * 3), "more Crew"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(seat, reason):
    with pytest.raises(ValueError, match=reason):
        seated(seat)


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: text[:200], "not a saved game"),
        (lambda text: text.replace('"format":1', '"format":2', 1), "format 2"),
        (lambda text: text.replace(f'"{WILL}"', '"medic"', 1), "damaged"),
    ],
)
def test_a_damaged_save_is_refused(damage, reason):
    with pytest.raises(ValueError, match=reason):
        Game.loads(damage(Game.new(2, 0).dumps()))


def test_effects_that_set_each_other_off_for_ever_are_stopped():
    again = fx.Combat(when="combat_lost", roll="ship", number=20)
    cursed = tuple(
        replace(card, effects=(again,)) if card.id == "barge" else card for card in CARDS.cards
    )
    table = attempting(
        Seat(crew=["bombardier"], hand=["medic"]),
        mission="brawl",
        dice=[2],
        cards=replace(CARDS, cards=cursed),
    )
    assert table.told(ev.ChainStopped) == [ev.ChainStopped("barge")]


def test_dice_and_shuffles_are_even():
    key = randomness.new_key(0)
    dice = Counter(randomness.die(key, tick) for tick in range(6000))
    orders = Counter(tuple(randomness.shuffled(key, tick, "abc")) for tick in range(6000))
    for counted in (dice, orders):
        assert len(counted) == 6
        assert all(900 < count < 1100 for count in counted.values())
