"""What the cards that a seat has in play add to its other cards, and to its moves."""

from functools import lru_cache

from twisted_skies.cards import effects as fx
from twisted_skies.cards.selectors import Cards
from twisted_skies.engine.model.box import Box
from twisted_skies.engine.model.ratings import Ratings, has_labels

from . import worth
from .label_bits import bits_of


@lru_cache(maxsize=1024)
def _far_reaching(box: Box, card: str) -> list[fx.AnyPassive]:
    """Its lasting effects that count other cards, or give them keywords."""
    passives = (each for each in box.cards[card].effects if isinstance(each, fx.Passive))
    return [each for each in passives if each.per or (isinstance(each, fx.Grant) and each.crew)]


class Synergy:
    def __init__(self, box: Box, ratings: Ratings) -> None:
        self._box, self._ratings, cards = box, ratings, ratings.cards
        crew = (card for member in cards.crew for card in (member.card, *member.tech))
        in_play = (cards.ship, *cards.ship_tech, *crew)
        self._passives = [each for card in in_play for each in _far_reaching(box, card)]

    def reward(self, *triggers: fx.Trigger) -> float:
        """What the seat gets for setting these off."""
        abilities = self._ratings.abilities
        return sum([worth.net((e.deed,)) for when in triggers for e in abilities.get(when, ())])

    def labels(self, card: str) -> int:
        """The labels that a card would bring, with the keywords that it would be given aboard."""
        bits, printed = bits_of(self._box), self._box.cards[card].labels
        labels = bits.cards[card]
        for each in self._passives if card in self._box.crew else ():
            if isinstance(each, fx.Grant) and each.crew in (fx.ALL_CREW, *printed):
                labels |= bits.label[each.keyword]
        return labels

    def counted(self, card: str) -> float:
        """What a card is worth because others count it, or for the points that it holds."""
        box, total = self._box, 0.0
        for each in self._passives:
            if each.per and self._is_among(card, each.per):
                total += worth.of_passive(each)
        for effect in box.cards[card].effects:
            if isinstance(effect, fx.Points) and not effect.per:
                total += worth.of_passive(effect)
            elif isinstance(effect, fx.Renown):
                done = (box.needs[mission] for mission in self._ratings.cards.completed)
                fitting = sum(effect.keyword in (fx.ALL_CREW, *needs) for needs in done)
                total += worth.of_passive(effect) * fitting
        return total

    def _is_among(self, card: str, counted: Cards) -> bool:
        box = self._box
        if counted.where != "table" or not box.is_a(card, counted.kind):
            return False
        given = [word for word in counted.labels if bits_of(box).of([word]) & self.labels(card)]
        return has_labels(counted, [*box.cards[card].labels, *given])
