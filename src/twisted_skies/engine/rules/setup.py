"""Setting a game up (S1 to S6)."""

from collections import Counter
from collections.abc import Container, Sequence
from functools import lru_cache

from twisted_skies.engine.core.dice import mix, roll_off, shuffle
from twisted_skies.engine.core.moving import move
from twisted_skies.engine.core.state import State
from twisted_skies.engine.model.box import CATALYST_PILE, MANIFEST_PILE, Box
from twisted_skies.engine.model.pieces import HouseRules, Seat
from twisted_skies.engine.model.places import DECK, MISSIONS, Place
from twisted_skies.engine.model.randomness import new_key
from twisted_skies.engine.refusals import (
    NoMissions,
    NoSuchShip,
    ShipTaken,
    TooFewShips,
    WrongNumberOfSeats,
)
from twisted_skies.refusals import RefusalError

from .turn import BeginGame, BeginTurn

OPENING_MISSIONS = 4
OPENING_HAND = 5
FAST_START_CARDS = 2
MANIFEST_CARDS_A_SEAT = 13
SHIP_PILE = -1


@lru_cache(maxsize=32)
def most_seats(box: Box) -> int:
    if box.retribution:
        return 2
    return max(6, min(8, box.sizes[MANIFEST_PILE] // MANIFEST_CARDS_A_SEAT))


def check_seats(box: Box, players: int, ships: Sequence[str | None]) -> None:
    if not isinstance(players, int) or not 2 <= players <= most_seats(box):
        raise RefusalError(WrongNumberOfSeats(most_seats(box), repr(players)))
    if len(ships) != players:
        raise ValueError(f"{players} seats need {players} Ships, not {len(ships)}.")
    if sum(ship.copies for ship in box.ships.values()) < players:
        raise RefusalError(TooFewShips(players))
    if not box.missions:
        raise RefusalError(NoMissions())
    for ship, count in Counter(ship for ship in ships if ship is not None).items():
        if ship not in box.ships:
            raise RefusalError(NoSuchShip(ship))
        if count > box.ships[ship].copies:
            raise RefusalError(ShipTaken(ship, box.name(ship), count))


def empty_state(box: Box, players: int, seed: int | str | None, rules: HouseRules) -> State:
    piles = range(len(box.piles))
    return State(
        box=box,
        rules=rules,
        key=new_key(seed),
        seats=[],
        hands=[()] * players,
        decks=[tuple(box.contents(pile)) for pile in piles],
        discards=[() for _ in piles],
    )


def set_up(state: State, ships: Sequence[str | None], *, fast_start: bool) -> None:
    """A Ship of None is drawn blind."""
    box = state.box
    if box.retribution:
        ships = [ship.id for ship in sorted(box.ships.values(), key=lambda ship: ship.owner)]
    fleet = Counter({ship.id: ship.copies for ship in box.ships.values()})
    fleet.subtract(ship for ship in ships if ship)
    blind = list(mix(state, SHIP_PILE, fleet.elements()))
    state.seats = [Seat(ship or blind.pop()) for ship in ships]
    state.scores, state.unsettled = (0,) * len(ships), frozenset(range(len(ships)))

    for pile in range(len(box.piles)):
        shuffle(state, pile)
    for mission in _from_the_top(state, box.missions)[:OPENING_MISSIONS]:
        move(state, mission, DECK, MISSIONS, "deal")
    shuffle(state, CATALYST_PILE)
    for seat in range(len(ships)):
        for card in state.decks[box.pile_for(seat, "manifest")][::-1][:OPENING_HAND]:
            move(state, card, DECK, Place("hand", seat), "deal")
    if fast_start:
        _deal_catalyst(state)
    state.attempter, _ = roll_off(state, range(len(ships)), "first_turn")
    state.push(BeginGame(), BeginTurn())


def _from_the_top(state: State, wanted: Container[str]) -> list[str]:
    """Catalyst cards in the order drawn, leaving the others to be shuffled back."""
    return [card for card in reversed(state.decks[CATALYST_PILE]) if card in wanted]


def _deal_catalyst(state: State) -> None:
    box = state.box
    dealable = {*box.missions, *(card.id for card in box.interrupts.values() if card.keepable)}
    for seat in range(len(state.seats)):
        for card in _from_the_top(state, dealable)[:FAST_START_CARDS]:
            target = MISSIONS if card in box.missions else Place("hand", seat)
            move(state, card, DECK, target, "deal")
    shuffle(state, CATALYST_PILE)
