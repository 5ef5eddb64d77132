"""Slow answers to HTTP requests. They are worked out in a `ProcessPool`, so tables don't wait."""

import msgspec

from twisted_skies.cards import files
from twisted_skies.cards.io.findings import SetError
from twisted_skies.cards.model import CardSet
from twisted_skies.modes import debrief
from twisted_skies.server.protocol.messages import Review, Upload, catalogue_of
from twisted_skies.table.history import archive, review
from twisted_skies.table.history.archive import GameFile

from .workshop_jobs import first_problems


def story(stored: bytes) -> bytes:
    return msgspec.json.encode(review.story(msgspec.json.decode(stored, type=GameFile)))


def moments(stored: bytes, seat: int) -> bytes:
    return msgspec.json.encode(debrief.moments(msgspec.json.decode(stored, type=GameFile), seat))


def game_at(stored: bytes, turn: int) -> tuple[bytes, int]:
    return debrief.game_at(msgspec.json.decode(stored, type=GameFile), turn)


def review_stored(stored: bytes) -> bytes:
    return _review(msgspec.json.decode(stored, type=GameFile))


def review_uploaded(data: bytes) -> bytes:
    return _review(archive.read(data))


def _review(file: GameFile) -> bytes:
    frames, faults = review.frames(file), archive.faults(file)
    return msgspec.json.encode(Review(file.names, catalogue_of(file.cards), frames, faults))


def read_set(data: bytes, name: str) -> tuple[CardSet | None, Upload]:
    try:
        cards, warnings = files.read(data, name)
    except SetError as error:
        return None, Upload(None, name, 0, first_problems(error.problems), [])
    return cards, Upload(None, cards.name, sum(card.copies for card in cards.cards), [], warnings)
