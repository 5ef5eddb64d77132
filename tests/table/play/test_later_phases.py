"""Every phase of one's own turn can be reached, and none is offered that will not come."""

import pytest

from tests.support.company import Company
from tests.support.rulebook import CARDS, REVOLVER, Seat, with_cards
from twisted_skies.cards.decks import head_to_head
from twisted_skies.engine.actions import Action
from twisted_skies.engine.model.places import Place
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import Refused

TO_PIRATE_TRADING = intents.SkipTo(None, pirate_trading=True)


def playing(you, rival=None, **position):
    rival = rival or Seat(hand=["trinket"])
    return Company(2, you, rival, **{"missions": ["errand"], **position})


def guide(company):
    return company.scene(0).private.guide


@pytest.mark.parametrize("phase", ["open_trading", "mission_attempt"])
def test_pirate_trading_and_the_swap_are_reached_with_no_attempt(phase):
    company = playing(Seat(crew=["bombardier"], hand=["pilot"]), phase=phase)
    assert guide(company).pirate == "offer"
    company.send(0, TO_PIRATE_TRADING)
    assert company.topic(0) == "pirate_trading"
    company.send(0, intents.Pirate(("pilot",), 1))
    company.passes(1)
    company.acts(0, "swap", "pilot")
    assert company.hand(0) == ["deckhand"]


def test_with_no_card_there_is_no_pirate_trade_to_skip_to():
    assert guide(playing(Seat(crew=["bombardier"]), phase="mission_attempt")).pirate is None


@pytest.mark.parametrize(
    ("phase", "offered"),
    [("Mission Attempt", "attempt"), ("Pirate Trading", "pirate"), ("Second Drop", "second_drop")],
)
def test_a_phase_that_a_card_has_taken_away_is_not_offered(phase, offered):
    cards = with_cards(("Crew", "Idler", f"At Drop: skip your next {phase} phase."))
    company = playing(Seat(crew=["bombardier"], hand=["idler", "pilot"]), cards=cards)
    company.acts(0, "drop", "idler")
    ahead = ("attempt", "pirate", "second_drop")
    assert [each for each in ahead if not getattr(guide(company), each)] == [offered]
    if offered == "pirate":
        with pytest.raises(Refused):
            company.send(0, TO_PIRATE_TRADING)


@pytest.mark.parametrize("phase", ["Mission Attempt", "Pirate Trading", "Second Drop"])
def test_an_extra_phase_is_passed_by_itself_and_the_turn_goes_on(phase):
    cards = with_cards(("Crew", "Zealot", f"At Drop: take an extra {phase} phase this turn."))
    company = playing(Seat(crew=["bombardier"], hand=["zealot", "pilot"]), cards=cards)
    company.acts(0, "drop", "zealot")
    assert not guide(company).can_end_turn
    company.passes(0)
    assert company.topic(0) == "open_trading" and guide(company).can_end_turn


@pytest.mark.parametrize(
    ("crew", "mission", "asked"),
    [
        (["bombardier", "medic"], "brawl", False),
        ([("bombardier", REVOLVER), "medic"], "brawl", True),
        (["bruiser", "medic"], "gauntlet", True),
    ],
)
def test_a_missions_roller_is_asked_for_if_anything_could_be_lost(crew, mission, asked):
    text = "Pass a Personal Combat Roll of 5. If the roll fails: discard the Crew that rolled."
    cards = with_cards(("Mission", "Gauntlet", text), ("Crew", "Bruiser", ""))
    company = playing(Seat(crew=crew), phase="mission_attempt", missions=[mission], cards=cards)
    party = tuple(member.serial for member in company.table.game.look(0).me.crew)
    company.send(0, intents.Embark(mission, party))
    assert (company.topic(0) == "roller") == asked


def advice(company, seat=0):
    return company.send(seat, intents.Hint()).advice


@pytest.mark.parametrize("phase", ["open_trading", "mission_attempt", "pirate_trading"])
def test_a_hint_names_the_second_drop_wherever_the_screen_offers_it(phase):
    you = Seat(crew=["bombardier"], hand=["medic"])
    company = playing(you, Seat(crew=["medic"]), phase=phase, missions=["relief", "salvo"])
    assert advice(company).actions == [Action("drop", "medic", Place("hand", 0))]


def test_a_hint_to_trade_blind_also_names_the_drop_to_follow():
    you = Seat(crew=["bombardier"], hand=["medic", "bunting"])
    hint = advice(playing(you, phase="pirate_trading", missions=["rescue"]))
    assert (hint.actions[1].card, hint.then_drop) == ("bunting", "medic")


def test_a_hint_does_not_advise_the_offer_that_already_stands():
    you = Seat(crew=["bombardier"], hand=["trinket", "deckhand"])
    company = playing(you, Seat(hand=["medic"]), phase="open_trading", missions=["rescue"])
    terms = advice(company).terms
    card = terms.gives[0].removeprefix("card:")
    company.send(0, intents.Propose(terms.to, (card,), terms.gives, terms.wants))
    assert advice(company).terms != terms


def test_a_hint_answers_a_player_for_whom_a_bot_holds_its_open_trading():
    you = Seat(crew=["bombardier"], hand=["trinket", "deckhand"])
    company = Company(1, you, Seat(hand=["medic"]), phase="second_drop", missions=["rescue"])
    company.send(0, intents.Claim("floor"))
    company.passes(0)
    for offer in company.scene(0).offers:
        company.send(0, intents.Dismiss(offer.id))
    assert company.scene(0).private.lingering
    assert advice(company).topic == "floor"


def test_a_player_who_is_asked_nothing_in_a_persons_open_trading_gets_no_hint():
    with pytest.raises(Refused):
        advice(playing(Seat(hand=["pilot"]), phase="open_trading"), seat=1)


def test_in_retribution_the_swap_is_reached_with_no_offer():
    deck = "Ship: Barge\n30 Deckhand\n6 Bombardier\n4 Medic\n"
    company = playing(
        Seat("barge@0", ["bombardier@0"], hand=["medic@0"]),
        Seat("barge@1"),
        phase="mission_attempt",
        cards=head_to_head(CARDS, [deck, deck]),
        manifest_deck=[],
    )
    assert guide(company).pirate == "swap"
    company.send(0, TO_PIRATE_TRADING)
    choices = company.scene(0).private.prompt.choices
    assert {choice.action.kind for choice in choices} == {"pass", "swap"}
