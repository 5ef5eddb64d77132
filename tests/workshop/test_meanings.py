"""A kept card keeps its meaning, whatever a later reader would make of its words."""

import pytest

from twisted_skies.cards import effects as fx
from twisted_skies.cards.files import built_in, built_in_names
from twisted_skies.cards.io import card_text
from twisted_skies.workshop.documents import Edit, Row, Sheet, edited
from twisted_skies.workshop.meanings import following, of_cards

DRAWS, LATER = (fx.Draw(when="drop"),), (fx.Reverse(when="drop"),)
CREW = {"type": "Crew", "keywords": "Thug", "tech_rating": "1"}
WREN = Row({**CREW, "name": "Ada Wren", "text": "When Wren is Dropped, draw a Manifest card."}, "w")
ROOK = Row({**CREW, "name": "Rook", "text": "Your Aeronaut Crew get +1 Tech rating."}, "r")


@pytest.fixture
def kept():
    return following(None, Sheet(name="Mine", rows=[WREN, ROOK]))


@pytest.fixture
def later_reader(monkeypatch):
    """It takes any words to mean `LATER`. The list is of those that it is asked about."""
    asked = []
    monkeypatch.setattr(
        card_text, "read_text", lambda words, *_: asked.append(words) or ({}, [*LATER], [])
    )
    return asked


def saved(version, key, **cells):
    return following(version, edited(version.sheet, Edit(rows=[Row(cells, key)])))


def test_saving_one_card_reads_no_other(kept, later_reader):
    rook, wren = reversed(saved(kept, "r", text="New words.").cards.cards)
    assert (wren, rook.effects, later_reader) == (kept.cards.cards[0], LATER, ["New words."])


@pytest.mark.parametrize(
    "cells", [{"copies": "3"}, {"keywords": "Priest"}, {"flavour": "Ow."}, {"name": "Jo Wren"}]
)
def test_a_change_to_the_rest_of_a_card_leaves_its_meaning(kept, later_reader, cells):
    card = saved(kept, "w", **cells).cards.cards[0]
    assert card != kept.cards.cards[0] and (card.effects, later_reader) == (DRAWS, [])


@pytest.mark.parametrize(
    "cells", [{"text": "Else."}, {"plays_as": "Else."}, {"name": "Ada Finch"}, {"type": "Ship"}]
)
def test_a_change_to_its_words_has_them_read_again(kept, later_reader, cells):
    assert not saved(kept, "w", **cells).check.set_aside
    assert later_reader


def test_a_column_that_the_text_repeats_is_checked_against_it_again():
    gun = {"type": "Ship Tech", "name": "Gun", "text": "+2 to your Ship Combat Rolls."}
    kept = following(None, Sheet(name="Mine", rows=[Row({**gun, "offense": "2"}, "g")]))
    (mistake,) = saved(kept, "g", offense="3").check.mistakes["g"]
    assert mistake.text == "says 3, but the text says 2"


@pytest.mark.parametrize("spoilt", [{"tech_rating": ""}, {"copies": "0"}, {"id": "rook"}])
def test_a_meaning_outlasts_a_spell_as_a_draft(kept, later_reader, spoilt):
    draft = saved(saved(kept, "w", **spoilt), "r", copies="1")
    assert "w" not in draft.check.ids
    mended = saved(draft, "w", tech_rating="1", copies="", id="")
    assert (mended.cards, mended.check.set_aside) == (kept.cards, {})


def test_a_duplicate_means_the_same(kept, later_reader):
    cards = saved(kept, "twin", **WREN.cells | {"name": "Bo Wren"}).cards.cards
    assert [card.effects for card in cards[::2]] == [DRAWS, DRAWS]


def test_a_new_keyword_does_not_displace_its_look_alike_in_another_cards_text(kept):
    after = saved(kept, "new", **CREW | {"name": "Finch", "keywords": "Aeronaught"})
    assert (after.cards, [*after.check.mistakes]) == (kept.cards, ["new"])


@pytest.mark.parametrize("name", built_in_names())
def test_a_copy_of_a_built_in_set_has_its_meanings(name, later_reader):
    version = of_cards(built_in(name))
    assert (following(version, version.sheet).cards, later_reader) == (built_in(name), [])
