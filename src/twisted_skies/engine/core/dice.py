"""Rolling and shuffling. Each use takes one tick and leaves an event that can be checked."""

from collections.abc import Iterable, Sequence

from twisted_skies.engine.events import Ordered, Plucked, Rolled, RollFor, Shuffled
from twisted_skies.engine.model import randomness

from . import known_cards
from .state import State


def _tick(state: State) -> int:
    state.tick += 1
    return state.tick - 1


def roll(state: State, seat: int, purpose: RollFor) -> int:
    if state.dice:
        die, tick = state.dice[0], None
        state.dice = state.dice[1:]
    else:
        tick = _tick(state)
        die = randomness.die(state.key, tick)
    state.emit(Rolled(seat, die, purpose, tick))
    return die


def roll_off(state: State, seats: Sequence[int], purpose: RollFor) -> tuple[int, list[int]]:
    """Return the highest roller, ties rolling again (S6), and the seats that rolled a 1 (W2).

    A 1 that is rolled again never counted (K8).
    """
    ones: list[int] = []
    while len(seats) > 1:
        dice = {seat: roll(state, seat, purpose) for seat in seats}
        seats = [seat for seat in seats if dice[seat] == max(dice.values())]
        ones += [seat for seat in dice if dice[seat] == 1 and seat not in seats]
    return seats[0], ones


def mix(state: State, pile: int, cards: Iterable[str]) -> tuple[str, ...]:
    tick = _tick(state)
    order = tuple(randomness.shuffled(state.key, tick, cards))
    state.emit(Ordered(pile, tick, order))
    return order


def shuffle(state: State, pile: int, *, with_discards: bool = False) -> None:
    cards = state.decks[pile]
    if with_discards:
        cards += state.discards[pile]
        state.discards[pile] = ()
    state.decks[pile] = mix(state, pile, cards)
    known_cards.disordered(state, pile)
    state.emit(Shuffled(state.box.piles[pile], with_discards))


def pick_at_random(state: State, hand: Sequence[str]) -> str:
    tick = _tick(state)
    cards = tuple(sorted(hand))
    card = cards[randomness.below(state.key, tick, len(cards))]
    state.emit(Plucked(tick, cards, card))
    return card
