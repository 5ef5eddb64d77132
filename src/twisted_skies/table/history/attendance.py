"""Who was at a seat and when, as a table's log tells it."""

from twisted_skies.engine import events as ev
from twisted_skies.table.model.log import Entry, Presence, Reseated

_LEAVING = ("left", "conceded", "removed")


def _changes(entries: list[Entry], seat: int) -> list[tuple[int, Reseated]]:
    return [(n, e) for n, e in enumerate(entries) if isinstance(e, Reseated) and e.seat == seat]


def arrival(entries: list[Entry], seat: int) -> int:
    """Where in the log a person last took the seat over from a bot; or 0."""
    return max((n for n, e in _changes(entries, seat) if e.change == "took_over"), default=0)


def departure(entries: list[Entry], seat: int, name: str) -> int:
    """Where in the log this person left the seat."""
    left = (n for n, e in _changes(entries, seat) if e.change in _LEAVING and e.name == name)
    return max(left, default=len(entries))


def has_left(entries: list[Entry], name: str) -> bool:
    return any(isinstance(e, Reseated) and e.change in _LEAVING and e.name == name for e in entries)


def a_bot_played_most(entries: list[Entry], seat: int) -> bool:
    """A turn is counted for whoever had the seat as it ended."""
    changes = _changes(entries, seat)
    automatic = bool(changes) and changes[0][1].change == "took_over"
    own_turn, turns = False, []
    for entry in entries:
        if isinstance(entry, Presence) and entry.seat == seat:
            automatic = entry.change == "stood_in"
        elif isinstance(entry, Reseated) and entry.seat == seat:
            automatic = entry.change in _LEAVING
        elif isinstance(entry, ev.TurnBegan | ev.GameEnded):
            if own_turn:
                turns.append(automatic)
            own_turn = isinstance(entry, ev.TurnBegan) and entry.seat == seat
    return 2 * sum(turns) > len(turns)
