"""The shape of the built-in set."""

from collections import Counter

import pytest

from twisted_skies.cards.files import built_in
from twisted_skies.cards.model import CREW_KEYWORDS
from twisted_skies.cards.wording.write import rules_text
from twisted_skies.engine.model.box import box_of

BOX = box_of(built_in())


def test_at_least_130_different_cards_each_with_its_own_emblem_and_flavour():
    for field in ("name", "emblem", "flavour"):
        assert (
            len({getattr(card, field) for card in BOX.cards.values()} - {""})
            == len(BOX.cards)
            >= 130
        )


def test_every_keyword_is_on_three_crew_and_required_by_a_mission():
    printed = Counter(word for card in BOX.crew.values() for word in card.keywords)
    required = {word for card in BOX.missions.values() for word in card.requires}
    assert min(printed[word] for word in CREW_KEYWORDS) >= 3
    assert required == set(CREW_KEYWORDS)


def test_every_crew_has_an_effect_and_every_ship_a_different_one():
    assert all(card.effects for card in BOX.crew.values())
    assert len({card.effects for card in BOX.ships.values()} - {()}) == 16


@pytest.mark.parametrize("kind", ["personal_tech", "ship_tech"])
def test_tech_is_offensive_defensive_and_unique(kind):
    found = {(bool(t.offense), bool(t.defense)) for t in BOX.tech.values() if t.type == kind}
    assert found >= {(True, False), (False, True), (False, False)}


@pytest.mark.parametrize("requirement", ["coal", "combat", "faction", "tech"])
def test_every_special_requirement_appears(requirement):
    assert any(getattr(card, requirement) for card in BOX.missions.values())


def test_six_seats_cannot_all_fall_short():
    totals = sorted(ship.victory_total for ship in BOX.ships.values())[-6:]
    assert sum(m.victory_points * m.copies for m in BOX.missions.values()) > sum(totals) - 6


def test_the_will_has_the_largest_offence():
    *others, strongest = sorted(BOX.tech.values(), key=lambda tech: tech.offense)
    assert (strongest.id, strongest.copies) == ("will-of-the-people", 1)
    assert strongest.offense > others[-1].offense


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
    assert rules_text(BOX.cards[card]) == text
