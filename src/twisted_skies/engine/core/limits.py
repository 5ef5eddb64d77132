"""The table rules on how much fits where (D2, D5, D6, E3, E6, W5), and restoring them (D7)."""

from msgspec.structs import replace

from twisted_skies.cards.model import CAPTAIN
from twisted_skies.engine.actions import Action
from twisted_skies.engine.events import Why
from twisted_skies.engine.model.pieces import Member
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.model.ratings import Ratings, in_play
from twisted_skies.engine.question import Question
from twisted_skies.engine.refusals import SecondEmperor, ShipFull
from twisted_skies.refusals import Refusal

from .moving import discard
from .options import cards_at, crew_of, ship_tech_of
from .state import Decision, State


def captains(state: State, seat: int) -> list[Member]:
    rated = state.ratings(seat).crew
    return [each for each in state.seats[seat].crew if CAPTAIN in rated[each.serial].keywords]


def expendable(state: State, seat: int) -> list[Member]:
    """E6: anyone but an Emperor can go Over the Side."""
    return [each for each in state.seats[seat].crew if each.card not in state.box.emperors]


def emperors_in_play(state: State) -> list[Place]:
    return [
        Place("crew", number, member.serial)
        for number, seat in enumerate(state.seats)
        for member in seat.crew
        if member.card in state.box.emperors
    ]


def emperor_is_barred(state: State) -> bool:
    """E3, which Retribution lifts (R3)."""
    return not state.box.retribution and bool(emperors_in_play(state))


def slotted(state: State, member: Member) -> list[str]:
    """A Crew's Tech, but for the Will, which needs no slot (W5)."""
    return [tech for tech in member.tech if tech not in state.box.wills]


def keywords_aboard(
    state: State, seat: int, card: str, chosen: tuple[str, ...] = ()
) -> tuple[str, ...]:
    """A newcomer's keywords, as far as D6 needs them: Captain counts even if it is gained (C11)."""
    if CAPTAIN not in state.box.granted:
        return state.box.crew[card].keywords + chosen
    cards, newcomer = state.seats[seat], Member(state.serials + 1, card, chosen=chosen)
    ratings = Ratings(state.box, replace(cards, crew=(*cards.crew, newcomer)))
    return ratings.crew[newcomer.serial].keywords


def has_berth(state: State, seat: int, keywords: tuple[str, ...]) -> bool:
    """Whether one is free for a newcomer, counting that of a Captain it would replace (D6)."""
    return len(_staying(state, seat, keywords)) < state.ratings(seat).crew_rating


def fits_aboard(state: State, seat: int, card: str, chosen: tuple[str, ...] = ()) -> bool:
    """D5: whether a berth is free for a newcomer, or it brings its own."""
    box, cards = state.box, state.seats[seat]
    keywords = keywords_aboard(state, seat, card, chosen)
    if has_berth(state, seat, keywords):
        return True
    if box.berth_givers.isdisjoint((card, *(each for each, _ in in_play(cards)))):
        return False
    crew = (*_staying(state, seat, keywords), Member(state.serials + 1, card, chosen=chosen))
    return len(crew) <= Ratings(box, replace(cards, crew=crew), state.exhausted).crew_rating


def _staying(state: State, seat: int, keywords: tuple[str, ...]) -> tuple[Member, ...]:
    crew = state.seats[seat].crew
    if CAPTAIN not in keywords:
        return crew
    replaced = captains(state, seat)
    return tuple(each for each in crew if each not in replaced)


def why_not_aboard(state: State, seat: int, card: str) -> Refusal | None:
    if card in state.box.emperors and emperor_is_barred(state):
        return SecondEmperor()
    if not expendable(state, seat) and not fits_aboard(state, seat, card):
        return ShipFull()
    return None


def excess(state: State, seat: int) -> tuple[Why, list[Action]]:
    """The first table rule that a seat breaks, and the cards that could go to restore it."""
    cards, ratings = state.seats[seat], state.ratings(seat)
    if len(cards.ship_tech) > ratings.tech_rating:
        return "no_room", ship_tech_of(state, seat)
    if len(commanders := captains(state, seat)) > 1:
        return "captain", crew_of(seat, commanders)
    if len(cards.crew) > ratings.crew_rating and (spare := expendable(state, seat)):
        return "overboard", crew_of(seat, spare)
    for member in cards.crew:
        if ratings.crew[member.serial].room < 0:
            return "no_room", cards_at(Place("tech", seat, member.serial), slotted(state, member))
    return "no_room", []


class Restore(Decision, frozen=True, tag="Restore"):
    def options(self, state: State) -> list[Action]:
        return excess(state, self.seat)[1]

    def choose(self, state: State, action: Action) -> None:
        discard(state, action.card, action.at, excess(state, self.seat)[0])

    def question(self, state: State) -> Question:
        return Question("restore")
