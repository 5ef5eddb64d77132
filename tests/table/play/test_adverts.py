import pytest

from tests.support.company import Company
from twisted_skies.table.model import intents, timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import Scenario, Settings
from twisted_skies.table.play import adverts
from twisted_skies.table.scenes.advert import Advert, posting_of


def listed(people=1, **settings):
    company = Company(people, start=False, settings=settings)
    company.send(0, intents.Advertise())
    return company


def joins(company, device):
    company.send(device, intents.Sit("Stranger", advertised=True))


def test_only_the_host_of_a_plain_lobby_can_list_it():
    company = Company(2, start=False)
    with pytest.raises(Refused, match="no longer looking"):
        joins(company, 5)
    with pytest.raises(Refused, match="host"):
        company.send(1, intents.Advertise())
    company.table.set_scenario(Scenario("club", "id", "The Club"))
    with pytest.raises(Refused, match="plain game"):
        company.send(0, intents.Advertise())
    assert posting_of(company.table) is None


def test_an_advert_names_no_set_but_the_built_in_ones():
    table = listed(2).table
    table.arrange(table.record.chairs, Settings(clock="brisk", sets=("imperial", "a-copys-key")))
    assert posting_of(table).advert == Advert(
        table.code, "Ada", 4, 2, ["imperial"], True, "brisk", "standard"
    )


def test_a_stranger_takes_a_bots_chair_but_never_makes_the_table_larger():
    company = listed(seats=2)
    company.send(0, intents.AddBot())
    joins(company, 5)
    joins(company, 5)
    with pytest.raises(Refused, match="no longer looking"):
        joins(company, 6)
    assert (company.table.names, posting_of(company.table)) == (["Ada", "Stranger"], None)
    company.send(5, intents.Unseat(1))
    assert adverts.stands(company.table)


@pytest.mark.parametrize(
    "ending", [intents.Advertise(on=False), intents.Start(), intents.Forget(), intents.HandOver(2)]
)
def test_it_leaves_the_list_when_unlisted_started_or_given_another_host(ending):
    company = listed(2, ship_offers=2)
    company.send(0, ending)
    assert (posting_of(company.table), company.scene(1).advertised) == (None, False)


@pytest.mark.parametrize(("clock", "wait"), [("none", timing.HOST_AWAY), ("day", timing.DAY)])
def test_it_lapses_while_its_host_is_away(clock, wait):
    company = listed(clock=clock)
    company.wait(600)
    company.closes(0)
    company.wait(wait - 1)
    assert adverts.stands(company.table)
    company.wait(2)
    with pytest.raises(Refused, match="no longer looking"):
        joins(company, 5)
    company.opens(0)
    assert adverts.stands(company.table)


def test_by_post_an_absent_host_keeps_the_role_until_the_table_is_full():
    company = listed(clock="day", seats=3)
    company.closes(0)
    company.wait(3600)
    joins(company, 5)
    assert company.scene(0).hosting
    joins(company, 6)
    assert company.scene(5).hosting
