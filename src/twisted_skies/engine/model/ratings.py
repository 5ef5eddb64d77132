"""Ratings, keywords and modifiers, worked out from what a seat has in play."""

from collections.abc import Collection, Iterator
from typing import NamedTuple, assert_never

from twisted_skies.cards import effects as fx
from twisted_skies.cards import selectors as sel
from twisted_skies.cards.model import ANY_CREW

from .box import Box
from .pieces import NO_MARKS, Member, Seat


class AbilityInPlay(NamedTuple):
    deed: fx.AnyDeed
    card: str
    crew: int


class Protection(NamedTuple):
    effect: fx.Protect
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
        if box.counts_crew:
            self.labels.add(ANY_CREW)
        self.tech_rating = card.tech_rating
        self.offense = self.defense = self.slots = self.room = 0
        for name in member.tech:
            tech = box.tech[name]
            self.offense += tech.offense
            self.defense += tech.defense
            self.labels.update(tech.keywords)


class Ratings:
    """One seat after all effects. It is rebuilt when the seat changes, never patched."""

    def __init__(self, box: Box, seat: Seat, exhausted: Collection[int] = ()) -> None:
        self.cards = seat
        self._exhausted = exhausted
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
        self.abilities: dict[fx.Trigger | None, list[AbilityInPlay]] = {}

        self.protections: list[Protection] = []
        self.reserves: list[tuple[str, str]] = []
        """The keywords that the Ship has only by Exhausting a card, each with that card."""
        self.victory_points = 0
        self.counts_missions = False
        """Whether any of its effects depends on the Missions that it has completed."""
        marks = seat.marks or NO_MARKS
        passives: list[tuple[fx.AnyPassive, str, int]] = [
            (each.effect, each.card, each.crew)
            for each in marks.lasting
            if not each.crew or each.crew in self.crew
        ]
        for card, serial in in_play(seat):
            for effect in box.cards[card].effects:
                if isinstance(effect, fx.Passive):
                    passives.append((effect, card, serial))
                else:
                    self.abilities.setdefault(effect.when, []).append(
                        AbilityInPlay(effect, card, serial)
                    )
        self._grant(
            box, [(each, card, at) for each, card, at in passives if type(each) is fx.Grant]
        )
        for passive, card, serial in passives:
            for _ in range(self._times(box, passive, card, serial)):
                self._apply(passive, card, serial)
        self.reserves = [each for each in self.reserves if each[0] not in self.ship_labels]
        self.ship_labels.update(word for word, _ in self.reserves)
        self.victory_total = max(self.victory_total, 1)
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
        self.victory_points += sum([self.points_for(box, mission) for mission in seat.completed])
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
            r.by for r in self.renown if r.keyword in (fx.ALL_CREW, *box.needs[mission])
        )

    def _grant(self, box: Box, grants: list[tuple[fx.Grant, str, int]]) -> None:
        """C11: a keyword that is gained may earn another, so go round until none is."""
        gained = bool(grants)
        while gained:
            gained = False
            for grant, card, serial in grants:
                for rated in self._chosen_by(grant, serial) * self._times(box, grant, card, serial):
                    if grant.keyword not in rated.keywords:
                        rated.keywords += (grant.keyword,)
                        rated.labels.add(grant.keyword)
                        gained = len(grants) > 1

    def _times(self, box: Box, passive: fx.Passive, card: str, serial: int) -> int:
        if passive.provided and not self._holds(box, passive.provided, card, serial):
            return 0
        return self._count(box, passive.per, card, serial) if passive.per else 1

    def _holds(self, box: Box, condition: sel.Condition, card: str, serial: int) -> bool:
        """`checks` lets a lasting effect have only those that its own seat's cards settle."""
        match condition:
            case sel.HasCrew():
                return self.labels(self.crew).count(condition.crew) >= condition.count
            case sel.ThereAre(most=most):
                found = self._count(box, condition.cards, card, serial)
                return found >= condition.least and (most is None or found <= most)
            case sel.Is(state="ready" | "exhausted"):
                turned = (
                    self._is_exhausted(self.cards.ship, 0)
                    if condition.card == "ship"
                    else self._is_exhausted(card, serial)
                )
                return turned == (condition.state == "exhausted")
            case sel.Is():
                return serial in self.crew and not self.crew[serial].labels.isdisjoint(
                    condition.labels
                )
            case sel.Not():
                return not self._holds(box, condition.condition, card, serial)
        return False

    def _is_exhausted(self, card: str, serial: int) -> bool:
        return (
            serial in self._exhausted
            if serial
            else card in (self.cards.marks or NO_MARKS).exhausted
        )

    def _count(self, box: Box, cards: sel.Cards, source: str, serial: int) -> int:
        if cards.where == "completed":
            self.counts_missions = True
            return sum(has_labels(cards, box.needs[mission]) for mission in self.cards.completed)
        found = [
            (card, at)
            for card, at in in_play(self.cards)
            if card not in box.ships
            and (cards.kind == "card" or box.is_a(card, cards.kind))
            and has_labels(
                cards, self.crew[at].labels if card in box.crew else box.cards[card].labels
            )
            and cards.state != ("ready" if self._is_exhausted(card, at) else "exhausted")
        ]
        return len(found) - (cards.other and (source, serial) in found)

    def _apply(self, passive: fx.AnyPassive, card: str, serial: int) -> None:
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
            case fx.Parry():
                for rated in self._chosen_by(passive, serial):
                    rated.defense += passive.by
            case fx.Plating():
                self.defense += passive.by
            case fx.Total():
                self.victory_total += passive.by
            case fx.Points():
                self.victory_points += passive.by
            case fx.ShipKeyword(exhausts=False):
                self.ship_labels.add(passive.keyword)
            case fx.ShipKeyword():
                if card not in (self.cards.marks or NO_MARKS).exhausted:
                    self.reserves.append((passive.keyword, card))
            case fx.Protect():
                self.protections.append(Protection(passive, card, serial))
            case fx.Fits():
                pass  # It matters only as the Tech is Equipped.
            case _:
                assert_never(passive)

    def _chosen_by(self, passive: fx.CrewPassive, serial: int) -> list[CrewRatings]:
        if passive.crew is None:
            return [self.crew[serial]]
        everyone = passive.crew == fx.ALL_CREW
        return [
            each
            for number, each in self.crew.items()
            if (everyone or passive.crew in each.labels)
            and not (passive.other and number == serial)
        ]


def has_labels(wanted: sel.Cards | fx.Fits, labels: Collection[str]) -> bool:
    some = not wanted.labels or any(label in labels for label in wanted.labels)
    return some and not any(label in labels for label in wanted.but)


def in_play(seat: Seat) -> Iterator[tuple[str, int]]:
    for card in (seat.ship, *seat.ship_tech):
        yield card, 0
    for member in seat.crew:
        for card in (member.card, *member.tech):
            yield card, member.serial
