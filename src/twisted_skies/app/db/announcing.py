"""How a process makes itself and its changes known to others on one PostgreSQL database."""

import secrets
from collections.abc import Sequence

from sqlalchemy import Connection, func, select

CHANNEL = "twisted_skies"
# The first half of this program's advisory lock keys. The second is a process's number.
LOCKS = 0x74736B79
THIS_SERVER = 1 + secrets.randbelow(2**31 - 1)
_NEWS_AT_A_TIME = 300  # A notification holds 8,000 bytes.


def notify(
    connection: Connection, news: Sequence[tuple[str, int]], sender: int = THIS_SERVER
) -> None:
    """Tables and their new revisions, or 0 for who is there. It is sent only on commit."""
    if connection.dialect.name == "postgresql":
        for start in range(0, len(news), _NEWS_AT_A_TIME):
            some = news[start : start + _NEWS_AT_A_TIME]
            payload = " ".join([str(sender), *(f"{code}:{revision}" for code, revision in some)])
            connection.execute(select(func.pg_notify(CHANNEL, payload)))
