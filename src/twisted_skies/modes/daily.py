"""Today's voyage: one deal for everybody on a date, and a line to share about it."""

import hmac
from datetime import UTC, date, datetime, time, timedelta, timezone

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.cards.files import SECOND_EDITION, built_in
from twisted_skies.table.model.occasions import TodaysVoyage
from twisted_skies.table.model.record import Chair, Pace, Scenario, Settings
from twisted_skies.table.play import captains, lobby
from twisted_skies.table.play.names import fresh_name
from twisted_skies.table.table import Table

from .results import Result

_SEATS = 4
_WIN = 10_000
_FIRST_ZONE, _LAST_ZONE = timedelta(hours=14), timedelta(hours=-12)
_SQUARES = ((0, "⬛"), (2, "🟦"), (4, "🟨"))
_BEST_SQUARE = "🟧"


class DailyScore(Struct):
    """A win beats any loss, and a quicker win a slower one. Then what counts is the gap."""

    won: bool
    rounds: int
    gap: int
    """The winner's lead, or the points that a loser lacked."""
    ship: str
    squares: str

    @property
    def rank(self) -> int:
        return _WIN - 100 * self.rounds + min(self.gap, 99) if self.won else -self.gap


def today(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def begins(day: date) -> float:
    """When it is first this date anywhere; and below, when it is over everywhere."""
    return datetime.combine(day, time(), timezone(_FIRST_ZONE)).timestamp()


def ends(day: date) -> float:
    return datetime.combine(day, time(), timezone(_LAST_ZONE)).timestamp() + 24 * 3600


def open_table(
    day: date, key: bytes, player: Chair, pace: Pace, now: float, *, counts: bool
) -> Table:
    """`key` is the server's secret. Without it, nobody can work out the deal."""
    settings = Settings(_SEATS, pace=pace, sets=SECOND_EDITION[:1])
    table = lobby.open_table(built_in(SECOND_EDITION[0]), settings, player.owner, player.name, now)
    table.take_seed(hmac.new(key, day.isoformat().encode(), "sha256").hexdigest())
    # The captains are seated first, so that no player's name can change who they are.
    own = table.record.chairs[0]
    table.arrange([])
    while len(table.names) < _SEATS - 1:
        table.arrange([*table.record.chairs, captains.new_chair(table)])
    table.arrange([replace(own, name=fresh_name(table, own.name)), *table.record.chairs])
    scenario = Scenario("daily", day.isoformat(), "", back="today", occasion=TodaysVoyage(counts))
    table.set_scenario(replace(scenario, sealed_until=ends(day)))
    if not counts:
        table.mark_as_practice()
    lobby.start(table)
    return table


def score(result: Result) -> DailyScore:
    you = result.seats[0]
    squares = "".join(
        next((square for most, square in _SQUARES if points <= most), _BEST_SQUARE)
        for points in you.points_by_round[:30]
    )
    won = you.place == 1
    return DailyScore(
        won, result.rounds, you.counts.get("lead", 0) if won else you.short, you.ship, squares
    )
