"""Reading a stored record, in whichever format it was written."""

from typing import Any

import msgspec
from msgspec import Struct

from twisted_skies.refusals import RefusalError

from .record import FORMAT, Preferences, Record
from .refusals import UnknownFormat

_ALERT_TITLES = {
    "A bot is standing in for you": "stood_in",
    "Someone is asking for a seat": "seat_requested",
    "It is your move": "your_move",
    "Another device is asking for your seat": "your_seat_requested",
    "The table wants your vote": "vote",
    "A bot is about to take your seat": "seat_at_stake",
}


class _Header(Struct):
    format: int


def read_record(stored: bytes) -> Record:
    """Format 1 is JSON, and the later ones are MessagePack."""
    codec = msgspec.json if stored.startswith(b"{") else msgspec.msgpack
    version = codec.decode(stored, type=_Header).format
    if not 1 <= version <= FORMAT:
        raise RefusalError(UnknownFormat("table", version, FORMAT))
    if version < FORMAT:
        stored = codec.encode(_upgraded(codec.decode(stored)))
    record: Record = codec.decode(stored, type=Record)
    for chair in record.chairs:
        if chair.alerted_at:
            chair.alerted = _reason_of(chair.alerted)
            chair.alerted_at = {_reason_of(each): at for each, at in chair.alerted_at.items()}
    return record


def _reason_of(alert: str) -> str:
    """Records up to format 3 may hold an alert's English title in place of its reason."""
    return "won" if alert.endswith(" won the game") else _ALERT_TITLES.get(alert, alert)


def _upgraded(record: dict[str, Any]) -> dict[str, Any]:
    """Reads formats 1 and 2."""
    chairs = record.get("chairs", [])
    if not all(chair.get("id") for chair in chairs):  # Format 1's chairs have no ids.
        for number, chair in enumerate(chairs, start=1):
            chair["id"] = -number
    for chair in (*chairs, *(leaver["chair"] for leaver in record.get("leavers", []))):
        _choose_when_to_ask(chair.get("preferences", {}))
    return record | {"format": FORMAT}


def _choose_when_to_ask(preferences: dict[str, Any]) -> None:
    """Formats 1 and 2 can leave `asks` unset. A player who had chosen their stops keeps them."""
    usual = Preferences().stops
    if preferences.get("asks") is None:
        preferences["asks"] = "cards" if set(preferences.get("stops", usual)) == usual else "listed"
