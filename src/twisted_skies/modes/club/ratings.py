"""Adding a finished game to a club: its history, its ratings and its league night."""

from math import lcm
from statistics import fmean

from openskill.models import PlackettLuce

from twisted_skies.modes.results import Result
from twisted_skies.table.play.names import same_name

from . import league
from .model import GAMES_LISTED, Club, ClubGame, ClubMember, Placing

_MODEL = PlackettLuce()


def rating(member: ClubMember) -> int:
    """The estimate of skill, on a scale that starts at 1,000."""
    return round(1000 + 40 * (member.mu - _MODEL.mu))


def _members(club: Club, result: Result) -> list[int | None]:
    """On a device with several seats, the member is the one with their name, or else the first."""
    found: list[int | None] = [None] * len(result.seats)
    for key, member in club.members.items():
        seats = [n for n, seat in enumerate(result.seats) if seat.owner == member.owner]
        for seat in sorted(seats, key=lambda n: not same_name(result.seats[n].name, member.name))[
            :1
        ]:
            found[seat] = key
    return found


def _rate(members: list[ClubMember], places: list[int]) -> list[tuple[float, float]]:
    """Each member's new mu and sigma.

    Given a tie, the model can reward a worse place more. So those who share a place take turns at
    the front of it, and the results are averaged.
    """
    outcomes = []
    for turn in range(lcm(*map(places.count, places))):
        ranks = [
            float(place * len(places) + (places[:seat].count(place) + turn) % places.count(place))
            for seat, place in enumerate(places)
        ]
        teams = [[_MODEL.rating(member.mu, member.sigma)] for member in members]
        outcomes.append([new for (new,) in _MODEL.rate(teams, ranks=ranks)])
    return [
        (fmean(each.mu for each in own), fmean(each.sigma for each in own))
        for own in zip(*outcomes, strict=True)
    ]


def add_game(club: Club, result: Result) -> None:
    """Only members are rated, against each other. Bots and guests just take up places."""
    members = _members(club, result)
    placings = [
        Placing(seat.name, seat.place, key) for seat, key in zip(result.seats, members, strict=True)
    ]
    rated = [(club.members[each.member], each) for each in placings if each.member is not None]
    if len(rated) > 1 and result.fair:
        after = _rate([member for member, _ in rated], [each.place for _, each in rated])
        for (member, placing), (mu, sigma) in zip(rated, after, strict=True):
            before, member.mu, member.sigma = rating(member), mu, sigma
            member.games, member.wins = member.games + 1, member.wins + (placing.place == 1)
            placing.change = rating(member) - before
    assert result.scenario
    game = ClubGame(
        result.code,
        result.ended,
        result.scenario.title,
        sorted(placings, key=lambda each: each.place),
    )
    club.games = sorted([game, *club.games], key=lambda each: -each.ended)[:GAMES_LISTED]
    _score(club, result.scenario.key.split(":")[1:], placings)


def _score(club: Club, where: list[str], placings: list[Placing]) -> None:
    if not where:
        return
    number, round_, place = map(int, where)
    for night in (each for each in club.leagues if each.number == number):
        table, places = night.rounds[round_][place], [each.place for each in placings]
        seated = {each.member: each.place for each in placings if each.member in table.members}
        table.points = {
            key: league.points(at, places) for key, at in seated.items() if key is not None
        }
        table.winner = next((key for key, at in seated.items() if at == 1), None)
