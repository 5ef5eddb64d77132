"""The game box: a card set, indexed once and shared by every game that uses it."""

from functools import lru_cache
from typing import TypeVar

from twisted_skies.cards.effects import (
    Ability,
    Berths,
    Deck,
    Deed,
    Grant,
    Passive,
    Protect,
    ShipKeyword,
    points_gained,
    within,
)
from twisted_skies.cards.model import (
    ANY_CREW,
    CREW_KEYWORDS,
    EMPEROR,
    Card,
    CardSet,
    Crew,
    Interrupt,
    Mission,
    PersonalTech,
    Ship,
    Tech,
)
from twisted_skies.cards.selectors import Part

from .descriptions import AnyCard, OfType, WithKeyword, descriptions, true_of

C = TypeVar("C")

MANIFEST_PILE, CATALYST_PILE, SECOND_MANIFEST_PILE = 0, 1, 2


def _brings(card: Card) -> tuple[str, ...]:
    granted = (each.keyword for each in card.effects if isinstance(each, Grant) and not each.crew)
    supplied = (each.keyword for each in card.effects if isinstance(each, ShipKeyword))
    return (*card.labels, *granted, *supplied)


def _looks_at_readiness(part: object) -> bool:
    if not isinstance(part, Part):
        return False
    inside = (getattr(part, name) for name in part.__struct_fields__)
    return bool(getattr(part, "state", None)) or any(map(_looks_at_readiness, inside))


class Box:
    def __init__(self, card_set: CardSet) -> None:
        self.set = card_set
        self.cards: dict[str, Card] = {card.id: card for card in card_set.cards}
        self.places = {card.id: place for place, card in enumerate(card_set.cards)}
        self.ships = self._all(Ship)
        self.crew = self._all(Crew)
        self.tech = self._all(Tech)
        self.missions = self._all(Mission)
        self.interrupts = self._all(Interrupt)
        self.emperors = frozenset(card.id for card in self.crew.values() if card.is_emperor)
        self.wills = frozenset(card.id for card in self._all(PersonalTech).values() if card.trait)
        effects = [effect for card in card_set.cards for effect in within(card.effects)]
        # Whatever no card has is not looked for, so a set pays only for what it uses.
        self.triggers = frozenset(each.when for each in effects if isinstance(each, Deed))
        self.watched = frozenset(
            e.when for e in effects if isinstance(e, Ability) and e.by != "you"
        )
        self.protects = any(isinstance(each, Protect) for each in effects)
        self.conditional = any(_looks_at_readiness(e) for e in effects if isinstance(e, Passive))
        """Whether Exhausting a Crew can change a seat's ratings."""
        self.manual = frozenset(card.id for card in card_set.cards if card.manual)
        self.counts_crew = any(card.crew for card in self.missions.values())
        self.granted = frozenset(each.keyword for each in effects if isinstance(each, Grant))
        self.mission_count = sum(card.copies for card in self.missions.values())
        self.most_points = max((card.victory_points for card in self.missions.values()), default=0)
        self.scorers = frozenset(
            card.id for card in card_set.cards if any(map(points_gained, within(card.effects)))
        )
        self.berth_givers = frozenset(
            card.id for card in card_set.cards if any(type(e) is Berths for e in card.effects)
        )
        self.rewards_points = not self.scorers.isdisjoint(self.missions)
        self.bounties = {card.id: card.bounty_cards for card in self.missions.values()}
        self.brings = {card.id: _brings(card) for card in card_set.cards}
        """The labels that each card would add to a party."""
        if self.counts_crew:
            self.brings |= {card: (*self.brings[card], ANY_CREW) for card in self.crew}
        self.timings = {card.id: card.timing for card in self.interrupts.values()}
        self.needs = {card.id: card.needs for card in self.missions.values()}

        printed = (word for card in self.crew.values() for word in card.keywords)
        self.crew_keywords = tuple(
            word for word in dict.fromkeys([*CREW_KEYWORDS, *printed]) if word != EMPEROR
        )

        # A pile is a deck with its discards. Every card has a home pile, and every seat a pile
        # that it draws Manifest cards from, so a deck can belong to one seat.
        self.retribution = bool(card_set.powers)
        self.piles: tuple[Deck, ...] = ("manifest", "catalyst")
        self.piles += ("manifest",) if self.retribution else ()
        self.home = {
            card.id: self.pile_for(card.owner, card.deck)
            for card in card_set.cards
            if not isinstance(card, Ship)
        }

        contents = [self.contents(pile) for pile in range(len(self.piles))]
        self.sizes = [len(cards) for cards in contents]
        self.inventory = sorted(card for cards in contents for card in cards)

        self.descriptions = {card: descriptions(self.cards[card]) for card in self.home}
        sayable = [each for card in self.home for each in true_of(self.cards[card])]
        sayable += [OfType("crew"), *map(WithKeyword, self.crew_keywords)]
        self.meanings = {each.key: each for each in sayable}
        tradable = [card for card in self.home if card in self.crew or card in self.tech]
        self.wants = tuple(
            dict.fromkeys(said for card in tradable for said in self.descriptions[card][:-1])
        )
        # To keep the options few, a card is asked for by its last keyword, then its name.
        self.named_under: dict[str, list[str]] = {}
        for card in tradable:
            self.named_under.setdefault(self.descriptions[card][-2], []).append(card)

    def _all(self, kind: type[C]) -> dict[str, C]:
        return {key: card for key, card in self.cards.items() if isinstance(card, kind)}

    def pile_for(self, seat: int, deck: Deck) -> int:
        if deck == "catalyst":
            return CATALYST_PILE
        return SECOND_MANIFEST_PILE if self.retribution and seat == 1 else MANIFEST_PILE

    def contents(self, pile: int) -> list[str]:
        return [
            card
            for card, home in self.home.items()
            if home == pile
            for _ in range(self.cards[card].copies)
        ]

    def is_a(self, card: str, what: str) -> bool:
        """Whether a card is of a type, or bears a keyword or faction."""
        printed = self.cards[card]
        return (
            what in (printed.type, printed.deck, "card")
            or what in printed.labels
            or (what == "tech" and card in self.tech)
        )

    def is_vague(self, description: str) -> bool:
        """Whether it tells no more of a card than its type."""
        return isinstance(self.meanings[description], AnyCard | OfType)

    def name(self, card: str) -> str:
        return self.cards[card].name if card in self.cards else repr(card)


@lru_cache(maxsize=32)
def box_of(card_set: CardSet) -> Box:
    return Box(card_set)
