import pytest

from tests.support.effects import (
    AGAIN,
    CATALYST,
    DRAW,
    PILES,
    READY,
    SCOUT,
    assert_happened,
    carry_out,
    facts,
    roomy,
    with_card,
)
from tests.support.rulebook import Seat, attempting, seated
from twisted_skies.cards import effects as fx
from twisted_skies.cards.files import built_in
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
]


def bring_about(moment, card):
    you = Seat(
        crew=["bombardier", "pilot", "courtier"], exhausted=["deckhand"] * 3, hand=["skipper"]
    )
    rival = Seat(crew=["medic", "mechanic"], hand=["chaplain"], completed=["salvo"])
    setting = {**PILES, "cards": roomy(card)}
    if moment == "drop":
        you.hand.append(card)
        table = seated(you, rival, **setting)
        table.you.drops(card)
        return table
    with_card(card, you)
    if moment in ("mission", "failure", "combat_won", "combat_lost"):
        mission, die = (
            ("errand", 5) if moment == "mission" else ("brawl", 1 + 4 * (moment == "combat_won"))
        )
        return attempting(you, rival, mission=mission, dice=[die], **setting)
    if moment == "aid":
        table = seated(
            you, rival, attempter=1, phase="mission_attempt", missions=["rescue"], **setting
        )
        table.rival.attempts("rescue", call=True)
        table.you.aids(["bombardier"])
        table.rival.does("accept", seat=0)
    elif moment == "trade":
        table = seated(you, rival, phase="open_trading", **setting)
        table.you.offers(table.rival, ["skipper"], ("any",))
        table.rival.gives("chaplain")
    elif moment == "pirate_trade":
        table = seated(you, rival, phase="pirate_trading", **setting)
        table.you.pirates(["skipper"])
        table.rival.gives("chaplain")
        table.you.does("accept", seat=1)
    elif moment in ("interrupt", "discarded"):
        played = "leviathan-rising" if moment == "discarded" else "windfall"
        you.hand.append(played)
        table = seated(you, rival, attempter=int(moment == "interrupt"), dice=[2], **setting)
        table.you.interrupts(played)
        if moment == "discarded":
            table.you.picks(card)
    else:
        table = seated(you, rival, phase="ready" if moment == "turn" else "first_drop", **setting)
        if moment == "exhaust":
            table.you.does("use", card)
    return table


def after_trigger(table, card):
    start = next(
        n for n, e in enumerate(table.events) if isinstance(e, ev.Triggered) and e.card == card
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
        for who, why, moved in after_trigger(table, card)
        if why not in ("bounty", "completed") and f"{who} {why}" != aftermath
    ]
    assert_happened(found, expected)


@pytest.mark.parametrize(
    ("card", "you"),
    [
        ("second-coming", Seat(hand=["medic"] * 3 + ["skipper"])),
        ("pneumatic-post", Seat(hand=["medic"] * 3)),
        ("the-long-shot", Seat()),
        ("the-errant-teacup", Seat(crew=["medic"])),
    ],
)
def test_an_ability_whose_condition_is_unmet_does_nothing(card, you):
    assert seated(with_card(card, you), phase="ready", **PILES).told(ev.Triggered) == []


@pytest.mark.parametrize("card", ["powder-monkey", "page-of-cups"])
def test_a_faction_ability_needs_a_second_of_its_faction(card):
    table = seated(Seat(crew=["medic"], hand=[card, "skipper"]))
    table.you.drops(card)
    assert table.told(ev.Triggered) == []


def test_every_ability_of_the_set_is_tested_here():
    cards = (card for card in built_in().cards if card.type != "interrupt")
    able = {card.id for card in cards if any(isinstance(each, fx.Deed) for each in card.effects)}
    assert able == {row[0] for row in ABILITIES}
