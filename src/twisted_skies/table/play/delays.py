"""Limits on whatever stops the game or a clock, so that nobody can stall by repeating it."""

from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.refusals import Delay, TooManyDelays
from twisted_skies.table.table import Table

MOST: dict[Delay, int] = {"failed_votes": 3, "offers": 30, "undos": 10, "requests_for_more_time": 1}


def _key(table: Table, seat: int, what: Delay) -> str:
    """Records of every format spell it with spaces."""
    return f"{table.status.turn}:{seat}:{what.replace('_', ' ')}"


def left(table: Table, seat: int, what: Delay) -> int:
    return MOST[what] - table.record.delays.get(_key(table, seat, what), 0)


def check(table: Table, seat: int, what: Delay) -> None:
    if left(table, seat, what) <= 0:
        raise Refused(TooManyDelays(what, MOST[what]))


def note(table: Table, seat: int, what: Delay) -> None:
    turn = table.status.turn
    # An Undo can cross the end of a turn, so the turns on either side are kept too.
    recent = {k: n for k, n in table.record.delays.items() if int(k.partition(":")[0]) >= turn - 1}
    key = _key(table, seat, what)
    table.record.delays = {**recent, key: recent.get(key, 0) + 1}


def spend(table: Table, seat: int, what: Delay) -> None:
    """For things that only restart a clock, and so are free at a table without one."""
    if table.in_company and table.record.settings.clock != "none":
        check(table, seat, what)
        note(table, seat, what)
