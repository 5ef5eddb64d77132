"""When in Doubt (G1): putting the table right, and going back to an earlier moment."""

from msgspec import Struct

from twisted_skies.cards.effects import Deck
from twisted_skies.engine.actions import IllegalAction
from twisted_skies.engine.core.dice import pick_at_random
from twisted_skies.engine.core.limits import emperor_is_barred
from twisted_skies.engine.core.moving import move, turn_crew
from twisted_skies.engine.core.state import State
from twisted_skies.engine.effects.looking import shuffle_the_rest
from twisted_skies.engine.game import Game
from twisted_skies.engine.model.places import IN_PLAY, NOBODY, Place, Zone
from twisted_skies.engine.refusals import (
    BadDestination,
    BadRandomMove,
    CardNotThere,
    EmptyHand,
    NoSuchCrew,
    NoSuchSeat,
    NotAtRest,
    SecondEmperor,
)
from twisted_skies.engine.rules.drawing import DrawCards

from . import hosting

# At these questions no pending step refers to a card on the table, so any card may be moved.
_AT_REST = ("drop", "open_trading", "mission", "pirate_trading")
_HOMES: dict[str, tuple[Zone, ...]] = {
    "crew": ("hand", "discard", "crew"),
    "personal_tech": ("hand", "discard", "tech"),
    "ship_tech": ("hand", "discard", "ship_tech"),
    "mission": ("discard", "missions", "completed"),
    "interrupt": ("hand", "discard"),
}


class _Correction(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class MoveCard(_Correction, frozen=True, tag="MoveCard"):
    """With no `card`, one at random from a hand."""

    card: str
    source: Place
    target: Place


class DealCard(_Correction, frozen=True, tag="DealCard"):
    seat: int
    deck: Deck


class TurnCard(_Correction, frozen=True, tag="TurnCard"):
    seat: int
    crew: int
    exhausted: bool


Correction = MoveCard | DealCard | TurnCard


def destinations(game: Game, card: str) -> list[Place]:
    """Everywhere that a card of this type can lie."""
    state = hosting.state_of(game)
    printed = state.box.cards.get(card)
    zones = _HOMES.get(printed.type, ()) if printed else ()
    if card in state.box.interrupts and not state.box.interrupts[card].keepable:
        zones = ("discard",)
    places = [Place(zone) for zone in zones if zone in ("discard", "missions")]
    for number, seat in enumerate(state.seats):
        for zone in zones:
            if zone == "tech":
                places += [Place(zone, number, member.serial) for member in seat.crew]
            elif zone not in ("discard", "missions"):
                places.append(Place(zone, number))
    return places


def seats_touched(correction: Correction) -> set[int]:
    """Those whose cards it changes."""
    if isinstance(correction, MoveCard):
        return {correction.source.seat, correction.target.seat} - {NOBODY}
    return {correction.seat}


def is_at_rest(game: Game) -> bool:
    return not game.over and hosting.question(game).topic in _AT_REST


def corrected(game: Game, by: int, correction: Correction) -> Game:
    """A copy of the game with the correction made. Its `last_events` tell what changed."""
    if not is_at_rest(game):
        raise IllegalAction(NotAtRest())
    state = hosting.state_of(game).copy()
    if isinstance(correction, MoveCard):
        _move_card(game, state, by, correction)
    elif correction.seat not in range(len(state.seats)):
        raise IllegalAction(NoSuchSeat())
    elif isinstance(correction, DealCard):
        state.push(DrawCards(correction.seat, correction.deck, why="correction"))
    elif correction.crew not in state.ratings(correction.seat).crew:
        raise IllegalAction(NoSuchCrew())
    else:
        turn_crew(state, correction.seat, [correction.crew], exhausted=correction.exhausted)
    return Game(state)


def _move_card(game: Game, state: State, by: int, correction: MoveCard) -> None:
    card, source, target = correction.card, correction.source, correction.target
    if not card:
        hands = [Place("hand", seat) for seat in range(len(state.seats))]
        if source not in hands or target not in (*hands, Place("discard")) or source == target:
            raise IllegalAction(BadRandomMove())
        if not state.hands[source.seat]:
            raise IllegalAction(EmptyHand())
        move(state, pick_at_random(state, state.hands[source.seat]), source, target, "correction")
        return
    if card not in _known_at(state, by, source):
        raise IllegalAction(CardNotThere())
    same = source == target or (source.zone == target.zone == "crew" and source.seat == target.seat)
    if same or target not in destinations(game, card):
        raise IllegalAction(BadDestination())
    entering = target.zone == "crew" and source.zone not in IN_PLAY
    if entering and card in state.box.emperors and emperor_is_barred(state):
        raise IllegalAction(SecondEmperor())
    move(state, card, source, target, "correction")


def _known_at(state: State, by: int, place: Place) -> tuple[str, ...]:
    known = {
        Place("hand", by): state.hands[by],
        Place("discard"): sum(state.discards, ()),
        Place("missions"): state.missions,
    }
    for number, seat in enumerate(state.seats):
        known[Place("ship_tech", number)] = seat.ship_tech
        known[Place("completed", number)] = seat.completed
        for member in seat.crew:
            known[Place("crew", number, member.serial)] = (member.card,)
            known[Place("tech", number, member.serial)] = member.tech
    return known.get(place, ())


def chance_since(earlier: Game, game: Game) -> bool:
    """Whether a deck's card has been drawn or looked at, or a die rolled."""
    then, now = hosting.state_of(earlier), hosting.state_of(game)
    return (then.tick, then.decks, then.peeks) != (now.tick, now.decks, now.peeks)


def rewound(earlier: Game, game: Game) -> Game:
    """Go back, but with fresh dice and decks, so that nothing seen since foretells anything."""
    state = hosting.state_of(earlier).copy()
    if chance_since(earlier, game):
        state.tick = hosting.state_of(game).tick
        for pile in range(len(state.decks)):
            shuffle_the_rest(state, pile)
    return Game(state)
