import pytest

from tests.support.effects import (
    AGAIN,
    CATALYST,
    DRAW,
    PILES,
    SCOUT,
    assert_happened,
    carry_out,
    facts,
    first_edition_cards,
)
from tests.support.rulebook import ARMOR, Seat, attempting, seated
from twisted_skies.engine import events as ev

LOSS, FAILED, DONE = "you loss crew", [], ["you completed mission"]
# An Interrupt played by the rival on your attempt, the dice, and what then happens.
KEPT = [
    ("ape-men-in-battle-armor", [5], [LOSS, "you loss manifest", "you loss manifest"]),
    ("ape-men-in-battle-armor", [6], ["you overheat personal_tech", *DONE]),
    ("sky-pirates", [5], ["you loss ship_tech"]),
    ("sky-pirates", [6], ["you overheat ship_tech"]),
    ("clockwork-assassin", [6], ["you overheat personal_tech", LOSS]),
    ("leviathan-rising", [5], [LOSS]),
    ("customs-inspection", [], [LOSS]),
    ("court-martial", [], [LOSS]),
    ("orders-countermanded", [], FAILED),
    ("pistols-at-dawn", [4, 3], [LOSS]),
    ("pistols-at-dawn", [3, 4], ["rival loss crew", *DONE]),
    ("boarding-action", [4, 3], ["rival steal crew", "rival draw manifest", *DONE]),
    ("light-fingers", [], ["rival steal personal_tech", *DONE]),
    ("a-better-offer", [], ["you coal personal_tech", "you coal ship_tech", *DONE]),
    ("urgent-letter-from-mother", [], ["you recall crew"]),
    ("tea-is-served", [], ["rival ready crew", "rival draw manifest", *DONE]),
    ("strangling-vines", [4], FAILED),
    ("strangling-vines", [5], DONE),
    ("hay-fever", [], ["rival draw manifest", *DONE]),
    ("hard-pruning", [], [LOSS, DRAW]),
]
# An Interrupt that you draw and must play.
DRAWN = [
    ("gremlins-in-the-rigging", [3], ["you loss personal_tech"]),
    ("gremlins-in-the-rigging", [4], [DRAW]),
    ("aether-squall", [3], ["you exhaust crew"] * 2),
    ("aether-squall", [4], []),
    ("the-imperial-revenue", [], ["rival loss manifest"] * 2),
    ("time-runs-widdershins", [], [CATALYST]),
    ("drifting-cargo", [], [DRAW] * 2),
    ("the-emperors-birthday", [], [DRAW, "rival draw manifest"]),
    ("rag-and-bone-balloon", [], ["you salvage tech"]),
    ("dispatches-from-the-frontier", [], [SCOUT, DRAW]),
    ("double-rum-ration", [], ["you exhaust crew", AGAIN]),
    ("sudden-spring", [], ["you salvage crew", "rival salvage crew"]),
    ("early-frost", [3], ["you loss tech"]),
    ("early-frost", [4], [DRAW]),
]
# A card that changes a Mission's roll of 5, the dice, and the total that results.
TAMPERING = [
    ("stiff-upper-lip", [2], 5),
    ("spanner-in-the-works", [5], 3),
    ("deja-vu", [2, 4], 4),
    ("four-leaf-clover", [2], 4),
]


def struck_by(card, dice, ship_tech=("bunting",)):
    you = Seat(crew=[("bombardier", "trinket")], ship_tech=list(ship_tech), hand=["medic"] * 3)
    table = attempting(you, Seat(exhausted=["pilot"], hand=[card]), dice=dice)
    table.events.clear()
    table.rival.interrupts(card)
    carry_out(table)
    return table


@pytest.mark.parametrize(("card", "dice", "expected"), KEPT)
def test_a_kept_interrupt(card, dice, expected):
    table = struck_by(card, dice)
    assert_happened(facts(table.events), expected)


def drawing(card, dice=()):
    you = Seat(crew=[("bombardier", "trinket"), "pilot", "courtier"], hand=["skipper"])
    rival = Seat(hand=["chaplain"] * 2, completed=["salvo"])
    table = seated(
        you, rival, phase="draw_catalyst", catalyst_deck=[card, "daydream"], dice=dice, **PILES
    )
    carry_out(table)
    return table


@pytest.mark.parametrize(("card", "dice", "expected"), DRAWN)
def test_a_must_play_interrupt(card, dice, expected):
    table = drawing(card, dice)
    played = next(n for n, event in enumerate(table.events) if isinstance(event, ev.Moved))
    assert_happened(facts(table.events[played:]), expected)


@pytest.mark.parametrize(("card", "dice", "total"), TAMPERING)
def test_a_card_that_changes_a_roll(card, dice, total):
    table = attempting(Seat(crew=["bombardier"]), Seat(hand=[card]), mission="brawl", dice=dice)
    table.rival.interrupts(card)
    assert table.last_roll.total == total


def test_an_unpaid_better_offer_takes_the_crew_with_its_tech():
    assert struck_by("a-better-offer", [], ship_tech=()).rival.crew["bombardier"]["tech"] == [
        "trinket"
    ]


@pytest.mark.parametrize(("card", "reward"), [("sky-pirates", []), ("leviathan-rising", [DRAW])])
def test_an_armed_ship_can_beat_it_off(card, reward):
    table = struck_by(card, [5], ["broadside-battery"])
    assert_happened(facts(table.events), [*reward, *DONE])


def test_a_paid_customs_inspection_lets_the_mission_go_on():
    assert struck_by(
        "customs-inspection", [], ["aether-screw", "lightning-mast"]
    ).you.completed == ["errand"]


@pytest.mark.parametrize(
    ("card", "dice", "skipped"),
    [
        ("becalmed-between-worlds", [5], True),
        ("becalmed-between-worlds", [6], False),
        ("court-martial", [], True),
    ],
)
def test_a_card_that_costs_a_turn(card, dice, skipped):
    table = struck_by(card, dice)
    table.pass_until(lambda: len(table.told(ev.TurnBegan)) >= 2)
    assert table.told(ev.TurnSkipped) == [ev.TurnSkipped(0)] * skipped


def test_hay_fever_exhausts_two_outside_an_attempt():
    table = seated(Seat(crew=["medic", "pilot", "skipper"]), Seat(hand=["hay-fever"]))
    table.rival.interrupts("hay-fever")
    table.rival.picks("medic", "skipper")
    assert table.you.ready == ["pilot"]


def test_four_leaf_clover_draws_for_its_player():
    you, rival = Seat(crew=["bombardier"], hand=["medic"]), Seat(hand=["four-leaf-clover"])
    table = attempting(you, rival, mission="brawl", dice=[3])
    table.rival.interrupts("four-leaf-clover")
    assert table.rival.hand == ["deckhand"]


def test_paying_for_hard_pruning_keeps_the_crew():
    table = struck_by("hard-pruning", [], [ARMOR])
    assert (table.you.aboard, table.discards) == (["bombardier"], [ARMOR, "trinket"])


def test_strongly_worded_objection():
    you = Seat(crew=["bombardier"], hand=["strongly-worded-objection"])
    table = attempting(you, Seat(hand=["orders-countermanded"]))
    table.rival.interrupts("orders-countermanded")
    table.you.interrupts("strongly-worded-objection")
    assert table.you.completed == ["errand"]


def test_time_runs_widdershins_reverses_the_order():
    table = seated(
        Seat(),
        Seat(),
        Seat(),
        phase="draw_catalyst",
        catalyst_deck=["time-runs-widdershins", "daydream"],
    )
    assert table.position["attempter"] == 2


def test_the_rag_and_bone_balloon_reshuffles_the_discards():
    assert drawing("rag-and-bone-balloon").discards == []


def test_every_interrupt_of_the_first_edition_is_tested_here():
    alone = {"becalmed-between-worlds", "strongly-worded-objection"}
    tested = {row[0] for row in KEPT + DRAWN + TAMPERING} | alone
    assert {card.id for card in first_edition_cards() if card.type == "interrupt"} == tested
