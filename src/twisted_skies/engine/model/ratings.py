"""Ratings, keywords and modifiers, worked out from what a seat has in play."""

from collections.abc import Collection, Iterator
from typing import NamedTuple, assert_never

from twisted_skies.cards import effects as fx

from .box import Box
from .pieces import Member, Seat


class Ability(NamedTuple):
    deed: fx.AnyDeed
    card: str
    crew: int


class CrewRatings:
    """One Crew after all effects. `labels` adds its faction and its Tech's keywords.

    `slots` is how much Tech it may bear, and `room` how much more: less than 0 if it has too much.
    """

    __slots__ = ("defense", "keywords", "labels", "offense", "room", "slots", "tech_rating")

    def __init__(self, box: Box, member: Member) -> None:
        card = box.crew[member.card]
        self.keywords = card.keywords + member.chosen
        self.labels = {*card.labels, *member.chosen}
        self.tech_rating = card.tech_rating
        self.offense = self.defense = self.slots = self.room = 0
        for name in member.tech:
            tech = box.tech[name]
            self.offense += tech.offense
            self.defense += tech.defense
            self.labels.update(tech.keywords)


class Ratings:
    """One seat after all effects. It is rebuilt when the seat changes, never patched."""

    def __init__(self, box: Box, seat: Seat) -> None:
        self.cards = seat
        ship = box.ships[seat.ship]
        ship_tech = [box.tech[name] for name in seat.ship_tech]
        self.crew = {member.serial: CrewRatings(box, member) for member in seat.crew}
        self.crew_rating = ship.crew_rating
        self.tech_rating = ship.tech_rating
        self.victory_total = ship.victory_total
        self.offense = sum(tech.offense for tech in ship_tech)
        self.defense = sum(tech.defense for tech in ship_tech)
        self.ship_labels = {word for tech in ship_tech for word in tech.keywords}
        self.thrift = 0
        self.renown: list[fx.Renown] = []
        self.abilities: dict[fx.Trigger | None, list[Ability]] = {}

        passives: list[tuple[fx.AnyPassive, int]] = []
        for card, serial in _in_play(seat):
            for effect in box.cards[card].effects:
                if isinstance(effect, fx.Passive):
                    passives.append((effect, serial))
                else:
                    self.abilities.setdefault(effect.when, []).append(Ability(effect, card, serial))
        self._grant([(each, serial) for each, serial in passives if type(each) is fx.Grant])
        for passive, serial in passives:
            self._apply(passive, serial)
        self.crew_rating = max(self.crew_rating, 1)
        self.tech_rating = max(self.tech_rating, 0)
        for member in seat.crew:
            rated = self.crew[member.serial]
            rated.tech_rating = rated.slots = max(rated.tech_rating, 0)
            taken = len(member.tech)
            # W5: the Will needs no slot, but leaves any bearer but an Emperor with none.
            if taken and not box.wills.isdisjoint(member.tech):
                taken = len([tech for tech in member.tech if tech not in box.wills])
                rated.slots = rated.slots if member.card in box.emperors else 0
            rated.room = rated.slots - taken
        self.victory_points = sum([self.points_for(box, mission) for mission in seat.completed])
        self.free_berths = max(self.crew_rating - len(seat.crew), 0)
        self.free_slots = max(self.tech_rating - len(seat.ship_tech), 0)
        self.short = self.victory_total - self.victory_points
        self.all_labels = frozenset(self.labels(self.crew))

    def labels(self, crew: Collection[int]) -> list[str]:
        """Each label, once for each of these Crew that has it."""
        labels: list[str] = []
        for serial, rated in self.crew.items():
            if serial in crew:
                labels += rated.labels
        return labels

    def points_for(self, box: Box, mission: str) -> int:
        card = box.missions[mission]
        if not self.renown:
            return card.victory_points
        return card.victory_points + sum(
            r.by for r in self.renown if r.keyword in box.needs[mission]
        )

    def _grant(self, grants: list[tuple[fx.Grant, int]]) -> None:
        """C11: a keyword that is gained may earn another, so go round until none is."""
        gained = bool(grants)
        while gained:
            gained = False
            for grant, serial in grants:
                for rated in self._chosen_by(grant, serial):
                    if grant.keyword not in rated.keywords:
                        rated.keywords += (grant.keyword,)
                        rated.labels.add(grant.keyword)
                        gained = len(grants) > 1

    def _apply(self, passive: fx.AnyPassive, serial: int) -> None:
        match passive:
            case fx.Grant():
                pass  # `_grant` has seen to it, so that the other effects count the keyword.
            case fx.Slots():
                for rated in self._chosen_by(passive, serial):
                    rated.tech_rating += passive.by
            case fx.Prowess():
                for rated in self._chosen_by(passive, serial):
                    rated.offense += passive.by
            case fx.Berths():
                self.crew_rating += passive.by
            case fx.ShipSlots():
                self.tech_rating += passive.by
            case fx.Gunnery():
                self.offense += passive.by
            case fx.Thrift():
                self.thrift += passive.by
            case fx.Renown():
                self.renown.append(passive)
            case _:
                assert_never(passive)

    def _chosen_by(self, passive: fx.CrewPassive, serial: int) -> list[CrewRatings]:
        if passive.crew is None:
            return [self.crew[serial]]
        everyone = passive.crew == fx.ALL_CREW
        return [each for each in self.crew.values() if everyone or passive.crew in each.labels]


def _in_play(seat: Seat) -> Iterator[tuple[str, int]]:
    for card in (seat.ship, *seat.ship_tech):
        yield card, 0
    for member in seat.crew:
        for card in (member.card, *member.tech):
            yield card, member.serial
