"""What is kept by player: who wants a seat, lost one or left, and their requests."""

from collections.abc import Collection

from msgspec.structs import replace

from .record import Chair, Displaced, Leaver, Record, Removal, SeatRequest

_REQUESTS_REMEMBERED = 24
_DISPLACED_REMEMBERED = 16
ABSENT = "absent:"
"""How the id of a person begins whose game has moved here without them. No device has one."""


def is_absent(owner: str) -> bool:
    return owner.startswith(ABSENT)


def set_requests(record: Record, requests: list[SeatRequest]) -> None:
    record.requests = requests


def note_displaced(record: Record, owner: str, how: Displaced | None) -> None:
    others = [each for each in record.displaced.items() if each[0] != owner]
    noted = [*others, (owner, how)] if how else others
    record.displaced = dict(noted[-_DISPLACED_REMEMBERED:])


def forget_displaced(record: Record, chair: int) -> None:
    record.displaced = {owner: how for owner, how in record.displaced.items() if how.chair != chair}


def note_leaver(record: Record, seat: int) -> None:
    record.leavers.append(Leaver(seat, replace(record.chairs[seat])))


def take_leaver(record: Record, seat: int, owner: str) -> Chair | None:
    """The chair that this player had when they left this seat. They are a leaver no more."""
    for each in record.leavers:
        if (each.seat, each.chair.owner) == (seat, owner):
            record.leavers.remove(each)
            return each.chair
    return None


def bar(record: Record, owners: Collection[str]) -> None:
    record.barred = list(dict.fromkeys([*record.barred, *owners]))
    record.requests = [each for each in record.requests if each.owner not in owners]


def note_removal(record: Record, removal: Removal) -> None:
    record.removals.append(removal)


def departed(record: Record) -> list[str]:
    """The names of those who have left the game, or been removed from it."""
    return [each.chair.name for each in record.leavers] + [each.name for each in record.removals]


def note_served(record: Record, owner: str, request: str) -> None:
    record.served[owner] = [*record.served.get(owner, ()), request][-_REQUESTS_REMEMBERED:]


def everyone(record: Record) -> set[str]:
    chairs = [*record.chairs, *(each.chair for each in record.leavers)]
    known = {owner for chair in chairs for owner in (chair.owner, chair.moved_from)}
    return known.union(record.displaced, record.barred, (each.owner for each in record.requests))


def rename(record: Record, former: Collection[str], owner: str) -> list[Chair]:
    """Returns the chairs as they should now be."""

    def now(known: str) -> str:
        return owner if known in former else known

    def renamed(chair: Chair) -> Chair:
        return replace(chair, owner=now(chair.owner), moved_from=now(chair.moved_from))

    record.leavers = [Leaver(each.seat, renamed(each.chair)) for each in record.leavers]
    record.requests = [replace(each, owner=now(each.owner)) for each in record.requests]
    record.displaced = {now(known): how for known, how in record.displaced.items()}
    record.barred = [*map(now, record.barred)]
    record.removals = [replace(r, owner=now(r.owner), by=now(r.by)) for r in record.removals]
    for known in former:
        for request in record.served.pop(known, ()):
            note_served(record, owner, request)
    return [renamed(chair) for chair in record.chairs]
