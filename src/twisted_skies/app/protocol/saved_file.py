"""What a player is told of saving everything to a file, and of opening one; and its limits."""

from msgspec import Struct

from twisted_skies.refusals import RefusalError

from .refusals import FileLimit, SavedFileTooLarge

MB = 1_000_000
LIMITS: dict[FileLimit, int] = {
    "file": 250 * MB,
    "unpacked": 1500 * MB,
    "part": 50 * MB,
    "parts": 60_000,
    "games": 5000,
    "game_bytes": 200 * MB,
    "pages": 200_000,
    "compared": 400 * MB,
    "log_games": 20_000,
    "log_bytes": 10 * MB,
}
"""docs/hosting.md lists these for people. `games` and the last two hold for the player as well."""
_IN_BYTES = ("file", "unpacked", "part", "game_bytes", "compared", "log_bytes")


def within(limit: FileLimit, amount: int) -> int:
    if amount > (most := LIMITS[limit]):
        raise RefusalError(SavedFileTooLarge(limit, most // MB if limit in _IN_BYTES else most))
    return amount


class Compared:
    """Counts what a merge reads and unpacks, since every table waits for its transaction."""

    def __init__(self) -> None:
        self._bytes = 0

    def __call__(self, data: bytes) -> bytes:
        self._bytes = within("compared", self._bytes + len(data))
        return data


class LeftOut(Struct):
    """How many things are not in a file, for each reason."""

    in_company: int = 0
    sealed: int = 0
    undealt: int = 0
    oldest: int = 0
    """Games for which the file had no room."""
    damaged: int = 0


class Added(Struct):
    games: int = 0
    games_beside: int = 0
    """Of those, the ones that were here too, but had not gone as far or had gone another way."""
    sets: int = 0
    decks: int = 0
    documents_beside: int = 0
    """Of those two, the ones that were here too, and had been changed here."""
    versions: int = 0
    """Of sets and decks that were here."""
    log_games: int = 0
    stars: int = 0
    puzzles: int = 0
