from typing import get_args

from msgspec.structs import replace

from twisted_skies.cards.changes import Difference, Field, changes
from twisted_skies.cards.files import built_in
from twisted_skies.cards.io.findings import heading
from twisted_skies.cards.listing import Face


def test_every_field_of_a_face_is_compared_but_those_that_follow_from_others():
    left_out = set(Face.__struct_fields__) - set(get_args(Field))
    assert left_out == {"id", "origin", "special", "bounty", "bounty_deck", "requires"}


def test_a_difference_holds_its_values_and_is_worded_as_a_sheet_has_them():
    old = built_in("imperial")
    crew = next(card for card in old.cards if card.type == "crew")
    old = replace(old, cards=(replace(crew, keywords=(), tech_rating=0),))
    new = replace(old, cards=(replace(crew, keywords=("Pilot", "Doctor"), tech_rating=2),))
    found = changes(old, new).differences[crew.id]
    assert found == [
        Difference("keywords", None, ("Pilot", "Doctor")),
        Difference("tech_rating", 0, 2),
    ]
    assert [each.in_english() for each in found] == [
        {"column": "Keywords", "before": "", "after": "Pilot, Doctor"},
        {"column": "Tech rating", "before": "0", "after": "2"},
    ]


def test_each_field_is_called_what_its_column_is():
    for field in get_args(Field):
        assert Difference(field, None, None).in_english()["column"] == heading(field)
