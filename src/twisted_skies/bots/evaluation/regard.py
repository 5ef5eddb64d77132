"""The good and bad turns that seats do each other, as everyone can see them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from twisted_skies.engine import events as ev
from twisted_skies.engine.model.box import Box

from . import worth

Act = Literal["aid", "kept_promise", "attack", "broken_promise"]
EFFECT_ON_REGARD: dict[Act, int] = {"aid": 1, "kept_promise": 1, "attack": -1, "broken_promise": -2}


class Dealing(NamedTuple):
    act: Act
    by: int
    to: int
    card: str = ""


def dealings(event: ev.BaseEvent, box: Box, attempter: int) -> Iterator[Dealing]:
    if type(event) is ev.Moved and event.why == "play" and event.source.zone == "hand":
        by, card = event.source.seat, event.card
        if card and by != attempter and worth.is_an_attack(box.cards[card].effects):
            yield Dealing("attack", by, attempter, card)
    else:
        yield from _agreements(event)


def _agreements(event: ev.BaseEvent) -> Iterator[Dealing]:
    """Aid that is given, and promises that are kept or broken."""
    if type(event) is ev.AttemptBegan and event.aid:
        yield Dealing("aid", event.aid.seat, event.seat, event.mission)
    elif type(event) is ev.PromiseNoted:
        promise = event.promise
        if promise.status == "broken":
            yield Dealing("broken_promise", promise.by, promise.to)
        elif promise.status == "kept" and promise.kind != "aid":  # The aid itself has counted.
            yield Dealing("kept_promise", promise.by, promise.to)
