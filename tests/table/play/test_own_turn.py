import pytest

from tests.support.company import Company
from tests.support.rulebook import REVOLVER, Seat
from twisted_skies.engine.actions import Action
from twisted_skies.engine.model.places import Place
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import Objected


def trading(people=2, rival=None, **position):
    you = Seat(crew=["bombardier"], hand=["pilot", REVOLVER])
    position = {"phase": "open_trading", "missions": ["errand", "rescue"], **position}
    return Company(people, you, rival or Seat(hand=["trinket"]), **position)


def embark(company, mission, call=False):
    return intents.Embark(mission, (company.table.game.look(0).me.crew[0].serial,), call)


def test_choosing_a_mission_closes_open_trading():
    company = trading()
    company.send(0, intents.SkipTo(embark(company, "errand")))
    assert company.position["seats"][0]["completed"] == ["errand"]


def test_end_turn_passes_every_phase_that_is_left():
    company = trading()
    company.send(0, intents.SkipTo(None))
    assert company.position["attempter"] == 1


def test_a_second_drop_can_be_made_from_open_trading():
    company = trading()
    company.send(0, intents.SkipTo(intents.Act((Action("drop", "pilot", Place("hand", 0)),))))
    assert company.position["attempter"] == 1 and "pilot" not in company.hand(0)


@pytest.mark.parametrize(("seat", "mission"), [(0, "rescue"), (0, "audit"), (1, "errand")])
def test_a_skip_to_a_move_that_cannot_be_made_skips_nothing(seat, mission):
    company = trading()
    with pytest.raises(Refused):
        company.send(seat, intents.SkipTo(embark(company, mission)))
    assert company.position["phase"] == "open_trading"


@pytest.mark.parametrize(("card", "undoable"), [("pilot", True), ("dame-octavia-farflung", False)])
def test_a_drop_is_undone_at_once_unless_it_revealed_a_card(card, undoable):
    company = Company(
        1,
        Seat(hand=[card, "medic"]),
        Seat(hand=["trinket"]),
        manifest_deck=["will-of-the-people"],
    )
    before = company.position
    company.acts(0, "drop", card)
    assert company.topic(0) == ("open_trading" if undoable else "search")
    assert company.scene(0).private.guide.can_undo == undoable
    if undoable:
        company.send(0, intents.Undo())
        assert company.position == before
    else:
        with pytest.raises(Refused):
            company.send(0, intents.Undo())


def test_a_bot_asks_for_part_of_the_bounty_and_lowers_its_price_or_says_why_not():
    company = trading(people=1, rival=Seat(crew=["medic"], hand=["trinket"], completed=["salvo"]))
    company.send(0, intents.SkipTo(embark(company, "rescue", call=True)))

    def share():
        return company.scene(0).private.prompt.question.aids[0].share

    first = share()
    for _ in range(3):
        company.send(0, intents.Haggle(1))
    assert share() < first
    assert company.told(Objected)


def test_a_card_shown_for_sale_gets_an_offer_or_a_reason():
    company = trading(people=1)
    company.send(0, intents.Sell("pilot"))
    offers = [offer.terms.wants for offer in company.scene(0).offers]
    assert ("card:pilot",) in offers or company.told(Objected)
    with pytest.raises(Refused):
        company.send(0, intents.Sell("medic"))


def test_a_card_that_a_rival_has_shown_is_remembered():
    company = trading()
    assert company.scene(0).private.guide.known[1] == ()
    company.send(0, intents.Dismiss(company.offers(1, 0, "trinket", told="card:trinket")))
    assert list(company.scene(0).private.guide.known[1]) == ["trinket"]


def test_each_person_picks_one_of_two_ships_that_nobody_else_was_offered():
    company = Company(2, settings={"ship_offers": 2}, start=False)
    company.send(0, intents.Start())
    ada, bram = (company.table.record.chairs[seat].offered for seat in (0, 1))
    assert len({*ada, *bram}) == 4
    with pytest.raises(Refused):
        company.send(0, intents.ChooseShip(0, bram[0]))
    company.send(0, intents.ChooseShip(0, ada[1]))
    assert not company.table.playing
    company.send(1, intents.ChooseShip(1, bram[0]))
    assert [seat["ship"] for seat in company.position["seats"][:2]] == [ada[1], bram[0]]


def test_a_suggested_offer_can_be_sent_as_it_is_and_is_then_not_suggested_again():
    you = Seat(crew=["bombardier"], hand=["trinket", "deckhand"])
    company = Company(2, you, Seat(hand=["medic"]), phase="open_trading", missions=["rescue"])
    idea = company.scene(0).private.guide.ideas[0]
    assert idea.terms.wants == ("keyword:Doctor",)
    company.send(0, intents.Propose(idea.terms.to, idea.cards, idea.terms.gives, idea.terms.wants))
    assert company.scene(1).offers[0].terms == idea.terms
    assert idea not in company.scene(0).private.guide.ideas


@pytest.mark.parametrize(("rival_holds", "size"), [("trinket", 1), ("deja-vu", 2)])
def test_the_suggested_party_has_a_spare_only_against_interrupts(rival_holds, size):
    you = Seat(crew=["bombardier", "medic"])
    rival = Seat(hand=[rival_holds])
    company = Company(2, you, rival, phase="mission_attempt", missions=["errand"])
    assert len(company.scene(0).private.guide.parties["errand"]) == size


def test_the_suggested_aid_is_an_answer_that_the_table_takes():
    company = trading(rival=Seat(crew=["medic"]), phase="mission_attempt")
    company.send(0, embark(company, "rescue", call=True))
    aid = company.scene(1).private.guide.aid
    company.send(1, intents.Help(aid.crew, aid.share, aid.demands, aid.coal, aid.rolls))
    assert company.scene(0).private.prompt.question.aids == (aid,)
