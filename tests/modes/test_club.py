import json
from collections import Counter
from itertools import combinations

import pytest

from tests.support.modes import result
from twisted_skies.app.db.changes import change_of
from twisted_skies.cards.files import built_in
from twisted_skies.modes.club import changes, history, league, ratings
from twisted_skies.modes.club.changes import (
    DropMember,
    EnterResult,
    JoinClub,
    MakeOrganiser,
    SeatRound,
)
from twisted_skies.table.model.record import Scenario

AT_THE_CLUB = Scenario("club", "key", "Fridays")


def club_of(people):
    club = changes.found("Fridays", "p1", "P1")
    for number in range(2, people + 1):
        changes.apply(club, f"p{number}", JoinClub(f"P{number}"), 0.0)
    return club


def seat(club, round_, planned=3):
    changes.apply(club, "p1", SeatRound(1, round_, tuple(club.members), planned), round_)
    return changes.tables_of_the_round("key", club, built_in("imperial-2"), 0.0)


def test_any_number_of_people_sit_at_tables_of_three_to_five():
    for people in range(3, 201):
        sizes = league.sizes(people)
        assert sum(sizes) == people and {*sizes} <= {3, 4, 5}
    (table,) = seat(club_of(2), 0)
    assert (len(table.names), table.people) == (3, [0, 1])


def test_nobody_meets_twice_in_three_rounds_of_twenty():
    club = club_of(20)
    tables = [table for round_ in range(3) for table in seat(club, round_)]
    met = Counter(frozenset(pair) for table in tables for pair in combinations(table.names, 2))
    assert (len(tables), max(met.values())) == (15, 1)
    for round_ in (2, 3):
        with pytest.raises(ValueError, match="seated already, or its league night is over"):
            seat(club, round_)


@pytest.mark.parametrize("places", [[1, 2, 3], [1, 2, 2, 4], [1, 2, 3, 4, 5]])
def test_a_tables_size_does_not_change_the_points_to_expect(places):
    points = [league.points(place, places) for place in places]
    assert (points[0], sum(points) / len(points)) == (12, 6)


def test_a_league_nights_standings_follow_its_games():
    club = club_of(7)
    for round_ in range(2):
        for table in seat(club, round_):
            history.add_game(club, result(*sorted(table.owners), scenario=table.scenario))
    changes.apply(club, "p7", DropMember(7), 0.0)
    best, *_, worst = league.standings(club, club.leagues[0])
    assert (best.name, best.points, best.wins, best.games) == ("P1", 24, 2, 2)
    assert (
        min(each.points for each in league.standings(club, club.leagues[0]) if each.name == "P7")
        == worst.points
        == 0
    )


def test_only_games_between_members_move_ratings():
    club = club_of(3)
    history.add_game(club, result("p3", "guest", "", scenario=AT_THE_CLUB))
    assert [ratings.rating(each) for each in club.members.values()] == [1000] * 3
    history.add_game(club, result("", "p2", "p3", "p1", scenario=AT_THE_CLUB))
    one, two, three = map(ratings.rating, club.members.values())
    assert one < three < two and one < 1000 < two
    assert [each.change for each in club.games[0].placings] == [
        0,
        two - 1000,
        three - 1000,
        one - 1000,
    ]


@pytest.mark.parametrize(
    "places", [(1, 2, 2, 2, 5, 6), (1, 2, 2, 4, 5, 6), (4, 2, 1, 2, 5), (1, 2, 2, 2, 5, 5, 7, 8)]
)
def test_among_equals_a_better_place_gains_more_and_a_shared_one_the_same(places):
    club = club_of(len(places))
    game = result(*(m.owner for m in club.members.values()), scenario=Scenario("club", "key", ""))
    for each, place in zip(game.seats, places, strict=True):
        each.place = place
    history.add_game(club, game)
    gains = sorted({(each.place, each.change) for each in club.games[0].placings})
    assert len(gains) == len(set(places))
    assert [gain for _, gain in gains] == sorted({gain for _, gain in gains}, reverse=True)


def test_only_an_organiser_organises_and_there_always_is_one():
    club = club_of(3)
    for change in (DropMember(1), MakeOrganiser(2), SeatRound(1, 0, (1, 2))):
        with pytest.raises(ValueError, match="Only an organiser"):
            changes.apply(club, "p2", change, 0.0)
    with pytest.raises(ValueError, match="has a member called P1"):
        changes.apply(club, "other", JoinClub("p1"), 0.0)
    changes.apply(club, "p1", DropMember(1), 0.0)
    assert {key: each.organiser for key, each in club.members.items()} == {2: True, 3: False}


def test_a_night_is_over_with_its_last_game_and_its_tables_take_nobody_new():
    club = club_of(3)
    (table,) = seat(club, 0, planned=1)
    assert json.loads(change_of(table, 1).summary)["choosing_ships"]
    assert not league.is_over(club.leagues[0])
    owners = [member.owner for member in club.members.values()]
    history.add_game(club, result(*owners, scenario=table.scenario))
    assert league.is_over(club.leagues[0])


def played(club, *owners, absent=(), ended=1.0, scenario=AT_THE_CLUB):
    game = result(*owners, scenario=scenario)
    game.ended = ended
    for each in game.seats:
        each.absence = dict(absent).get(each.owner)
    history.add_game(club, game)


def skills(club):
    return [(ratings.rating(each), each.games, each.wins) for each in club.members.values()]


@pytest.mark.parametrize("absence", ["stood_in", "left"])
def test_a_bots_win_in_a_members_seat_is_that_members_loss(absence):
    club, honest = club_of(2), club_of(2)
    played(club, "p1", "p2", "", absent={"p1": absence})
    played(honest, "", "p2", "p1")
    assert skills(club) == skills(honest)


def test_nobody_gains_by_a_game_that_they_did_not_play():
    club = club_of(3)
    for _ in range(6):
        played(club, "p1", "p2", "p3")
    before = [rating for rating, *_ in skills(club)]
    played(club, "p3", "p1", "p2", absent={"p3": "stood_in", "p1": "stood_in"})
    played(club, "p3", "p1", absent={"p3": "late"})
    played(club, "p3", "p1", absent={"p3": "stood_in", "p1": "left"})
    one, two, three = (rating for rating, *_ in skills(club))
    assert (one < before[0], two > before[1], three <= before[2]) == (True, True, True)


def test_an_organiser_corrects_a_result_and_later_ratings_follow():
    corrected, right = club_of(3), club_of(3)
    for club, first in ((corrected, ("p1", "p2", "p3")), (right, ("p3", "p1", "p2"))):
        played(club, *first, scenario=seat(club, 0)[0].scenario)
        played(club, "p2", "p3", "p1", ended=2.0)
    with pytest.raises(ValueError, match="Only an organiser"):
        changes.apply(corrected, "p3", EnterResult(1, 0, 0, {3: 1, 1: 2, 2: 3}), 3.0)
    changes.apply(corrected, "p1", EnterResult(1, 0, 0, {3: 1, 1: 2, 2: 3}), 3.0)
    assert skills(corrected) == skills(right)
    assert league.standings(corrected, corrected.leagues[0]) == league.standings(
        right, right.leagues[0]
    )
    assert [game.entered_by for game in corrected.games] == ["", "P1"]


def test_a_result_from_paper_stands_however_the_game_on_screen_ends():
    club = club_of(2)
    (table,) = seat(club, 0, planned=1)
    changes.apply(club, "p1", EnterResult(1, 0, 0, {1: 3, 2: 1}), 1.0)
    entered = skills(club)
    played(club, "p1", "p2", "", scenario=table.scenario)
    assert (skills(club), len(club.games), league.is_over(club.leagues[0])) == (entered, 1, True)
    assert club.leagues[0].rounds[0][0].points == {1: 0, 2: 12}


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        (EnterResult(1, 0, -1, {1: 1, 2: 2}), "no such league table"),
        (EnterResult(2, 0, 0, {1: 1, 2: 2}), "no such league table"),
        (EnterResult(1, 0, 0, {1: 1}), "everyone who sat"),
        (EnterResult(1, 0, 0, {1: 1, 2: 4}), "from 1 to 3"),
        (EnterResult(1, 0, 0, {1: 1, 2: 1}), "Only one player"),
    ],
)
def test_a_result_that_cannot_be_is_refused(entry, problem):
    club = club_of(2)
    seat(club, 0)
    with pytest.raises(ValueError, match=problem):
        changes.apply(club, "p1", entry, 1.0)
    assert club.games == []


def test_two_members_who_are_one_player_keep_the_games_of_both():
    joined, always = club_of(3), club_of(2)
    for ended, (own, wins) in enumerate([("p2", True), ("p3", False), ("p2", True)]):
        played(joined, *([own, "p1"] if wins else ["p1", own]), ended=ended)
        played(always, *(["p2", "p1"] if wins else ["p1", "p2"]), ended=ended)
    changes.join_players(joined, "p2", "p3")
    assert (skills(joined), joined.member_of("p3")) == (skills(always), 2)


def test_a_club_keeps_every_game_and_every_night():
    club = club_of(2)
    for number in range(210):
        played(club, "p1", "p2", ended=number)
    for night in range(1, 33):
        changes.apply(club, "p1", SeatRound(night, 0, (1, 2)), night)
    assert (len(club.games), len(club.leagues)) == (210, 32)
