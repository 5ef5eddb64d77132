"""The shape of both editions of the Imperial set."""

from collections import Counter

import pytest

from twisted_skies.cards.files import built_in
from twisted_skies.cards.model import CREW_KEYWORDS
from twisted_skies.cards.wording.write import rules_text
from twisted_skies.engine.model.box import box_of


@pytest.fixture(params=["imperial", "imperial-2"])
def box(request):
    return box_of(built_in(request.param))


def test_at_least_130_different_cards_each_with_its_own_emblem_and_flavour(box):
    for field in ("name", "emblem", "flavour"):
        assert (
            len({getattr(card, field) for card in box.cards.values()} - {""})
            == len(box.cards)
            >= 130
        )


def test_every_keyword_is_on_three_crew_and_required_by_a_mission(box):
    printed = Counter(word for card in box.crew.values() for word in card.keywords)
    required = {word for card in box.missions.values() for word in card.requires}
    assert min(printed[word] for word in CREW_KEYWORDS) >= 3
    assert required == set(CREW_KEYWORDS)


def test_every_crew_has_an_effect_and_every_ship_a_different_one(box):
    assert all(card.effects for card in box.crew.values())
    assert len({card.effects for card in box.ships.values()} - {()}) == 16


@pytest.mark.parametrize("kind", ["personal_tech", "ship_tech"])
def test_tech_is_offensive_defensive_and_unique(box, kind):
    found = {(bool(t.offense), bool(t.defense)) for t in box.tech.values() if t.type == kind}
    assert found >= {(True, False), (False, True), (False, False)}


@pytest.mark.parametrize("requirement", ["coal", "combat", "faction", "tech"])
def test_every_special_requirement_appears(box, requirement):
    assert any(getattr(card, requirement) for card in box.missions.values())


def test_six_seats_cannot_all_fall_short(box):
    totals = sorted(ship.victory_total for ship in box.ships.values())[-6:]
    assert sum(m.victory_points * m.copies for m in box.missions.values()) > sum(totals) - 6


def test_the_will_has_the_largest_offence(box):
    *others, strongest = sorted(box.tech.values(), key=lambda tech: tech.offense)
    assert (strongest.id, strongest.copies) == ("will-of-the-people", 1)
    assert strongest.offense > others[-1].offense


def test_the_decks_have_the_rulebooks_sizes(box):
    assert (len(box.ships), *box.sizes) == (16, 80, 64)
    assert [box.cards[each].copies for each in box.emperors] == [1] * 5


@pytest.mark.parametrize("card", ["heavy-revolver", "heavy-armor", "ape-men-in-battle-armor"])
def test_the_rulebooks_own_cards_are_the_same_in_both_editions(card):
    assert box_of(built_in("imperial")).cards[card] == box_of(built_in("imperial-2")).cards[card]


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("sister-ottoline-vane", "At Drop: Ready one of your Crew."),
        ("heavy-armor", "−3 to the opposing number in your Ship Combat Rolls."),
        ("pocket-oracle", "Its bearer gains the keyword Navigator."),
        ("page-of-cups", "At Drop: if you have 2 or more Velvet Court Crew, draw a Manifest card."),
        ("chart-the-lesser-doldrums", "Pay 5 Coal. Bounty: 2 Manifest cards."),
        (
            "ape-men-in-battle-armor",
            "The Attempter makes a Personal Combat Roll of 6. "
            "On a failure, they discard a Crew and discard 2 cards from hand.",
        ),
    ],
)
def test_rules_text(card, text):
    assert rules_text(box_of(built_in("imperial")).cards[card]) == text
