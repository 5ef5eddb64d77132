"""How long things take, in seconds: the pauses that let bots be followed, and the clocks."""

from collections.abc import Iterable
from typing import assert_never

from twisted_skies.engine import events as ev

from .log import MinorEvent
from .record import Clock, Pace

BEAT: dict[Pace, float] = {"slow": 1.7, "normal": 0.9, "fast": 0.35, "instant": 0.0}
BEATS_A_TURN = 9
WINDOW: dict[Pace, float] = {"slow": 9.0, "normal": 6.0, "fast": 4.0, "instant": 2.0}
"""How long a chance to Interrupt stays open in company, whatever anyone holds."""
BRIEF_WINDOW = 0.6
"""The share of that for people who are asked only when a card matters."""
WINNING_WINDOW = 3
"""How many times as long it stays open when the attempt would win the game."""

DAY = 24 * 3600.0
BY_POST: dict[Clock, float] = {"day": DAY, "three_days": 3 * DAY, "week": 7 * DAY}

PATIENCE: dict[Clock, float] = {"none": 120.0, "relaxed": 60.0, "brisk": 25.0, **BY_POST}
"""How long an offer, a call, a claim or a vote waits for an answer in company."""
MOVE: dict[Clock, float | None] = {"none": None, "relaxed": 180.0, "brisk": 45.0, **BY_POST}
"""How long a player has for a decision before a bot stands in."""
NOTICE = 30.0
"""How long a player has to say that they are still here, before a bot stands in."""
HOST_AWAY = 45.0
"""How long the host can be gone before someone who is here takes over."""
OBJECTION = 300.0
"""How long a player who was lately playing has to stop one person from giving their seat away."""
LATELY = 900.0
TICKET = 900.0
"""How long a link that moves a seat works."""
ALERT_AGAIN = 1800.0
"""How long before the same push message is sent again to someone who has not looked in."""
ALERT_AFTER = 5.0
"""How long a page must have been closed for a push message, so that a reload sends none."""

UNDO_BEATS = 2.5
"""How long a bot waits to start its turn, so that the Drop that ended a person's can be undone."""

SECRET_THOUGHT = 0.6
"""How long a searching bot takes over a chance to Interrupt, so that its speed says nothing."""


def beats(events: Iterable[ev.Event], *, own_turn: bool) -> float:
    """How long a person needs to take these in. In their own turn, only drama is waited for."""
    return max([_beats(event, own_turn) for event in events], default=0.0)


def _beats(event: ev.Event, own_turn: bool) -> float:
    if isinstance(event, MinorEvent):
        return 0.0
    match event:
        case ev.Moved(why="play") | ev.CombatSettled():
            return 2.0
        case ev.MissionCompleted() | ev.AttemptFailed():
            return 0.0 if own_turn else 1.6
        case ev.AttemptBegan() | ev.Rolled(purpose="combat"):
            return 1.3
        case ev.Moved(why="drop" | "move" | "trade") | ev.AidCalled():
            return 0.0 if own_turn else 1.0
        case ev.Moved():
            return 0.7 if event.target.zone in ("missions", "discard") and not own_turn else 0.0
        case ev.Rolled() | ev.TurnBegan() | ev.CrewTurned():
            return 0.0
        case ev.Traded() | ev.PromiseNoted() | ev.GameEnded():
            return 0.0
    assert_never(event)


MOST_CHANGES_A_TURN = 3000
"""A table that makes more has run away, and is halted until a person says to play on."""
