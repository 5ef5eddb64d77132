"""M5: a helper's Coal, and a helper's roll."""

import pytest

from tests.support.rulebook import ARMOR, REVOLVER, Seat, seated
from twisted_skies import IllegalAction
from twisted_skies.engine import events as ev
from twisted_skies.engine.refusals import CoalTooMuch, NoPersonalRoll, NotEnoughCoal


def calling(mission, you=None, rival=None, coal=0, **position):
    you, rival = you or Seat(crew=["bombardier"]), rival or Seat(crew=["medic"])
    table = seated(you, rival, phase="mission_attempt", missions=[mission], **position)
    table.you.attempts(mission, call=True, coal=coal)
    return table


def aided(mission, you=None, rival=None, dice=(), **offer):
    table = calling(mission, you, rival, dice=dice)
    table.rival.aids(**offer)
    table.you.does("accept", seat=1)
    return table


def test_m5_a_helper_can_pay_all_the_coal():
    rich = Seat(crew=["medic"], hand=["sack-of-best-anthracite"] * 2)
    table = calling("chart-the-lesser-doldrums", Seat(crew=["dame-octavia-farflung"]), rich, coal=5)
    assert table.told(ev.AidCalled) == [ev.AidCalled(0, "chart-the-lesser-doldrums", (), 5)]
    table.rival.aids(coal=5)
    table.you.does("accept", seat=1)
    assert table.rival.options("pass") == []
    table.rival.does("pay", "sack-of-best-anthracite")
    assert (table.you.victory_points, table.rival.hand) == (3, ["sack-of-best-anthracite"])


def test_m5_the_attempter_pays_what_the_helper_leaves():
    you, rival = Seat(crew=["bombardier"], ship_tech=["bunting"]), Seat(crew=[("medic", "trinket")])
    table = aided("haul", you, rival, coal=1)
    assert table.game.look(0).question.coal == 1
    table.you.does("pay", "bunting")
    assert (table.you.completed, table.discards) == (["haul"], ["bunting", "trinket"])


def test_m5_an_offer_of_coal_binds_as_far_as_the_helper_still_can():
    you = Seat(crew=["bombardier"], hand=["trinket", "pistols-at-dawn"])
    rival = Seat(crew=[("medic", "trinket")], ship_tech=["bunting"])
    table = aided("haul", you, rival, dice=[5, 2], coal=3)
    table.you.interrupts("pistols-at-dawn")
    table.settle()
    assert (table.rival.aboard, table.rival.ship_tech) == ([], [])
    assert (table.game.to_act, table.game.look(0).question.coal) == (0, 2)


@pytest.mark.parametrize(
    ("mission", "offer", "refusal"),
    [
        ("haul", {"coal": 3}, NotEnoughCoal(3)),
        ("errand", {"coal": 1}, CoalTooMuch()),
        ("haul", {"rolls": True}, NoPersonalRoll()),
        ("deliver-the-evening-post", {"rolls": True}, NoPersonalRoll()),
    ],
)
def test_m5_a_helper_offers_only_what_it_has_and_the_mission_takes(mission, offer, refusal):
    table = calling(mission, Seat(crew=["powder-monkey"]), Seat(crew=["medic"], hand=["trinket"]))
    with pytest.raises(IllegalAction) as raised:
        table.rival.aids(**offer)
    assert raised.value.refusal == refusal


def test_m5_whether_a_rival_holds_coal_stays_its_secret():
    def shown(card):
        rival = Seat(crew=["medic"], hand=[card])
        table = seated(Seat(crew=["bombardier"]), rival, phase="mission_attempt", missions=["haul"])
        options = table.you.options("attempt")
        table.you.attempts("haul", call=True)
        return options, table.game.view(0)

    assert shown(REVOLVER) == shown("skipper")
    assert shown(REVOLVER)[0] == ["haul"]


@pytest.mark.parametrize(("rolls", "roller"), [(True, "medic"), (False, "bombardier")])
def test_m5_a_helper_makes_the_roll_if_it_offered_to(rolls, roller):
    table = aided("brawl", rival=Seat(crew=[("medic", REVOLVER)]), dice=[2], rolls=rolls)
    assert (table.last_roll.roll.card, table.you.completed) == (roller, ["brawl"] * rolls)


def test_m5_the_roll_comes_back_to_the_attempter_if_the_helper_has_nobody_left():
    you = Seat(crew=["bombardier"], hand=["pistols-at-dawn"])
    table = aided("brawl", you, dice=[5, 2, 5], rolls=True)
    table.you.interrupts("pistols-at-dawn")
    assert (table.last_roll.roll.card, table.you.completed) == ("bombardier", ["brawl"])


def test_m4_a_helpers_crew_may_finish_alone():
    you, rival = Seat(crew=["medic"]), Seat(crew=["bombardier"], hand=["clockwork-assassin"])
    table = aided("errand", you, rival, dice=[2])
    table.rival.interrupts("clockwork-assassin")
    assert (table.you.aboard, table.you.completed) == ([], ["errand"])


def test_m4_a_helpers_tech_still_counts_once_it_is_paid():
    rival = Seat(crew=[("medic", "pocket-oracle")])
    you = Seat(crew=["canon-erasmus-dust"], hand=[REVOLVER])
    table = aided("chart-the-lesser-doldrums", you, rival, coal=2)
    table.you.does("pay", REVOLVER)
    assert table.you.completed == ["chart-the-lesser-doldrums"]


def test_m7_a_card_can_ready_a_helpers_crew():
    table = aided("errand", rival=Seat(crew=["sir-peregrine-ought"]))
    assert (table.you.ready, table.rival.ready) == ([], ["sir-peregrine-ought"])


def test_k2_a_helper_whose_crew_loses_a_duel_loses_that_crew():
    rival = Seat(crew=["medic", "pilot"], hand=["pistols-at-dawn", "skipper"])
    table = aided(
        "errand", Seat(crew=["bombardier"], hand=["medic"]), rival, dice=[2, 5], crew=["medic"]
    )
    table.rival.interrupts("pistols-at-dawn")
    assert (table.rival.aboard, table.rival.hand) == (["pilot"], ["skipper"])


def test_i1_a_toll_on_the_helpers_crew_is_offered_to_the_helper():
    you = Seat(crew=["medic"], hand=[REVOLVER])
    rival = Seat(crew=["bombardier"], ship_tech=[ARMOR])
    third = Seat(hand=["urgent-letter-from-mother", "a-better-offer"])
    table = seated(you, rival, third, phase="mission_attempt", missions=["errand"])
    table.you.attempts("errand", call=True)
    table.rival.aids()
    table.you.does("accept", seat=1)
    table.third.interrupts("a-better-offer")
    table.third.interrupts("urgent-letter-from-mother")
    assert table.rival.options("pay") == [ARMOR]


def test_i4_help_for_its_players_own_crew_is_not_confined_to_the_party():
    you = Seat(crew=["bombardier"], exhausted=["pilot"], hand=["tea-is-served"])
    table = aided("errand", you)
    table.you.interrupts("tea-is-served")
    assert (table.you.ready, table.rival.ready) == (["bombardier", "pilot"], [])


@pytest.mark.parametrize("card", ["pistols-at-dawn", "a-better-offer"])
def test_k2_a_helper_never_fights_or_robs_its_own_crew(card):
    rival = Seat(crew=["bombardier"], ship_tech=[ARMOR], hand=["clockwork-assassin", card])
    table = aided("errand", Seat(crew=["medic"]), rival, dice=[2])
    table.rival.interrupts("clockwork-assassin")
    table.pass_until(lambda: not table.you.aboard)
    table.rival.interrupts(card)
    assert (table.you.completed, len(table.told(ev.CombatSettled))) == (["errand"], 1)
