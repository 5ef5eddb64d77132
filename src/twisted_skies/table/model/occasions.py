"""The facts from which a scenario's title and brief are worded, in each reader's language."""

from typing import Literal

from msgspec import Struct

CardPlace = Literal["ship", "missions", "deck", "hand", "hand_with_stops"]


class _Occasion(Struct, frozen=True, tag_field="type"):
    pass


class BuiltInVoyage(_Occasion, frozen=True, tag="BuiltInVoyage"):
    words: str
    """The id of its messages."""


class TodaysVoyage(_Occasion, frozen=True, tag="TodaysVoyage"):
    counts: bool


class NumberedPuzzle(_Occasion, frozen=True, tag="NumberedPuzzle"):
    number: int


class PlayingOn(_Occasion, frozen=True, tag="PlayingOn"):
    round: int


class TryingACard(_Occasion, frozen=True, tag="TryingACard"):
    name: str
    place: CardPlace
    playable: bool


class LeagueGame(_Occasion, frozen=True, tag="LeagueGame"):
    """Its round and its table are counted from 1."""

    club: str
    round: int
    table: int


Occasion = BuiltInVoyage | TodaysVoyage | NumberedPuzzle | PlayingOn | TryingACard | LeagueGame
