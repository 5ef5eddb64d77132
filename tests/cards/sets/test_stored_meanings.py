import subprocess
import sys

import pytest

from twisted_skies.cards import files
from twisted_skies.modes.campaign import setup, voyages

ADVICE = "If the words or the grammar changed on purpose, run `make cards`."


@pytest.mark.parametrize("name", files.built_in_names())
def test_a_sets_words_read_as_its_stored_cards(name):
    assert files.read_built_in(name) == files.built_in(name), ADVICE


def test_the_voyages_words_read_as_their_stored_cards():
    read = {
        voyage.name: setup.OwnCards(voyage.cards, setup.read_own_cards(voyage))
        for voyage in voyages.campaign().values()
        if voyage.cards
    }
    assert read == setup.stored_cards(), ADVICE


def test_a_copy_of_a_voyage_with_other_words_is_read_anew():
    text = (voyages.BUILT_IN / "15-the-five-emperors.toml").read_text("utf-8")
    mine = voyages.read(text.replace("Pay 4 Coal.", "Pay 13 Coal.").encode())
    assert 13 in [card.coal for card in setup.cards_of(mine).cards if card.type == "mission"]


def test_built_in_cards_load_without_the_parser():
    program = """
import sys
from twisted_skies.cards import files
from twisted_skies.modes.campaign import setup, voyages
files.load_mixed(files.built_in_names())
for voyage in voyages.campaign().values():
    setup.cards_of(voyage)
sys.exit("lark" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
