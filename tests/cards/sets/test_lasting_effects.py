import pytest
from msgspec.structs import replace

from tests.support.effects import (
    BOX,
    first_edition_cards,
    roomy,
    with_card,
)
from tests.support.rulebook import REVOLVER, Seat, seated
from twisted_skies.cards import effects as fx

# A card in play, and what it adds to the Ship, to its bearer ("it"), and to other Crew.
LASTING = {
    "hma-unanswerable": {"ship offense": 2},
    "hma-due-process": {"ship victory_points": 1},
    "old-clinker": {"coal": 2, "every tech_rating": 1},
    "the-assembly-line": {"mechanic keywords": ["Automaton"]},
    "the-grand-tour": {"courtier keywords": ["Diplomat"]},
    "admiral-hester-thrupp": {"ship offense": 1},
    "sergeant-bulwark": {"it offense": 1, "pilot offense": 1},
    "forewoman-agnes-rivet": {"ship tech_rating": 1, "ship free_slots": 1},
    "stoker-unit-nine": {"coal": 1},
    "brother-cudgel": {"it offense": 1},
    "the-emperor-ascendant": {"every offense": 1},
    "heavy-revolver": {"it offense": 3},
    "will-of-the-people": {"it offense": 5},
    "regulation-sabre": {"it offense": 2},
    "galvanic-blunderbuss": {"it offense": 4},
    "duelling-umbrella": {"it offense": 1, "it defense": 1},
    "boilerplate-corset": {"it defense": 3},
    "reinforced-greatcoat": {"it defense": 2},
    "pocket-oracle": {"it keywords": ["Navigator"]},
    "patent-field-surgery": {"it keywords": ["Doctor"]},
    "forged-commission": {"it keywords": ["Officer"]},
    "clockwork-arm": {"it offense": 1, "it keywords": ["Automaton"]},
    "universal-spanner": {"it keywords": ["Engineer"]},
    "phrasebook-of-all-worlds": {"it keywords": ["Diplomat"]},
    "saint-elmos-knuckle": {"it defense": 1, "it keywords": ["Priest"]},
    "bottled-poltergeist": {"it keywords": ["Supernatural"]},
    "heavy-armor": {"ship defense": 3},
    "broadside-battery": {"ship offense": 3},
    "harpoon-winch": {"ship offense": 2},
    "lightning-mast": {"ship offense": 2},
    "smoke-funnels": {"ship defense": 2},
    "extra-hammocks": {"ship crew_rating": 1, "ship free_berths": 1},
    "brass-observatory": {"pilot keywords": ["Scholar"]},
    "officers-mess": {"deckhand keywords": ["Officer"]},
    "smugglers-hold": {"ship defense": 1},
    "the-great-dandelion": {"sprig keywords": ["Navigator"]},
    "the-prize-marrow": {"ship offense": 1, "ship victory_points": 1},
    "old-admiral-oak": {"it offense": 1},
    "sunflower-helmsman": {"sprig tech_rating": 1},
    "beaver-of-works": {"coal": 1},
    "grafter-wilhelmina-splice": {"sprig keywords": ["Automaton"]},
    "queen-of-the-hive": {"sprig offense": 1},
    "blackthorn-cudgel": {"it offense": 2},
    "bark-waistcoat": {"it defense": 2},
    "magic-bean": {"it keywords": ["Sprout"]},
    "brass-watering-can": {"it keywords": ["Botanist"]},
    "exploding-conker": {"it offense": 3},
    "bramble-rigging": {"ship defense": 2},
    "potting-shed": {"ship crew_rating": 1, "ship free_berths": 1},
    "sycamore-rotor": {"ship offense": 2},
}


def figures(card, cards):
    you = Seat(
        crew=["bombardier", "pilot", "courtier", "mechanic", "deckhand", "sprig"],
        completed=["audit", "reforest-the-moon"],
    )
    table = seated(with_card(card, you), Seat(hand=["windfall"]), cards=cards)
    seat = table.game.view(0)["seats"][0]
    del seat["short"]  # It follows from the points.
    found = {f"ship {key}": value for key, value in seat.items() if isinstance(value, int)}
    for place, member in enumerate(seat["crew"]):
        name = member["card"] if place else "it"
        found |= {
            f"{name} {key}": member[key]
            for key in ("offense", "defense", "tech_rating", "keywords")
        }
    return {**found, "coal": table.game.look(0).coal_value(REVOLVER)}


@pytest.mark.parametrize("card", LASTING)
def test_a_lasting_effect(card):
    def blanked(each):
        numbers = {"offense": 0, "defense": 0} if each.id in BOX.tech else {}
        return replace(each, effects=(), **numbers) if each.id == card else each

    cards = roomy(card)
    real, blank = (
        figures(card, cards),
        figures(card, replace(cards, cards=tuple(map(blanked, cards.cards)))),
    )
    gained = {
        key: value[len(blank[key]) :] if isinstance(value, list) else value - blank[key]
        for key, value in real.items()
        if value != blank[key]
    }
    expected = {}
    for key, value in LASTING[card].items():
        whose, _, what = key.partition(" ")
        everyone = [
            each for each in real if each.endswith(f" {what}") and not each.startswith("ship")
        ]
        expected |= dict.fromkeys(everyone if whose == "every" else [key], value)
    assert gained == expected


def test_every_lasting_effect_of_the_first_edition_is_tested_here():
    def lasts(card):
        arms = getattr(card, "offense", 0) + getattr(card, "defense", 0)
        return arms or any(isinstance(effect, fx.Passive) for effect in card.effects)

    assert {card.id for card in first_edition_cards() if lasts(card)} == set(LASTING)
