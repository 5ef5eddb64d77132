"""A saved game stands alone: its format version, its cards, and a snapshot with its steps."""

import operator
from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from types import ModuleType
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict, astuple

from twisted_skies.cards.model import CardSet
from twisted_skies.engine.core.state import Snapshot, State, Step
from twisted_skies.engine.model.box import Box, box_of

FORMAT = 1


class _Header(Struct):
    format: int


class _Saved(Struct):
    format: int
    snapshot: Snapshot
    steps: Raw
    cards: Raw = Raw()


class _Packed(Struct, array_like=True):
    """Piles are taken out of the snapshot, and list their cards by their places in the set."""

    format: int
    snapshot: Snapshot
    steps: Raw
    piles: list[list[int]]


_packer = msgspec.msgpack.Encoder(order="deterministic")


def _kinds_of(step: type[Step]) -> Iterator[type[Step]]:
    for kind in step.__subclasses__():
        yield kind
        yield from _kinds_of(kind)


@cache
def _steps_decoder(codec: ModuleType) -> Any:
    any_step: Any = reduce(operator.or_, _kinds_of(Step))
    return codec.Decoder(list[any_step])


@lru_cache(maxsize=32)
def pack_cards(card_set: CardSet) -> bytes:
    return msgspec.json.encode(card_set)


@lru_cache(maxsize=32)
def unpack_cards(packed: bytes) -> CardSet:
    return msgspec.json.decode(packed, type=CardSet)


def _snapshot(state: State) -> Snapshot:
    return Snapshot(**dict(zip(Snapshot.__struct_fields__, astuple(state), strict=False)))


def dump(state: State) -> bytes:
    steps, cards = Raw(msgspec.json.encode(state.steps)), Raw(pack_cards(state.box.set))
    saved = _Saved(FORMAT, _snapshot(state), steps, cards)
    return msgspec.json.encode(saved, order="deterministic")


def load(text: str | bytes, cards: CardSet | None = None) -> State:
    try:
        _check_format(msgspec.json.decode(text, type=_Header).format)
        saved = msgspec.json.decode(text, type=_Saved)
        box = box_of(cards or unpack_cards(bytes(saved.cards)))
        steps = _steps_decoder(msgspec.json).decode(saved.steps)
    except (msgspec.DecodeError, TypeError) as error:
        raise ValueError(f"This is not a saved game: {error}") from None
    return _restored(box, saved.snapshot, steps)


def pack(state: State) -> bytes:
    """A saved game in a third of the space and without its cards, for a store that has those."""
    snapshot, place = _snapshot(state), state.box.places.__getitem__
    snapshot.decks = snapshot.discards = snapshot.hands = []
    piles = [[*map(place, pile)] for pile in (*state.decks, *state.discards, *state.hands)]
    return _packer.encode(_Packed(FORMAT, snapshot, Raw(_packer.encode(state.steps)), piles))


def unpack(packed: bytes, cards: CardSet) -> State:
    if packed.startswith(b"{"):  # As table records of format 1 have it.
        return load(packed, cards)
    game, box = msgspec.msgpack.decode(packed, type=_Packed), box_of(cards)
    _check_format(game.format)
    piles = [tuple([cards.cards[place].id for place in pile]) for pile in game.piles]
    snapshot, decks = game.snapshot, len(box.piles)
    snapshot.decks, snapshot.discards = piles[:decks], piles[decks : 2 * decks]
    snapshot.hands = piles[2 * decks :]
    return _restored(box, snapshot, _steps_decoder(msgspec.msgpack).decode(game.steps))


def _check_format(version: int) -> None:
    if version != FORMAT:
        raise ValueError(f"This game is saved in format {version}; this release reads {FORMAT}.")


def _restored(box: Box, snapshot: Snapshot, steps: list[Step]) -> State:
    state = State(box=box, steps=steps, **asdict(snapshot))
    _check_whole(state, box)
    return state


def _check_whole(state: State, box: Box) -> None:
    equipped = [(m.card, *m.tech) for seat in state.seats for m in seat.crew]
    on_table = [seat.ship_tech + seat.completed for seat in state.seats]
    stacked = [each.card for each in state.interrupts]
    places = [*state.decks, *state.discards, *state.hands, state.missions, stacked]
    found = sorted(card for cards in (*places, *equipped, *on_table) for card in cards)
    if found != box.inventory or not all(seat.ship in box.ships for seat in state.seats):
        raise ValueError("This saved game is damaged: its cards don't match its set.")
    if len(state.hands) != len(state.seats) or (not state.steps) == (state.winner is None):
        raise ValueError("This saved game is damaged: it is neither over nor under way.")
