import pytest

from tests.support.rulebook import (
    CARDS,
    Seat,
    Table,
    seated,
)
from twisted_skies import Game
from twisted_skies.cards.files import built_in
from twisted_skies.engine import events as ev


def dealt(game):
    return [
        event for event in game.last_events if isinstance(event, ev.Moved) and event.why == "deal"
    ]


def test_s1_ships_are_picked_or_drawn_blind():
    ships = [
        seat["ship"]
        for seat in Game.new(6, 1, ships=["the-magpie", *[None] * 5]).position()["seats"]
    ]
    assert ships[0] == "the-magpie" and len(set(ships)) == 6
    assert len({Game.new(2, seed).position()["seats"][0]["ship"] for seed in range(20)}) > 5


@pytest.mark.parametrize("players", [1, 7])
def test_s1_two_to_six_seats(players):
    with pytest.raises(ValueError, match="2 to 6"):
        Game.new(players)


def test_s1_eight_seats_with_enough_manifest_cards():
    assert len(Game.new(8, 0, cards=CARDS).position()["seats"]) == 8


@pytest.mark.parametrize("seed", range(5))
def test_s2_four_missions_show_and_interrupts_go_back(seed):
    position = Game.new(
        4, seed, ships=["the-long-shot", "the-magpie", "the-vigil", "the-grand-tour"]
    ).position()
    counts = [len(position[key]) for key in ("missions", "catalyst_deck", "catalyst_discard")]
    assert counts == [4, 60, 0]


def test_s3_missions_lie_in_rows_of_four_without_limit():
    table = seated(Seat(hand=["medic"]), missions=["errand"] * 4 + ["daydream"] * 5)
    assert [len(row) for row in table.game.view(0)["mission_rows"]] == [4, 4, 1]


def test_s4_each_seat_draws_five_manifest_cards():
    hands = [
        (move.target.seat, move.back)
        for move in dealt(Game.new(3, 0))
        if move.target.zone == "hand"
    ]
    assert hands == [(seat, "manifest") for seat in range(3) for _ in range(5)]


@pytest.mark.parametrize("seed", range(5))
def test_s5_a_fast_start_deals_two_catalyst_cards_and_no_must_play(seed):
    game = Game.new(4, seed, fast_start=True)
    assert sum(move.back == "catalyst" for move in dealt(game)) == 4 + 2 * 4
    box = game.look(0).box
    held = [card for seat in game.position()["seats"] for card in seat["hand"]]
    assert all(box.interrupts[card].keepable for card in held if box.cards[card].deck == "catalyst")


def test_s6_the_highest_roll_goes_first_and_ties_roll_again():
    ties = 0
    for seed in range(30):
        table = Table(Game.new(4, seed, cards=built_in("imperial")))
        rolls, seats = table.told(ev.Rolled), [0, 1, 2, 3]
        while len(seats) > 1:
            these, rolls = rolls[: len(seats)], rolls[len(seats) :]
            assert [roll.seat for roll in these] == seats
            seats = [roll.seat for roll in these if roll.die == max(each.die for each in these)]
            ties += len(seats) > 1
        assert [turn.seat for turn in table.told(ev.TurnBegan)] == seats
    assert ties


def test_s6_play_runs_clockwise():
    table = seated(Seat(), Seat(), Seat(), phase="ready", attempter=1)
    table.pass_until(lambda: len(table.told(ev.TurnBegan)) == 4)
    assert [turn.seat for turn in table.told(ev.TurnBegan)] == [1, 2, 0, 1]
