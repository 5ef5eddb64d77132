"""Table talk. A bot remarks on what everyone has just seen, so its words give nothing away."""

from collections.abc import Iterable, Iterator

from twisted_skies.engine import events as ev

from .log import Occasion


def occasions(events: Iterable[ev.Event]) -> Iterator[tuple[int, Occasion]]:
    """Each seat that has something to remark on."""
    for event in events:
        match event:
            case ev.PromiseNoted(promise=promise) if promise.status == "broken":
                yield promise.to, "betrayed"
                yield promise.by, "betraying"
            case ev.GameEnded():
                yield event.winner, "winning"
            case ev.Traded(terms=terms):
                yield terms.to, "trading"
                yield terms.by, "trading"
            case ev.AttemptBegan(aid=aid) if aid:
                yield aid.seat, "helping"
            case ev.AttemptFailed(why="thwarted"):
                yield event.seat, "thwarted"
            case ev.MissionCompleted():
                yield event.seat, "scoring"


def turns_of_silence(occasion: Occasion) -> int:
    """How long the table must have gone without a remark, so that bots don't chatter."""
    return 0 if occasion in ("betrayed", "betraying", "winning") else 3
