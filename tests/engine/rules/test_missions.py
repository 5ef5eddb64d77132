import pytest

from tests.support.rulebook import (
    APE_MEN,
    ARMOR,
    REVOLVER,
    Seat,
    attempting,
    seated,
    with_cards,
)
from twisted_skies import IllegalAction
from twisted_skies.engine import events as ev
from twisted_skies.engine.model.deals import Promise


def choosing(you, *rivals, missions, **position):
    return seated(you, *rivals, phase="mission_attempt", missions=missions, **position)


def calling(mission="rescue", **position):
    seats = (
        Seat(crew=["bombardier"], hand=["trinket"]),
        Seat(crew=["medic"]),
        Seat(crew=["chaplain"]),
    )
    table = choosing(*seats, missions=[mission], **position)
    table.you.attempts(mission, call=True)
    return table


def test_m1_the_party_is_exhausted_and_extra_crew_may_go_along():
    table = attempting(Seat(crew=["bombardier", "medic", "pilot"]), party=["bombardier", "medic"])
    assert (table.you.completed, table.you.ready) == (["errand"], ["pilot"])


def test_m1_only_ready_crew_count_and_one_must_be_your_own():
    you = Seat(exhausted=["bombardier"], hand=["medic"])
    assert choosing(you, Seat(crew=["bombardier"]), missions=["errand"]).topic == "pirate_trading"


def test_m1_the_party_must_meet_the_keywords():
    table = choosing(Seat(crew=["bombardier", "medic"]), missions=["rescue"])
    with pytest.raises(IllegalAction, match="still needs: Doctor"):
        table.you.attempts("rescue", ["bombardier"])


def test_m1_one_attempt_a_turn():
    table = choosing(
        Seat(crew=["bombardier", "chaplain"], hand=["medic"]), missions=["errand", "last-rites"]
    )
    table.you.attempts("errand", ["bombardier"])
    assert table.topic == "pirate_trading"


@pytest.mark.parametrize(
    ("crew", "open_to"),
    [
        (["chaplain", "bombardier"], ["errand", "last-rites"]),
        (["bombardier"] * 2, ["errand", "salvo"]),
    ],
)
def test_m2_one_crew_meets_several_keywords_but_each_only_once(crew, open_to):
    table = choosing(Seat(crew=crew), missions=["errand", "last-rites", "salvo"])
    assert table.you.options("attempt") == open_to


@pytest.mark.parametrize(
    ("extra", "mission"),
    [
        ({"hand": [REVOLVER]}, "haul"),
        ({"crew": ["bombardier", "pilot"]}, "parade"),
        ({"ship_tech": ["bunting"]}, "survey"),
    ],
)
def test_m3_coal_a_faction_and_a_kind_of_tech_are_required(extra, mission):
    table = choosing(
        Seat(**{"crew": ["bombardier"], **extra}), missions=["errand", "haul", "parade", "survey"]
    )
    assert table.you.options("attempt") == ["errand", mission]


@pytest.mark.parametrize(("die", "completed"), [(4, []), (5, ["brawl"])])
def test_m3_a_missions_roll_is_made_after_the_interrupts(die, completed):
    table = attempting(
        Seat(crew=["bombardier"]), Seat(hand=["windfall"]), mission="brawl", dice=[die]
    )
    assert (table.topic, table.told(ev.Rolled)) == ("chance", [])
    assert table.settle().you.completed == completed


def test_m3_coal_is_paid_after_the_interrupts():
    table = attempting(
        Seat(crew=["bombardier"], hand=[REVOLVER]), Seat(hand=["windfall"]), mission="haul"
    )
    assert table.topic == "chance"
    table.you.does("pay", REVOLVER)
    assert (table.you.completed, table.discards) == (["haul"], [REVOLVER])


def test_m4_requirements_are_checked_again_and_a_failed_party_stays_exhausted():
    table = attempting(
        Seat(crew=["bombardier", "medic"]),
        Seat(hand=["urgent-letter-from-mother"]),
        mission="rescue",
    )
    table.rival.interrupts("urgent-letter-from-mother")
    table.you.picks("medic")
    assert (table.position["missions"], table.you.victory_points) == (["rescue"], 0)
    assert (table.you.ready, table.you.hand) == ([], ["medic"])


def test_m5_the_call_goes_to_the_table_and_one_helper_joins_for_no_points():
    table = calling()
    table.rival.aids()
    table.third.aids()
    table.you.does("accept", seat=2)
    assert [each.victory_points for each in table.players] == [3, 0, 0]
    assert (table.rival.ready, table.third.ready) == (["medic"], [])


def test_m5_two_helpers_can_never_add_up():
    seats = Seat(crew=["bombardier"]), Seat(crew=["medic"]), Seat(crew=["skipper"])
    assert choosing(*seats, missions=["relief", "errand"]).you.options("attempt") == ["errand"]


def test_m6_an_agreed_share_is_dealt_and_future_aid_is_on_honour():
    table = calling()
    table.rival.aids(share=1, demands=("aid",))
    table.third.passes()
    table.you.does("accept", seat=1)
    assert (table.you.hand, table.rival.hand) == (["trinket", "deckhand"], ["deckhand"])
    table.skip_to("drop", seat=1)
    assert table.game.look(0).promises == (Promise(0, 1, "aid"),)


def test_m6_a_share_is_at_most_the_bounty():
    with pytest.raises(IllegalAction, match="not that large"):
        calling().rival.aids(share=3)


def test_m7_the_helpers_crew_wait_for_the_helpers_own_ready_phase():
    table = calling()
    table.rival.passes()
    table.third.aids()
    table.you.does("accept", seat=2)
    assert table.skip_to("drop", seat=1).third.ready == []
    assert table.skip_to("drop", seat=2).third.ready == ["chaplain"]


def test_m4_a_requirement_that_is_lost_during_the_roll_fails_the_mission():
    cards = with_cards(("Personal Tech", "Fuse", "When you win a Combat Roll: discard a Tech."))
    you = Seat(crew=[("brother-cudgel", "phrasebook-of-all-worlds", "fuse")])
    table = attempting(you, mission="collect-a-debt-of-honour", dice=[5], cards=cards)
    table.you.picks("phrasebook-of-all-worlds")
    assert table.told(ev.AttemptFailed)[0].why == "requirements"


def test_m4_tech_that_overheats_in_the_missions_own_roll_still_counts():
    you = Seat(crew=[("brother-cudgel", "phrasebook-of-all-worlds")])
    table = attempting(you, mission="collect-a-debt-of-honour", dice=[6])
    assert (table.you.victory_points, table.discards) == (3, ["phrasebook-of-all-worlds"])


def test_m4_tech_that_overheats_in_an_interrupts_roll_does_not():
    you = Seat(crew=[("brother-cudgel", "phrasebook-of-all-worlds")])
    table = attempting(you, Seat(hand=[APE_MEN]), mission="collect-a-debt-of-honour", dice=[6])
    table.rival.interrupts(APE_MEN)
    assert table.told(ev.AttemptFailed)[0].why == "requirements"


def test_m4_tech_that_is_paid_as_coal_still_counts():
    you = Seat(crew=[("canon-erasmus-dust", "pocket-oracle")], ship_tech=[ARMOR])
    table = attempting(you, mission="chart-the-lesser-doldrums")
    table.you.does("pay", "pocket-oracle")
    assert table.you.completed == ["chart-the-lesser-doldrums"]


def test_m4_the_bounty_is_drawn_before_the_abilities_of_a_success():
    table = attempting(Seat("the-dividend", crew=["bombardier", "medic"]), mission="rescue")
    drawn = [move.why for move in table.told(ev.Moved) if move.target.zone == "hand"]
    assert drawn == ["bounty", "bounty", "draw"]
