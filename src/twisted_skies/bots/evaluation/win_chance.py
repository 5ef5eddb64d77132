"""The value function: a seat's chance of winning, judged between turns from what it can see.

Each seat gets a score, and the chances are in proportion to the scores' exponentials. The weights
come from `scripts/fit_win_chance.py`. No feature names a card, so they serve for any set.
"""

from functools import lru_cache
from math import exp, sqrt
from operator import mul
from typing import NamedTuple

from twisted_skies.engine.look import Look
from twisted_skies.engine.model.box import Box
from twisted_skies.engine.model.ratings import Ratings

from . import worth
from .appraisal import USUAL_POINTS, appraise, hopes
from .label_bits import bits_of
from .trust import trusts

_FADING = (1.0, 0.6, 0.36, 0.2)


class Strength(NamedTuple):
    """What anyone can see in a seat's cards on the table."""

    short: float
    root_short: float
    beyond_aid: float
    on_the_brink: float
    near_missions: float
    winning_missions: float
    missions_to_come: float
    keywords: float
    crew: float
    berths: float
    effects: float
    ship_arms: float
    crew_arms: float


class Position(NamedTuple):
    """What else anyone can see of a seat."""

    turns_to_wait: float
    manifest_cards: float
    catalyst_cards: float
    promises: float
    distrusted: float


class Hand(NamedTuple):
    """What only the seat itself can see."""

    bias: float
    best_drop: float
    next_drops: float
    interrupts: float
    coal: float


WEIGHTS = (
    Strength(
        short=0.061,
        root_short=-1.365,
        beyond_aid=0.059,
        on_the_brink=0.137,
        near_missions=0.109,
        winning_missions=0.62,
        missions_to_come=0.074,
        keywords=0.039,
        crew=0.0,
        berths=0.118,
        effects=0.005,
        ship_arms=0.066,
        crew_arms=0.038,
    ),
    Position(
        turns_to_wait=-0.805,
        manifest_cards=0.235,
        catalyst_cards=0.248,
        promises=0.031,
        distrusted=0.0,
    ),
    Hand(bias=-0.227, best_drop=0.031, next_drops=0.006, interrupts=-0.001, coal=0.015),
)


@lru_cache(maxsize=256)
def _strength(
    box: Box, ratings: Ratings, missions: tuple[str, ...], to_come: frozenset[str]
) -> Strength:
    bits, cards, short = bits_of(box), ratings.cards, max(ratings.short, 0)
    labels = [bits.of(each.labels) for each in ratings.crew.values()]
    crew = bits.crew([*labels, bits.of(ratings.ship_labels)])
    arms = {
        "ship": ratings.offense + ratings.defense,
        "personal": max((f.offense + f.defense for f in ratings.crew.values()), default=0),
    }

    def likelihood(mission: str) -> float:
        missing = (bits.needs[mission] & ~crew).bit_count()
        near, combat = hopes(1.0, len(box.needs[mission]))[missing], box.missions[mission].combat
        if combat and near:
            return near * min(max(7 - combat.number + arms[combat.roll], 0), 5) / 6
        return near

    chances = [(likelihood(each), ratings.points_for(box, each)) for each in missions]
    hoped = sorted((chance * min(points, short) for chance, points in chances), reverse=True)
    in_play = [*cards.ship_tech, *(card for m in cards.crew for card in (m.card, *m.tech))]
    later = sum(likelihood(each) * box.missions[each].victory_points for each in sorted(to_come))
    return Strength(
        short,
        sqrt(short),
        short < 2 * USUAL_POINTS,
        short <= USUAL_POINTS,
        sum(map(mul, hoped, _FADING)),
        max((chance for chance, points in chances if points >= short), default=0.0),
        later / max(len(to_come), 8),
        (crew & bits.keywords).bit_count(),
        len(labels),
        ratings.crew_rating,
        sum(worth.in_play(box.cards[card].effects) for card in in_play),
        min(arms["ship"], 5),
        min(arms["personal"], 5),
    )


def features(look: Look) -> tuple[list[tuple[float, ...]], Hand]:
    """The public features of each seat, and the private ones of the seat that looks."""
    box, seats = look.box, look.seats
    seen = {*look.missions, *(mission for seat in seats for mission in seat.completed)}
    to_come = frozenset(box.missions.keys() - seen)
    order = [look.seat, *look.rivals]
    first, owed = order.index(look.attempter), [0] * len(seats)
    for promise in look.promises:
        owed[promise.to] += promise.status == "open"
        owed[promise.by] -= promise.status == "open"
    public: list[tuple[float, ...]] = [
        _strength(box, look.ratings(seat), look.missions, to_come)
        + Position(
            (order.index(seat) - first) % len(seats) / len(seats) + cards.skips,
            sqrt(look.holds(seat, "manifest")),
            look.holds(seat, "catalyst"),
            owed[seat],
            not trusts(look, seat),
        )
        for seat, cards in enumerate(seats)
    ]
    mine, held = appraise(look, look.seat), box.interrupts
    drops = sorted((mine.holding(card) for card in look.hand if card not in held), reverse=True)
    interrupts = sum(mine.holding(card) for card in look.hand if card in held)
    later = sum(map(mul, drops[1:], _FADING))
    return public, Hand(1.0, sum(drops[:1]), later, interrupts, min(look.purse(), 8))


def chance_of_winning(look: Look) -> float:
    public, hand = features(look)
    shared = WEIGHTS[0] + WEIGHTS[1]
    scores = [sum(map(mul, each, shared)) for each in public]
    scores[look.seat] += sum(map(mul, hand, WEIGHTS[2]))
    best = max(scores)
    return exp(scores[look.seat] - best) / sum(exp(score - best) for score in scores)
