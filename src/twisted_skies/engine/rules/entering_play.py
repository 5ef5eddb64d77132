"""Putting a card into play: a Crew's keywords and berth (D5, D6, E2), a Tech's bearer (D2).

The card stays where it is until every choice is made, so no table rule is broken meanwhile.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from twisted_skies.cards.effects import Fits
from twisted_skies.cards.model import CAPTAIN
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.limits import (
    captains,
    expendable,
    fits_aboard,
    keywords_aboard,
    slotted,
)
from twisted_skies.engine.core.moving import discard, given_up_for, leaving_with, move
from twisted_skies.engine.core.options import cards_at, crew_of, ship_tech_of
from twisted_skies.engine.core.state import Decision, State
from twisted_skies.engine.events import KeywordsChosen, Why
from twisted_skies.engine.model.pieces import Member
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.model.ratings import has_labels
from twisted_skies.engine.question import Question

MARKER_KEYWORDS = 3


class Arrival(Decision, frozen=True, tag="Arrival"):
    drafting = True

    card: str
    source: Place
    why: Why

    def secret(self, state: State) -> bool:
        return False

    def leads_to(self, action: Action) -> "Arrival":
        raise NotImplementedError

    def choose(self, state: State, action: Action) -> None:
        state.push(self.leads_to(action))


class Landing(Arrival, frozen=True, tag="Landing"):
    """The last step of an arrival, and the only one that moves cards."""

    def in_the_way(self, state: State, action: Action) -> Iterator[tuple[str, Place, Why]]:
        raise NotImplementedError

    def make_way(self, state: State, action: Action) -> None:
        for card, place, why in self.in_the_way(state, action):
            discard(state, card, place, why)

    def displaced(self, state: State, action: Action) -> tuple[str, ...]:
        """Every card that taking this action would discard before the newcomer is in place."""
        cards: tuple[str, ...] = ()
        for card, place, _ in self.in_the_way(state, action):
            cards += (*leaving_with(state, place), card)
        return cards


def boarding(state: State, seat: int, card: str, source: Place, why: Why) -> Arrival:
    step = MarkEmperor if card in state.box.emperors else Board
    return step(seat, card, source, why)


class MarkEmperor(Arrival, frozen=True, tag="MarkEmperor"):
    drafting = False

    chosen: tuple[str, ...] = ()

    def options(self, state: State) -> list[Action]:
        if len(self.chosen) == MARKER_KEYWORDS:
            return [PASS]
        has = state.box.crew[self.card].keywords + self.chosen
        return [PASS, *(Action("pick", value=w) for w in state.box.crew_keywords if w not in has)]

    def leads_to(self, action: Action) -> Arrival:
        if action == PASS:
            return Board(self.seat, self.card, self.source, self.why, self.chosen)
        return replace(self, chosen=(*self.chosen, action.value))

    def question(self, state: State) -> Question:
        return Question("keywords", keywords=MARKER_KEYWORDS - len(self.chosen))


class Board(Landing, frozen=True, tag="Board"):
    chosen: tuple[str, ...] = ()

    def _keywords(self, state: State) -> tuple[str, ...]:
        return keywords_aboard(state, self.seat, self.card, self.chosen)

    def options(self, state: State) -> list[Action]:
        if fits_aboard(state, self.seat, self.card, self.chosen):
            return [PASS]
        return crew_of(self.seat, expendable(state, self.seat))

    def in_the_way(self, state: State, action: Action) -> Iterator[tuple[str, Place, Why]]:
        if action.place:
            yield action.card, action.place, "overboard"
        if CAPTAIN in self._keywords(state):
            for old in captains(state, self.seat):
                if (place := Place("crew", self.seat, old.serial)) != action.place:
                    yield old.card, place, "captain"

    def choose(self, state: State, action: Action) -> None:
        self.make_way(state, action)
        move(state, self.card, self.source, Place("crew", self.seat), self.why, self.chosen)
        if self.chosen:
            state.emit(KeywordsChosen(self.seat, self.card, self.chosen))

    def question(self, state: State) -> Question:
        return Question("overboard")


def bearers(state: State, seat: int, card: str, but: int = 0) -> list[Member]:
    """The Crew that could take a Personal Tech."""
    crew, rated = state.seats[seat].crew, state.ratings(seat).crew
    for effect in state.box.cards[card].effects:
        if type(effect) is Fits:
            crew = tuple(each for each in crew if has_labels(effect, rated[each.serial].labels))
    if card in state.box.wills:
        return [each for each in crew if each.serial != but]
    if state.rules.make_room:
        return [each for each in crew if each.serial != but and rated[each.serial].slots]
    return [each for each in crew if each.serial != but and rated[each.serial].room > 0]


def ship_has_room(state: State, seat: int) -> bool:
    ratings = state.ratings(seat)
    return (ratings.tech_rating if state.rules.make_room else ratings.free_slots) > 0


class ChooseBearer(Arrival, frozen=True, tag="ChooseBearer"):
    def options(self, state: State) -> list[Action]:
        return crew_of(self.seat, bearers(state, self.seat, self.card, but=self.source.crew))

    def leads_to(self, action: Action) -> Arrival:
        target = Place("tech", self.seat, action.at.crew)
        return Equip(self.seat, self.card, self.source, self.why, target)

    def question(self, state: State) -> Question:
        is_secret = self.source.zone in ("hand", "deck")
        return Question("bearer", "" if is_secret else self.card)


class Equip(Landing, frozen=True, tag="Equip"):
    """It only asks anything under the house rule that lets Tech be discarded to make room."""

    target: Place

    def options(self, state: State) -> list[Action]:
        seat, ratings = state.seats[self.seat], state.ratings(self.seat)
        if self.target.zone == "ship_tech":
            return [PASS] if ratings.free_slots else ship_tech_of(state, self.seat)
        if self.card in state.box.wills or ratings.crew[self.target.crew].room > 0:
            return [PASS]
        return cards_at(self.target, slotted(state, seat.member(self.target.crew)))

    def in_the_way(self, state: State, action: Action) -> Iterator[tuple[str, Place, Why]]:
        if action.place:
            yield action.card, action.place, "no_room"

    def displaced(self, state: State, action: Action) -> tuple[str, ...]:
        return super().displaced(state, action) + given_up_for(state, self.card, self.target)

    def choose(self, state: State, action: Action) -> None:
        self.make_way(state, action)
        move(state, self.card, self.source, self.target, self.why)

    def question(self, state: State) -> Question:
        return Question("make_room")
