"""What the pages of the campaign, the daily voyage, the puzzles, the log and the clubs exchange."""

from typing import Literal

from msgspec import Struct

from twisted_skies.bots.policies.captains import CaptainId
from twisted_skies.engine.actions import Action
from twisted_skies.engine.question import Topic
from twisted_skies.modes.club.league import Standing
from twisted_skies.modes.club.model import ClubGame
from twisted_skies.modes.daily import DailyScore
from twisted_skies.modes.logbook.book import Logbook
from twisted_skies.modes.puzzles.book import Grade
from twisted_skies.table.model.record import Pace, Settings

from .messages import Summary


class SetOut(Struct, forbid_unknown_fields=True):
    """Asks for a table for one person."""

    name: str = "Player"
    pace: Pace = "normal"


class PlayOn(Struct, forbid_unknown_fields=True):
    seat: int
    turn: int


class VoyageView(Struct):
    id: str
    words: str
    """The id of its messages. Only a voyage that has none is shown in the prose below."""
    name: str
    place: list[int]
    story: tuple[str, ...]
    twist: str
    harder: str
    ending: str
    """Empty until it has been won."""
    rivals: list[CaptainId]
    tries: int
    stars: int


class BoardLine(Struct):
    place: int
    name: str
    own: bool
    score: DailyScore


class Board(Struct):
    day: str
    lines: list[BoardLine]
    players: int
    first_try: Literal["none", "open", "over"]
    link: str = ""


class PuzzleView(Struct):
    id: str
    grade: Grade
    solved: bool


class SolutionStep(Struct):
    """Of a puzzle's solution."""

    topic: Topic
    action: Action


class AchievementView(Struct):
    id: str
    earned: float | None
    progress: int = 0
    needed: int = 0


class LogView(Struct):
    book: Logbook
    achievements: list[AchievementView]


class NewClub(Struct, forbid_unknown_fields=True):
    name: str
    founder: str


class ClubName(Struct):
    id: str
    name: str


class OpenTable(Struct):
    summary: Summary
    own: bool


class MemberView(Struct):
    id: int
    name: str
    organiser: bool
    rating: int
    games: int
    wins: int


class SeatedTable(Struct):
    members: list[int]
    over: bool
    seats: int
    places: dict[int, int]
    """By member. Until it is over, they are in the order of their seats."""
    entered_by: str


class LeagueView(Struct):
    number: int
    begun: float
    planned: int
    closed: bool
    rounds: list[list[SeatedTable]]
    standings: list[Standing]
    over: bool


class ClubView(Struct):
    id: str
    """Its invitation, which ends its link."""
    name: str
    link: str
    you: int | None
    settings: Settings
    members: list[MemberView]
    tables: list[OpenTable]
    games: list[ClubGame]
    leagues: list[LeagueView]
    has_earlier: bool
    """Whether games or nights have been left out."""
    link_withdrawn: bool
    """For an organiser: an upgrade replaced a link that watchers had been shown."""
