"""A player's record. Each finished game is added once, so the record needs no game to be kept."""

from collections.abc import Mapping
from typing import Literal

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from twisted_skies.modes.results import Absence, Result, SeatResult, is_a_win
from twisted_skies.refusals import RefusalError
from twisted_skies.table.model.occasions import Occasion
from twisted_skies.table.model.refusals import UnknownFormat
from twisted_skies.table.table import digest

FORMAT = 1


class Scoreline(Struct):
    """Against someone, a win is finishing ahead of them, and a loss behind."""

    name: str
    games: int = 0
    wins: int = 0
    losses: int = 0


Scorelines = dict[str, Scoreline]


class Logged(Struct):
    code: str
    ended: float
    kind: Literal["game", "voyage", "daily", "club", "practice"]
    title: str
    ship: str
    place: int
    rounds: int
    rivals: list[str]
    absence: Absence | None = None
    occasion: Occasion | None = None
    """What it is called, if it has no `title`."""


class Visit(Struct):
    """To a voyage of the campaign."""

    tries: int = 0
    stars: int = 0
    crew: list[str] = []
    """Who was aboard at the last win."""


class Logbook(Struct):
    format: int = FORMAT
    games: list[Logged] = []
    """The latest first."""
    totals: dict[str, int] = {}
    ships: dict[str, Scoreline] = {}
    captains: dict[str, Scoreline] = {}
    friends: dict[str, Scoreline] = {}
    voyages: dict[str, Visit] = {}
    puzzles: list[str] = []
    achievements: dict[str, float] = field(default_factory=dict)
    """When each was earned."""


def read(stored: bytes | None) -> Logbook:
    book = msgspec.json.decode(stored, type=Logbook) if stored else Logbook()
    if book.format != FORMAT:
        raise RefusalError(UnknownFormat("log", book.format, FORMAT))
    return book


def counts(result: Result, you: SeatResult) -> bool:
    for_fun = result.scenario and result.scenario.kind in ("try_out", "puzzle")
    return result.is_fair_for(you) and not for_fun


def of_one_game(result: Result, you: SeatResult) -> Logbook:
    scenario, book, fair = result.scenario, Logbook(), result.is_fair_for(you)
    kind = scenario.kind if scenario else "game"
    if scenario and kind == "puzzle" and you.won and fair:
        book.puzzles = [scenario.key]
    if kind == "puzzle" or kind == "try_out":
        return book
    others = [seat for seat in result.seats if seat is not you]
    book.games = [
        Logged(
            result.code,
            result.ended,
            kind if fair else "practice",
            scenario.title if scenario else "",
            you.ship,
            you.place,
            result.rounds,
            [seat.name for seat in others],
            you.absence,
            scenario.occasion if scenario else None,
        )
    ]
    if not fair:
        return book
    book.totals = {
        "games": 1,
        "wins": int(you.won),
        f"{kind}_games": 1,
        **{str(k): n for k, n in you.counts.items()},
    }
    book.ships[you.ship] = Scoreline(you.ship, 1, int(you.won), int(not you.won))
    players = result.seats_by_player()
    for seat in others:
        tally = Scoreline(seat.name, 1, int(you.rank < seat.rank), int(you.rank > seat.rank))
        if seat.captain:
            book.captains[seat.captain] = tally
        elif seat.owner:
            player = next((owner for owner, own in players.items() if own is seat), None)
            book.friends[friend_key(player) if player else guest_key(seat.name)] = tally
    for guest in you.removed:
        if guest.ahead:
            book.friends[friend_key(guest.owner)] = Scoreline(guest.name, games=1, losses=1)
    return book


def friend_key(player: str) -> str:
    return digest(f"friend:{player}:")[:16]


def guest_key(name: str) -> str:
    """Someone who played on another's device is known only by their name."""
    return digest(f"friend::{name}")[:16]


def merged(first: Logbook, second: Logbook) -> Logbook:
    """Where they differ in a name or a crew, the second's stands."""
    voyages = first.voyages.copy()
    for key, visit in second.voyages.items():
        old = voyages.get(key, Visit())
        voyages[key] = Visit(
            old.tries + visit.tries, max(old.stars, visit.stars), visit.crew or old.crew
        )
    earned = [*first.achievements.items(), *second.achievements.items()]
    return Logbook(
        games=sorted(first.games + second.games, key=lambda game: -game.ended),
        totals={
            key: first.totals.get(key, 0) + second.totals.get(key, 0)
            for key in first.totals | second.totals
        },
        ships=_added(first.ships, second.ships),
        captains=_added(first.captains, second.captains),
        friends=_added(first.friends, second.friends),
        voyages=voyages,
        puzzles=list(dict.fromkeys(first.puzzles + second.puzzles)),
        achievements=dict(sorted(earned, key=lambda each: -each[1])),  # The earlier date stands.
    )


def _added(first: Scorelines, second: Scorelines, times: int = 1) -> Scorelines:
    both = first.copy()
    for key, new in second.items():
        old = both.get(key, Scoreline(""))
        both[key] = Scoreline(
            new.name if times > 0 else old.name,
            old.games + times * new.games,
            old.wins + times * new.wins,
            old.losses + times * new.losses,
        )
    return {key: line for key, line in both.items() if line.games > 0}


def with_friends_joined(book: Logbook, keys: Mapping[str, str], own: str) -> Logbook:
    """`keys` gives the present key of each friend who has been joined with another player."""
    friends: Scorelines = {}
    for key, line in sorted(book.friends.items(), key=lambda each: each[0] not in keys):
        known = keys.get(key, key)
        friends |= _added({known: friends.get(known, Scoreline(""))}, {known: line})
    friends.pop(own, None)
    return replace(book, friends=friends)


def repeats(book: Logbook) -> list[Logged]:
    """Second entries of one game. Two players who shared a game have been joined since."""
    first = {(game.code, game.ended): game for game in reversed(book.games)}
    return [game for game in book.games if first[game.code, game.ended] is not game]


def added_by(game: Logged, result: Result | None) -> Logbook:
    """What this entry added to its log; or, if its game has been deleted, as much as it tells."""
    for seat in result.seats if result else ():
        if result and (seat.ship, seat.place) == (game.ship, game.place):
            return of_one_game(result, seat)
    if game.kind == "practice":
        return Logbook()
    won = int(is_a_win(game.place, game.absence))
    return Logbook(
        totals={"games": 1, "wins": won, f"{game.kind}_games": 1, "rounds": game.rounds},
        ships={game.ship: Scoreline(game.ship, 1, won, 1 - won)},
    )


def without(book: Logbook, game: Logged, added: Logbook) -> Logbook:
    return replace(
        book,
        games=[each for each in book.games if each is not game],
        totals={key: max(n - added.totals.get(key, 0), 0) for key, n in book.totals.items()},
        ships=_added(book.ships, added.ships, -1),
        captains=_added(book.captains, added.captains, -1),
        friends=_added(book.friends, added.friends, -1),
    )
