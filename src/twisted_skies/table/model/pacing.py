"""A table's clocks, and the pauses that let people follow bots. Pauses are counted in beats."""

from collections.abc import Sequence
from typing import assert_never

from twisted_skies.engine import events as ev
from twisted_skies.engine.host.hosting import Status

from .log import MinorEvent
from .record import Pace, Record

BEAT: dict[Pace, float] = {"slow": 1.7, "normal": 0.9, "fast": 0.35, "instant": 0.0}
"""In seconds."""
BEATS_A_TURN = 9
UNDO_BEATS = 2.5
"""How long a bot waits to start its turn, so that the Drop that ended a person's can be undone."""


def restart_question(record: Record, now: float) -> None:
    record.clocks.asked_at = now


def note_held_up(record: Record) -> None:
    record.clocks.held_up = True


def age(record: Record, now: float, serial: int) -> float:
    """When an offer or a vote was made, or the clocks were last restarted."""
    return record.clocks.stamps.setdefault(serial, now)


def resume_at(record: Record, when: float) -> None:
    record.clocks.resume_at = when


def pause(record: Record, status: Status, now: float, beats: float) -> None:
    """Each pause takes at most a third of what is left, so no turn outlasts its allowance."""
    turn, clocks = status.turn, record.clocks
    spent = clocks.paused[1] if clocks.paused[0] == turn else 0.0
    beats = min(beats, (BEATS_A_TURN - spent) / 3)
    clocks.paused = (turn, spent + beats)
    clocks.resume_at = max(clocks.resume_at, now + beats * BEAT[record.settings.pace])


def move_on(record: Record, status: Status, now: float, events: Sequence[ev.Event]) -> None:
    """Pause while a person takes these in. In their own turn, only drama is waited for."""
    record.clocks.asked_at, record.clocks.held_up = now, False
    if record.clocks.stamps and not (record.market.offers or record.vote):
        record.clocks.stamps = {}
    own_turn = not record.chairs[status.attempter].automatic
    beats = max([_beats(event, own_turn) for event in events], default=0.0)
    if not own_turn and record.undoable is not None:
        beats = max(beats, UNDO_BEATS * any(type(event) is ev.TurnBegan for event in events))
    pause(record, status, now, beats)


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
