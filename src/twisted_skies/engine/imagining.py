"""A game as one seat might imagine it, so that a bot can try moves without seeing a secret."""

from random import Random

from .core.known_cards import known_top
from .core.state import State
from .game import Game
from .look import Look
from .rules.trading.exchange import unspent


def imagine(look: Look, random: Random) -> Game:
    """Keep all that the deciding seat knows, and deal the rest afresh, the dice included."""
    real, seat = look._state, look.seat
    if not real.steps or getattr(real.steps[-1], "seat", None) != seat:
        raise ValueError("Only the seat that must decide can imagine the game.")
    if any(step.holds_secrets for step in real.steps):
        raise ValueError("A game can't be imagined in the middle of a trade or a search.")
    state, box = real.copy(), real.box
    state.key, state.dice, state.tick = random.randbytes(32), (), 0
    state.glimpses, state.receipts, state.peeks = (), (), ()

    known = {rival: look.known(rival) for rival in look.rivals}
    unknown = {rival: unspent(real.hands[rival], known[rival]) for rival in known}
    loose: dict[str, list[str]] = {"manifest": [], "catalyst": []}
    for pile, deck in enumerate(box.piles):
        held = [card for hand in unknown.values() for card in hand if box.home[card] == pile]
        loose[deck] += _redeal(state, pile, held, known_top(real, seat, pile), random)
    for rival, hand in unknown.items():
        backs = sorted(box.cards[card].deck for card in hand)
        state.hands[rival] = (*known[rival], *(loose[back].pop() for back in backs))
    return Game(state)


def _redeal(
    state: State, pile: int, held: list[str], top: tuple[str, ...], random: Random
) -> list[str]:
    """Mix these with their deck below its known top, and take back as many holdable cards."""
    # Sorting wipes out where each card really lay.
    box, deck = state.box, state.decks[pile]
    pool = sorted([*deck[: len(deck) - len(top)], *held])
    holdable = [
        card
        for card in pool
        if card not in box.missions
        and (card not in box.interrupts or box.interrupts[card].keepable)
    ]
    dealt = random.sample(holdable, len(held))
    for card in dealt:
        pool.remove(card)
    random.shuffle(pool)
    state.decks[pile] = (*pool, *top[::-1])
    return dealt
