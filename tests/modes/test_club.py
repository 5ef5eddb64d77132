import json
from collections import Counter
from itertools import combinations

import pytest

from tests.support.modes import result
from twisted_skies.cards.files import built_in
from twisted_skies.modes.club import changes, history, league, ratings
from twisted_skies.modes.club.changes import DropMember, JoinClub, MakeOrganiser, SeatRound
from twisted_skies.server.db.changes import change_of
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
    with pytest.raises(ValueError, match="has a member called p1"):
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
