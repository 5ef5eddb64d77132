import pytest

from tests.support.company import Company
from tests.support.rulebook import WILL, Seat
from twisted_skies.engine.host import hosting
from twisted_skies.engine.host.corrections import DealCard
from twisted_skies.modes.logbook import achievements, book
from twisted_skies.modes.results import result_of
from twisted_skies.table.model import intents, log, roster, timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import Scenario, TakeBack
from twisted_skies.table.play import removals


def removes(company, by, seat):
    company.send(by, intents.Remove(company.chair(seat)))


@pytest.mark.parametrize("start", [False, True])
def test_a_removed_guest_can_do_nothing_more_here(start):
    company = Company(3, start=start)
    ticket = company.send(2, intents.IssueTicket()).ticket
    removes(company, 0, 1)
    assert "owner-1" not in company.table.owners
    assert company.told(log.Reseated) == [
        log.Reseated("Bram", "removed", seat=1 if start else None)
    ]
    assert [chair.bot for chair in company.scene(0).chairs][:2] == [False, start]
    for intent in (
        intents.Sit("Bram"),
        intents.AskForSeat(company.chair(1), "Bram"),
        intents.Say("Hello"),
        intents.Redeem(ticket),
    ):
        with pytest.raises(Refused, match="removed you from this table for good"):
            company.send(1, intent)


def test_it_reaches_those_who_share_the_device_and_the_device_that_a_seat_came_from():
    company = Company(2, start=False)
    company.send(7, intents.Redeem(company.send(1, intents.IssueTicket()).ticket))
    company.send(7, intents.Sit("Cleo", another=True))
    removes(company, 0, 2)
    assert company.table.names == ["Ada"]
    assert [company.table.bars(f"owner-{n}") for n in (0, 1, 7)] == [False, True, True]


def test_it_follows_the_guest_to_a_rematch_and_to_a_new_id():
    company = Company(2, settings={"seats": 2})
    removes(company, 0, 1)
    company.send(0, intents.Leave(company.chair(0), concede=True))
    company.send(0, intents.Rematch())
    again = company.table.successor
    assert again.has_known(["owner-1"])
    again.rename_owners(["owner-1"], "joined")
    assert again.bars("joined") and not again.record.removals


def test_removing_a_guest_who_is_choosing_a_ship_holds_nobody_up():
    company = Company(2, settings={"ship_offers": 2})
    company.send(0, intents.ChooseShip(0, company.scene(0).chairs[0].offered[0]))
    removes(company, 0, 1)
    assert company.table.playing


def test_whoever_stands_in_as_host_cannot_remove_the_one_who_laid_the_table():
    company = Company(3)
    assert [company.scene(n).removable for n in (0, 1, 9)] == [[1, 2], [], []]
    company.closes(0)
    company.wait(timing.HOST_AWAY)
    assert [company.scene(n).removable for n in (0, 1, 2)] == [[1, 2], [2], []]
    with pytest.raises(Refused, match="set this table up"):
        removes(company, 1, 0)
    company.opens(0)
    removes(company, 0, 1)
    assert company.scene(0).hosting
    company.send(0, intents.HandOver(company.chair(2)))
    assert [company.scene(n).removable for n in (0, 2)] == [[], [0]]


def test_by_post_looking_in_gives_nobody_the_right():
    company = Company(3, settings={"clock": "day"})
    company.closes(0)
    company.wait(timing.HOST_AWAY)
    with pytest.raises(Refused, match="by post"):
        removes(company, 1, 2)


def test_a_bot_a_rated_game_and_a_full_list_are_refused():
    company = Company(2)
    for seat in (0, 2):
        with pytest.raises(Refused, match="another person"):
            removes(company, 0, seat)
    roster.bar(company.table.record, [str(n) for n in range(removals.MOST_BARRED)])
    with pytest.raises(Refused, match="at most 100"):
        removes(company, 0, 1)
    company.table.set_scenario(Scenario("club", "id", "The Club"))
    with pytest.raises(Refused, match="club's game"):
        removes(company, 0, 1)


def test_removing_the_only_voter_wins_no_take_back_and_no_card():
    seats = Seat(hand=["the-calculating-canary"]), Seat(hand=["trinket"])
    company = Company(2, *seats, manifest_deck=[WILL])
    company.acts(0, "drop", "the-calculating-canary")
    company.send(0, intents.Ask(TakeBack()))
    removes(company, 0, 1)
    assert company.table.record.vote is None and not company.told(log.TakenBack)
    with pytest.raises(Refused, match="take back"):
        company.send(0, intents.Ask(TakeBack()))
    with pytest.raises(Refused, match="consent of Bram"):
        company.send(0, intents.Ask(DealCard(0, "manifest")))


def test_a_take_back_does_not_bring_the_guest_back():
    company = Company(3, Seat(hand=["medic"]), Seat(), Seat())
    company.acts(0, "drop", "medic")
    removes(company, 0, 1)
    company.send(0, intents.Ask(TakeBack()))
    company.send(2, intents.Ballot(company.table.record.vote.id, aye=True))
    assert company.hand(0) == ["medic"]
    assert company.table.bars("owner-1") and company.scene(0).chairs[1].bot


@pytest.mark.parametrize(
    ("leader", "loser", "kind", "place", "losses_to_bram"),
    [(0, 1, "practice", 1, []), (1, 1, "game", 2, [1]), (0, 0, "game", 2, [])],
)
def test_the_host_can_lose_but_not_win_and_the_guest_does_neither(
    leader, loser, kind, place, losses_to_bram
):
    seats = [Seat(completed=["brawl"] * (seat == leader)) for seat in range(2)]
    company = Company(2, *seats)
    removes(company, 0, 1)
    table = company.table
    table.install(hosting.conceded(table.game, loser))
    result = result_of(table, company.log + table.unstored, 1.0)
    ((player, you),) = result.seats_by_player().items()
    added = book.of_one_game(result, you)
    assert (player, added.games[0].kind, added.games[0].place) == ("owner-0", kind, place)
    assert [line.losses for line in added.friends.values()] == losses_to_bram
    assert not (added.totals.get("wins") or added.captains or achievements.feats_of(result, you))
