"""Whose word is good, going by the promises that the whole table has seen kept or broken."""

from twisted_skies.engine.look import Look

_KEPT_TO_MEND_A_BREAK = 2


def trusts(look: Look, seat: int) -> bool:
    """Whether its promises are worth anything, going by its dealings with the whole table."""
    return _credit(look, seat, None) >= 0


def wronged_by(look: Look, seat: int) -> bool:
    return _credit(look, seat, look.seat) < 0


def _credit(look: Look, seat: int, to: int | None) -> int:
    credit = 0
    for promise in look.promises:
        if promise.by == seat and promise.status != "open" and to in (None, promise.to):
            credit = min(credit + 1, 0) if promise.status == "kept" else -_KEPT_TO_MEND_A_BREAK
    return credit


def owes(look: Look, seat: int) -> bool:
    """Whether a seat has yet to make good an earlier promise to this one."""
    return any(p.by == seat and p.to == look.seat and p.status == "open" for p in look.promises)
