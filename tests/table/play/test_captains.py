import pytest

from tests.support.company import Company
from tests.support.rulebook import APE_MEN, Seat
from tests.support.second_edition import CARDS
from twisted_skies.bots.policies.captains import CAPTAINS
from twisted_skies.bots.policies.temperaments import HONEST
from twisted_skies.cards.files import built_in
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import Action
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import Objected, Remarked
from twisted_skies.table.play.bot_seats import haggler
from twisted_skies.table.table import Table

SECOND = {"cards": built_in("imperial-2"), "settings": {"sets": ("imperial-2",), "ship_offers": 2}}


def captains(company):
    return [chair.captain for chair in company.scene(0).chairs if chair.bot]


def test_each_table_draws_its_own_captains_and_they_sail_their_own_factions_ships():
    seen = set()
    for seed in "abcdefgh":
        company = Company(1, seed=seed, **SECOND)
        company.send(0, intents.ChooseShip(0, company.table.record.chairs[0].offered[0]))
        look, here = company.table.game.look(0), captains(company)
        factions = [look.box.ships[seat.ship].faction for seat in look.seats[1:]]
        assert factions[0] == CAPTAINS[here[0]].temperament.faction
        assert len(set(here)) == 3
        seen.update(here)
    assert len(seen) > 6


def test_the_host_picks_captains_and_their_skill_is_a_setting_apart():
    company = Company(2, start=False)
    for _ in range(2):
        company.send(0, intents.AddBot())
    company.send(0, intents.ChooseCaptain(company.chair(2), "meg"))
    company.send(0, intents.ChooseCaptain(company.chair(3), "lumen"))
    company.send(0, intents.ChooseCaptain(company.chair(3), "meg"))
    company.send(0, intents.SetOption("bot", "easy"))
    chairs = company.table.record.chairs[2:]
    assert [(c.name, c.captain, c.bot) for c in chairs] == [
        ("Lumen", "lumen", "easy"),
        ("Meg", "meg", "easy"),
    ]
    assert haggler(company.table, 3).temperament == CAPTAINS["meg"].temperament
    for sender, chair in [(1, 2), (0, 1)]:
        with pytest.raises(Refused):
            company.send(sender, intents.ChooseCaptain(company.chair(chair), "grubb"))


def attacked_bot(*bots_hand):
    """You have played Ape Men on the bot's attempt, and it has passed the roll."""
    you = Seat(crew=["bombardier", "pilot"], hand=[APE_MEN, "bunting"])
    bot = Seat(crew=["bombardier", "medic"], hand=list(bots_hand))
    position = {"phase": "mission_attempt", "attempter": 1, "missions": ["rescue", "errand"]}
    company = Company(1, you, bot, cards=CARDS, dice=[6, 2], **position)
    company.acts(0, "interrupt", APE_MEN)
    return company


def said(company):
    return [(each.subject, each.about, each.card) for each in company.told(Remarked)]


def test_an_attack_earns_a_grudge_that_is_spoken_shown_and_stored():
    company = attacked_bot()
    assert ("attacked", 0, APE_MEN) in said(company)
    assert company.scene(0).chairs[1].resents == (0,)
    reopened = Table(Table.read(company.table.write()), company.table.cards, 0.0)
    assert haggler(reopened, 1).memory.regard == {0: -1}


def test_a_grudge_is_paid_off_and_then_forgotten():
    company = attacked_bot("sky-pirates", "gremlins-in-the-rigging")
    while company.topic(0) != "mission":
        company.passes(0)
    party = tuple(each.serial for each in company.table.game.look(0).me.crew)
    company.send(0, intents.Embark("errand", party, False))
    assert [each[:2] for each in said(company) if each[0] == "avenging"] == [("avenging", 0)]
    assert company.scene(0).chairs[1].resents == ()


def called(regard):
    you, bot = Seat(crew=["bombardier"]), Seat(crew=["medic"])
    company = Company(1, you, bot, Seat(), Seat(), phase="mission_attempt", missions=["rescue"])
    bot = haggler(company.table, 1)
    bot.temperament, bot.memory.regard[0] = HONEST, regard
    party = tuple(each.serial for each in company.table.game.look(0).me.crew)
    company.send(0, intents.Embark("rescue", party, True))
    return company


def test_a_favour_is_returned_for_no_promise_and_it_says_so():
    assert called(0).told(ev.AidOffered)[0].aid.demands == ("aid",)
    company = called(1)
    assert company.told(ev.AidOffered)[0].aid.demands == ()
    company.send(0, intents.Act((Action("accept", seat=1),)))
    assert ("repaying", 0, "rescue") in said(company)
    assert company.scene(0).chairs[1].owes == ()


def test_a_grudge_can_cost_you_aid_and_it_says_so():
    assert called(0).told(ev.AidOffered)
    company = called(-2)
    assert not company.told(ev.AidOffered)
    assert [each.grudge for each in company.told(Objected) if each.seat == 1] == [True]
