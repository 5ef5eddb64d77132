"""A finished game as a file that stands alone, and the check of its dice against its seed."""

from collections.abc import Iterator

import msgspec
from msgspec import Raw, Struct

from twisted_skies.cards.model import CardSet
from twisted_skies.engine.formats.replay import Mismatch, Replay
from twisted_skies.engine.model.pieces import HouseRules
from twisted_skies.table.model import log
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.last_round import correct_the_ending
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.refusals import (
    BadGameFile,
    EventsDoNotFit,
    GameFileLacksSeats,
    GameFileLacksShip,
    GameFileTooLarge,
    NotOver,
    UnknownFormat,
)
from twisted_skies.table.table import Table, digest

FORMAT = 2
"""Format 1 differs only in its remarks, which `Remarked` reads."""
LARGEST_FILE = 50_000_000


class GameFile(Struct, kw_only=True):
    twisted_skies_game: int = FORMAT
    code: str
    names: list[str]
    ships: list[str]
    rules: HouseRules
    commitment: str
    seed: str
    cards: CardSet
    entries: list[Entry]
    saved_game: Raw = Raw(b"null")
    """Of a game given up after an error: where it stood, for `Game.loads`."""

    def __post_init__(self) -> None:
        correct_the_ending(self.entries)


class _Header(Struct):
    twisted_skies_game: int


def file_of(table: Table, entries: list[Entry]) -> GameFile:
    record = table.record
    if not table.ended or record.progress:
        raise Refused(NotOver())
    return GameFile(
        code=record.code,
        names=[chair.name for chair in record.chairs],
        ships=[seat.ship for seat in table.game.look(0).seats],
        rules=table.game.look(0).rules,
        commitment=digest(record.seed),
        seed=record.seed,
        cards=table.cards,
        entries=entries,
        saved_game=Raw(b"null" if table.game.over else table.game.dumps().encode()),
    )


def read(data: bytes) -> GameFile:
    if len(data) > LARGEST_FILE:
        raise Refused(GameFileTooLarge(LARGEST_FILE // 1_000_000))
    try:
        version = msgspec.json.decode(data, type=_Header).twisted_skies_game
        if not 1 <= version <= FORMAT:
            raise Refused(UnknownFormat("game_file", version, FORMAT))
        file = msgspec.json.decode(data, type=GameFile)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(BadGameFile(str(error))) from None
    fleet = {card.id for card in file.cards.cards if card.type == "ship"}
    if len(file.names) != len(file.ships) or len(file.ships) < 2:
        raise Refused(GameFileLacksSeats())
    if stray := set(file.ships) - fleet:
        raise Refused(GameFileLacksShip(min(stray)[:80]))
    return file


def played_through(file: GameFile) -> Iterator[tuple[Entry, Replay]]:
    """Each entry, with the table as it stood just after it."""
    wanted = {entry.entries for entry in file.entries if isinstance(entry, log.Rewound)}
    marks = {}
    try:
        replay = Replay(file.cards, file.ships, file.rules, file.seed)
        for number, entry in enumerate(file.entries):
            if number in wanted:
                marks[number] = replay.mark()
            if isinstance(entry, log.Rewound):
                replay.return_to(marks[entry.entries])
            elif isinstance(entry, log.Laid):
                replay.begin_at(entry.game)
            elif not isinstance(entry, log.Notice):
                replay.feed(entry)
            yield entry, replay
    except (LookupError, ValueError, AssertionError, ZeroDivisionError):
        raise Refused(EventsDoNotFit()) from None


def undone(entries: list[Entry]) -> set[int]:
    """The places in a log of all that was taken back."""
    return {
        number
        for end, entry in enumerate(entries)
        if isinstance(entry, log.Rewound)
        for number in range(entry.entries, end)
    }


def faults(file: GameFile) -> list[Mismatch]:
    """Every way in which the game's chance departs from its seed."""
    if digest(file.seed) != file.commitment:
        return [Mismatch("seed")]
    replay = None
    for _, replay in played_through(file):  # noqa: B007
        pass
    if replay is None or replay.winner is None:
        return [Mismatch("unfinished")]
    return replay.faults
