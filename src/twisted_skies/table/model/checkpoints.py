"""Noting the game before each person's last move, and what has happened since, for going back."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from twisted_skies.engine import events as ev
from twisted_skies.engine.question import Topic

from .record import Checkpoint, NamedMove, Record

_SHOWING_HIDDEN_CARDS = ("search", "emperor", "pick_card", "look", "arrange")


def note_move(
    record: Record, seat: int, game: bytes, topic: Topic | None, events: Iterable[ev.Event]
) -> None:
    """`game` and `topic` are as they were before the move, and `events` came of it."""
    move = _named(record.version, topic, events)
    others = {other: answer for other, answer in record.answers.items() if other != seat}
    record.checkpoints[seat] = Checkpoint(
        game, record.entries, move, others, public_events=record.public_events
    )


def note_events(
    record: Record,
    events: Sequence[ev.Event],
    topic: Topic | None,
    by: int | None,
    movers: Collection[int],
) -> None:
    """`topic` is what is asked next. Of the `movers`, `by` is the one who moved alone, if any."""
    searching = topic in _SHOWING_HIDDEN_CARDS
    for seat, each in record.checkpoints.items():
        since = () if seat in movers else movers
        record.checkpoints[seat] = _after(each, events, since, searching=searching)
    mover = by if movers else record.undoable
    people = [seat for seat, chair in enumerate(record.chairs) if chair.owner]
    unseen = mover is not None and not (searching or _revealing(events, mover, people))
    record.undoable = mover if unseen else None


def forget_seat(record: Record, seat: int) -> None:
    record.checkpoints.pop(seat, None)
    record.undoable = None


def forget_since(record: Record, entries: int) -> None:
    """Drop those from that point in the log on."""
    kept = record.checkpoints.items()
    record.checkpoints = {seat: each for seat, each in kept if each.entries < entries}
    record.undoable = None


def _revealing(events: Iterable[ev.Event], mover: int, people: Collection[int]) -> bool:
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


def _named(version: int, topic: Topic | None, events: Iterable[ev.Event]) -> NamedMove:
    """The move that these events began with."""
    for event in events:
        match event:
            case ev.Moved(why="drop" | "move", card=str(card)) if topic in ("drop", "extra_drop"):
                return NamedMove(version, topic, "drop", card)
            case ev.Moved(why="play", card=str(card)) if topic in ("chance", "play_or_keep"):
                return NamedMove(version, topic, "interrupt", card)
            case ev.AttemptBegan() | ev.AidCalled() if topic == "mission":
                return NamedMove(version, topic, "attempt", event.mission)
            case ev.Traded():
                return NamedMove(version, topic, "trade")
    return NamedMove(version, topic)


def _after(
    checkpoint: Checkpoint, events: Sequence[ev.Event], movers: Iterable[int], *, searching: bool
) -> Checkpoint:
    """The checkpoint, with a note of what has happened since."""
    moves = [event for event in events if type(event) is ev.Moved]
    turned = [event.seat for event in events if type(event) is ev.CrewTurned]
    places = [place.seat for move in moves for place in (move.source, move.target)]
    unveiled = any(move.card is None or move.source.zone == "deck" for move in moves)
    return replace(
        checkpoint,
        movers=checkpoint.movers.union(movers),
        touched=checkpoint.touched.union(places, turned),
        die_seen=checkpoint.die_seen or any(type(event) is ev.Rolled for event in events),
        card_seen=checkpoint.card_seen or unveiled or searching,
        trades=checkpoint.trades + sum(type(event) is ev.Traded for event in events),
    )
