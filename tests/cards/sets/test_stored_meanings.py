import subprocess
import sys

import pytest
from msgspec.structs import replace

from scripts import store_cards
from twisted_skies import languages
from twisted_skies.cards import files
from twisted_skies.cards.wording import names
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


def built_in_sets():
    voyages_own = (each.cards for each in setup.stored_cards().values())
    return [*map(files.built_in, files.built_in_names()), *voyages_own]


def test_the_names_for_translators_are_the_cards_own():
    assert store_cards.NAMES.read_text("utf-8") == store_cards.names_file(built_in_sets()), ADVICE
    for card in (card for cards in built_in_sets() for card in cards.cards):
        message = names.card_message(card)
        assert languages.find("en", message) == card.name
        assert (languages.find("en", f"{message}.flavour") or "") == card.flavour


def test_editions_that_share_an_id_must_share_its_words():
    first = files.built_in()
    second = replace(first, cards=(replace(first.cards[0], flavour="New."),))
    with pytest.raises(ValueError, match="other words"):
        store_cards.names_file([first, second])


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
