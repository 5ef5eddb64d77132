"""What points and Missions are worth just now, in cards, and how much a rival's fortunes matter."""

from collections.abc import Collection
from math import exp

from twisted_skies.engine.look import Look

from . import payments, worth
from .appraisal import appraise, drags

WINNING = 40.0
# Nobody is helped to within this many points of winning, until the game drags; and never to a win.
_TOO_CLOSE = 4
# How fast a rival's chance of winning grows with each point.
_STEEPNESS = 0.22
# The share of a Mission that is left after the price of aid, and the chance of a refusal.
_WITH_AID = 0.6


def points_rate(look: Look) -> float:
    """Cards matter less as the end comes near, so a point comes to be worth more of them."""
    everyone = map(look.ratings, range(len(look.seats)))
    progress = max([each.victory_points / max(each.victory_total, 1) for each in everyone])
    return worth.POINT * (1 + 0.7 * progress)


def points(look: Look, seat: int, count: int) -> float:
    return WINNING if count >= look.ratings(seat).short else count * points_rate(look)


def weight(look: Look, seat: int) -> float:
    """What a card gained by a seat is worth to the one that looks. The rivals' come to -1."""
    if seat == look.seat:
        return 1.0
    short = look.ratings(seat).short
    return -1 / sum([exp(_STEEPNESS * min(short - look.ratings(s).short, 99)) for s in look.rivals])


def too_close(look: Look, seat: int, gained: int) -> bool:
    margin = 1 if drags(look) else _TOO_CLOSE
    return look.ratings(seat).short - gained < margin


def prize(look: Look, seat: int, mission: str) -> float:
    card, synergy = look.box.missions[mission], appraise(look, seat).synergy
    rolled = card.combat and synergy.reward(
        "combat_won", "ship_won" if card.combat.roll == "ship" else "personal_won"
    )
    effects = worth.when(card.effects, "bounty") + worth.when(card.effects, "price")
    gained = points(look, seat, look.ratings(seat).points_for(look.box, mission))
    return gained + card.bounty + effects + (rolled or 0.0)


def expected(look: Look, mission: str, party: Collection[int]) -> float:
    """What an attempt of the seat's own would bring, once its keywords are met."""
    coal = payments.cheapest(look, look.box.missions[mission].coal)
    return prize(look, look.seat, mission) * look.mission_odds(mission, party) - coal.cost


def best_attempt(look: Look, party: Collection[int]) -> float:
    best, ratings = 0.0, look.ratings(look.seat)
    for mission in look.missions if party else ():
        lacking, card = look.lacking(look.seat, mission, party), look.box.missions[mission]
        if not lacking:
            best = max(best, expected(look, mission, party))
        elif not (card.no_aid or too_close(look, look.seat, ratings.points_for(look.box, mission))):
            best = max(
                best, _WITH_AID * expected(look, mission, party) if look.helpers(lacking) else 0
            )
    return best


def last_keywords(look: Look) -> dict[str, float]:
    """Each keyword that is all that a Mission lacks, with what it would add to this turn."""
    party, found = look.ready(look.seat), dict[str, float]()
    for mission in look.missions if party else ():
        lacking = look.lacking(look.seat, mission, party)
        if len(lacking) == 1 and lacking[0] in look.box.crew_keywords:
            found[lacking[0]] = max(found.get(lacking[0], 0.0), expected(look, mission, party))
    without = best_attempt(look, party) if found else 0.0
    return {word: value - without for word, value in found.items() if value > without}
