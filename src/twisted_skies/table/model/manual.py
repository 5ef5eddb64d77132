"""When a card's manual text comes up. The game can't read it, so it goes by the card's type."""

from collections.abc import Iterable, Iterator

from twisted_skies.engine import events as ev
from twisted_skies.engine.look import Look

from .record import Record, Reminder

_REMINDERS_KEPT = 8


def coming_up(events: Iterable[ev.Event], look: Look) -> Iterator[tuple[str, int]]:
    """Each card with its player: as it is played, completed or, for a Ship, first takes a turn."""
    for event in events if look.box.manual else ():
        match event:
            case ev.Moved(card=str(card), why="drop" | "completed"):
                seat = event.target.seat
            case ev.Moved(card=str(card), why="resolved"):
                seat = look.attempter if event.source.seat < 0 else event.source.seat
            case ev.TurnBegan(seat=seat) if look.round == 1:
                card = look.seats[seat].ship
            case _:
                continue
        if card in look.box.manual:
            yield card, seat


def keep(record: Record, reminders: list[Reminder]) -> None:
    record.reminders = reminders[-_REMINDERS_KEPT:]
