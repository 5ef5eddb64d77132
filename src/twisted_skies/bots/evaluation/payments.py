"""The cheapest way to pay Coal."""

from typing import NamedTuple

from twisted_skies.engine.actions import Action
from twisted_skies.engine.look import Look

from .appraisal import appraise


class Payment(NamedTuple):
    cost: float
    tech: tuple[Action, ...]


_UNPAYABLE = Payment(float("inf"), ())


def cheapest(look: Look, coal: int) -> Payment:
    """Of every choice of Tech that makes up the sum, the one that would be missed least."""
    if coal <= 0:
        return Payment(0.0, ())
    mine, best = appraise(look, look.seat), {0: Payment(0.0, ())}
    for action in look.ways_to_pay():
        value, cost = look.coal_value(action.card), max(mine.losing(action), 0.05)
        for _ in range(_copies(look, action)):
            for raised, paid in list(best.items()):
                total = min(raised + value, coal)
                if raised < coal and paid.cost + cost < best.get(total, _UNPAYABLE).cost:
                    best[total] = Payment(paid.cost + cost, (*paid.tech, action))
    return best.get(coal, _UNPAYABLE)


def spare_coal(look: Look) -> int:
    """What the seat could raise without the Will."""
    wills = (action.card for action in look.ways_to_pay() if action.card in look.box.wills)
    return look.purse() - sum(map(look.coal_value, wills))


def _copies(look: Look, action: Action) -> int:
    place = action.at
    if place.zone == "tech":
        return look.me.member(place.crew).tech.count(action.card)
    return (look.hand if place.zone == "hand" else look.me.ship_tech).count(action.card)
