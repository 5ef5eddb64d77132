"""Whose clock runs, who can see it, and games by post."""

import pytest

from tests.support.company import Company
from tests.support.rulebook import Seat
from twisted_skies.engine.host.corrections import DealCard
from twisted_skies.table.model import intents, log, timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import StandIn

SPOILER = "orders-countermanded"


def clocks(company, seen_by):
    return {each.seat: each.at - company.table.now for each in company.scene(seen_by).deadlines}


def trading(clock):
    seats = Seat(hand=["medic"]), Seat(hand=["pilot"])
    return Company(2, *seats, phase="open_trading", settings={"clock": clock})


def attempting(holds, clock="none", ship="barge", **preferences):
    seats = Seat(ship, crew=["bombardier", "medic"], hand=["pilot"]), Seat(hand=[holds]), Seat()
    company = Company(
        3, *seats, phase="mission_attempt", missions=["rescue"], settings={"clock": clock}
    )
    for seat in range(3):
        company.prefers(seat, **preferences)
    return company


def embark(company):
    company.send(0, intents.Embark("rescue", (1, 2)))


def test_a_clock_stops_while_its_player_waits_for_an_answer():
    company = trading("brisk")
    company.wait(40)
    company.offers(0, 1, "medic")
    assert (clocks(company, 0), company.scene(1).private.deadline) == ({1: 25}, 65)
    company.wait(25)
    assert (clocks(company, 1), company.scene(0).chairs[0].away) == ({0: 45}, False)
    assert company.told(log.Unanswered) == [log.Unanswered(0, 1, "timed_out")]


def test_a_player_who_is_still_here_can_start_their_clock_again_once_in_a_turn():
    company = trading("brisk")
    company.wait(44)
    with pytest.raises(Refused, match="not your decision"):
        company.send(1, intents.MoreTime())
    company.send(0, intents.MoreTime())
    assert (clocks(company, 1), company.scene(0).private.more_time) == ({0: 45}, False)


def test_endless_offers_cannot_hold_a_clock():
    company = trading("brisk")
    with pytest.raises(Refused, match="limited to 30"):
        for _ in range(31):
            company.send(0, intents.Dismiss(company.offers(0, 1, "medic")))


@pytest.mark.parametrize("preferences", [{"asks": "always"}, {"asks": "listed"}, {"patient": True}])
def test_a_quick_pass_does_not_end_a_chance_early(preferences):
    company = attempting("deja-vu", **preferences)
    embark(company)
    seen = company.shown(0)
    company.passes(1)
    company.wait(1)
    assert company.shown(0) == seen


def test_all_see_who_holds_a_chance_once_its_window_is_over_and_not_before():
    company = attempting(SPOILER)
    embark(company)
    company.send(1, intents.Claim("chance"))
    assert company.scene(2).waiting_for == []
    company.wait(2)
    assert clocks(company, 2) == {1: timing.PATIENCE["none"] - 2}


def test_by_post_an_ordinary_attempt_waits_for_nobody():
    company = attempting(SPOILER, "day")
    company.closes(1, 2)
    embark(company)
    assert company.position["seats"][0]["completed"] == ["rescue"]


@pytest.mark.parametrize("holds", [SPOILER, "deja-vu"])
@pytest.mark.parametrize(
    ("clock", "ship", "orders"),
    [
        ("day", "dinghy", None),
        ("day", "barge", frozenset()),
        ("none", "dinghy", frozenset({"pass"})),
    ],
)
def test_by_post_a_chance_that_counts_waits_a_day_whatever_the_card(holds, clock, ship, orders):
    company = attempting(holds, clock, ship, orders=orders)
    company.closes(1, 2)
    company.wait(60)
    embark(company)
    assert clocks(company, 0) == {1: timing.DAY}
    assert [(each.owner, each.reason) for each in company.alerts] == [("owner-1", "your_move")]


def test_a_standing_order_declines_an_offer_and_says_so():
    company = trading("day")
    company.send(1, intents.SetPreference("orders", "decline_offers", on=True))
    company.closes(1)
    company.offers(0, 1, "medic")
    assert company.told(log.Unanswered) == [log.Unanswered(0, 1, "standing_order")]
    assert company.scene(1).private.orders == {"pass", "decline_pirates", "decline_offers"}


@pytest.mark.parametrize(("orders", "topic"), [({"sell_aid"}, "pick_aid"), (set(), None)])
def test_a_call_for_aid_is_answered_for_a_player_only_on_their_order(orders, topic):
    seats = Seat(crew=["bombardier"]), Seat(crew=["medic"], completed=["relief"])
    company = Company(
        2, *seats, phase="mission_attempt", missions=["rescue"], settings={"clock": "day"}
    )
    company.prefers(1, orders=frozenset(orders))
    company.closes(1)
    company.send(0, intents.Embark("rescue", (1,), call=True))
    assert company.topic(0) == topic


def test_a_player_is_alerted_once_and_not_for_a_reload():
    company = trading("week")
    company.closes(0)
    company.wait(2)
    company.opens(0)
    company.wait(60)
    assert company.alerts == []
    for _ in range(2):
        company.closes(0)
        company.wait(timing.DAY)
        company.opens(0)
    assert [each.rivals for each in company.alerts] == [("Bram",)]


def test_only_those_who_missed_the_end_are_told_of_it():
    company = trading("day")
    company.closes(1)
    company.wait(60)
    company.send(0, intents.Leave(company.chair(0), concede=True))
    company.wait(1)
    company.closes(0)
    company.wait(60)
    assert [(each.owner, each.reason, each.winner) for each in company.alerts] == [
        ("owner-1", "won", "Bram")
    ]


def test_a_player_can_pass_a_whole_winning_attempt_in_one_visit():
    seats = Seat("dinghy", crew=["bombardier"], completed=["errand"]), Seat(hand=[SPOILER])
    company = Company(
        2, *seats, phase="mission_attempt", missions=["brawl"], dice=[5], settings={"clock": "day"}
    )
    company.send(0, intents.Embark("brawl", (1,)))
    company.send(1, intents.SitOut(company.table.version))
    company.wait(60)
    assert company.scene(0).view.winner == 0


def test_stepping_away_and_back_holds_nobody_elses_clock():
    company = trading("brisk")
    company.wait(40)
    for away in (True, False):
        company.send(1, intents.SetAway(away))
    assert clocks(company, 1) == {0: 5}


def test_a_player_by_post_has_a_day_to_keep_their_seat_and_nobody_corrects_the_table_alone():
    company = trading("none")
    company.prefers(1, orders=frozenset())
    company.closes(1)
    company.wait(600)
    company.send(0, intents.Ask(StandIn(1)))
    company.wait(timing.DAY - 1)
    assert not company.scene(0).chairs[1].away
    company.wait(1)
    assert [each.reason for each in company.alerts] == ["seat_at_stake", "stood_in"]
    with pytest.raises(Refused, match="consent of Bram"):
        company.send(0, intents.Ask(DealCard(0, "manifest")))


def test_offers_that_come_and_go_send_one_alert_and_the_next_only_later():
    company = trading("day")
    company.closes(1)
    company.wait(60)
    for _ in range(5):
        company.send(0, intents.Dismiss(company.offers(0, 1, "medic")))
    company.offers(0, 1, "medic")
    assert len(company.alerts) == 1
    company.wait(timing.ALERT_AGAIN)
    assert len(company.alerts) == 2


def test_the_last_person_at_a_game_by_post_is_still_alerted():
    company = trading("day")
    company.send(1, intents.Leave(company.chair(1)))
    company.closes(0)
    company.wait(60)
    assert [each.owner for each in company.alerts] == ["owner-0"]


def test_the_pause_before_ones_own_attempt_is_the_same_whatever_one_holds():
    def seen_by_a_rival(holds):
        seats = Seat(exhausted=["medic"], hand=[holds, "pilot"]), Seat(hand=["trinket"])
        company = Company(2, *seats, phase="open_trading")
        company.passes(0)
        return company.shown(1).replace(company.table.code.encode(), b"")

    assert seen_by_a_rival("tea-is-served") == seen_by_a_rival("deja-vu")
