"""Options that point at cards."""

from collections.abc import Iterable

from twisted_skies.engine.actions import Action, Kind
from twisted_skies.engine.model.pieces import Member
from twisted_skies.engine.model.places import Place

from .state import State


def cards_at(place: Place, cards: Iterable[str], kind: Kind = "pick") -> list[Action]:
    """One action for each different card: copies are interchangeable."""
    return [Action(kind, card, place) for card in dict.fromkeys(cards)]


def crew_of(seat: int, members: Iterable[Member], kind: Kind = "pick") -> list[Action]:
    return [Action(kind, member.card, Place("crew", seat, member.serial)) for member in members]


def tech_of(seat: int, members: Iterable[Member], kind: Kind = "pick") -> list[Action]:
    return [
        action
        for member in members
        if member.tech
        for action in cards_at(Place("tech", seat, member.serial), member.tech, kind)
    ]


def ship_tech_of(state: State, seat: int, kind: Kind = "pick") -> list[Action]:
    return cards_at(Place("ship_tech", seat), state.seats[seat].ship_tech, kind)


def ready_crew(state: State, seat: int) -> list[Member]:
    return [member for member in state.seats[seat].crew if member.serial not in state.exhausted]


def exposed(state: State, seat: int, *, hits_party: bool) -> tuple[int, list[Member]]:
    """The Crew that an effect on this seat can reach, and who owns them.

    During an attempt that is the seat's part of the party (I4). Once the Attempter has none left,
    what falls on the Attempter reaches the helper's part (K2).
    """
    attempt = state.attempt
    if not (attempt and on_party(state, seat, hits_party=hits_party)):
        return seat, list(state.seats[seat].crew)
    for owner in (seat, attempt.helper):
        if owner >= 0:
            members = [each for each in state.seats[owner].crew if each.serial in attempt.party]
            if members:
                return owner, members
    return seat, []


def on_party(state: State, seat: int, *, hits_party: bool) -> bool:
    attempt = state.attempt
    return hits_party and attempt is not None and seat in (state.attempter, attempt.helper)
