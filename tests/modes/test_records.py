"""The daily voyage, results, the captain's log, and looking back on a game."""

from datetime import date

import msgspec
import pytest

from tests.support.company import Company
from tests.support.modes import ADA, finished, result
from twisted_skies import languages
from twisted_skies.cards.files import built_in
from twisted_skies.engine import events as ev
from twisted_skies.engine.formats.replay import Replay
from twisted_skies.engine.host import hosting
from twisted_skies.engine.model.pieces import HouseRules
from twisted_skies.lab.match import Match, Trial
from twisted_skies.modes import daily, debrief
from twisted_skies.modes.daily import DailyScore
from twisted_skies.modes.logbook import achievements, book
from twisted_skies.modes.results import result_of
from twisted_skies.modes.ship_names import ship_name
from twisted_skies.table.history import archive, review
from twisted_skies.table.model import intents
from twisted_skies.table.model.occasions import TodaysVoyage
from twisted_skies.table.model.record import Chair, Scenario, TakeBack


def todays(day=1, player=ADA):
    return daily.open_table(date(2027, 1, day), b"key", player, "instant", 0.0, counts=True)


def test_everybody_has_the_same_voyage_on_a_date_whatever_their_name():
    def dealt(table):
        return table.game.position(), table.names[1:], [table.bot_seed(n) for n in range(4)]

    assert dealt(todays()) == dealt(todays(player=Chair(todays().names[1], "other")))
    assert dealt(todays())[0] != dealt(todays(2))[0]


def test_a_win_outranks_a_loss_and_a_quicker_win_a_slower():
    order = [(True, 6, 1), (True, 7, 20), (True, 7, 2), (True, 40, 0), (False, 9, 1), (False, 5, 8)]
    ranks = [DailyScore(*each, "", "").rank for each in order]
    assert ranks == sorted(set(ranks), reverse=True)


def test_a_result_agrees_with_the_closing_story():
    table = todays()
    found, told = finished(table), review.story(archive.file_of(table, table.unstored))
    for seat, tally in zip(found.seats, told.tallies, strict=True):
        counts = {
            name: seat.counts.get(name, 0)
            for name in ("trades", "pirate_trades", "interrupts", "sixes")
        }
        assert (
            counts["trades"] + counts["pirate_trades"],
            counts["interrupts"],
            counts["sixes"],
        ) == (tally.trades, tally.interrupts, tally.dice[5])
    assert found.seats[table.status.winner].place == 1 and found.fair
    assert len(daily.score(found).squares) == found.rounds


def test_a_game_in_which_a_draw_was_taken_back_is_only_practice():
    company = Company(1, settings={"seats": 2})
    while not company.table.record.practice:
        company.table.play(company.table.game.legal_actions()[:1], by=0)
        company.wait(0)
        if company.scene(0).private.chance_since:
            company.send(0, intents.Ask(TakeBack()))
    company.play_out()
    found = result_of(company.table, company.log, 0.0)
    entered = book.of_one_game(found, found.seats[0])
    assert ([game.kind for game in entered.games], entered.totals) == (["practice"], {})
    assert achievements.feats_of(found, found.seats[0]) == []


def test_a_log_adds_up_ships_captains_friends_and_promises():
    games = [
        result("ada", "bram", "", promises_kept=2),
        result("", "bram", "ada", promises_broken=1),
    ]
    log = book.merged(
        book.of_one_game(games[0], games[0].seats[0]), book.of_one_game(games[1], games[1].seats[2])
    )
    lines = [*log.ships.values(), *log.captains.values(), *log.friends.values()]
    assert [(e.name, e.games, e.wins, e.losses) for e in lines] == [
        ("The Tub", 2, 1, 1),
        ("Meg", 2, 1, 1),
        ("Bram", 2, 1, 1),
    ]
    assert [log.totals[key] for key in ("games", "wins", "promises_kept", "promises_broken")] == [
        2,
        1,
        2,
        1,
    ]
    assert "bram" not in log.friends
    assert {"first_win", "honest", "friend"} <= {
        *achievements.feats_of(games[0], games[0].seats[0])
    }


def test_a_log_keeps_every_game_and_every_friend():
    log = book.Logbook()
    for number in range(230):
        game = result("ada", f"friend {number}")
        log = book.merged(log, book.of_one_game(game, game.seats[0]))
    achievements.award_milestones(log, 1.0)
    assert (len(log.games), len(log.friends), log.totals["games"], [*log.achievements]) == (
        230,
        230,
        230,
        ["games"],
    )


def test_every_achievement_has_a_name_and_a_text():
    keys = [*achievements.FEATS, *achievements.MILESTONES]
    assert all(languages.find("en", f"achievement-{k}{a}") for k in keys for a in ("", ".text"))


def test_a_log_keeps_what_a_game_was_for_as_facts():
    game = result("ada", "", scenario=todays().scenario)
    (logged,) = book.read(msgspec.json.encode(book.of_one_game(game, game.seats[0]))).games
    assert (logged.title, logged.occasion) == ("", TodaysVoyage(counts=True))


def test_a_designers_ship_keeps_its_name():
    assert ship_name("The Tub", "de") == "The Tub"


def test_a_solved_puzzle_is_no_game():
    game = result("ada", "", scenario=Scenario("puzzle", "abc", ""))
    assert book.of_one_game(game, game.seats[0]) == book.Logbook(puzzles=["abc"])


@pytest.mark.parametrize("number", range(3))
def test_a_turn_rebuilt_from_events_is_the_turn_as_it_was(number):
    cards = built_in("imperial-2")
    match = Match(Trial(cards, ("standard",) * 3, 0), number)
    replay = Replay(
        cards, [seat.ship for seat in match.game.look(0).seats], HouseRules(), f"0:{number}"
    )
    events, compared = match.events.copy(), 0
    while not match.game.over:
        for event in events:
            replay.feed(event)
            if (
                isinstance(event, ev.TurnBegan)
                and sum(isinstance(e, ev.TurnBegan) for e in events) == 1
            ):
                again = hosting.unpack(replay.to_play_on(), cards)
                assert again.position() == match.game.position()
                assert [getattr(again.look(0), part) for part in ("turn", "promises", "seats")] == [
                    getattr(match.game.look(0), part) for part in ("turn", "promises", "seats")
                ]
                compared += 1
        events = match.step()
    assert compared > 10


def test_the_moments_are_the_seats_own_and_can_be_played_on_from():
    table = todays()
    finished(table)
    file = archive.file_of(table, table.unstored)
    found = debrief.moments(file, 2)
    assert len(found) >= 3 and min(m.after - m.before for m in found) < 0 < max(
        m.after - m.before for m in found
    )
    again = debrief.open_table(table, debrief.game_at(file, found[1].turn), 2, "bram", 0.0)
    assert (again.people, again.names, again.status.round) == ([2], table.names, found[1].round)
    assert not finished(again).fair
    assert archive.faults(archive.file_of(again, again.unstored)) == []
