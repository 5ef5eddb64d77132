"""What cards are worth to one seat just now, given its crew and the Missions on the table.

These are estimates for choosing between moves. What is legal is the engine's business.
"""

from collections.abc import Iterable
from functools import lru_cache
from operator import mul

from twisted_skies.cards.model import CAPTAIN
from twisted_skies.engine.actions import Action
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.box import Box
from twisted_skies.engine.model.descriptions import Named, OfType, WithKeyword
from twisted_skies.engine.model.ratings import Ratings

from . import worth
from .label_bits import bits_of
from .synergy import Synergy

# How much of a Mission's points to count on, by the number of keywords still missing.
_NEARNESS = (1.0, 0.42, 0.16, 0.05)
# One Mission a turn, and rivals take their share: each further prospect counts for less.
_FADING = tuple(0.6**place for place in range(8))
_PER_KEYWORD = 0.45
# What a roller's modifiers are worth in all. Beyond the last, only a 1 can fail.
_ARMS = (0.0, 0.6, 1.15, 1.65, 2.05, 2.35, 2.5)
_PER_MODIFIER = 0.1
_THE_WILL = 2.5
_WITHOUT_ROOM = 0.45
# From this round only awkward Missions are left, so they count for this many times as much.
_LONG_GAME, _ZEAL = 14, 6
USUAL_POINTS = 4
_NEARLY = 2


@lru_cache(maxsize=256)
def hopes(points: float, needs: int) -> tuple[float, ...]:
    """What a Mission is worth to a crew, by the number of its needs that are missing."""
    return (*(points * share for share in _NEARNESS), *[0.0] * needs)


def _arms(modifiers: int) -> float:
    return _ARMS[min(max(modifiers, 0), len(_ARMS) - 1)]


class Appraisal:
    """It rests on public facts alone, so every bot shares it until they change."""

    def __init__(self, box: Box, ratings: Ratings, missions: tuple[str, ...], zeal: float) -> None:
        self.box, self.ratings, self.cards = box, ratings, ratings.cards
        bits = self.bits = bits_of(box)
        self.crew = {serial: bits.of(each.labels) for serial, each in ratings.crew.items()}
        self._prospects = [
            (bits.needs[each], hopes(zeal * ratings.points_for(box, each), len(box.needs[each])))
            for each in missions
        ]
        self._missions = missions
        self._known: dict[str, float] = {}
        self._berths: dict[int, tuple[int, float]] = {}
        self._wanted: list[str] = []
        self.synergy = Synergy(box, ratings)
        self._ship = bits.of(ratings.ship_labels)
        self.everyone = bits.crew([self._ship, *self.crew.values()])
        self.now = self.strength(self.everyone)

    def strength(self, crew: int, newcomer: int = 0) -> float:
        crew |= newcomer | (crew & newcomer) << self.bits.width
        absent = ~crew
        hoped = [worths[(needs & absent).bit_count()] for needs, worths in self._prospects]
        hoped.sort(reverse=True)
        keywords = (crew & self.bits.keywords).bit_count()
        total: float = sum(map(mul, hoped, _FADING))
        return total + _PER_KEYWORD * keywords

    def would_win_with(self, card: str) -> bool:
        """Whether a card brings the last of the needs of a Mission that would win the game."""
        before, labels = self.everyone, self.synergy.labels(card)
        after = before | labels | (before & labels) << self.bits.width
        winning = (
            self.bits.needs[each]
            for each in self._missions
            if self.ratings.points_for(self.box, each) >= self.ratings.short
        )
        return any(needs & ~before and not needs & ~after for needs in winning)

    def _berth(self, serial: int) -> tuple[int, float]:
        """The crew without one of its members, and what that one is worth apart from keywords."""
        if serial not in self._berths:
            member, rated = self.cards.member(serial), self.ratings.crew[serial]
            others = [mask for each, mask in self.crew.items() if each != serial]
            kept = sum([self.staying(card) + 0.2 for card in (member.card, *member.tech)])
            arms = _arms(self._best_arms()) - _arms(self._best_arms(but=serial))
            arms += _PER_MODIFIER * (rated.offense + rated.defense)
            self._berths[serial] = (
                self.bits.crew([self._ship, *others]),
                0.1 + kept + arms - self.synergy.reward("crew_lost"),
            )
        return self._berths[serial]

    def staying(self, card: str) -> float:
        """What a card's effects are worth if it stays in play, against its being discarded."""
        effects = self.box.cards[card].effects
        kept = 0.6 * worth.in_play(effects) + self.synergy.counted(card)
        return kept - 0.6 * worth.when(effects, "discarded") + _THE_WILL * (card in self.box.wills)

    def _best_arms(self, but: int = 0) -> int:
        rated = self.ratings.crew
        return max([rated[s].offense + rated[s].defense for s in rated if s != but], default=0)

    def replacing(self, serial: int, newcomer: int) -> float:
        """The gain from putting a Crew with these labels in another's berth."""
        others, extras = self._berth(serial)
        return self.strength(others, newcomer) - self.now - extras

    def adding(self, newcomer: int, *, captain: bool = False) -> float:
        rated = self.ratings.crew
        leaving = [s for s in rated if CAPTAIN in rated[s].keywords] if captain else []
        if not leaving and len(rated) < self.ratings.crew_rating:
            return self.strength(self.everyone, newcomer) - self.now + 0.8
        leaving = leaving or [m.serial for m in self.cards.crew if m.card not in self.box.emperors]
        return max([self.replacing(serial, newcomer) for serial in leaving], default=0.0)

    def best_keywords(self, labels: int, among: Iterable[str]) -> list[str]:
        """Keywords for a newcomer with these labels, the most useful first."""
        label = self.bits.label
        return sorted(among, key=lambda word: -self.strength(self.everyone, labels | label[word]))

    @property
    def wanted(self) -> list[str]:
        self._wanted = self._wanted or self.best_keywords(0, self.box.crew_keywords)
        return self._wanted

    def arming(self, card: str, serial: int = 0) -> float:
        """The gain in rolls from putting a Tech on a Crew, or with no serial on the Ship."""
        tech, rated = self.box.tech[card], self.ratings.crew[serial] if serial else self.ratings
        added, has = tech.offense + tech.defense, rated.offense + rated.defense
        best = self._best_arms() if serial else has
        keen = self.synergy.reward("combat_won", "personal_won" if serial else "ship_won")
        gain = max(_arms(has + added) - _arms(best), 0.0) * (1 + 0.4 * keen)
        return gain + _PER_MODIFIER * added

    def _places_for(self, card: str) -> list[int]:
        if self.box.is_a(card, "ship_tech"):
            return [0] * bool(self.ratings.free_slots)
        return [
            s for s, each in self.ratings.crew.items() if each.room > 0 or card in self.box.wills
        ]

    def _has_no_room_for(self, card: str) -> bool:
        """A Crew that is still to come would make room for Personal Tech."""
        expected = self.ratings.free_berths and self.box.is_a(card, "personal_tech")
        return card in self.box.tech and not (expected or self._places_for(card))

    def playing(self, card: str) -> float:
        """The gain from Dropping a card now, were there room for it."""
        printed, labels = self.box.cards[card], self.synergy.labels(card)
        effects, counted = worth.to_owner(printed.effects), self.synergy.counted(card)
        if card in self.box.emperors:
            return 5.0 + effects + counted
        if card in self.box.crew:
            return self.adding(labels, captain=CAPTAIN in printed.labels) + 0.6 * effects + counted
        keywords = self.strength(self.everyone, labels) - self.now
        tech = self.box.tech[card]
        arms = max(
            [self.arming(card, serial) for serial in self._places_for(card)],
            default=_arms(tech.offense + tech.defense),
        )
        return keywords + arms + effects + counted

    def holding(self, card: str) -> float:
        """What a card is worth in this seat's hand."""
        if card not in self._known:
            if card in self.box.interrupts:
                yours, theirs = worth.of_interrupt(self.box.cards[card].effects)
                value = 0.6 + 0.7 * (yours + abs(theirs))
            else:
                spare = 0.3 + 0.1 * self.box.tech[card].coal if card in self.box.tech else 0.6
                soon = _WITHOUT_ROOM if self._has_no_room_for(card) else 1.0
                value = spare + 0.75 * soon * max(self.playing(card), 0.0)
                value += _THE_WILL * (card in self.box.wills)
            self._known[card] = value
        return self._known[card]

    def hoping_for(self, description: str) -> float:
        """What a card known only by a description is likely to be worth."""
        match self.box.meanings[description]:
            case Named(card):
                return self.holding(card)
            case WithKeyword(word) if word in self.box.crew_keywords:
                if description not in self._known:
                    gain = self.adding(self.bits.label[word], captain=word == CAPTAIN)
                    self._known[description] = 0.9 + 0.75 * max(gain, 0.0)
                return self._known[description]
            case OfType("interrupt"):
                return 1.6
            case OfType("crew") if len(self.crew) < self.ratings.crew_rating:
                return 1.6
        # A card that its owner won't describe is one that they could spare.
        return 0.85

    def losing(self, action: Action) -> float:
        """The cost of parting with the card that an action points at."""
        place, card = action.at, action.card
        if place.zone == "crew":
            return 0.8 - self.replacing(place.crew, 0)
        if place.zone == "hand":
            return self.holding(card)
        tech, rated = self.box.tech[card], self.ratings.crew.get(place.crew, self.ratings)
        has, own = rated.offense + rated.defense, tech.offense + tech.defense
        cost = 0.6 + _arms(has) - _arms(has - own) + _PER_MODIFIER * own + self.staying(card)
        if place.zone == "ship_tech":
            others = [self._ship & ~self.bits.cards[card], *self.crew.values()]
            cost += self.now - self.strength(self.bits.crew(others))
        else:
            bare = self.crew[place.crew] & ~self.bits.cards[card]
            cost += self.now - self.strength(self._berth(place.crew)[0], bare)
        return cost


_appraisal = lru_cache(maxsize=64)(Appraisal)


def appraise(look: Look, seat: int, zeal: float = 1.0) -> Appraisal:
    """With more zeal, the Missions on the table count for more against everything else."""
    return _appraisal(look.box, look.ratings(seat), look.missions, _ZEAL if drags(look) else zeal)


def drags(look: Look) -> bool:
    return look.round >= _LONG_GAME


def threat(look: Look, seat: int) -> int:
    """How many points nearer to winning a seat is than the one that looks."""
    return look.ratings(look.seat).short - look.ratings(seat).short


def leads(look: Look, seat: int) -> bool:
    return all(
        look.ratings(seat).short <= look.ratings(other).short for other in range(len(look.seats))
    )


def on_the_brink(look: Look, seat: int) -> bool:
    """Whether a seat could win by a Mission that is nearly in reach, or a usual one to come."""
    ratings, box = look.ratings(seat), look.box
    if ratings.short <= min(box.most_points, USUAL_POINTS):
        return True
    winning = [each for each in look.missions if ratings.points_for(box, each) >= ratings.short]
    return any(len(look.lacking(seat, each, ratings.crew)) <= _NEARLY for each in winning)
