"""What is exchanged about a player's devices, and about signing one in."""

from typing import Annotated

from msgspec import Meta, Struct


class DeviceView(Struct):
    id: str
    agent: str
    """Its browser's User-Agent."""
    seen: float
    """0 if that is not known."""


class PlayerView(Struct):
    devices: list[DeviceView]
    """The one that asked comes first."""
    key_made: float | None


class SignInLink(Struct):
    link: str
    qr_code: str
    minutes: int


class SavedKey(Struct):
    key: str
    link: str


class SignIn(Struct, forbid_unknown_fields=True):
    key: Annotated[str, Meta(max_length=500)]


class LinkWanted(Struct, forbid_unknown_fields=True):
    table: Annotated[str, Meta(pattern=r"^[A-Z0-9]{0,16}$")] = ""
    """The code of a table for the link to lead to."""


class Holdings(Struct):
    name: str
    games: int
    log_entries: int
    sets: int
    decks: int
    clubs: int


class SignInPreview(Struct):
    """What a key would join: the player on this device, and the key's own."""

    signed_in: bool
    owners: bool
    """It is the key that the server gave to whoever started it."""
    here: Holdings
    there: Holdings
