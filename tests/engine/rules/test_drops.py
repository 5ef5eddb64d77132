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


def test_d1_a_crew_arrives_ready_and_uses_the_drop():
    table = seated(Seat(hand=["medic", "skipper"]))
    table.you.drops("medic")
    assert table.you.ready == ["medic"]
    assert table.position["phase"] != "first_drop"


def test_d1_tech_moves_only_between_your_own_crew():
    table = seated(Seat(crew=[(JONAS, REVOLVER), "medic", "skipper"]), Seat(crew=["pilot"]))
    table.you.does("move", REVOLVER)
    assert table.you.options("pick") == ["medic", "skipper"]
    table.you.picks("medic")
    assert (table.you.crew[JONAS]["tech"], table.you.crew["medic"]["tech"]) == ([], [REVOLVER])


def test_d1_a_drop_may_be_declined():
    table = seated(Seat(hand=["medic"]))
    table.you.passes()
    assert table.you.hand == ["medic"]


def test_d2_each_kind_of_tech_goes_on_its_own_bearer():
    table = seated(Seat(crew=["medic"], hand=[ARMOR, REVOLVER]))
    table.you.drops(ARMOR)
    table.skip_to("drop").you.drops(REVOLVER)
    assert (table.you.ship_tech, table.you.crew["medic"]["tech"]) == ([ARMOR], [REVOLVER])


FULL = Seat("dinghy", crew=[("medic", "trinket")], ship_tech=["bunting"], hand=[ARMOR, REVOLVER])


def test_d2_a_free_slot_is_needed():
    assert seated(FULL).you.options("drop") == []


@pytest.mark.parametrize(("card", "displaced"), [(ARMOR, "bunting"), (REVOLVER, "trinket")])
def test_d2_house_rule_discard_to_make_room(card, displaced):
    table = seated(FULL, rules={"make_room": True})
    table.you.drops(card)
    assert table.discards == [displaced]


def test_d3_tech_counts_while_exhausted_and_goes_with_its_bearer():
    table = seated(Seat(exhausted=[(JONAS, REVOLVER)]), Seat(hand=[APE_MEN]), dice=[2])
    table.rival.interrupts(APE_MEN)
    assert table.settle().last_roll.total == 5
    assert table.discards == [REVOLVER, JONAS]


def test_d4_at_drop_happens_on_entering_play_but_not_on_a_move():
    sack = "sack-of-best-anthracite"
    table = seated(Seat(crew=["medic", "skipper"], hand=[sack]))
    table.you.drops(sack, on="medic")
    assert table.you.hand == ["deckhand"]
    table.skip_to("drop").you.does("move", sack)
    assert table.you.hand == ["deckhand"]


def test_d5_a_full_ship_sends_a_crew_already_aboard_over_the_side():
    table = seated(Seat("dinghy", crew=[(JONAS, REVOLVER), "medic"], hand=["pilot"]))
    table.you.drops("pilot")
    assert table.you.options("pick") == [JONAS, "medic"]
    table.you.picks(JONAS)
    assert (table.you.aboard, table.discards) == (["medic", "pilot"], [REVOLVER, JONAS])


def test_d6_a_new_captain_discards_the_old_and_takes_the_berth():
    you = Seat("dinghy", crew=["skipper", "medic"], hand=["duchess-araminta-vole"])
    table = seated(you, Seat(crew=["skipper"]))
    table.you.drops("duchess-araminta-vole")
    assert (table.you.aboard, table.rival.aboard) == (
        ["medic", "duchess-araminta-vole"],
        ["skipper"],
    )


def test_d7_a_lowered_rating_is_restored_at_once_by_the_owner():
    you = Seat("dinghy", crew=["bombardier", "medic", "pilot"], ship_tech=["extra-hammocks"])
    table = attempting(you, Seat(hand=["sky-pirates"]), dice=[2])
    table.rival.interrupts("sky-pirates")
    assert table.topic == "restore"
    table.you.picks("pilot")
    assert table.you.aboard == ["bombardier", "medic"]


def test_d7_a_seat_that_is_handed_a_second_captain_keeps_one():
    table = seated(
        Seat(crew=["duchess-araminta-vole"]), Seat(crew=["skipper"], hand=["a-better-offer"])
    )
    table.rival.interrupts("a-better-offer")
    table.rival.picks("skipper")
    assert table.rival.aboard == ["duchess-araminta-vole"]
