"""Slow answers to HTTP requests. They are worked out by `Workers`, so tables don't wait."""

import gzip
import io
import sys

import msgspec

from twisted_skies.app.protocol.messages import Upload, catalogue_of
from twisted_skies.cards import files
from twisted_skies.cards.io.findings import SetError, first_problems
from twisted_skies.cards.model import CardSet
from twisted_skies.languages import ENGLISH
from twisted_skies.modes import debrief
from twisted_skies.table.history import archive, review
from twisted_skies.table.history.archive import GameFile

EVERY_FRAME = range(sys.maxsize)


def story(stored: bytes) -> bytes:
    return msgspec.json.encode(review.story(msgspec.json.decode(stored, type=GameFile)))


def moments(stored: bytes, seat: int) -> bytes:
    return msgspec.json.encode(debrief.moments(msgspec.json.decode(stored, type=GameFile), seat))


def game_at(stored: bytes, turn: int) -> tuple[bytes, int]:
    return debrief.game_at(msgspec.json.decode(stored, type=GameFile), turn)


def review_stored(stored: bytes, wanted: range = EVERY_FRAME, language: str = ENGLISH) -> bytes:
    return _review(msgspec.json.decode(stored, type=GameFile), wanted, language)


def review_gzipped(packed: bytes, wanted: range, language: str) -> bytes:
    """A job's arguments are copied several times on their way, so this one is kept small."""
    return review_stored(gzip.decompress(packed), wanted, language)


def review_uploaded(data: bytes, wanted: range = EVERY_FRAME, language: str = ENGLISH) -> bytes:
    return _review(archive.read(data), wanted, language)


def _review(file: GameFile, wanted: range, language: str) -> bytes:
    """A `Review` in gzip. A long game's is 20 times its file, so it is never held whole."""
    known = {
        "names": file.names,
        "catalogue": catalogue_of(file.cards, language),
        "faults": archive.faults(file),
    }
    packed, steps = io.BytesIO(), 0
    with gzip.GzipFile(mode="wb", compresslevel=3, fileobj=packed) as answer:
        answer.write(msgspec.json.encode(known)[:-1] + b',"frames":[')
        for steps, frame in enumerate(review.steps(file), start=1):
            if steps - 1 in wanted:
                answer.write(b"," * (steps - 1 > wanted.start) + msgspec.json.encode(frame()))
        answer.write(b'],"steps":%d}' % steps)
    return packed.getvalue()


def read_set(data: bytes, name: str) -> tuple[CardSet | None, Upload]:
    try:
        cards, warnings = files.read(data, name)
    except SetError as error:
        return None, Upload(None, name, 0, first_problems(error.problems), [])
    return cards, Upload(None, cards.name, sum(card.copies for card in cards.cards), [], warnings)
