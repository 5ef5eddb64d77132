import pytest

from tests.support.rulebook import (
    APE_MEN,
    ARMOR,
    JONAS,
    REVOLVER,
    Seat,
    attempting,
    seated,
)
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import PASS

OBJECTION = "strongly-worded-objection"


def asked(table):
    """Who is asked at this chance, in order, if all pass."""
    seats, question, events = [], table.game.look(0).question, len(table.events)
    while len(table.events) == events and table.game.look(0).question == question:
        seats.append(table.game.to_act)
        table.apply(PASS)
    return seats


def test_i1_an_interrupt_affects_the_attempter():
    table = seated(Seat(), Seat(hand=["windfall"]))
    table.rival.interrupts("windfall")
    assert (table.you.hand, table.rival.hand) == (["deckhand"], [])


def test_i2_there_is_a_chance_as_each_phase_begins():
    table, phases = seated(Seat(), Seat(hand=["windfall"]), phase="ready"), []
    while table.position["attempter"] == 0:
        phases += [table.position["phase"]] * (table.topic == "chance")
        table.apply(PASS)
    assert len(phases) == len(set(phases)) == 8


def test_i2_it_goes_round_from_the_attempter_to_all_who_hold_a_card_playable_or_not():
    seats = (
        Seat(hand=["windfall"]),
        Seat(hand=["deja-vu"]),
        Seat(hand=["medic"]),
        Seat(hand=[APE_MEN]),
    )
    assert asked(seated(*seats)) == [1, 3, 0]


def test_i2_after_an_interrupt_it_starts_after_whoever_played_it():
    table = seated(Seat(hand=["windfall"]), Seat(hand=["windfall"]), Seat(hand=["windfall"] * 2))
    table.third.interrupts("windfall")
    assert asked(table) == [0, 1, 2]
    assert (table.topic, table.position["resolving"]) == ("chance", [])


@pytest.mark.parametrize(
    ("card", "dice", "won"), [("stiff-upper-lip", [3], True), ("deja-vu", [5, 2], False)]
)
def test_i2_a_roll_can_be_changed_after_the_die_lands(card, dice, won):
    table = attempting(
        Seat(crew=["bombardier"]), Seat(hand=[card, "windfall"]), mission="brawl", dice=dice
    )
    table.pass_until(lambda: table.told(ev.Rolled))
    assert [each.card for each in table.game.legal_actions()] == ["", card]
    table.rival.interrupts(card)
    assert table.settle().last_roll.won == won


def test_i3_the_last_played_resolves_first_and_each_is_discarded():
    table = seated(Seat(hand=["windfall"]), Seat(hand=["boarding-action"]), dice=[3, 3])
    table.rival.interrupts("boarding-action")
    table.you.interrupts("windfall")
    resolved = [move.card for move in table.told(ev.Moved) if move.why == "resolved"]
    assert resolved == ["windfall", "boarding-action"]
    assert table.position["catalyst_discard"] == ["boarding-action", "windfall"]


def test_i3_a_cancellation_can_itself_be_cancelled():
    table = attempting(
        Seat(crew=["bombardier"], hand=[OBJECTION]), Seat(hand=["orders-countermanded", "retort"])
    )
    table.rival.interrupts("orders-countermanded")
    table.you.interrupts(OBJECTION)
    table.rival.interrupts("retort")
    assert table.you.completed == []


def test_i4_during_an_attempt_losses_fall_on_the_party():
    you = Seat(crew=["bombardier", "pilot"], hand=["medic"])
    table = attempting(you, Seat(hand=["clockwork-assassin"]), party=["bombardier"], dice=[2])
    table.rival.interrupts("clockwork-assassin")
    assert table.discards == ["bombardier"]


def test_i5_at_other_times_hand_or_table_may_pay():
    you = Seat(crew=["bombardier"], hand=["medic"])
    table = seated(you, Seat(hand=["clockwork-assassin"]), phase="mission_attempt", dice=[2])
    table.rival.interrupts("clockwork-assassin")
    assert table.you.options("pick") == ["bombardier", "medic"]
    assert PASS not in table.game.legal_actions()


def test_i5_what_cannot_be_paid_is_waived():
    table = seated(Seat(hand=["trinket"]), Seat(hand=[APE_MEN]))
    table.rival.interrupts(APE_MEN)
    table.you.passes()
    table.you.picks("trinket")
    assert (table.discards, table.position["resolving"]) == (["trinket"], [])


HAND = ["medic", "trinket", "bunting", "pilot"]


def test_x1_ape_men_on_an_attempt():
    table = attempting(Seat(crew=[(JONAS, REVOLVER)], hand=HAND), Seat(hand=[APE_MEN]), dice=[2])
    table.rival.interrupts(APE_MEN)
    assert (table.last_roll.total, table.last_roll.won) == (5, False)
    table.you.picks("trinket", "bunting")
    assert table.discards == ["bunting", REVOLVER, JONAS, "trinket"]
    assert (table.you.hand, table.you.completed) == (["medic", "pilot"], [])


def test_x2_ape_men_in_the_first_drop():
    table = seated(Seat(crew=[(JONAS, REVOLVER)], hand=HAND), Seat(hand=[APE_MEN]), dice=[2])
    table.rival.interrupts(APE_MEN)
    table.you.picks("medic", "trinket", "bunting")
    assert (table.you.crew[JONAS]["tech"], table.you.hand) == ([REVOLVER], ["pilot"])
    assert table.topic == "drop"


def test_i1_a_toll_on_a_theft_in_your_own_turn_is_offered_to_the_victim():
    table = seated(Seat(hand=["a-better-offer"]), Seat(crew=["medic"], ship_tech=[ARMOR]))
    table.you.interrupts("a-better-offer")
    table.rival.does("pay", ARMOR)
    assert (table.you.aboard, table.rival.aboard) == ([], ["medic"])


def rolling_for_a_debt(*rivals_hand):
    you = Seat(crew=[("brother-cudgel", "phrasebook-of-all-worlds")], hand=["stiff-upper-lip"])
    table = attempting(you, Seat(hand=[*rivals_hand]), mission="collect-a-debt-of-honour", dice=[2])
    table.pass_until(lambda: table.told(ev.Rolled))
    table.you.interrupts("stiff-upper-lip")
    return table


def test_i2_until_a_roll_is_settled_only_changers_and_answers_are_played():
    table = rolling_for_a_debt("light-fingers", "retort", "deja-vu", "tea-is-served")
    assert [action.card for action in table.game.legal_actions()] == ["", "retort", "deja-vu"]


def test_i2_a_chance_follows_an_interrupt_that_was_played_as_drawn():
    table = seated(
        Seat(), Seat(hand=["windfall"]), phase="draw_catalyst", catalyst_deck=["drifting-cargo"]
    )
    table.pass_until(lambda: table.position["catalyst_discard"])
    assert (table.position["phase"], table.game.to_act) == ("draw_catalyst", 1)
    assert table.game.look(1).question.moment == "resolved"
