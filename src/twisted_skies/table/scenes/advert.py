"""What the first page says of a table that is open to strangers. A watcher can see all of it."""

from typing import Literal

from msgspec import Struct

from twisted_skies.cards.files import built_in_names
from twisted_skies.table.model.record import Clock
from twisted_skies.table.play import adverts
from twisted_skies.table.table import Table


class Advert(Struct):
    code: str
    host: str
    seats: int
    free: int
    sets: list[str]
    """The built-in ones."""
    own_cards: bool
    clock: Clock
    variant: Literal["standard", "retribution"]


class Posting(Struct):
    """An advert as it is stored, with the players' ids that decide who is shown it."""

    advert: Advert
    by: str
    hidden_from: list[str]


def posting_of(table: Table) -> Posting | None:
    if (host := adverts.advertiser(table)) is None:
        return None
    settings = table.record.settings
    built_in = [key for key in settings.sets if key in built_in_names()]
    advert = Advert(
        table.code,
        host.name,
        settings.seats,
        adverts.free_seats(table),
        built_in,
        len(built_in) < len(settings.sets),
        settings.clock,
        settings.variant,
    )
    return Posting(advert, host.owner, [*map(table.owner_of, table.people), *table.record.barred])
