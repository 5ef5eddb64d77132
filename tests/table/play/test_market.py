from collections import Counter

import pytest

from tests.support.company import Company
from tests.support.rulebook import REVOLVER, Seat
from twisted_skies.engine import events as ev
from twisted_skies.table.model import intents, timing
from twisted_skies.table.model.intents import Refused


def market(people=3, **position):
    seats = Seat(hand=[REVOLVER, "pilot"]), Seat(hand=["medic", "trinket"]), Seat(hand=["chaplain"])
    return Company(people, *seats, phase="open_trading", **position)


def test_offers_stand_side_by_side_and_show_only_what_is_told():
    company = market()
    company.offers(1, 0, "medic", told="keyword:Doctor")
    company.offers(2, 0, "chaplain", told="card:chaplain")
    company.offers(0, 1, REVOLVER)
    assert [offer.terms.gives for offer in company.scene(2).offers] == [
        ("keyword:Doctor",),
        ("card:chaplain",),
        ("any",),
    ]
    assert b"medic" not in company.shown(0) and REVOLVER.encode() not in company.shown(1)


def test_of_two_acceptances_that_race_one_wins_and_the_other_is_told_why():
    company = market()
    first, second = company.offers(0, 1, REVOLVER), company.offers(0, 2, REVOLVER)
    company.send(2, intents.Accept(second, ("chaplain",)))
    with pytest.raises(Refused, match="Another trade came first"):
        company.send(1, intents.Accept(first, ("medic",)))
    assert (company.hand(1), company.hand(2)) == (["medic", "trinket"], [REVOLVER])


@pytest.mark.parametrize("fate", ["withdrawn", "declined", "countered", "timed out"])
def test_an_offer_that_is_gone_cannot_be_accepted(fate):
    company = market()
    offer = company.offers(0, 1, REVOLVER)
    if fate == "countered":
        company.offers(1, 0, "trinket", counters=offer)
    elif fate == "timed out":
        company.wait(timing.PATIENCE["none"])
    else:
        company.send(int(fate == "declined"), intents.Dismiss(offer))
    with pytest.raises(Refused, match=fate):
        company.send(1, intents.Accept(offer, ("medic",)))


def test_only_its_receiver_can_answer_an_offer_and_only_with_what_it_asks():
    company = market()
    offer = company.offers(0, 1, REVOLVER, want="keyword:Doctor")
    assert [company.scene(seat).offers[0].usable for seat in range(3)] == [[], ["medic"], []]
    for seat, intent, reason in [
        (2, intents.Accept(offer, ("chaplain",)), "not made to you"),
        (2, intents.Dismiss(offer), "two other players"),
        (1, intents.Accept(offer, ("trinket",)), "not what the offer asks"),
        (1, intents.Accept(offer, ("chaplain",)), "not what the offer asks"),
    ]:
        with pytest.raises(Refused, match=reason):
            company.send(seat, intent)


def test_a_wish_names_no_card_and_a_bot_answers_it():
    you = Seat(hand=["pilot", "medic"])
    company = Company(1, you, Seat(hand=["chaplain"]), phase="open_trading")
    company.send(0, intents.Want("keyword:Priest"))
    assert ("card:chaplain",) in [offer.terms.gives for offer in company.scene(0).offers]


def test_a_player_can_refuse_all_offers_from_one_seat():
    company = market()
    company.offers(1, 0, "medic")
    company.prefers(0, shuns=frozenset({1}))
    assert company.scene(0).offers == []
    with pytest.raises(Refused, match="not taking offers"):
        company.offers(1, 0, "medic")


def test_a_bot_takes_a_good_offer():
    you, bot = Seat(hand=["medic"]), Seat(crew=["bombardier"], hand=["bunting"])
    company = Company(1, you, bot, phase="open_trading", missions=["rescue"])
    company.offers(0, 1, "medic", told="card:medic")
    assert company.hand(1) == ["medic"]


def test_a_bot_keeps_its_trading_open_for_whoever_claimed_it():
    company = Company(1, Seat(hand=["trinket"]), Seat(hand=["bunting"] * 4), phase="pirate_trading")
    company.prefers(0, shuns=frozenset({1}))
    company.send(0, intents.Claim("floor"))
    company.passes(0)
    assert (company.position["attempter"], company.scene(0).private.lingering) == (1, True)
    company.send(0, intents.Claim("floor", on=False))
    assert company.position["attempter"] == 0


def test_a_bot_answers_each_question_and_never_repeats_an_offer_that_stands():
    company = market(people=1, missions=["rescue", "parade"])
    company.prefers(0, asks="always")
    for want in ("keyword:Doctor", "keyword:Gadget", "type:crew", "any", "type:personal_tech") * 2:
        company.send(0, intents.Want(want))
    standing = Counter(live.offer for live in company.table.record.market.offers)
    assert len(standing) > 2 and set(standing.values()) == {1}


@pytest.mark.parametrize(
    ("people", "card", "stops"), [(1, "pilot", True), (1, "trinket", False), (2, "trinket", True)]
)
def test_a_bots_offer_stops_a_lone_player_only_if_they_could_accept_it(people, card, stops):
    seats = [
        Seat(crew=["bombardier"], hand=[card] * 2 if card == "trinket" else [card, "trinket"]),
        *[Seat()] * (people - 1),
        Seat(crew=["medic", "medic"], hand=["medic"]),
    ]
    company = Company(people, *seats, phase="open_trading", attempter=people, missions=["rescue"])
    assert [offer.terms.wants for offer in company.scene(0).offers] == [("type:crew",)] * stops
    assert len(company.told(ev.Traded)) == 0


def test_a_double_click_makes_one_offer_even_if_the_first_is_answered_at_once():
    company = Company(2, Seat(hand=["medic"]), Seat(hand=["pilot"]), phase="open_trading")
    offer, version = intents.Propose(1, ("medic",), ("any",), ("any",)), company.table.version
    company.send(0, offer, version)
    company.send(1, intents.Dismiss(company.scene(1).offers[0].id))
    with pytest.raises(Refused, match="made that offer already"):
        company.send(0, offer, version)
