"""All that is stored of a club. Members are known to each other by ids, never as players."""

import re
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from twisted_skies.cards.files import SECOND_EDITION
from twisted_skies.modes.results import Absence
from twisted_skies.refusals import RefusalError
from twisted_skies.table.model.record import Settings
from twisted_skies.table.model.refusals import UnknownFormat

FORMAT = 2
MOST_MEMBERS = 200
MOST_ROUNDS = 8

Rounds = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]


class Skill(Struct, kw_only=True):
    mu: float = 25.0
    sigma: float = 25 / 3
    games: int = 0
    wins: int = 0


class ClubMember(Skill):
    owner: str
    name: str
    organiser: bool = False


class Placing(Struct):
    name: str
    place: int
    member: int | None
    change: int = 0
    """To their rating."""
    absence: Absence | None = None


class ClubGame(Struct):
    code: str
    """Empty for a result that an organiser entered."""
    ended: float
    placings: list[Placing]
    rated: bool = False
    league_table: tuple[int, int, int] | None = None
    """The night's number, and the places of its round and its table in their lists."""
    entered_by: str = ""
    title: str = ""
    """Only format 1's is read, to find its league table."""


class LeagueTable(Struct):
    members: list[int]
    points: dict[int, int] | None = None
    """None until its game is over."""
    winner: int | None = None
    entered_by: str = ""
    """The organiser who entered its result. That stands, however the game on screen ends."""


class League(Struct):
    number: int
    begun: float
    planned: Rounds
    rounds: list[list[LeagueTable]] = []
    closed: bool = False


class Club(Struct):
    name: str
    format: int = FORMAT
    settings: Settings = Settings(sets=SECOND_EDITION[:1], ship_offers=2)
    members: dict[int, ClubMember] = {}
    former: dict[int, str] = {}
    """The names of those who have left, while a league night still lists them."""
    serials: int = 0
    games: list[ClubGame] = []
    leagues: list[League] = []
    """The latest first, as are the games."""
    lent_sets: tuple[str, ...] = ()
    """The aliases of the sets that their designers chose. New tables get their later changes."""
    carried: dict[int, Skill] = {}
    """What members had earned before the games that are marked as rated."""

    def member_of(self, owner: str) -> int | None:
        return next((key for key, each in self.members.items() if each.owner == owner), None)

    def name_of(self, member: int) -> str:
        return self.members[member].name if member in self.members else self.former.get(member, "?")


def read(stored: bytes) -> Club:
    club = msgspec.json.decode(stored, type=Club)
    if club.format == 1:
        _upgrade_from_1(club)
    if club.format != FORMAT:
        raise RefusalError(UnknownFormat("club", club.format, FORMAT))
    return club


def _upgrade_from_1(club: Club) -> None:
    """Format 1 kept 200 games, and said neither which were rated nor which were a league's."""
    club.format, whole = 2, len(club.games) < 200
    for key, member in () if whole else club.members.items():
        club.carried[key] = Skill(
            mu=member.mu, sigma=member.sigma, games=member.games, wins=member.wins
        )
    for game in club.games:
        game.rated = whole and any(each.change for each in game.placings)
        where = re.search(r": round (\d+), table (\d+)$", game.title)
        night = next((each for each in club.leagues if each.begun <= game.ended), None)
        if where and night:
            game.league_table = night.number, int(where[1]) - 1, int(where[2]) - 1
