"""Moving cards. Every card moves through `move`, so that no consequence can be forgotten."""

from collections.abc import Iterable

from msgspec.structs import replace

from twisted_skies.cards.effects import Deed, Trigger
from twisted_skies.engine.events import CrewTurned, Moved, Seen, Why
from twisted_skies.engine.model.pieces import Cue, Member, Spent, Stacked
from twisted_skies.engine.model.places import DISCARD, HIDDEN, IN_PLAY, Place

from . import known_cards
from .known_cards import Passing
from .state import State, Step

_SHOWN: frozenset[Why] = frozenset({"search"})


def move(
    state: State, card: str, source: Place, target: Place, why: Why, chosen: tuple[str, ...] = ()
) -> None:
    """Move a card, tell those who may know, and set off whatever follows from it.

    A Crew from outside play is given its serial here, and `chosen` as its marker keywords.
    """
    if source.zone == "crew" and target.zone != "crew":
        borne, onward = Place("tech", source.seat, source.crew), target.zone == "hand"
        for tech in leaving_with(state, source):
            if not onward and is_spared(state, tech):
                move(state, tech, borne, Place("hand", source.seat), "will")
            else:
                move(state, tech, borne, target if onward else DISCARD, "with_bearer")
    elif source.zone != "crew" and target.zone == "crew":
        state.serials += 1
        target = Place("crew", target.seat, state.serials)
    elif target.zone == "tech":
        for tech in given_up_for(state, card, target):
            discard(state, tech, target, "will")
    party = state.attempt.party if state.attempt else ()
    carry(state, card, source, target, chosen)
    _announce(state, card, source, target, why)

    if why == "coal":
        _set_off(state, card, source, "burned")
    if source.zone not in IN_PLAY:
        if target.zone in IN_PLAY and why != "correction":  # D4
            _set_off(state, card, target, "drop")
            dropped: Trigger = "crew_dropped" if target.zone == "crew" else "tech_dropped"
            state.trigger(target.seat, dropped, it=Spent(card, target))
    elif target.zone == "discard" and why != "correction":
        if source.crew in party:
            note_setback(state)
        _set_off(state, card, source, "discarded")
        lost: Trigger = "crew_lost" if source.zone == "crew" else "tech_lost"
        state.trigger(source.seat, lost, it=Spent(card, DISCARD))
        state.fallen_emperors += card in state.box.emperors  # E4


def carry(
    state: State, card: str, source: Place, target: Place, chosen: tuple[str, ...] = ()
) -> None:
    """The bare movement, with no consequences. Only `move` and a replay have any use for it."""
    if source.zone == "crew" and target.zone == "crew":
        _defect(state, source, target)
    else:
        _take(state, card, source)
        _put(state, card, target, chosen)


def discard(state: State, card: str, source: Place, why: Why) -> None:
    move(state, card, source, DISCARD, why)


def spend(state: State, card: str, source: Place, why: Why) -> None:
    """Discard a Tech for the Mission being attempted, for which it still counts (M4)."""
    attempt = state.attempt
    if attempt and attempt.spent is not None and source.zone in IN_PLAY:
        state.attempt = replace(attempt, spent=(*attempt.spent, Spent(card, source)))
    discard(state, card, source, why)


class SpareWill(Step, frozen=True, tag="SpareWill"):
    """W4: a marker under all that a 1 or a 6 sets off. While it is there, no Will is discarded."""

    def run(self, state: State) -> None:
        pass


def note_setback(state: State) -> None:
    """The attempt has suffered. If a 1 or a 6 was the cause, so it is of any failure (W4)."""
    if state.attempt and SpareWill() in state.steps:
        state.attempt = replace(state.attempt, natural_one=True)


def is_spared(state: State, card: str) -> bool:
    return card in state.box.wills and SpareWill() in state.steps


def leaving_with(state: State, place: Place) -> tuple[str, ...]:
    """D3: Tech leaves play with its bearer."""
    return state.seats[place.seat].member(place.crew).tech if place.zone == "crew" else ()


def given_up_for(state: State, card: str, target: Place) -> tuple[str, ...]:
    """W5: any bearer of the Will but an Emperor gives up its other Tech."""
    if card not in state.box.wills or target.zone != "tech":
        return ()
    bearer = state.seats[target.seat].member(target.crew)
    return () if bearer.card in state.box.emperors else bearer.tech


def turn_crew(state: State, seat: int, serials: Iterable[int], *, exhausted: bool) -> None:
    """Exhaust or Ready some of a seat's Crew. Their Tech turns with them (D3)."""
    changing = [serial for serial in serials if (serial in state.exhausted) != exhausted]
    if changing:
        state.exhausted ^= frozenset(changing)
        if state.box.conditional:
            state.change_seat(seat)
        cards = tuple(state.seats[seat].member(serial).card for serial in changing)
        state.emit(CrewTurned(seat, tuple(changing), cards, exhausted))
        if exhausted:
            state.trigger(seat, "exhausted", crew=changing)


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """The cards less one copy: the last, which in a deck is the nearest the top."""
    if cards[-1] == card:
        return cards[:-1]
    index = len(cards) - 1 - cards[::-1].index(card)
    return cards[:index] + cards[index + 1 :]


def _announce(state: State, card: str, source: Place, target: Place, why: Why) -> None:
    back = state.box.cards[card].deck
    if source.zone in HIDDEN and target.zone in HIDDEN and why not in _SHOWN:
        state.emit(Moved(None, back, source, target, why))
        holders = [place.seat for place in (source, target) if place.zone == "hand"]
        state.emit(Seen(tuple(holders), card))
        # The two halves of a trade happen at once, so the exchange notes them together.
        if source.zone == target.zone == "hand" and why != "trade":
            known_cards.passed(state, [Passing(source.seat, target.seat, card)])
        elif target.zone == "deck":
            known_cards.hidden_from(state, source.seat)
    else:
        state.emit(Moved(card, back, source, target, why))
        if target.zone == "hand":
            known_cards.shown_arriving(state, target.seat, card)
        elif source.zone == "hand" and state.glimpses:
            known_cards.shown_leaving(state, source.seat, card)


def _set_off(state: State, card: str, place: Place, when: Trigger) -> None:
    for effect in state.box.cards[card].effects:
        if isinstance(effect, Deed) and effect.when == when:
            state.cues += (Cue(effect, card, place.seat, place.seat, this=place.crew),)


def _defect(state: State, source: Place, target: Place) -> None:
    """A Crew changes Ship as it is: with its Tech, and Ready or Exhausted."""
    member = state.seats[source.seat].member(source.crew)
    exhausted = state.exhausted
    _take(state, member.card, source)
    state.exhausted = exhausted
    state.change_seat(target.seat, crew=(*state.seats[target.seat].crew, member))


def _take(state: State, card: str, place: Place) -> None:
    match place.zone:
        case "hand":
            state.hands[place.seat] = without(state.hands[place.seat], card)
        case "deck" | "discard":
            piles = state.decks if place.zone == "deck" else state.discards
            pile = state.box.home[card]
            piles[pile] = without(piles[pile], card)
            if state.peeks and place.zone == "deck":
                known_cards.drawn(state, pile)
        case "crew":
            crew = state.seats[place.seat].crew
            state.change_seat(place.seat, crew=tuple(m for m in crew if m.serial != place.crew))
            state.exhausted -= {place.crew}
            if state.attempt:
                party = tuple(serial for serial in state.attempt.party if serial != place.crew)
                state.attempt = replace(state.attempt, party=party)
        case "tech":
            _equip(state, place, without(state.seats[place.seat].member(place.crew).tech, card))
        case "ship_tech" | "completed":
            cards = getattr(state.seats[place.seat], place.zone)
            state.change_seat(place.seat, **{place.zone: without(cards, card)})
        case "missions":
            state.missions = without(state.missions, card)
        case "stack":
            state.interrupts = state.interrupts[:-1]


def _put(state: State, card: str, place: Place, chosen: tuple[str, ...]) -> None:
    match place.zone:
        case "hand":
            state.hands[place.seat] += (card,)
        case "deck" | "discard":
            piles = state.decks if place.zone == "deck" else state.discards
            piles[state.box.home[card]] += (card,)
        case "crew":
            member = Member(place.crew, card, chosen=chosen)
            state.change_seat(place.seat, crew=(*state.seats[place.seat].crew, member))
        case "tech":
            _equip(state, place, (*state.seats[place.seat].member(place.crew).tech, card))
        case "ship_tech" | "completed":
            cards = getattr(state.seats[place.seat], place.zone)
            state.change_seat(place.seat, **{place.zone: (*cards, card)})
        case "missions":
            state.missions += (card,)
        case "stack":
            state.interrupts += (Stacked(card, place.seat),)


def _equip(state: State, bearer: Place, tech: tuple[str, ...]) -> None:
    crew = tuple(
        replace(member, tech=tech) if member.serial == bearer.crew else member
        for member in state.seats[bearer.seat].crew
    )
    state.change_seat(bearer.seat, crew=crew)
