from msgspec.structs import replace

from tests.support.rulebook import CARDS, Seat, attempting, seated
from twisted_skies.engine import events as ev


def only(*missions):
    kept = [card for card in CARDS.cards if card.deck == "manifest" or card.id in missions]
    return replace(CARDS, cards=tuple(kept))


def test_t1_eight_phases_in_order():
    table = seated(phase="ready").skip_to("drop", seat=1)
    assert [each.phase for each in table.told(ev.PhaseBegan)][:9] == [
        *("ready", "draw_manifest", "first_drop", "open_trading", "draw_catalyst"),
        *("mission_attempt", "pirate_trading", "second_drop", "ready"),
    ]


def test_t2_only_the_attempter_readies():
    table = seated(Seat(exhausted=["medic"]), Seat(exhausted=["skipper"]), phase="ready")
    assert (table.you.ready, table.rival.ready) == (["medic"], [])


def test_t3_one_manifest_card_is_drawn():
    table = seated(phase="draw_manifest", manifest_deck=["medic", "skipper"])
    assert (table.you.hand, table.rival.hand) == (["medic"], [])


def test_t4_a_mission_goes_to_the_table_with_no_second_draw():
    table = seated(Seat(hand=["medic"]), phase="draw_catalyst", catalyst_deck=["salvo", "errand"])
    assert (table.position["missions"], table.position["catalyst_deck"][0]) == (["salvo"], "errand")


def test_t4_however_a_catalyst_card_is_drawn():
    you = Seat(hand=["the-emperor-incognito"])
    table = seated(you, catalyst_deck=["drifting-cargo", "daydream"])
    table.you.drops("the-emperor-incognito")
    table.you.passes()
    assert table.you.hand == ["deckhand"] * 2


def test_t5_the_turn_ends_after_the_second_drops_effects():
    table = seated(Seat(hand=["pip-the-oiler", "medic"]), phase="second_drop")
    table.you.drops("pip-the-oiler")
    assert table.position["attempter"] == 0
    table.you.drops("medic")
    assert table.position["attempter"] == 1


def test_t6_reaching_your_own_total_wins_at_once():
    you = Seat(ship="dinghy", crew=["bombardier", "medic"])
    table = attempting(you, Seat(completed=["relief", "salvo"]), mission="rescue")
    assert (table.game.winner, table.game.legal_actions(), table.you.hand) == (0, [], [])


def test_t6_a_point_short_is_no_win():
    assert not attempting(Seat(ship="dinghy", crew=["chaplain"]), mission="last-rites").game.over


def test_t7_when_every_mission_is_done_the_seat_fewest_points_short_wins():
    you, rival = Seat(crew=["chaplain"]), Seat(ship="dinghy")
    table = attempting(you, rival, mission="last-rites", cards=only("last-rites"), catalyst_deck=[])
    assert table.told(ev.GameEnded) == [ev.GameEnded(1, "missions_gone")]


def test_t7_twenty_idle_rounds_end_it_and_a_full_tie_is_rolled_off():
    table = seated(phase="ready", cards=only("daydream"), dice=[5, 2])
    table.pass_until(lambda: table.game.over)
    assert len(table.told(ev.TurnBegan)) == 40
    assert table.told(ev.GameEnded) == [ev.GameEnded(1, "idle")]


def test_t7_equally_short_the_most_points_win():
    you, rival = Seat(completed=["salvo"] + ["rescue"] * 2), Seat(ship="dinghy")
    cards = only("daydream", "salvo", "rescue")
    level = (
        replace(card, victory_total=11) if card.id == "barge" else card for card in cards.cards
    )
    table = seated(you, rival, phase="ready", cards=replace(cards, cards=tuple(level)), dice=[6, 1])
    assert table.pass_until(lambda: table.game.over).game.winner == 0


def test_t4_a_must_play_taken_from_the_discards_is_played_at_once():
    table = seated(Seat(hand=["miss-evangeline-cipher"]), catalyst_discard=["drifting-cargo"])
    table.you.drops("miss-evangeline-cipher")
    assert table.you.hand == ["deckhand"] * 2
