"""A league night: who sits with whom in each round, and the standings."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

from msgspec import Struct

from .model import Club, League

MOST_POINTS = 12
"""For first place, and evenly down to none for last, so that a table's size does not matter."""
LEAST_SEATS = 3
_USUAL_TABLE = 4
_SWAPS_A_PLAYER = 60


class Standing(Struct):
    member: int
    name: str
    place: int
    points: int
    wins: int
    games: int


def sizes(people: int) -> list[int]:
    """Tables of three to five, and of four where possible. Two people get a bot as their third."""
    count = max((people + _USUAL_TABLE // 2) // _USUAL_TABLE, 1)
    return [people // count + (number < people % count) for number in range(count)]


def seating(league: League, people: Sequence[int], seed: str) -> list[list[int]]:
    """Players are swapped between tables for as long as that makes fewer meet again."""
    random, order = Random(seed), iter(Random(seed).sample(people, len(people)))
    tables = [[next(order) for _ in range(size)] for size in sizes(len(people))]
    met = Counter(
        frozenset(pair)
        for round_ in league.rounds
        for t in round_
        for pair in combinations(t.members, 2)
    )

    def repeats(table: list[int]) -> int:
        return sum(met[frozenset(pair)] ** 2 for pair in combinations(table, 2))

    for _ in range(_SWAPS_A_PLAYER * len(people) if met and len(tables) > 1 else 0):
        one, other = random.sample(tables, 2)
        here = random.randrange(len(one))
        there = random.randrange(len(other))
        before = repeats(one) + repeats(other)
        one[here], other[there] = other[there], one[here]
        if repeats(one) + repeats(other) > before:
            one[here], other[there] = other[there], one[here]
    return tables


def points(place: int, places: Sequence[int]) -> int:
    """Seats that share a place share its points."""
    behind = sum(other > place for other in places) + (places.count(place) - 1) / 2
    return round(MOST_POINTS * behind / (len(places) - 1))


def is_over(league: League) -> bool:
    finished = all(table.points is not None for round_ in league.rounds for table in round_)
    return league.closed or (finished and len(league.rounds) == league.planned)


def standings(club: Club, league: League) -> list[Standing]:
    tables = [table for round_ in league.rounds for table in round_]
    found = [
        Standing(
            member,
            club.name_of(member),
            0,
            sum((table.points or {}).get(member, 0) for table in tables),
            sum(table.winner == member for table in tables),
            sum(member in table.members and table.points is not None for table in tables),
        )
        for member in dict.fromkeys(member for table in tables for member in table.members)
    ]
    for each in found:
        each.place = 1 + sum(
            (other.points, other.wins) > (each.points, each.wins) for other in found
        )
    return sorted(found, key=lambda each: (each.place, each.name))
