"""A saved game stands alone: its format version, its cards, and a snapshot with its steps."""

import operator
from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from typing import Any

import msgspec
from msgspec import Raw, Struct

from ..cards.model import CardSet
from .box import Box, box_of
from .state import Snapshot, State, Step

FORMAT = 1


class _Header(Struct):
    format: int


class _Saved(Struct, omit_defaults=True):
    format: int
    snapshot: Snapshot
    steps: Raw
    cards: Raw = Raw()


def _kinds_of(step: type[Step]) -> Iterator[type[Step]]:
    for kind in step.__subclasses__():
        yield kind
        yield from _kinds_of(kind)


@cache
def _steps_decoder() -> msgspec.json.Decoder[list[Step]]:
    any_step: Any = reduce(operator.or_, _kinds_of(Step))
    return msgspec.json.Decoder(list[any_step])


@lru_cache(maxsize=32)
def pack_cards(card_set: CardSet) -> bytes:
    return msgspec.json.encode(card_set)


@lru_cache(maxsize=32)
def unpack_cards(packed: bytes) -> CardSet:
    return msgspec.json.decode(packed, type=CardSet)


def dump(state: State, *, with_cards: bool) -> bytes:
    snapshot = Snapshot(**{name: getattr(state, name) for name in Snapshot.__struct_fields__})
    saved = _Saved(FORMAT, snapshot, Raw(msgspec.json.encode(state.steps)))
    if with_cards:
        saved.cards = Raw(pack_cards(state.box.set))
    return msgspec.json.encode(saved, order="deterministic")


def load(text: str | bytes, cards: CardSet | None = None) -> State:
    try:
        version = msgspec.json.decode(text, type=_Header).format
        if version != FORMAT:
            raise ValueError(
                f"This game is saved in format {version}; this release reads {FORMAT}."
            )
        saved = msgspec.json.decode(text, type=_Saved)
        box = box_of(cards or unpack_cards(bytes(saved.cards)))
        steps = _steps_decoder().decode(saved.steps)
    except (msgspec.DecodeError, TypeError) as error:
        raise ValueError(f"This is not a saved game: {error}") from None
    state = State(box=box, steps=steps, **msgspec.structs.asdict(saved.snapshot))
    _check_whole(state, box)
    _share_ids(state, box)
    return state


def _share_ids(state: State, box: Box) -> None:
    """With the box's own strings, a server's many games are smaller, and quicker to compare."""

    def shared(cards: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([box.cards[card].id for card in cards])

    for piles in (state.hands, state.decks, state.discards):
        piles[:] = map(shared, piles)
    state.missions = shared(state.missions)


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
