"""A seat's look and its actions as numbers. Seats are counted from the one that looks."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from twisted_skies.engine.actions import Action
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.box import Box
from twisted_skies.engine.model.pieces import PHASES
from twisted_skies.engine.question import Question, Topic

from .actions import copies, every_name, name_of

LARGEST = 255
_FIGURES = ("cards", "coal", "number", "drops", "keywords", "bounty", "points")
_RATINGS = ("victory_points", "victory_total", "crew_rating", "tech_rating", "offense", "defense")


def _numbered(keys: Iterable[Hashable]) -> dict[Hashable, int]:
    return {key: number for number, key in enumerate(dict.fromkeys(keys))}


class Encoding:
    def __init__(self, box: Box, players: int) -> None:
        seats = range(players)
        crew = [(seat, *copy) for seat in seats for copy in copies(box, "crew")]
        self.players = players
        self.actions = _numbered(every_name(box, players))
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
                *get_args(Topic),
                *(("phase", phase) for phase in PHASES),
                *(("question", figure) for figure in _FIGURES),
                *("die", "round"),
                *((place, card) for place in places for card in box.cards),
                *((side, said) for side in ("gives", "wants") for said in box.meanings),
                *((seat, name) for seat in seats for name in (*counts, *box.cards)),
                *((*member, trait) for member in crew for trait in traits),
            ]
        )

    def number(self, look: Look, action: Action) -> int:
        return self.actions[name_of(look, action)]

    def observe(self, look: Look, question: Question | None) -> NDArray[np.int16]:
        values = np.zeros(len(self.features), np.int16)
        for feature, amount in self._amounts(look, question):
            # A question may be about no card, and some keywords are not for Crew to choose.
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
            found += [(question.topic, 1)]
            found += [(("question", figure), getattr(question, figure)) for figure in _FIGURES]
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
        seen = Counter[str]()
        for member in cards.crew:
            which = seat, member.card, seen[member.card]
            seen[member.card] += 1
            rated = ratings.crew[member.serial]
            traits = dict.fromkeys((*rated.keywords, "aboard"), 1) | {
                "exhausted": member.serial in look.exhausted,
                "party": bool(look.attempt and member.serial in look.attempt.party),
                "offense": rated.offense,
                "defense": rated.defense,
                "tech": len(member.tech),
            }
            found += [((*which, trait), amount) for trait, amount in traits.items()]
            found += [((seat, card), 1) for card in (member.card, *member.tech)]
        return found
