"""Games that begin somewhere other than at the deal. Each is packed before its next step is run."""

from twisted_skies.cards.model import CardSet
from twisted_skies.engine.formats import saves
from twisted_skies.engine.formats.positions import lay_out
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.box import box_of
from twisted_skies.engine.model.pieces import HouseRules
from twisted_skies.engine.model.randomness import new_key
from twisted_skies.engine.rules.turn import BeginGame


def packed(position: object, cards: CardSet, seed: str, rules: HouseRules = HouseRules()) -> bytes:  # noqa: B008
    return saves.pack(lay_out(box_of(cards), position, (), seed, rules))


def packed_as_a_new_game(position: object, cards: CardSet, seed: str) -> bytes:
    """What happens at the start of a game has yet to happen."""
    state = lay_out(box_of(cards), position, (), seed, HouseRules())
    state.push(BeginGame())
    return saves.pack(state)


def reseeded(game: bytes, cards: CardSet, seed: str) -> bytes:
    """The same cards in the same places, with this seed's dice to come."""
    state = saves.unpack(game, cards)
    state.key, state.tick, state.dice = new_key(seed), 0, ()
    return saves.pack(state)


def look(game: bytes, cards: CardSet, seat: int) -> Look:
    """Before its next step is run, so before any card is drawn."""
    return Look(saves.unpack(game, cards), seat)
