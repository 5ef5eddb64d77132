"""Finding the tables that are open to strangers."""

import msgspec
from sqlalchemy import Engine, Select, select

from twisted_skies.table.model.timing import BY_POST
from twisted_skies.table.scenes.advert import Advert, Posting

from . import former_ids
from .schema import tables

MOST_SHOWN = 20
_MOST_READ = 200
_posting = msgspec.json.Decoder(Posting)


def standing(now: float) -> Select[bytes]:
    """Those by post last longest, so they can't crowd out the hosts who are waiting now."""
    until = tables.c.advert_until
    return select(tables.c.advert).where(until > now).order_by(until).limit(_MOST_READ)


def shown_to(engine: Engine, player: str, now: float) -> list[Advert]:
    """One for each host. Those to be played now come first, and then the fullest."""
    with engine.connect() as connection:
        postings = [*map(_posting.decode, connection.scalars(standing(now)))]
        ids = {player, *(former_ids.of(connection, player) if postings else ())}
    postings.sort(key=lambda p: (p.advert.clock in BY_POST, p.advert.free, p.advert.code))
    by_host: dict[str, Advert] = {}
    for each in postings:
        if ids.isdisjoint(each.hidden_from):
            by_host.setdefault(each.by, each.advert)
    return [*by_host.values()][:MOST_SHOWN]
