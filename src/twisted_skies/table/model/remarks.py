"""When bots make remarks. They remark only on public events, so they give nothing away."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from twisted_skies.engine import events as ev

from .log import MinorEvent, Occasion


def occasions(events: Iterable[ev.Event]) -> Iterator[tuple[int, Occasion]]:
    """Each seat that has something to remark on."""
    return (each for event in events for each in _occasions(event))


def _occasions(event: ev.Event) -> list[tuple[int, Occasion]]:
    if isinstance(event, MinorEvent):
        return []
    match event:
        case ev.PromiseNoted(promise=promise):
            broken = promise.status == "broken"
            return [(promise.to, "betrayed"), (promise.by, "betraying")] if broken else []
        case ev.GameEnded():
            return [(event.winner, "winning")]
        case ev.Traded(terms=terms):
            return [(terms.to, "trading"), (terms.by, "trading")]
        case ev.AttemptBegan(aid=aid):
            return [(aid.seat, "helping")] if aid else []
        case ev.AttemptFailed():
            return [(event.seat, "thwarted")] if event.why == "thwarted" else []
        case ev.MissionCompleted():
            return [(event.seat, "scoring")]
        case ev.Moved() | ev.Rolled() | ev.CombatSettled():
            return []
        case ev.TurnBegan() | ev.CrewTurned() | ev.AidCalled():
            return []
    assert_never(event)


def turns_of_silence(occasion: Occasion) -> int:
    """How long the table must have gone without a remark, so that bots don't chatter."""
    return 0 if occasion in ("betrayed", "betraying", "winning") else 3
