import pytest

from tests.support.effects import (
    AGAIN,
    CATALYST,
    DRAW,
    PILES,
    READY,
    SCOUT,
    assert_happened,
    bring_about,
    carry_out,
    facts,
    first_edition_cards,
    with_card,
)
from tests.support.rulebook import Seat, seated
from twisted_skies.cards import effects as fx
from twisted_skies.engine import events as ev

# A card, the moment at which its ability acts, and what then happens.
ABILITIES = [
    ("hma-perseverance", "failure", [DRAW] * 2),
    ("the-dividend", "mission", [DRAW]),
    ("hma-unanswerable", "combat_won", [DRAW]),
    ("the-perpetual-prototype", "turn", ["you salvage ship_tech"]),
    ("the-gilded-courtesy", "trade", [DRAW]),
    ("lady-bountiful", "aid", [DRAW] * 2),
    ("the-vigil", "mission", [READY] * 6),
    ("second-coming", "turn", ["you salvage crew"]),
    ("the-plausible-denial", "interrupt", [DRAW]),
    ("the-magpie", "pirate_trade", [DRAW]),
    ("the-long-shot", "turn", [DRAW]),
    ("the-errant-teacup", "turn", [SCOUT]),
    ("jonas-merriweather", "mission", [DRAW]),
    ("commodore-aldous-pike", "drop", ["you search Midshipman"]),
    ("lieutenant-prudence-gale", "drop", [SCOUT]),
    ("master-gunner-obadiah-roke", "drop", ["you salvage Weapon"]),
    ("surgeon-major-ida-blunt", "failure", ["you salvage crew"]),
    ("powder-monkey", "drop", [AGAIN]),
    ("professor-ignatius-flue", "drop", ["you search Gadget"]),
    ("mister-tock", "trade", ["you salvage tech"]),
    ("nurse-escapement", "exhaust", ["you salvage Automaton"]),
    ("pip-the-oiler", "drop", [AGAIN]),
    ("the-calculating-canary", "drop", [DRAW]),
    ("duchess-araminta-vole", "aid", [DRAW]),
    ("ambassador-lucian-quill", "trade", [DRAW]),
    ("madame-zephyrine", "mission", [CATALYST]),
    ("the-great-fandango", "combat_won", [DRAW]),
    ("sir-peregrine-ought", "aid", [READY] * 2),
    ("doctor-belladonna-sweet", "drop", ["rival exhaust crew"]),
    ("page-of-cups", "drop", [DRAW]),
    ("sister-ottoline-vane", "drop", [READY]),
    ("archlamplighter-mordecai", "mission", [READY] * 2),
    ("the-late-mrs-pennywhistle", "discarded", [DRAW] * 2),
    ("canon-erasmus-dust", "drop", ["you salvage crew"]),
    ("novice-wick", "discarded", ["you search Lantern Synod"]),
    ("the-star-eyed-pilot", "mission", [SCOUT]),
    ("captain-nobody", "drop", ["you steal manifest"]),
    ("miss-evangeline-cipher", "drop", ["you salvage interrupt"]),
    ("the-understudy", "interrupt", [READY]),
    ("inspector-grimsby-hush", "drop", ["rival loss manifest"]),
    ("doctor-anaesthesia-crow", "exhaust", ["rival exhaust crew"]),
    ("latchkey-lil", "pirate_trade", [DRAW]),
    ("dame-octavia-farflung", "drop", ["you search Relic"]),
    ("barnaby-ballast", "discarded", [DRAW]),
    ("the-emperor-in-brass", "drop", ["you salvage tech"]),
    ("the-emperor-in-brass", "turn", ["you loss manifest"]),
    ("the-emperor-ascendant", "mission", ["rival draw manifest"]),
    ("the-emperor-at-leisure", "drop", [DRAW] * 2),
    ("the-emperor-penitent", "drop", [*[READY] * 3, "you loss manifest"]),
    ("the-emperor-incognito", "drop", [CATALYST]),
    ("galvanic-blunderbuss", "combat_lost", ["you loss manifest"]),
    ("self-stirring-teapot", "mission", [READY]),
    ("prospectors-monocle", "mission", [DRAW]),
    ("sack-of-best-anthracite", "drop", [DRAW]),
    ("lightning-mast", "combat_won", [READY]),
    ("aether-screw", "mission", [DRAW]),
    ("pneumatic-post", "turn", [DRAW]),
    ("smugglers-hold", "discarded", [DRAW] * 2),
    ("the-hanging-garden", "turn", ["you salvage Sprout"]),
    ("the-compost-mentis", "failure", ["you salvage crew"]),
    ("the-compost-mentis", "combat_lost", [DRAW, "you salvage crew"]),
    ("head-gardener-marjorie-thorn", "drop", ["you search Sprout"]),
    ("eager-seedling", "drop", [AGAIN]),
    ("eager-seedling", "discarded", [DRAW] * 2),
    ("peashooter-second-class", "discarded", ["you salvage Seed"]),
    ("creeping-ivy", "drop", [AGAIN]),
    ("doctor-foxglove", "drop", ["you salvage crew"]),
    ("nurse-dockleaf", "discarded", [READY] * 3),
    ("the-reverend-yew", "mission", ["you salvage Sprout"]),
    ("brother-toadstool", "discarded", ["you search Overgrowth"]),
    ("envoy-honeysuckle", "drop", [DRAW]),
    ("the-wallflower", "mission", [DRAW]),
    ("the-topiary-man", "drop", ["you salvage tech"]),
    ("venus-ships-cook", "drop", ["rival loss manifest"]),
    ("will-o-the-wisp", "drop", [SCOUT]),
    ("professor-lichen", "turn", [AGAIN]),
    ("bark-waistcoat", "discarded", [DRAW]),
    ("exploding-conker", "combat_lost", ["you loss personal_tech"]),
    ("bramble-rigging", "discarded", ["you salvage Seed"]),
]


def after_trigger(table, card, moment):
    triggers = (moment, "party" if moment == "mission" else moment)
    start = next(
        n
        for n, e in enumerate(table.events)
        if isinstance(e, ev.Triggered) and e.card == card and e.when in triggers
    )
    return facts(table.events[start:])


@pytest.mark.parametrize(("card", "moment", "expected"), ABILITIES)
def test_an_ability(card, moment, expected):
    table = bring_about(moment, card)
    carry_out(table)
    # What the occasion itself goes on to do is no part of the ability.
    aftermath = {"discarded": "you loss", "interrupt": "rival draw"}.get(moment)
    found = [
        (who, why, moved)
        for who, why, moved in after_trigger(table, card, moment)
        if why not in ("bounty", "completed") and f"{who} {why}" != aftermath
    ]
    assert_happened(found, expected)


@pytest.mark.parametrize(
    ("card", "you"),
    [
        ("second-coming", Seat(hand=["medic"] * 3 + ["skipper"])),
        ("pneumatic-post", Seat(hand=["medic"] * 3)),
        ("the-long-shot", Seat()),
        ("professor-lichen", Seat()),
        ("the-hanging-garden", Seat(hand=["medic"] * 3)),
        ("the-errant-teacup", Seat(crew=["medic"])),
    ],
)
def test_an_ability_whose_condition_is_unmet_does_nothing(card, you):
    assert seated(with_card(card, you), phase="ready", **PILES).told(ev.Triggered) == []


@pytest.mark.parametrize("card", ["powder-monkey", "page-of-cups", "creeping-ivy"])
def test_a_faction_ability_needs_a_second_of_its_faction(card):
    table = seated(Seat(crew=["medic"], hand=[card, "skipper"]))
    table.you.drops(card)
    assert table.told(ev.Triggered) == []


def test_every_ability_of_the_first_edition_is_tested_here():
    cards = (card for card in first_edition_cards() if card.type != "interrupt")
    able = {card.id for card in cards if any(isinstance(each, fx.Deed) for each in card.effects)}
    assert able == {row[0] for row in ABILITIES}


def test_the_emperor_at_leisure_costs_a_turn():
    table = seated(Seat(hand=["the-emperor-at-leisure"]))
    table.you.drops("the-emperor-at-leisure")
    table.you.passes()
    assert table.told(ev.SkipOwed) == [ev.SkipOwed(0)]
