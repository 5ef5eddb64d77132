"""Whoever asks for a trade is heard, and is told what came of it."""

import pytest

from tests.support.company import Company
from tests.support.rulebook import Seat
from twisted_skies.table.model import intents, timing
from twisted_skies.table.model.record import NobodyAnswered


def by_post(phase="open_trading"):
    you = Seat(crew=["bombardier"], hand=["pilot", "bunting"])
    rival = Seat(crew=["medic"], hand=["trinket"])
    return Company(2, you, rival, phase=phase, missions=["rescue"], settings={"clock": "day"})


def news(company, seat=0):
    return company.scene(seat).private.trade_news


def decline_by_order(company, offer):
    company.send(1, intents.SetPreference("orders", "decline_offers", on=True))
    company.closes(1)


ENDINGS = {
    "declined": lambda company, offer: company.send(1, intents.Dismiss(offer)),
    "accepted": lambda company, offer: company.send(1, intents.Accept(offer, ("trinket",))),
    "countered": lambda company, offer: company.offers(1, 0, "trinket", counters=offer),
    "timed_out": lambda company, offer: company.wait(timing.DAY + 1),
    "standing_order": decline_by_order,
}


@pytest.mark.parametrize("why", ENDINGS)
def test_a_player_who_comes_back_is_told_what_came_of_their_offer_until_they_move(why):
    company = by_post()
    offer = company.offers(0, 1, "pilot")
    company.closes(0)
    ENDINGS[why](company, offer)
    company.table.revert(company.table.write())
    company.opens(0)
    assert [(each.terms.to, each.why) for each in news(company)] == [(1, why)]
    assert news(company, 1) == ()
    company.send(0, intents.Want(None))
    assert news(company) == ()


def test_an_offer_that_the_attempter_walks_away_from_is_told_to_its_maker():
    company = by_post()
    company.offers(1, 0, "trinket")
    company.send(0, intents.SkipTo(None))
    assert [each.why for each in news(company, 1)] == ["closed"]


def test_an_offer_that_is_withdrawn_is_no_news():
    company = by_post()
    company.send(0, intents.Dismiss(company.offers(0, 1, "pilot")))
    assert news(company) == ()


def test_a_pirate_offer_that_nobody_bids_for_is_told():
    company = by_post("pirate_trading")
    company.closes(1)
    company.send(0, intents.Pirate(("pilot",), 1))
    assert news(company) == (NobodyAnswered(),)


def test_a_call_that_nobody_answers_is_told():
    company = by_post("mission_attempt")
    party = (company.table.game.look(0).me.crew[0].serial,)
    company.send(0, intents.Embark("rescue", party, call=True))
    company.passes(1)
    assert news(company) == (NobodyAnswered("rescue"),)


def test_a_person_is_told_who_has_asked_to_trade_until_an_offer_comes():
    company = by_post("first_drop")

    def told():
        return company.scene(0).private.guide.would_trade

    assert told() == []
    company.send(1, intents.Claim("floor"))
    assert told() == [1]
    company.passes(0)
    assert (company.topic(0), told()) == ("open_trading", [1])
    company.offers(1, 0, "trinket")
    assert told() == []
