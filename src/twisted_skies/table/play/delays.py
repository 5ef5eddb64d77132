"""Limits on whatever stops the game or a clock, so that nobody can stall by repeating it."""

from typing import Literal

from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.refusals import TooManyDelays
from twisted_skies.table.table import Table

Delay = Literal["failed votes", "offers", "undos", "requests for more time"]
MOST: dict[Delay, int] = {"failed votes": 3, "offers": 30, "undos": 10, "requests for more time": 1}


def left(table: Table, seat: int, what: Delay) -> int:
    return MOST[what] - table.record.delays.get(f"{table.status.turn}:{seat}:{what}", 0)


def check(table: Table, seat: int, what: Delay) -> None:
    if left(table, seat, what) <= 0:
        raise Refused(TooManyDelays(what, MOST[what]))


def note(table: Table, seat: int, what: Delay) -> None:
    turn = table.status.turn
    # An Undo can cross the end of a turn, so the turns on either side are kept too.
    recent = {k: n for k, n in table.record.delays.items() if int(k.partition(":")[0]) >= turn - 1}
    key = f"{turn}:{seat}:{what}"
    table.set_delays({**recent, key: recent.get(key, 0) + 1})


def spend(table: Table, seat: int, what: Delay) -> None:
    """For things that only restart a clock, and so are free at a table without one."""
    if table.in_company and table.record.settings.clock != "none":
        check(table, seat, what)
        note(table, seat, what)
