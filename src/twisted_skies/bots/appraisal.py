"""What cards are worth to one seat just now, given its crew and the Missions on the table.

These are estimates for choosing between moves. What is legal is the engine's business.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from ..cards import effects as fx
from ..cards.model import CAPTAIN
from ..engine.actions import Action
from ..engine.box import Box
from ..engine.look import Look
from . import worth

# How much of a Mission's points to count on, by the number of keywords still missing.
_NEARNESS = (1.0, 0.42, 0.16, 0.05)
# One Mission a turn, and rivals take their share: each further prospect counts for less.
_FADING = 0.6
_PER_KEYWORD = 0.45
_PER_MODIFIER = 0.42


class Bits:
    """Labels as bits, so that a crew can be tried against every Mission quickly."""

    def __init__(self, box: Box) -> None:
        self._bits: dict[str, int] = {}
        self.keywords = self.of(box.crew_keywords)
        self.cards = {card.id: self.of(_brings(box, card.id)) for card in box.set.cards}
        self.needs = {
            mission: (self.of(needs), self.of(need for need in needs if needs.count(need) > 1))
            for mission, needs in box.needs.items()
        }

    def of(self, labels: Iterable[str]) -> int:
        mask = 0
        for label in labels:
            mask |= self._bits.setdefault(label, 1 << len(self._bits))
        return mask


def _brings(box: Box, card: str) -> list[str]:
    printed = box.cards[card]
    granted = (
        each.keyword for each in printed.effects if isinstance(each, fx.Grant) and not each.crew
    )
    return [*printed.labels, *granted]


bits_of = lru_cache(maxsize=32)(Bits)


class Appraisal:
    def __init__(self, look: Look, seat: int) -> None:
        self.look, self.seat, self.box = look, seat, look.box
        self.bits = bits_of(look.box)
        self.standing = look.standing(seat)
        self.cards = look.seats[seat]
        self.crew = {
            serial: self.bits.of(each.labels) for serial, each in self.standing.crew.items()
        }
        self._prospects = [
            (*self.bits.needs[mission], self.standing.points_for(self.box, mission))
            for mission in look.missions
        ]
        self._known: dict[str, float] = {}

    def strength(self, crew: Iterable[int]) -> float:
        once = twice = 0
        for mask in crew:
            twice |= once & mask
            once |= mask
        hopes = []
        for needs, doubles, points in self._prospects:
            missing = (needs & ~once).bit_count() + (doubles & ~twice).bit_count()
            if missing < len(_NEARNESS):
                hopes.append(points * _NEARNESS[missing])
        total = 0.0
        for hope in sorted(hopes):
            total = total * _FADING + hope
        return total + _PER_KEYWORD * (once & self.bits.keywords).bit_count()

    @cached_property
    def now(self) -> float:
        return self.strength(self.crew.values())

    def _others(self, serial: int) -> list[int]:
        return [mask for each, mask in self.crew.items() if each != serial]

    def extras(self, serial: int) -> float:
        """What a Crew in play is worth apart from its keywords."""
        member = self.cards.member(serial)
        lasting = 0.4 * max(worth.to_owner(self.box.cards[member.card].effects), 0)
        return 0.3 + lasting + sum(self._arms(tech) + 0.2 for tech in member.tech)

    def replacing(self, serial: int, newcomer: int) -> float:
        """The gain from putting a Crew with these labels in another's berth."""
        return self.strength([*self._others(serial), newcomer]) - self.now - self.extras(serial)

    def adding(self, newcomer: int, *, captain: bool = False) -> float:
        fitness = self.standing.crew
        leaving = [serial for serial in fitness if captain and CAPTAIN in fitness[serial].keywords]
        if not leaving and len(self.crew) < self.standing.crew_rating:
            return self.strength([*self.crew.values(), newcomer]) - self.now + 0.8
        leaving = leaving or [m.serial for m in self.cards.crew if m.card not in self.box.emperors]
        return max((self.replacing(serial, newcomer) for serial in leaving), default=0.0)

    def best_keywords(self, labels: int, among: Iterable[str]) -> list[str]:
        """Keywords for a newcomer with these labels, the most useful first."""
        crew = list(self.crew.values())
        gains = {word: self.strength([*crew, labels | self.bits.of([word])]) for word in among}
        return sorted(gains, key=gains.__getitem__, reverse=True)

    def _arms(self, card: str) -> float:
        tech = self.box.tech[card]
        return _PER_MODIFIER * (tech.offense + tech.defense)

    def playing(self, card: str) -> float:
        """The gain from Dropping a card now, were there room for it."""
        printed, labels = self.box.cards[card], self.bits.cards[card]
        effects = worth.to_owner(printed.effects)
        if card in self.box.emperors:
            return 5.0 + effects
        if card in self.box.crew:
            return self.adding(labels, captain=CAPTAIN in printed.labels) + 0.6 * effects
        keywords = self.strength([*self.crew.values(), labels]) - self.now
        return keywords + self._arms(card) + effects

    def holding(self, card: str) -> float:
        """What a card is worth in this seat's hand."""
        if card not in self._known:
            if card in self.box.interrupts:
                yours, theirs = worth.of_interrupt(self.box.cards[card].effects)
                value = 0.6 + 0.7 * (yours + abs(theirs))
            else:
                spare = 0.3 + 0.1 * self.box.tech[card].coal if card in self.box.tech else 0.6
                value = spare + 0.75 * max(self.playing(card), 0.0)
            self._known[card] = value
        return self._known[card]

    def hoping_for(self, description: str) -> float:
        """What a card known only by a description is likely to be worth."""
        kind, _, detail = description.partition(":")
        if kind == "card":
            return self.holding(detail)
        if kind == "keyword" and detail in self.box.crew_keywords:
            gain = self.adding(self.bits.of([detail]), captain=detail == CAPTAIN)
            return 0.9 + 0.75 * max(gain, 0.0)
        # A card that its owner won't describe is one that they could spare.
        short_handed = detail == "crew" and len(self.crew) < self.standing.crew_rating
        return 1.6 if short_handed or detail == "interrupt" else 0.85

    def losing(self, action: Action) -> float:
        """The cost of parting with the card that an action points at."""
        place, card = action.at, action.card
        if place.zone == "crew":
            return (
                self.now - self.strength(self._others(place.crew)) + self.extras(place.crew) + 0.8
            )
        if place.zone == "hand":
            return self.holding(card)
        cost = 0.6 + self._arms(card) + worth.to_owner(self.box.cards[card].effects)
        if place.zone == "tech":
            bare = self.crew[place.crew] & ~self.bits.cards[card]
            cost += self.now - self.strength([*self._others(place.crew), bare])
        return cost


def threat(look: Look, seat: int) -> int:
    """How many points nearer to winning a seat is than the one that looks."""
    return look.standing(look.seat).short - look.standing(seat).short


def leads(look: Look, seat: int) -> bool:
    return all(
        look.standing(seat).short <= look.standing(other).short for other in range(len(look.seats))
    )
