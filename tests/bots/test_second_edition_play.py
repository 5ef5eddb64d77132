"""The standard bot, with cards that ask more of it than drawing."""

import pytest

from tests.support.rulebook import APE_MEN, REVOLVER, WILL, Seat
from tests.support.second_edition import attempting, seated
from twisted_skies.bots import make_bot
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import PASS
from twisted_skies.engine.host.hosting import state_of


def choice(table):
    game = table.game
    return make_bot("standard", "").choose(game.look(game.to_act), game.legal_actions())


def played_out(table):
    """To the end of the turn."""
    game, bot = table.game, make_bot("standard", "")
    while not game.over and game.look(0).turn == 0:
        table.apply(bot.choose(game.look(game.to_act), game.legal_actions()))
    return table


@pytest.mark.parametrize(
    ("hand", "burned"),
    [
        (["trinket", "trinket"], ["trinket", "trinket"]),
        (["bunting", "sack-of-best-anthracite"], ["sack-of-best-anthracite"]),
        (["trinket"], []),
    ],
)
def test_it_pays_coal_with_what_it_will_miss_least_and_never_wastes_the_will(hand, burned):
    you = Seat(crew=[("bombardier", WILL)], hand=hand)
    table = played_out(seated(you, phase="mission_attempt", missions=["haul"]))
    assert [each.card for each in table.told(ev.Moved) if each.why == "coal"] == burned


def test_it_keeps_its_arms_together_on_one_crew():
    you = Seat(crew=["medic", ("bombardier", "regulation-sabre")], hand=[REVOLVER])
    table = played_out(seated(you, phase="second_drop"))
    assert sorted(table.you.crew["bombardier"]["tech"]) == [REVOLVER, "regulation-sabre"]


@pytest.mark.parametrize(("mission", "plays"), [("rescue", True), ("daydream", False)])
def test_it_plays_hidden_talents_only_for_the_keyword_that_it_lacks(mission, plays):
    you = Seat(crew=["bombardier"], hand=["hidden-talents"])
    table = played_out(seated(you, phase="mission_attempt", missions=[mission]))
    assert (table.you.completed, "hidden-talents" in table.you.hand) == (
        [mission] * plays,
        not plays,
    )


def test_it_takes_tea_for_a_second_mission():
    you = Seat(crew=["bombardier", "medic"], hand=["tea-is-served"])
    table = played_out(seated(you, phase="mission_attempt", missions=["rescue"] * 2))
    assert table.you.completed == ["rescue"] * 2


def test_it_plays_to_its_ship():
    hand = ["medic", "courtier"]
    picks = [
        choice(seated(Seat(ship, hand=hand), missions=["last-rites"])).card
        for ship in ("barge", "the-grand-tour")
    ]
    assert picks == ["medic", "courtier"]


def test_it_uses_its_ships_ability():
    table = played_out(
        seated(Seat("old-clinker", hand=["sack-of-best-anthracite"]), phase="second_drop")
    )
    assert table.you.victory_points == 2


@pytest.mark.parametrize(("tech", "plays"), [((), True), ((REVOLVER, "regulation-sabre"), False)])
def test_it_attacks_early_but_not_a_party_that_is_armed(tech, plays):
    you = Seat(crew=[("bombardier", *tech), "medic"], hand=["deckhand"] * 2)
    table = attempting(you, Seat(hand=[APE_MEN]), Seat(), Seat(), mission="rescue")
    assert (choice(table) != PASS) == plays


@pytest.mark.parametrize(("turns", "plays"), [(0, False), (8, True)])
def test_it_spares_a_rival_that_has_hardly_begun(turns, plays):
    table = attempting(Seat(crew=["bombardier"], hand=["deckhand"] * 2), Seat(hand=[APE_MEN]))
    state_of(table.game).turns = turns
    assert (choice(table) != PASS) == plays


def test_it_does_not_attack_the_party_that_it_has_joined():
    you, helper = Seat(crew=["bombardier", "pilot"]), Seat(crew=["medic"], hand=[APE_MEN])
    table = seated(you, helper, phase="mission_attempt", missions=["rescue"])
    table.you.attempts("rescue", call=True)
    table.rival.aids()
    table.you.does("accept", seat=1)
    assert (table.topic, choice(table)) == ("chance", PASS)


def test_its_best_armed_crew_makes_a_roll_that_would_fail_the_mission():
    you = Seat(crew=[("bombardier", "clockwork-arm"), "deckhand"])
    table = attempting(you, Seat(hand=["gremlins-in-the-rigging"]))
    table.rival.interrupts("gremlins-in-the-rigging")
    assert choice(table).card == "bombardier"


def test_it_burns_arms_before_points():
    you = Seat(crew=[("bombardier", REVOLVER)], ship_tech=["gilded-figurehead"])
    assert choice(attempting(you, mission="haul")).card == REVOLVER
