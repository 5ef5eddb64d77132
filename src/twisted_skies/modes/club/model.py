"""All that is stored of a club. Members are known to each other by ids, never by their devices."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from twisted_skies.cards.files import SECOND_EDITION
from twisted_skies.table.model.record import Settings

FORMAT = 1
MOST_MEMBERS = 200
GAMES_LISTED = 200
LEAGUES_LISTED = 30
MOST_ROUNDS = 8

Rounds = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]


class ClubMember(Struct):
    owner: str
    name: str
    organiser: bool = False
    mu: float = 25.0
    sigma: float = 25 / 3
    games: int = 0
    wins: int = 0


class Placing(Struct):
    name: str
    place: int
    member: int | None
    change: int = 0
    """To their rating."""


class ClubGame(Struct):
    code: str
    ended: float
    title: str
    placings: list[Placing]


class LeagueTable(Struct):
    members: list[int]
    points: dict[int, int] | None = None
    """None until its game is over."""
    winner: int | None = None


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

    def member_of(self, owner: str) -> int | None:
        return next((key for key, each in self.members.items() if each.owner == owner), None)

    def name_of(self, member: int) -> str:
        return self.members[member].name if member in self.members else self.former.get(member, "?")


def read(stored: bytes) -> Club:
    club = msgspec.json.decode(stored, type=Club)
    if club.format != FORMAT:
        raise ValueError(f"The club is kept in format {club.format}; this release reads {FORMAT}.")
    return club
