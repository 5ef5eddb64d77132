"""A device's record. Each finished game is added once, so it outlives the game, and stays small."""

from typing import Literal

import msgspec
from msgspec import Struct, field

from twisted_skies.modes.results import Result, SeatResult
from twisted_skies.table.table import digest

FORMAT = 1
GAMES_LISTED = 200
MOST_NAMES = 200
"""Of Ships, and of friends. The least played give way."""


class Scoreline(Struct):
    """Against someone, a win is finishing ahead of them, and a loss behind."""

    name: str
    games: int = 0
    wins: int = 0
    losses: int = 0


class Logged(Struct):
    code: str
    ended: float
    kind: Literal["game", "voyage", "daily", "club", "practice"]
    title: str
    ship: str
    place: int
    rounds: int
    rivals: list[str]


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
        raise ValueError(f"The log is kept in format {book.format}; this release reads {FORMAT}.")
    return book


def counts(result: Result) -> bool:
    return result.fair and not (result.scenario and result.scenario.kind in ("try_out", "puzzle"))


def of_one_game(result: Result, you: SeatResult) -> Logbook:
    scenario, won, book = result.scenario, you.place == 1, Logbook()
    kind = scenario.kind if scenario else "game"
    if scenario and kind == "puzzle" and won and result.fair:
        book.puzzles = [scenario.key]
    if kind == "puzzle" or kind == "try_out":
        return book
    others = [seat for seat in result.seats if seat is not you]
    title, names = scenario.title if scenario else "", [seat.name for seat in others]
    shown = kind if result.fair else "practice"
    book.games = [
        Logged(result.code, result.ended, shown, title, you.ship, you.place, result.rounds, names)
    ]
    if not result.fair:
        return book
    book.totals = {
        "games": 1,
        "wins": int(won),
        f"{kind}_games": 1,
        **{str(k): n for k, n in you.counts.items()},
    }
    book.ships[you.ship] = Scoreline(you.ship, 1, int(won), int(not won))
    for seat in others:
        tally = Scoreline(seat.name, 1, int(you.place < seat.place), int(you.place > seat.place))
        if seat.captain:
            book.captains[seat.captain] = tally
        elif seat.owner:
            book.friends[friend_key(seat.owner, seat.name if seat.owner == you.owner else "")] = (
                tally
            )
    return book


def friend_key(owner: str, name: str = "") -> str:
    """A friend is known by their device; or on one's own device, by their name."""
    return digest(f"friend:{owner}:{name}")[:16]


def merged(first: Logbook, second: Logbook) -> Logbook:
    """Where they differ in a name or a crew, the second's stands."""
    voyages = first.voyages.copy()
    for key, visit in second.voyages.items():
        old = voyages.get(key, Visit())
        voyages[key] = Visit(
            old.tries + visit.tries, max(old.stars, visit.stars), visit.crew or old.crew
        )
    return Logbook(
        games=sorted(first.games + second.games, key=lambda game: -game.ended)[:GAMES_LISTED],
        totals={
            key: first.totals.get(key, 0) + second.totals.get(key, 0)
            for key in first.totals | second.totals
        },
        ships=_added(first.ships, second.ships),
        captains=_added(first.captains, second.captains),
        friends=_added(first.friends, second.friends),
        voyages=voyages,
        puzzles=list(dict.fromkeys(first.puzzles + second.puzzles)),
        achievements=second.achievements | first.achievements,
    )


def _added(first: dict[str, Scoreline], second: dict[str, Scoreline]) -> dict[str, Scoreline]:
    both = first.copy()
    for key, new in second.items():
        old = both.get(key, Scoreline(""))
        both[key] = Scoreline(
            new.name, old.games + new.games, old.wins + new.wins, old.losses + new.losses
        )
    kept = sorted(both, key=lambda key: (key not in second, -both[key].games))[:MOST_NAMES]
    return {key: both[key] for key in kept}
