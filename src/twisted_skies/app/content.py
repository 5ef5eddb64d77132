"""Which campaign and which puzzles a server offers."""

from pathlib import Path
from typing import NamedTuple

from twisted_skies.modes.campaign import voyages
from twisted_skies.modes.puzzles import book


class Content(NamedTuple):
    campaign: Path = voyages.BUILT_IN
    puzzles: Path = book.BUILT_IN
