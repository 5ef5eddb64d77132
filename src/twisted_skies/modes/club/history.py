"""A club's list of games: adding one that was played, or one that an organiser enters."""

from collections.abc import Mapping

from twisted_skies.modes.refusals import BadPlaces, NoSuchLeagueTable, SeveralWinners
from twisted_skies.modes.results import Result, is_a_win
from twisted_skies.refusals import RefusalError
from twisted_skies.table.play.names import same_name

from . import league, ratings
from .model import Club, ClubGame, LeagueTable, Placing

Where = tuple[int, int, int]


def add_game(club: Club, result: Result) -> None:
    assert result.scenario
    numbers = [*map(int, result.scenario.key.split(":")[1:])]
    where = (numbers[0], numbers[1], numbers[2]) if numbers else None
    table = league_table(club, where)
    if table and table.entered_by:
        return
    placings = [
        Placing(seat.name, seat.place, member, absence=seat.absence)
        for seat, member in zip(result.seats, _members(club, result), strict=True)
    ]
    _add(club, ClubGame(result.code, result.ended, placings, result.fair, where))


def enter_result(
    club: Club, where: Where, places: Mapping[int, int], organiser: str, now: float
) -> None:
    """It takes the place of any result that the league table had."""
    if (table := league_table(club, where)) is None:
        raise RefusalError(NoSuchLeagueTable())
    seats = max(len(table.members), league.LEAST_SEATS)
    if set(places) != set(table.members) or not all(1 <= at <= seats for at in places.values()):
        raise RefusalError(BadPlaces(seats))
    if [*places.values()].count(1) > 1:
        raise RefusalError(SeveralWinners())
    placings = [Placing(club.name_of(member), at, member) for member, at in places.items()]
    free = [at for at in range(1, seats + 1) if at not in places.values()]
    placings += [Placing("", at, None) for at in free[: seats - len(places)]]
    for placing, place in zip(placings, ratings.places(placings), strict=True):
        placing.place = place
    old = next((game for game in club.games if game.league_table == where), None)
    club.games = [game for game in club.games if game is not old]
    table.entered_by = organiser
    code, ended = (old.code, old.ended) if old else ("", now)
    _add(club, ClubGame(code, ended, placings, True, where, organiser), again=True)


def league_table(club: Club, where: Where | None) -> LeagueTable | None:
    if where is None:
        return None
    number, round_, place = where
    rounds = next((night.rounds for night in club.leagues if night.number == number), [])
    seated = rounds[round_] if 0 <= round_ < len(rounds) else []
    return seated[place] if 0 <= place < len(seated) else None


def join_members(club: Club, kept: int, other: int) -> None:
    """Two members are one person. Where both played, only the first is counted."""
    for game in club.games:
        both = any(each.member == kept for each in game.placings)
        for placing in game.placings:
            if placing.member == other:
                placing.member = None if both else kept

    def one(member: int) -> int:
        return kept if member == other else member

    for table in (t for night in club.leagues for seated in night.rounds for t in seated):
        if kept not in table.members:
            table.members = [*map(one, table.members)]
            table.points = table.points and {one(key): n for key, n in table.points.items()}
            table.winner = table.winner and one(table.winner)
    ratings.rate_again(club)


def _members(club: Club, result: Result) -> list[int | None]:
    """Of a player's several seats, the member's is the one with their name, or else their own."""
    found: list[int | None] = [None] * len(result.seats)
    for owner, own in result.seats_by_player().items():
        if (key := club.member_of(owner)) is None:
            continue
        named = (
            seat
            for seat in result.seats
            if (seat.moved_from or seat.owner) == owner and same_name(seat.name, club.name_of(key))
        )
        seat = own if own.absence == "left" else next(named, own)
        number = next(n for n, each in enumerate(result.seats) if each is seat)
        found[number] = found[number] or key
    return found


def _add(club: Club, game: ClubGame, *, again: bool = False) -> None:
    if table := league_table(club, game.league_table):
        _score(table, game.placings)
    game.placings.sort(key=lambda each: each.place)
    club.games = sorted([game, *club.games], key=lambda each: -each.ended)
    if again or club.games[0] is not game:
        ratings.rate_again(club)
    else:
        ratings.rate(game, club.members)


def _score(table: LeagueTable, placings: list[Placing]) -> None:
    places, table.points, table.winner = ratings.places(placings), {}, None
    for placing, place in zip(placings, places, strict=True):
        if placing.member is not None and placing.member in table.members:
            table.points[placing.member] = league.points(place, places)
            if is_a_win(placing.place, placing.absence):
                table.winner = placing.member
