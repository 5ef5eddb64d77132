import pytest

from tests.support.invariants import every_card_is_in_one_place
from twisted_skies import Game
from twisted_skies.cards.files import built_in
from twisted_skies.engine.host import corrections, hosting

CANARY = "the-calculating-canary"  # It looks at three cards, keeps one and discards the rest.


@pytest.fixture
def before_and_looking():
    seats = [{"ship": "the-vigil", "hand": [CANARY]}, {"ship": "the-magpie"}]
    before = Game.from_position(
        {"phase": "first_drop", "seats": seats}, cards=built_in("imperial-2")
    )
    drop = next(each for each in before.legal_actions() if each.card == CANARY)
    return before, hosting.after(before, [drop])


def test_going_back_into_a_look_at_the_deck_keeps_those_cards_on_top(before_and_looking):
    _, looking = before_and_looking
    first, second, third = looking.legal_actions()
    again = corrections.rewound(looking, hosting.after(looking, [first]))
    assert again.legal_actions() == [first, second, third]
    assert again.position()["manifest_deck"] != looking.position()["manifest_deck"]
    again.apply(second)
    assert again.look(0).hand == (second.card,)
    every_card_is_in_one_place(again.position(), again.look(0).box)


def test_going_back_to_before_a_look_shuffles_what_was_seen(before_and_looking):
    before, looking = before_and_looking
    again = corrections.rewound(before, looking)
    assert again.position()["manifest_deck"][:3] != before.position()["manifest_deck"][:3]
