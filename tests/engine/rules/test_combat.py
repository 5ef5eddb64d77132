import pytest

from tests.support.rulebook import (
    APE_MEN,
    ARMOR,
    EMPEROR,
    JONAS,
    REVOLVER,
    WILL,
    Seat,
    attempting,
    seated,
)
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import PASS

COAT = "reinforced-greatcoat"


def struck(you, card, *dice, rival_crew=(), **position):
    table = seated(you, Seat(crew=list(rival_crew), hand=[card]), dice=dice, **position)
    table.rival.interrupts(card)
    return table


@pytest.mark.parametrize(
    ("tech", "die", "won"),
    [
        ((), 5, False),
        ((REVOLVER,), 3, False),
        ((REVOLVER,), 4, True),
        ((COAT,), 4, False),
        ((COAT,), 5, True),
        ((REVOLVER, COAT), 2, True),
    ],
)
def test_k1_die_plus_offence_against_the_number_less_defence(tech, die, won):
    assert struck(Seat(crew=[(JONAS, *tech)]), "clockwork-assassin", die).last_roll.won == won


def test_k2_the_owner_designates_one_crew_whose_own_tech_alone_counts():
    table = struck(
        Seat(crew=[(JONAS, REVOLVER)], exhausted=["medic"], ship_tech=[ARMOR]), APE_MEN, 4
    )
    table.you.picks("medic")
    assert (table.last_roll.total, table.last_roll.against) == (4, 6)


def test_k2_in_an_attempt_the_roller_is_of_the_party_and_takes_the_loss():
    you = Seat(crew=["bombardier", "medic", "pilot"])
    table = attempting(you, Seat(hand=[APE_MEN]), party=["bombardier", "medic"], dice=[2])
    table.rival.interrupts(APE_MEN)
    assert table.you.options("pick") == ["bombardier", "medic"]
    table.you.picks("medic")
    assert (table.discards, table.you.completed) == (["medic"], ["errand"])


def test_k2_a_helper_rolls_and_pays_only_when_the_attempter_has_none_left():
    seats = Seat(crew=["bombardier"]), Seat(crew=["medic"]), Seat(hand=[APE_MEN] * 2)
    table = seated(*seats, phase="mission_attempt", missions=["rescue"], dice=[2, 2])
    table.you.attempts("rescue", call=True)
    table.rival.aids()
    table.you.does("accept", seat=1)
    table.third.interrupts(APE_MEN)
    table.pass_until(lambda: not table.position["resolving"])
    assert table.discards == ["bombardier"]
    table.third.interrupts(APE_MEN)
    assert (table.last_roll.roll.seat, table.discards) == (1, ["bombardier", "medic"])


def test_k2_with_no_crew_the_roll_fails():
    assert not struck(Seat(), APE_MEN, 6).last_roll.won


def test_k3_losses_beyond_the_roller_pass_to_the_next_of_the_party():
    you = Seat(crew=[("bombardier", "trinket"), "medic", "pilot"], hand=["skipper"])
    table = attempting(you, Seat(hand=["massacre"]), party=["bombardier", "medic"], dice=[2])
    table.rival.interrupts("massacre")
    table.you.picks("bombardier")
    assert table.you.options("pick") == ["bombardier", "trinket"]
    table.you.picks("bombardier")
    assert table.discards == ["bombardier", "medic", "trinket"]


def test_k4_a_ship_roll_uses_ship_tech():
    table = struck(
        Seat(crew=[(JONAS, REVOLVER)], ship_tech=[ARMOR, "harpoon-winch"]), "leviathan-rising", 2
    )
    assert (table.last_roll.total, table.last_roll.against) == (4, 5)


def test_k4_its_losses_come_from_the_table_and_the_rest_is_ignored():
    table = struck(Seat(ship_tech=["bunting"], hand=["medic"]), "leviathan-rising", 2)
    assert (table.discards, table.you.hand, table.topic) == (["bunting"], ["medic"], "drop")


@pytest.mark.parametrize(
    ("theirs", "yours", "lost"),
    [
        (2, 4, ["bombardier", REVOLVER]),
        (4, 4, [JONAS, COAT]),
        (3, 4, []),
        (1, 2, ["bombardier", REVOLVER]),
        (1, 1, []),
    ],
)
def test_k5_an_opposed_roll_goes_to_the_higher_and_a_one_loses(theirs, yours, lost):
    you, rival_crew = Seat(crew=[(JONAS, COAT)]), [("bombardier", REVOLVER)]
    assert struck(you, "pistols-at-dawn", theirs, yours, rival_crew=rival_crew).discards == lost


def test_k6_a_natural_one_fails_and_reshuffles_the_catalyst_discards_only():
    you = Seat(crew=[(JONAS, WILL)], hand=["medic"])
    table = struck(you, APE_MEN, 1, catalyst_discard=["windfall"], manifest_discard=["pilot"])
    assert (table.last_roll.total, table.last_roll.won) == (6, False)
    assert (table.position["catalyst_discard"], table.discards) == ([], ["pilot"])


def test_k7_a_natural_six_burns_out_a_tech_that_still_counts():
    table = struck(Seat(crew=[(JONAS, REVOLVER, "trinket")]), "clockwork-assassin", 6)
    table.you.picks(REVOLVER)
    assert (table.last_roll.won, table.discards) == (True, [REVOLVER])


def test_k7_a_ship_overheats_too():
    assert struck(Seat(ship_tech=[ARMOR]), "leviathan-rising", 6).discards == [ARMOR]


@pytest.mark.parametrize("house_rule", [False, True])
def test_k7_a_six_can_fail_but_not_under_the_house_rule(house_rule):
    table = struck(Seat(crew=[JONAS]), "clockwork-assassin", 6, rules={"six_succeeds": house_rule})
    assert table.last_roll.won == house_rule


def test_k8_ones_and_sixes_do_nothing_in_a_contest_for_the_will():
    you, rival = Seat(crew=[(JONAS, REVOLVER)]), Seat(crew=[("medic", WILL)])
    table = seated(you, rival, phase="ready", dice=[6, 1], catalyst_discard=["windfall"])
    assert (table.discards, table.position["catalyst_discard"]) == ([], ["windfall"])


def test_k9_coal_comes_from_table_or_hand_and_any_surplus_is_lost():
    you = Seat(crew=[("bombardier", "trinket")], hand=[REVOLVER, "medic"], ship_tech=["bunting"])
    table = attempting(you, mission="haul")
    assert table.you.options("pay") == ["bunting", REVOLVER, "trinket"]
    table.you.does("pay", "trinket")
    assert PASS not in table.game.legal_actions()
    table.you.does("pay", REVOLVER)
    assert (table.you.completed, table.you.hand, table.you.ship_tech) == (
        ["haul"],
        ["medic"],
        ["bunting"],
    )


def test_k8_a_one_that_is_rolled_again_never_counted():
    you, rival = Seat(crew=["bombardier"], hand=["deja-vu"]), Seat(crew=[("medic", WILL)])
    table = attempting(you, rival, mission="brawl", dice=[1, 5], catalyst_discard=["windfall"])
    table.you.interrupts("deja-vu")
    assert (table.you.completed, table.rival.crew["medic"]["tech"]) == (["brawl"], [WILL])
    assert "windfall" in table.position["catalyst_discard"] and table.topic != "will"


def test_k8_nor_did_ones_that_tie_in_a_roll_off():
    you = Seat(crew=[EMPEROR])
    rival = Seat(crew=["pilot", ("medic", WILL)], hand=["clockwork-assassin"])
    table = seated(you, rival, dice=[2, 1, 1, 5, 2])
    table.rival.interrupts("clockwork-assassin")
    assert [roll.die for roll in table.told(ev.Rolled)] == [2, 1, 1, 5, 2]
    table.you.picks("the-emperor-in-brass")
    assert table.topic != "will"
