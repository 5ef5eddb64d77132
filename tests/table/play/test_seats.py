"""Hosts, seats that change hands, and leaving."""

import pytest

from tests.support.company import Company
from tests.support.rulebook import Seat
from twisted_skies.engine.host import corrections
from twisted_skies.engine.model.places import Place
from twisted_skies.table.history import archive
from twisted_skies.table.model import intents, timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import TakeBack
from twisted_skies.table.play import seats


def hosts(company):
    return [chair.name for chair in company.scene(1).chairs if chair.host]


def asks(company, device, seat, name=""):
    company.send(device, intents.AskForSeat(company.chair(seat), name))
    return company.scene(device).request


@pytest.mark.parametrize("start", [False, True])
def test_the_hosts_role_passes_after_45_seconds_to_someone_who_is_here(start):
    company = Company(3, start=start)
    company.closes(0, 1)
    company.wait(44)
    assert hosts(company) == ["Ada"]
    company.wait(1)
    assert hosts(company) == ["Cleo"]


def test_a_host_who_reloads_stays_the_host():
    company = Company(2, start=False)
    for _ in range(3):
        company.closes(0)
        company.wait(30)
        company.opens(0)
    assert hosts(company) == ["Ada"]


def test_the_host_can_hand_over_to_a_person_or_leave_the_lobby():
    company = Company(3, start=False)
    company.send(0, intents.AddBot())
    with pytest.raises(Refused, match="Only a person"):
        company.send(0, intents.HandOver(company.chair(3)))
    company.send(0, intents.HandOver(company.chair(2)))
    assert hosts(company) == ["Cleo"]
    company.send(2, intents.Leave(company.chair(2)))
    assert hosts(company) == ["Ada"]


@pytest.mark.parametrize(
    ("start", "agreeing", "wait"),
    [(False, [0], 0), (False, [2, 3], 0), (True, [0], timing.OBJECTION), (True, [2, 3], 0)],
)
def test_a_seat_passes_on_two_peoples_word_or_after_time_to_object(start, agreeing, wait):
    company = Company(4, start=start)
    company.closes(1)
    request = asks(company, 7, 1)
    for seat in agreeing:
        assert company.scene(7).mine == []
        company.send(seat, intents.Admit(request, aye=True))
    if wait:
        company.wait(wait - 1)
        assert (company.scene(7).mine, company.scene(7).view.hand) == ([], ())
        company.wait(1)
    assert (company.scene(7).mine, company.scene(1).displaced.why) == ([1], "given_away")


def test_a_player_who_left_the_table_hours_ago_has_a_day_to_object():
    company = Company(2)
    company.closes(1)
    company.wait(3 * 3600)
    request = asks(company, 7, 1)
    company.send(0, intents.Admit(request, aye=True))
    company.wait(timing.DAY - 1)
    company.opens(1)
    company.send(1, intents.Admit(request, aye=False))
    company.wait(timing.DAY)
    assert (company.scene(1).mine, company.scene(7).mine) == ([1], [])


def takes_over_a_bot(company):
    company.send(0, intents.Start())
    company.send(0, intents.Admit(asks(company, 8, 3, "Gus"), aye=True))


def moves_a_guests_seat(company):
    company.send(0, intents.Sit("Gus", another=True))
    company.send(0, intents.Start())
    ticket = seats.issue_ticket(company.table, 2)
    company.send(8, intents.Redeem(ticket))


@pytest.mark.parametrize("gets_a_second_seat", [takes_over_a_bot, moves_a_guests_seat])
def test_the_hosts_own_second_window_is_not_a_second_person(gets_a_second_seat):
    company = Company(2, start=False)
    gets_a_second_seat(company)
    company.closes(1)
    request = asks(company, 7, 1)
    for device in (0, 8):
        company.send(device, intents.Admit(request, aye=True))
    assert company.scene(8).mine and not company.scene(7).mine


def test_a_seat_that_was_given_away_is_not_its_old_devices_to_take_back():
    company = Company(2)
    company.closes(1)
    company.send(0, intents.Admit(asks(company, 7, 1), aye=True))
    company.wait(timing.OBJECTION)
    assert "owner-1" in company.table.owners
    company.opens(1)
    request = asks(company, 1, 1)
    assert (company.scene(1).mine, company.scene(1).view.hand) == ([], ())
    company.send(7, intents.Admit(request, aye=False))
    assert (company.scene(7).mine, company.scene(7).requests) == ([1], [])


@pytest.mark.parametrize(("says", "keeps"), [(False, True), (True, False), (None, False)])
@pytest.mark.parametrize(("agreeing", "wait"), [([0], timing.OBJECTION), ([0, 2], timing.NOTICE)])
def test_a_player_who_is_here_has_the_last_word_on_their_seat(says, keeps, agreeing, wait):
    company = Company(3)
    request = asks(company, 7, 1)
    for seat in agreeing:
        company.send(seat, intents.Admit(request, aye=True))
    company.wait(wait - 1)
    assert company.scene(7).mine == []
    if says is not None:
        company.send(1, intents.Admit(request, says))
    company.wait(1)
    assert (company.scene(1).mine == [1], company.scene(0).requests) == (keeps, [])


def test_a_link_that_moves_a_seat_is_no_use_to_whoever_finds_it_later():
    company = Company(2)
    ticket = company.send(1, intents.IssueTicket()).ticket
    company.wait(timing.TICKET)
    with pytest.raises(Refused, match="too old"):
        company.send(7, intents.Redeem(ticket))


def test_a_request_that_nobody_answers_lapses_and_a_watcher_cannot_answer_it():
    company = Company(1)
    company.closes(0)
    request = asks(company, 7, 0)
    assert asks(company, 7, 0) == request
    with pytest.raises(Refused, match="watching"):
        company.send(7, intents.Admit(request, aye=True))
    company.wait(timing.PATIENCE["none"])
    assert (company.scene(7).request, company.scene(7).mine) == (None, [])


def test_a_latecomer_takes_over_a_bot_and_a_second_one_does_not_take_over_the_first():
    company = Company(1, Seat(hand=["pilot"]), Seat(hand=["medic"]))
    first, _ = asks(company, 7, 1, "ada"), asks(company, 8, 1, "Gus")
    company.send(0, intents.Admit(first, aye=True))
    scene = company.scene(7)
    assert (scene.view.hand, scene.chairs[1].name, scene.requests) == (("medic",), "ada 2", [])


def test_whoever_leaves_is_replaced_by_a_bot_for_good():
    company = Company(2)
    company.send(0, intents.Leave(company.chair(0), concede=True))
    company.opens(0)
    assert (company.scene(0).mine, company.scene(1).chairs[0].bot) == ([], True)
    assert (hosts(company), company.table.owners) == (["Bram"], {"owner-1"})
    assert archive.faults(archive.file_of(company.play_out().table, company.log)) == []


@pytest.mark.parametrize(("people", "size"), [(2, 2), (1, 4)])
def test_conceding_ends_a_game_that_nobody_else_needs(people, size):
    company = Company(people, settings={"seats": size})
    company.send(0, intents.Leave(company.chair(0), concede=True))
    view = company.scene(0).view
    assert [chair.gave_up for chair in company.scene(0).chairs] == [True] + [False] * (size - 1)
    assert (view.ending, view.winner != 0, company.scene(0).mine) == ("concession", True, [0])
    assert archive.faults(archive.file_of(company.table, company.log)) == []


def test_nobody_can_leave_for_another():
    company = Company(2)
    with pytest.raises(Refused, match="someone else's"):
        company.send(0, intents.Leave(company.chair(1)))


def test_leaving_while_ships_are_chosen_holds_nobody_up():
    company = Company(2, settings={"ship_offers": 2})
    company.send(0, intents.ChooseShip(0, company.scene(0).chairs[0].offered[0]))
    company.send(1, intents.Forget())
    assert company.scene(0).stage == "playing"


@pytest.mark.parametrize(("people", "start"), [(1, False), (2, False), (1, True), (2, True)])
def test_any_game_can_be_taken_off_a_list(people, start):
    company = Company(people, start=start)
    company.send(0, intents.Forget())
    assert company.table.owners == {f"owner-{n}" for n in range(1, people)}


def test_a_host_who_takes_a_lobby_off_their_list_frees_the_seat():
    company = Company(1, start=False)
    company.send(0, intents.Sit("Gus", another=True))
    company.send(0, intents.Forget())
    assert company.scene(1).chairs == []
    company.send(1, intents.Sit("Bram"))
    assert (company.table.names, hosts(company)) == (["Bram"], ["Bram"])


def test_a_stand_in_that_was_asked_for_stays_until_it_is_sent_away():
    company = Company(3, Seat(), Seat(), Seat())
    company.send(1, intents.SetAway(away=True))
    company.opens(1)
    assert company.scene(1).chairs[1].away
    company.send(1, intents.SetAway(away=False))
    assert not company.scene(1).chairs[1].away


@pytest.mark.parametrize(("agreeing", "wait"), [([0], 7 * timing.DAY), ([0, 2], 0)])
def test_by_post_one_players_word_takes_a_seat_only_after_a_whole_clock(agreeing, wait):
    company = Company(3, settings={"clock": "week"})
    company.closes(1)
    request = asks(company, 7, 1)
    for seat in agreeing:
        company.send(seat, intents.Admit(request, aye=True))
    assert (company.scene(7).mine == []) == bool(wait)
    company.wait(wait)
    assert company.scene(7).mine == [1]
    assert any(each.reason == "your_seat_requested" for each in company.alerts) == bool(wait)


def test_the_last_to_stay_cannot_take_back_a_draw_or_move_a_card_by_hand():
    company = Company(2, settings={"seats": 3})
    company.send(1, intents.Leave(company.chair(1)))
    while not company.scene(0).private.chance_since:
        company.table.play(company.table.game.legal_actions()[:1], by=0)
        company.wait(0)
    assert company.scene(0).private.last_move is None
    with pytest.raises(Refused, match="no move to take back"):
        company.send(0, intents.Ask(TakeBack()))
    card = company.hand(0)[0]
    (target, *_) = corrections.destinations(company.table.game, card)
    with pytest.raises(Refused, match="consent of Bram"):
        company.send(0, intents.Ask(corrections.MoveCard(card, Place("hand", 0), target)))


def test_a_rematch_leaves_out_whoever_took_the_game_off_their_list():
    company = Company(2, settings={"seats": 2})
    company.send(0, intents.Leave(company.chair(0), concede=True))
    company.send(0, intents.Forget())
    company.send(1, intents.Rematch())
    assert company.table.successor.owners == {"owner-1"}
