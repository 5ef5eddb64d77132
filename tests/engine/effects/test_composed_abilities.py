"""Abilities that are put together from parts play as they read."""

import pytest

from tests.support.effects import carry_out
from tests.support.rulebook import ARMOR, REVOLVER, Seat, attempting, seated, with_cards
from twisted_skies.bots import make_bot
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import PASS
from twisted_skies.engine.host import prompts

TOP = ["medic", "pilot", "courtier", "deckhand"]


def probe(kind, text):
    return with_cards((kind, "Probe", text))


def dropped(text, you=None, rival=None, *others, **position):
    you = you or Seat()
    you.hand.append("probe")
    table = seated(you, rival, *others, cards=probe("Crew", f"At Drop: {text}"), **position)
    table.you.drops("probe")
    return table


def test_a_cost_is_paid_first_and_once_a_turn_means_once():
    cards = probe("Crew", "Once per turn, discard a card from your hand to draw a Catalyst card.")
    table = seated(Seat(crew=["probe"], hand=["medic", "pilot"]), cards=cards)
    table.you.does("activate", "probe")
    table.you.picks("medic")
    assert (table.discards, table.position["missions"]) == (["medic"], ["daydream"])
    assert table.you.options("activate") == []


def test_an_ability_that_cannot_be_paid_for_is_not_offered():
    cards = probe("Crew", "Pay 4 Coal to draw a Manifest card.")
    for hand, offered in (([REVOLVER], []), ([REVOLVER, ARMOR], ["probe"])):
        table = seated(Seat(crew=["probe"], hand=hand), cards=cards)
        assert table.you.options("activate") == offered


def test_only_its_holder_is_asked_about_an_ability_for_a_rivals_turn():
    text = (
        "During a rival's Mission Attempt, Exhaust Probe to give that player -3 on their "
        "next Combat Roll."
    )
    you, rival = Seat(crew=["bombardier"], hand=[ARMOR]), Seat(crew=["probe"])
    table = attempting(you, rival, Seat(), mission="brawl", dice=[5], cards=probe("Crew", text))
    table.skip_to("use")
    assert table.game.to_act == 1
    table.rival.does("activate", "probe")
    assert table.rival.ready == []
    assert table.settle().last_roll.roll.offense == -3


def test_a_hand_that_is_looked_at_is_known_to_that_seat_alone():
    table = dropped("look at the hand of the player on your left.", None, Seat(hand=TOP), Seat())
    assert sorted(prompts.prompt(table.game, 0).shown) == sorted(TOP)
    assert [sorted(table.game.look(seat).known(1)) for seat in (0, 2)] == [sorted(TOP), []]
    assert not any(card in repr(ev.known_to(2, table.events)) for card in TOP)


def test_a_deck_is_put_back_in_the_order_that_was_chosen():
    text = "look at the top three cards of the Manifest deck and put them back in any order."
    table = dropped(text, Seat(hand=[ARMOR]), Seat(hand=[ARMOR]), manifest_deck=TOP)
    table.you.picks("courtier", "medic")
    assert table.position["manifest_deck"][:4] == ["courtier", "medic", "pilot", "deckhand"]


def test_a_loss_is_replaced():
    cards = probe("Personal Tech", "If the Equipped Crew would be discarded, discard this instead.")
    you, rival = Seat(crew=[("medic", "probe")]), Seat(hand=["clockwork-assassin"])
    table = seated(you, rival, dice=[2], cards=cards)
    table.rival.interrupts("clockwork-assassin")
    carry_out(table)
    assert (table.you.aboard, table.discards) == (["medic"], ["probe"])


@pytest.mark.parametrize(("die", "held"), [(2, 0), (3, 1), (6, 3)])
def test_a_die_with_a_table_of_results(die, held):
    text = "roll a die. 1-2: discard a card from your hand; 5 or 6: draw two Manifest cards."
    table = dropped(text, Seat(hand=["medic"]), dice=[die])
    carry_out(table)
    assert len(table.you.hand) == held


def test_a_named_keyword_stays_and_cannot_be_the_one_ruled_out():
    table = dropped("name any keyword except Captain. Probe gains that keyword.")
    assert "Captain" not in [action.value for action in table.game.legal_actions()]
    table.you.does("pick", value="Doctor")
    table.skip_to("drop", seat=1)
    assert table.you.crew["probe"]["keywords"] == ["Thug", "Doctor"]


def test_a_selector_finds_only_the_cards_that_it_names():
    you, rival = Seat(crew=["medic"], hand=[ARMOR]), Seat(crew=["medic", "pilot"], hand=[ARMOR])
    table = dropped("Exhaust every Doctor your opponents control.", you, rival)
    assert (table.you.ready, table.rival.ready) == (["medic", "probe"], ["pilot"])


def test_a_ship_supplies_a_keyword_by_being_exhausted_only_when_it_is_needed():
    cards = with_cards(
        ("Ship", "Probe", "Exhaust this Ship to provide the Thug keyword."), ("Mission", "Job", "")
    )
    for crew, exhausted in (("medic", ("probe",)), ("brother-cudgel", ())):
        table = attempting(Seat("probe", crew=[crew]), mission="job", cards=cards).settle()
        marks = table.game.look(0).me.marks
        assert (table.you.completed, marks.exhausted if marks else ()) == (["job"], exhausted)


def test_a_bonus_follows_its_condition_and_its_count():
    text = (
        "While Probe is Ready, your Ship gets +1 on Ship Combat Rolls for each Doctor you control."
    )
    you = Seat(crew=["probe", "medic", "medic", "bombardier"], hand=[ARMOR])
    table = seated(you, phase="mission_attempt", missions=["errand"], cards=probe("Crew", text))
    assert table.game.look(0).ratings(0).offense == 2
    table.you.attempts("errand")
    assert table.game.look(0).ratings(0).offense == 0


def test_tech_goes_only_to_those_who_may_bear_it():
    cards = probe("Personal Tech", "Doctors only.")
    for crew, offered in (("pilot", []), ("medic", ["probe"])):
        assert seated(Seat(crew=[crew], hand=["probe"]), cards=cards).you.options("drop") == offered


def test_a_missions_price_and_bounty():
    text = (
        "To complete this Mission, discard a Crew in your party. Bounty: lower your Victory "
        "Total by 2."
    )
    you = Seat(crew=["brother-cudgel"])
    table = attempting(you, mission="probe", cards=probe("Mission", text))
    total = table.you.victory_total
    carry_out(table)
    assert (table.you.completed, table.you.aboard) == (["probe"], [])
    assert table.you.victory_total == total - 2


def test_a_mission_of_any_crew_that_allows_no_aid():
    cards = probe("Mission", "Requires any three Crew. You may not Call for Aid.")
    for crew, offered in (([], []), (TOP[:1], ["probe"])):
        you, rival = Seat(crew=["brother-cudgel", "bombardier", *crew]), Seat(crew=TOP)
        table = seated(
            you, rival, phase="mission_attempt", missions=["probe", "errand"], cards=cards
        )
        assert [each for each in table.you.options("attempt") if each == "probe"] == offered


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("skip your Mission Attempt phase this turn.", 0),
        ("take an extra Mission Attempt phase.", 2),
    ],
)
def test_a_phase_is_skipped_or_added(text, times):
    table = dropped(text, Seat(crew=TOP), missions=["errand"])
    table.pass_until(lambda: table.game.look(0).attempter == 1)
    assert sum(each.phase == "mission_attempt" for each in table.told(ev.PhaseBegan)) == times


def test_a_loop_with_a_decision_in_it_is_stopped():
    table = dropped("return this card to your hand. Then Drop again.")
    while not table.told(ev.ChainStopped):
        table.you.drops("probe")
    table.pass_until(lambda: table.game.look(0).attempter == 1)
    assert table.you.aboard == ["probe"]


@pytest.mark.parametrize("level", ["standard", "hard"])
def test_a_bot_uses_an_ability_that_pays(level):
    cards = probe("Ship Tech", "Once per turn, you may draw two Manifest cards.")
    game = seated(Seat(ship_tech=["probe"]), cards=cards).settle().game
    action = make_bot(level, "").choose(game.look(0), game.legal_actions())
    assert action != PASS and action.card == "probe"


def test_a_bonus_for_the_next_ship_roll_outlasts_a_personal_roll():
    you = Seat(crew=["bombardier"], hand=[ARMOR])
    table = dropped("you get +2 on your next Ship Combat Roll.", you, missions=["brawl"], dice=[5])
    table.skip_to("mission").you.attempts("brawl", ["bombardier"])
    assert table.settle().last_roll.roll.kind == "personal"
    assert table.game.look(0).ratings(0).offense == 2
