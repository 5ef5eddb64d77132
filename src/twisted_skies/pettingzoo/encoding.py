"""A seat's look and its actions as numbers. Seats are counted from the one that looks."""

from collections.abc import Hashable, Iterable
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from twisted_skies.cards.files import FIRST_EDITION, built_in
from twisted_skies.engine.actions import Action
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.box import Box
from twisted_skies.engine.model.deals import PROMISE_KINDS
from twisted_skies.engine.model.descriptions import Named, OfType
from twisted_skies.engine.model.pieces import PHASES
from twisted_skies.engine.question import Question, Topic

_TOPICS = 44
"""Later ones get no feature, since the observation space is fixed."""
_FIRST_EDITION_TOPICS = 37
BERTHS = 12
TECH_SLOTS = 8
LARGEST = 255
_PLAIN = ("pass", "offer", "listen", "propose", "counter", "launch", "call", "share", "honour")
# The action space is fixed, so these take the numbers of actions that are never legal beside them.
_NUMBERED_AS = {"coal": "offer", "roll": "listen", "agree": "honour"}
_RATINGS = ("victory_points", "victory_total", "crew_rating", "tech_rating", "offense", "defense")


def _numbered(keys: Iterable[Hashable]) -> dict[Hashable, int]:
    return {key: number for number, key in enumerate(dict.fromkeys(keys))}


class Encoding:
    def __init__(self, box: Box, players: int) -> None:
        seats, cards = range(players), list(box.home)
        berths = [(seat, berth) for seat in seats for berth in range(BERTHS)]
        descriptions = [*box.wants, *(Named(card).key for card in cards), OfType("interrupt").key]
        topics = _FIRST_EDITION_TOPICS if box.set == built_in(FIRST_EDITION[0]) else _TOPICS
        self.players = players
        self.actions = _numbered(
            [
                *_PLAIN,
                *((kind, value) for kind in ("promise", "demand") for value in PROMISE_KINDS),
                *(("seat", seat) for seat in seats),
                *(("pick", word) for word in box.crew_keywords),
                *((kind, said) for kind in ("want", "tell") for said in box.wants),
                ("tell", "card"),
                *((where, card) for where in ("hand", "elsewhere") for card in cards),
                *(("crew", *berth) for berth in berths),
                *(("resurrect", 0, berth) for berth in range(BERTHS)),
                *(("tech", *berth, slot) for berth in berths for slot in range(TECH_SLOTS)),
            ]
        )
        places = ("hand", "missions", "discards", "stack", "attempted", "asked about")
        traits = (*box.crew_keywords, "aboard", "exhausted", "party", "offense", "defense", "tech")
        counts = (
            *_RATINGS,
            "manifest",
            "catalyst",
            "attempter",
            "owes",
            "is owed",
            "broke",
            "asks",
        )
        self.features = _numbered(
            [
                *get_args(Topic)[:topics],
                *(("phase", phase) for phase in PHASES),
                *("count", "die", "round"),
                *((place, card) for place in places for card in cards),
                *((side, said) for side in ("gives", "wants") for said in descriptions),
                *((seat, name) for seat in seats for name in (*counts, *box.cards)),
                *((*berth, trait) for berth in berths for trait in traits),
            ]
        )

    def number(self, look: Look, action: Action) -> int:
        return self.actions[self._key(look, action)]

    def _key(self, look: Look, action: Action) -> Hashable:
        place = action.place
        if action.kind in ("activate", "option"):
            # These take the numbers of a rival's Tech, which is never a choice beside them.
            return "tech", 1, *divmod(int(action.value), TECH_SLOTS)
        if place and place.zone in ("crew", "tech"):
            seat = (place.seat - look.seat) % self.players
            member = look.seats[place.seat].member(place.crew)
            berth = look.seats[place.seat].crew.index(member)
            if place.zone == "tech":
                return "tech", seat, berth, member.tech.index(action.card)
            return "resurrect" if action.kind == "resurrect" else "crew", seat, berth
        if action.card:
            return "hand" if place and place.zone == "hand" else "elsewhere", action.card
        if action.seat >= 0:
            return "seat", (action.seat - look.seat) % self.players
        if action.value and action.kind in ("share", "honour"):
            # These name a deck, and take the numbers of promises, which are never beside them.
            return "promise", PROMISE_KINDS[action.value == "catalyst"]
        if action.value:
            named = isinstance(look.box.meanings.get(action.value), Named)
            return action.kind, "card" if named else action.value
        return _NUMBERED_AS.get(action.kind, action.kind)

    def observe(self, look: Look, question: Question | None) -> NDArray[np.int16]:
        values = np.zeros(len(self.features), np.int16)
        for feature, amount in self._amounts(look, question):
            # A Ship can be what a question is about, and it has no number among the cards.
            if feature in self.features:
                values[self.features[feature]] += amount
        return np.clip(values, -LARGEST, LARGEST)

    def _amounts(self, look: Look, question: Question | None) -> list[tuple[Hashable, int]]:
        attempt = look.attempt
        lying = {
            "hand": look.hand,
            "missions": look.missions,
            "discards": look.discards("manifest") + look.discards("catalyst"),
            "stack": tuple(each.card for each in look.interrupts),
            "attempted": (attempt.mission,) if attempt else (),
            "asked about": (question.card, look.placing) if question else (),
        }
        found: list[tuple[Hashable, int]] = [(("phase", look.phase), 1), ("round", look.round)]
        found += [((place, card), 1) for place, cards in lying.items() for card in cards]
        found += [("die", roll.die) for roll in look.rolls[-1:]]
        if question:
            found += [(question.topic, 1), ("count", question.count)]
        if question and (terms := question.terms):
            found += [(("gives", said), 1) for said in terms.gives]
            found += [(("wants", said), 1) for said in terms.wants]
            found.append((((terms.by - look.seat) % self.players, "asks"), 1))
        for seat in range(self.players):
            found += self._of_seat(look, seat)
        return found

    def _of_seat(self, look: Look, number: int) -> list[tuple[Hashable, int]]:
        seat = (number - look.seat) % self.players
        cards = look.seats[number]
        ratings = look.ratings(number)
        promises = [each for each in look.promises if each.status == "open"]
        amounts = {name: getattr(ratings, name) for name in _RATINGS} | {
            "manifest": look.holds(number, "manifest"),
            "catalyst": look.holds(number, "catalyst"),
            "attempter": number == look.attempter,
            "owes": sum((each.by, each.to) == (number, look.seat) for each in promises),
            "is owed": sum((each.by, each.to) == (look.seat, number) for each in promises),
            "broke": sum(each.by == number and each.status == "broken" for each in look.promises),
        }
        found: list[tuple[Hashable, int]] = [
            ((seat, name), amount) for name, amount in amounts.items()
        ]
        found += [((seat, card), 1) for card in (cards.ship, *cards.ship_tech, *cards.completed)]
        for berth, member in enumerate(cards.crew):
            rated = ratings.crew[member.serial]
            traits = dict.fromkeys((*rated.keywords, "aboard"), 1) | {
                "exhausted": member.serial in look.exhausted,
                "party": bool(look.attempt and member.serial in look.attempt.party),
                "offense": rated.offense,
                "defense": rated.defense,
                "tech": len(member.tech),
            }
            found += [((seat, berth, trait), amount) for trait, amount in traits.items()]
            found += [((seat, card), 1) for card in (member.card, *member.tech)]
        return found
