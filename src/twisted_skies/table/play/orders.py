"""Playing by post: what a seat's standing orders settle, and how long it is waited for otherwise.

An order looks only at what everyone can see, so a wait of days tells nothing of a hand.
"""

from twisted_skies.table.model import timing
from twisted_skies.table.model.record import Order
from twisted_skies.table.table import Table

USUAL: frozenset[Order] = frozenset({"pass", "decline_pirates"})


def in_force(table: Table, seat: int) -> frozenset[Order] | None:
    """None for a seat that does not play by post."""
    given = table.record.chairs[seat].preferences.orders
    if given is None:
        return USUAL if table.by_post and table.in_company else None
    unhurried = table.by_post or table.record.settings.clock == "none"
    return given if unhurried and table.in_company else None


def is_out(table: Table, seat: int) -> bool:
    """Whether it plays by post, and its page is closed."""
    return table.record.chairs[seat].gone_at is not None and in_force(table, seat) is not None


def has(table: Table, seat: int, order: Order) -> bool:
    return order in (in_force(table, seat) or ())


def patience(table: Table, seat: int, order: Order | None = None) -> float:
    """How long the seat is waited for, over a question that this order would answer."""
    if in_force(table, seat) is None:
        return table.patience
    if order and has(table, seat, order):
        return 0.0 if is_out(table, seat) else timing.PATIENCE["none"]
    return table.patience if table.by_post else timing.DAY


def notice(table: Table, seat: int) -> float:
    """How long a player has to object to losing their seat."""
    return timing.NOTICE if in_force(table, seat) is None else timing.DAY
