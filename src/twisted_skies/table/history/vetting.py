"""A table that came from outside. Each function raises `ValueError` with the reason."""

import re

import msgspec
from msgspec.structs import replace

from twisted_skies.bots import BOTS
from twisted_skies.cards.decks import LONGEST_LIST
from twisted_skies.cards.io.bounds import Bounds, require
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.host.vetting import vet_game
from twisted_skies.table.model import log
from twisted_skies.table.model.intents import LONGEST_CHAT, LONGEST_NAME
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.record import Record
from twisted_skies.table.play.lobby import CODE_LENGTH, CODE_LETTERS
from twisted_skies.table.play.names import tidy

MOST_ENTRIES = 50_000
LARGEST_RECORD = 2_000_000
LARGEST_LOG = 10_000_000
_LARGEST_NUMBER = 1_000_000
_MOST_LEAVERS = 100
_A_RECORD = Bounds(_LARGEST_NUMBER, text=LONGEST_LIST, items=5000, parts=100_000)
_A_SCENARIO = Bounds(_LARGEST_NUMBER, text=2000, items=10, parts=100)
_A_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
_TEXTS = re.compile(rb'"(?:[^"\\]|\\.)*+"')
_A_LARGE_NUMBER = re.compile(rb"(?<![\d.])\d{7}")


def vet_record(record: Record, cards: CardSet) -> None:
    """It is as `travel.packed_up` leaves it."""
    size = len(msgspec.msgpack.encode(record))
    require(size <= LARGEST_RECORD, f"its record is larger than {LARGEST_RECORD // 1_000_000} MB")
    _A_RECORD.check(replace(record, displaced={}))
    _A_SCENARIO.check(record.scenario)
    require(_A_CODE.fullmatch(record.code), "its code is not a table's")
    require(record.game, "it has not been dealt")
    chairs, seats = record.chairs, range(len(record.chairs))
    for game in (record.game, *(each.game for each in record.checkpoints.values())):
        vet_game(game, cards, len(chairs))
    require(record.settings.seats == len(chairs), "it has the wrong number of chairs")
    require(len({chair.id for chair in chairs}) == len(chairs), "two chairs have one id")
    require(
        len(record.leavers) + len(record.removals) <= _MOST_LEAVERS, "too many people have left it"
    )
    named = [*record.answers, *record.early, *record.checkpoints, *record.memories]
    named += [each.seat for each in record.leavers]
    if record.scenario and record.scenario.ally:
        named.append(record.scenario.ally.seat)
    require(all(seat in seats for seat in named), "it names a seat that it does not have")
    for chair in (*chairs, *(each.chair for each in record.leavers)):
        # A name that another player had already was given a number.
        require(len(chair.name) <= 2 * LONGEST_NAME, "a player's name is too long")
        tidy(chair.name, "name", 2 * LONGEST_NAME)
        require({chair.bot or record.settings.bot, record.settings.bot} <= {*BOTS}, "no such bot")


def vet_log(entries: list[Entry], cards: CardSet, seats: int) -> None:
    require(len(entries) <= MOST_ENTRIES, f"its log has more than {MOST_ENTRIES:,} entries")
    # A log is too long for `Bounds` to be quick.
    told = msgspec.json.encode([each for each in entries if not isinstance(each, log.Laid)])
    require(len(told) <= LARGEST_LOG, f"its log is larger than {LARGEST_LOG // 1_000_000} MB")
    require(not _A_LARGE_NUMBER.search(_TEXTS.sub(b"", told)), "a number in its log is too large")
    undone, laid = 0, False
    for number, entry in enumerate(entries):
        if isinstance(entry, log.Rewound):
            require(0 <= entry.entries <= number, "a take-back goes outside its log")
            undone += number - entry.entries
        elif isinstance(entry, log.Said):
            require(len(entry.text + entry.name) <= 2 * LONGEST_CHAT, "a line of chat is too long")
        elif isinstance(entry, log.Laid):
            require(not laid, "it begins twice")
            vet_game(entry.game, cards, seats, begun=False)
            laid = True
    require(undone <= 10 * MOST_ENTRIES, "too much of it has been taken back")
