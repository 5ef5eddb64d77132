"""Looking back on a finished game: its story in figures, and its replay frame by frame."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import assert_never

from msgspec import Struct

from twisted_skies.engine import events as ev
from twisted_skies.engine.formats.replay import Replay
from twisted_skies.engine.formats.views import View
from twisted_skies.refusals import RefusalError
from twisted_skies.table.model import log
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.refusals import EventsDoNotFit

from . import archive
from .archive import GameFile

_TURNING_POINTS = 5


class Tally(Struct):
    points: list[int]
    """At the start, and after each turn."""
    dice: list[int]
    """How many 1s to 6s the seat rolled."""
    trades: int = 0
    aided: int = 0
    interrupts: int = 0
    kept: int = 0
    broken: int = 0


class TurningPoint(Struct):
    round: int
    seat: int
    mission: str
    took_lead: bool
    """Otherwise the seat was leading, or about to win, and failed."""


class Story(Struct):
    rounds: list[int]
    """The round of each figure in `Tally.points`."""
    tallies: list[Tally]
    turning_points: list[TurningPoint]


class Frame(Struct):
    view: View
    hands: list[tuple[str, ...]]
    entries: list[Entry]


def story(file: GameFile) -> Story:
    told = Story([1], [Tally([0], [0] * 6) for _ in file.ships], [])
    leader, playing = None, 1
    undone = archive.undone(file.entries)
    for number, (entry, replay) in enumerate(archive.played_through(file)):
        if number in undone:
            continue
        _count(told.tallies, entry)
        if isinstance(entry, ev.TurnBegan | ev.GameEnded):
            view = replay.view()
            told.rounds.append(playing)
            playing = view.round
            for tally, seat in zip(told.tallies, view.seats, strict=True):
                tally.points.append(seat.victory_points)
        elif isinstance(entry, ev.MissionCompleted | ev.AttemptFailed):
            view, completed = replay.view(), isinstance(entry, ev.MissionCompleted)
            short = [seat.victory_total - seat.victory_points for seat in view.seats]
            leads = short[entry.seat] == min(short) and short.count(min(short)) == 1
            if leads and completed == (leader != entry.seat):
                told.turning_points.append(
                    TurningPoint(view.round, entry.seat, entry.mission, completed)
                )
                leader = entry.seat
    told.turning_points = told.turning_points[-_TURNING_POINTS:]
    return told


def _count(tallies: list[Tally], entry: Entry) -> None:
    if isinstance(entry, log.MinorEvent | log.Notice | log.Rewound | log.Laid):
        return
    match entry:
        case ev.Rolled():
            tallies[entry.seat].dice[entry.die - 1] += 1
        case ev.Traded(terms=terms):
            tallies[terms.by].trades += 1
            tallies[terms.to].trades += 1
        case ev.AttemptBegan():
            if entry.aid:
                tallies[entry.aid.seat].aided += 1
        case ev.Moved():
            if entry.why == "play" and entry.source.zone == "hand":
                tallies[entry.source.seat].interrupts += 1
        case ev.PromiseNoted(promise=promise):
            tallies[promise.by].kept += promise.status == "kept"
            tallies[promise.by].broken += promise.status == "broken"
        case ev.TurnBegan() | ev.CrewTurned() | ev.CombatSettled() | ev.GameEnded():
            pass
        case ev.AidCalled() | ev.MissionCompleted() | ev.AttemptFailed():
            pass
        case _:
            assert_never(entry)


def steps(file: GameFile) -> Iterator[Callable[[], Frame]]:
    """A frame for each thing worth a step, with every hand shown.

    A frame is large, so it is made only on request, which must come before the next step.
    """
    since: list[Entry] = []
    for entry, replay in archive.played_through(file):
        if not isinstance(entry, ev.Sealed | log.Rewound | log.Laid):
            since.append(entry)
        if _ends_a_frame(entry):
            yield partial(_frame, replay, since)
            since = []


def _frame(replay: Replay, entries: list[Entry]) -> Frame:
    try:
        return Frame(replay.view(), replay.hands, entries)
    except (LookupError, ValueError):
        raise RefusalError(EventsDoNotFit()) from None


def _ends_a_frame(entry: Entry) -> bool:
    if isinstance(entry, log.MinorEvent | log.Notice):
        return False
    match entry:
        case ev.Moved():
            quiet = ("deal", "with_bearer", "resolved", "completed")
            return entry.card is not None and entry.why not in quiet
        case ev.CrewTurned():
            return entry.exhausted
        case ev.TurnBegan() | ev.MissionCompleted() | ev.AttemptFailed():
            return True
        case ev.CombatSettled() | ev.GameEnded() | log.Rewound() | log.Laid():
            return True
        case ev.Rolled() | ev.Traded() | ev.PromiseNoted() | ev.AidCalled() | ev.AttemptBegan():
            return False
    assert_never(entry)
