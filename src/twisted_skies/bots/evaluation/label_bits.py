"""Keywords and factions as bits, so that a crew can be tried against every Mission quickly."""

from collections.abc import Iterable
from functools import lru_cache

from twisted_skies.cards import effects as fx
from twisted_skies.engine.model.box import Box


class Bits:
    """A crew is one number: the labels that it has, and above them those that it has twice."""

    def __init__(self, box: Box) -> None:
        printed = (label for card in box.cards for label in box.brings[card])
        granted = (
            e.keyword
            for c in box.set.cards
            for e in fx.within(c.effects)
            if isinstance(e, fx.Grant)
        )
        needed = (need for needs in box.needs.values() for need in needs)
        labels = dict.fromkeys([*box.crew_keywords, *printed, *granted, *needed])
        self.label = {label: 1 << place for place, label in enumerate(labels)}
        self.width = len(labels)
        self.keywords = self.of(box.crew_keywords)
        self.cards = {card: self.of(box.brings[card]) for card in box.cards}
        self.needs = {
            mission: self.crew(self.label[need] for need in needs)
            for mission, needs in box.needs.items()
        }
        self.most_points = box.most_points

    def of(self, labels: Iterable[str]) -> int:
        mask = 0
        for label in labels:
            mask |= self.label.get(label, 0)
        return mask

    def crew(self, members: Iterable[int]) -> int:
        crew = 0
        for labels in members:
            crew |= labels | (crew & labels) << self.width
        return crew


bits_of = lru_cache(maxsize=32)(Bits)
