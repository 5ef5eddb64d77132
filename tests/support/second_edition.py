"""Positions with the second edition's cards, and the plain ones beside them."""

from functools import partial
from pathlib import Path

from twisted_skies.cards.files import SECOND_EDITION, load_mixed

from . import rulebook

CARDS = load_mixed([*SECOND_EDITION, Path(__file__).with_name("props.toml")])

seated = partial(rulebook.seated, cards=CARDS)
attempting = partial(rulebook.attempting, cards=CARDS)
