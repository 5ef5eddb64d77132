import pytest

from tests.support.company import Company
from tests.support.rulebook import Seat
from twisted_skies.cards.files import built_in
from twisted_skies.engine.actions import PASS
from twisted_skies.engine.refusals import NoSuchSeat
from twisted_skies.table import dispatch
from twisted_skies.table.dispatch import Caller
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import Refused


def names(company):
    return [chair.name for chair in company.scene(0).chairs]


def test_bots_fill_the_empty_seats_at_the_start():
    assert [chair.bot for chair in Company(2).scene(0).chairs] == [False, False, True, True]


def test_a_name_that_is_taken_gets_a_number_and_sitting_twice_is_sitting_once():
    company = Company(1, start=False)
    company.send(1, intents.Sit(" Ada\n"))
    company.send(1, intents.Sit("Ada"))
    assert names(company) == ["Ada", "Ada 2"]


@pytest.mark.parametrize(("name", "reason"), [(" \t", "can't be empty"), ("x" * 25, "at most 24")])
def test_a_bad_name_is_refused(name, reason):
    with pytest.raises(Refused, match=reason):
        Company(1, start=False).send(1, intents.Sit(name))


@pytest.mark.parametrize(
    "intent",
    [
        intents.Start(),
        intents.AddBot(),
        intents.Unseat(2),
        intents.Rename(0, "x"),
        intents.SetOption("seats", 5),
    ],
)
def test_a_guest_cannot_do_what_is_the_hosts(intent):
    with pytest.raises(Refused, match=r"host|someone else"):
        Company(3, start=False).send(1, intent)


def test_the_host_adds_bots_and_removes_people():
    company = Company(3, start=False)
    company.send(0, intents.AddBot())
    company.send(0, intents.Unseat(1))
    assert names(company) == ["Ada", "Cleo", "Sprocket"]
    assert company.table.seats_of("owner-1") == []


def test_a_person_displaces_a_bot_from_a_full_table_but_not_a_person():
    company = Company(5, start=False, cards=built_in())
    company.send(0, intents.AddBot())
    company.send(5, intents.Sit("Finn"))
    with pytest.raises(Refused, match="Every seat is taken"):
        company.send(6, intents.Sit("Gus"))


def test_a_chosen_ship_is_sailed_and_cannot_be_chosen_twice():
    company = Company(2, start=False, settings={"choose_ships": True})
    company.send(1, intents.ChooseShip(1, "the-magpie"))
    with pytest.raises(Refused, match="can't sail for 2"):
        company.send(0, intents.ChooseShip(0, "the-magpie"))
    company.send(0, intents.Start())
    assert company.position["seats"][1]["ship"] == "the-magpie"


def test_a_ticket_moves_a_seat_once():
    company = Company(2)
    ticket = company.send(1, intents.IssueTicket()).ticket
    assert ticket.encode() not in company.table.write()
    company.send(7, intents.Redeem(ticket))
    assert (company.table.seats_of("owner-7"), company.table.seats_of("owner-1")) == ([1], [])
    with pytest.raises(Refused, match="has been used"):
        company.send(8, intents.Redeem(ticket))


def test_a_spectator_sees_no_hand_and_can_do_nothing():
    company = Company(2)
    scene = company.scene_of(Caller("stranger", None))
    assert (scene.view.hand, scene.private, scene.seed) == ((), None, None)
    with pytest.raises(Refused, match="watching"):
        dispatch.serve(
            company.table, Caller("stranger", 0), "x", scene.version, intents.Act((PASS,))
        )


def test_a_rematch_seats_the_same_company_with_a_new_seed():
    company = Company(2, Seat("dinghy", completed=["rescue"]), Seat(), Seat())
    company.send(1, intents.Rematch())
    again = company.table.successor
    assert [c.owner for c in again.record.chairs] == ["owner-0", "owner-1", ""]
    assert again.playing and again.record.seed != company.table.record.seed
    company.send(0, intents.Rematch())
    assert company.scene(0).rematch == again.record.code


def test_a_request_about_a_chair_must_say_which():
    with pytest.raises(Refused) as refused:
        Company(2, start=False).send(0, intents.Unseat())
    assert refused.value.refusal == NoSuchSeat()


def test_removing_a_guest_twice_removes_one_and_tells_them():
    company = Company(3, start=False)
    removal = intents.Unseat(chair=company.chair(1))
    company.send(0, removal)
    with pytest.raises(Refused, match="has left"):
        company.send(0, removal)
    assert (names(company), company.scene(1).displaced.why) == (["Ada", "Cleo"], "removed")


@pytest.mark.parametrize("intent", [intents.AddBot(1), intents.Sit("Bram", another=True)])
def test_adding_a_chair_twice_adds_one(intent):
    company = Company(1, start=False)
    company.send(0, intent)
    company.send(0, intent)
    assert len(names(company)) == 2


def test_a_fifth_guest_takes_the_bots_place_at_four_seats():
    company = Company(3, start=False)
    company.send(0, intents.AddBot())
    company.send(3, intents.Sit("Dov"))
    assert (names(company), company.scene(0).settings.seats) == (["Ada", "Bram", "Cleo", "Dov"], 4)


def test_changes_that_cross_all_hold():
    company = Company(1, start=False, cards=built_in())
    for change in [("fast_start", True), ("make_room", True), *[("sets", "overgrowth", True)] * 2]:
        company.send(0, intents.SetOption(*change))
    for change in [("patient", True), ("stops", "roll", False), ("stops", "phase", True)]:
        company.send(0, intents.SetPreference(*change))
    settings, preferences = company.scene(0).settings, company.scene(0).private.preferences
    assert (settings.fast_start, settings.rules.make_room) == (True, True)
    assert settings.sets == ("imperial", "overgrowth")
    assert (preferences.patient, preferences.stops) == (True, {"attempt", "interrupt", "phase"})


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (("colour", 1), "can't be set"),
        (("seats", "four"), "can't be set"),
        (("seats", 2, True), "can't be set"),
        (("sets", "imperial", False), "at least one set"),
        (("sets", tuple("abcdefg")), "At most 6 sets"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(change, reason):
    with pytest.raises(Refused, match=reason):
        Company(1, start=False).send(0, intents.SetOption(*change))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("ada", "ada 2"),
        ("Ada\u200b", "Ada 2"),
        ("A\u200dda", "A\u200dda 2"),
        ("\uff21da", "\uff21da 2"),
        ("You", "You 2"),
        ("\u202eBram", "Bram"),
        ("Ad\u00e1", "Ad\u00e1"),
        ("\U0001f469\u200d\U0001f680", "\U0001f469\u200d\U0001f680"),
    ],
)
def test_names_can_be_told_apart(typed, shown):
    company = Company(1, start=False)
    company.send(1, intents.Sit(typed))
    assert names(company) == ["Ada", shown]


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \u200d", "\ufe0f"])
def test_an_invisible_name_is_refused(name):
    with pytest.raises(Refused, match="can't be empty"):
        Company(1, start=False).send(1, intents.Sit(name))
