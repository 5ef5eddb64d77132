"""Which campaign, puzzles and daily voyages are offered."""

from pathlib import Path
from typing import NamedTuple

from twisted_skies.modes.campaign import voyages
from twisted_skies.modes.puzzles import book


class Content(NamedTuple):
    campaign: Path = voyages.BUILT_IN
    puzzles: Path = book.BUILT_IN
    daily_key: bytes = b""
    """What each date's deal follows from. With none, the database keeps a secret one."""
