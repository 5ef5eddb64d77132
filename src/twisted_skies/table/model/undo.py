"""Which events stop a move from being undone without a vote."""

from collections.abc import Collection, Iterable

from twisted_skies.engine import events as ev


def reveals(events: Iterable[ev.Event], mover: int, people: Collection[int]) -> bool:
    """Whether a person has learnt something, or another seat has acted, since the mover did."""
    return any(_reveals(event, mover, people) for event in events)


def _reveals(event: ev.Event, mover: int, people: Collection[int]) -> bool:
    match event:
        case ev.Seen():
            return any(seat in people for seat in event.seats)
        case ev.Moved(card=None):
            return event.why != "draw"
        case ev.Moved():
            return event.source.seat != mover or event.target.zone == "stack"
    quiet = ev.PhaseBegan | ev.TurnBegan | ev.CrewTurned | ev.Triggered | ev.KeywordsChosen
    return not isinstance(event, quiet | ev.SkipOwed)
