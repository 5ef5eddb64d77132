"""Each trigger fires by every route that its sentence covers, and at no other time."""

from typing import get_args

import pytest

from tests.support.effects import bring_about, carry_out
from tests.support.headings import TRIGGERS
from tests.support.rulebook import EMPEROR, REVOLVER, WILL, Seat, attempting, seated, with_cards
from twisted_skies.cards import effects as fx
from twisted_skies.engine import events as ev

# `bring_about` stages these. The others are in `test_composed_abilities.py`.
STAGED = get_args(fx.Trigger)[: get_args(fx.Trigger).index("use")]
DRAWING = "draw a Manifest card."


def fired(table, card="probe"):
    return sum(event.card == card for event in table.told(ev.Triggered))


def probe(kind, trigger):
    return with_cards((kind, "Probe", f"{trigger}: {DRAWING}"))


@pytest.mark.parametrize("trigger", STAGED)
@pytest.mark.parametrize("moment", [m for m in STAGED if m != "party"])
def test_a_trigger_fires_at_its_own_moment_and_at_no_other(trigger, moment):
    if moment == "exhaust" != trigger:
        trigger_text = f"{TRIGGERS[trigger]}: {DRAWING} {TRIGGERS[moment]}: Ready one of your Crew."
    else:
        trigger_text = f"{TRIGGERS[trigger]}: {DRAWING}"
    cards = with_cards(("Crew", "Probe", trigger_text))
    table = bring_about(moment, "probe", cards)
    carry_out(table)
    also = {
        "mission": ["party"],
        "combat_won": ["mission", "party"],
        "combat_lost": ["failure"],
        "failure": ["combat_lost"],
        "discarded": ["combat_lost", "interrupt"],
    }
    times = sum(e.when == trigger and e.card == "probe" for e in table.told(ev.Triggered))
    assert times == (trigger in (moment, *also.get(moment, ())))


def test_at_drop_fires_when_a_crew_is_raised_but_not_when_it_is_stolen():
    cards = probe("Crew", "At Drop")
    raised = seated(Seat(crew=[(EMPEROR, WILL)]), manifest_discard=["probe"], cards=cards)
    raised.you.does("resurrect", EMPEROR)
    stolen = seated(Seat(crew=["probe"]), Seat(hand=["a-better-offer"]), cards=cards)
    stolen.rival.interrupts("a-better-offer")
    assert (fired(raised), fired(stolen), stolen.rival.aboard) == (1, 0, ["probe"])


@pytest.mark.parametrize(
    ("card", "die", "times"),
    [
        ("clockwork-assassin", 2, 1),
        ("clockwork-assassin", 6, 1),
        ("urgent-letter-from-mother", 2, 0),
        ("light-fingers", 2, 0),
    ],
)
def test_discarded_fires_with_its_bearer_or_on_a_six_but_not_on_leaving_for_a_hand(
    card, die, times
):
    cards = probe("Personal Tech", "When discarded from the table")
    table = attempting(
        Seat(crew=[("bombardier", "probe")]), Seat(hand=[card]), dice=[die], cards=cards
    )
    table.rival.interrupts(card)
    assert (fired(table), table.you.crew.get("bombardier", {}).get("tech", [])) == (times, [])


@pytest.mark.parametrize(("zone", "times"), [("ship_tech", 1), ("hand", 0)])
def test_discarded_fires_for_coal_from_the_table_but_not_from_the_hand(zone, times):
    you = Seat(crew=[("bombardier", REVOLVER)], **{zone: ["probe"]})
    table = attempting(
        you, mission="haul", cards=probe("Ship Tech", "When discarded from the table")
    )
    table.you.does("pay", "probe")
    assert fired(table) == times


def test_k2_with_no_crew_the_roll_is_lost_and_sets_off_what_a_loss_does():
    cards = probe("Ship Tech", "When you lose a Combat Roll")
    table = seated(Seat(ship_tech=["probe"]), Seat(hand=["clockwork-assassin"]), cards=cards)
    table.rival.interrupts("clockwork-assassin")
    assert fired(table) == 1


def test_k7_a_tech_that_overheats_still_answers_to_the_roll_that_it_won():
    you = Seat(exhausted=["medic"], ship_tech=["lightning-mast"])
    table = seated(you, Seat(hand=["becalmed-between-worlds"]), dice=[6])
    table.rival.interrupts("becalmed-between-worlds")
    assert (table.you.ready, table.discards) == (["medic"], ["lightning-mast"])


@pytest.mark.parametrize("trigger", ["When you win a Combat Roll", "When you lose a Combat Roll"])
def test_a_tie_is_neither_won_nor_lost(trigger):
    you, rival = Seat(ship_tech=["probe"]), Seat(hand=["boarding-action"])
    table = seated(you, rival, dice=[3, 3], cards=probe("Ship Tech", trigger))
    table.rival.interrupts("boarding-action")
    assert (len(table.told(ev.CombatSettled)), fired(table)) == (1, 0)


@pytest.mark.parametrize(("crew", "times"), [(["probe", "medic"], 1), (["medic"], 0)])
def test_party_fires_for_a_helpers_crew_only_if_it_went(crew, times):
    cards = probe("Crew", "When this Crew is in a party that succeeds")
    seats = Seat(crew=["bombardier"]), Seat(crew=["probe", "medic"])
    table = seated(*seats, phase="mission_attempt", missions=["rescue"], cards=cards)
    table.you.attempts("rescue", call=True)
    table.rival.aids(crew)
    table.you.does("accept", seat=1)
    assert fired(table) == times


def test_only_the_first_trade_of_a_turn_counts_and_it_counts_for_both_sides():
    cards = probe("Ship Tech", "After your first Open trade in a turn")
    seats = Seat(hand=["medic"] * 2), Seat(ship_tech=["probe"], hand=["skipper"] * 2)
    table = seated(*seats, phase="open_trading", cards=cards)
    for _ in range(2):
        table.you.offers(table.rival, ["medic"], ("any",))
        table.rival.gives("skipper")
    assert (len(table.told(ev.Traded)), fired(table)) == (2, 1)


def test_an_interrupt_that_must_be_played_is_not_played_from_hand():
    cards = probe("Ship Tech", "When you play an Interrupt from hand")
    table = seated(
        Seat(ship_tech=["probe"]),
        phase="draw_catalyst",
        catalyst_deck=["drifting-cargo"],
        cards=cards,
    )
    assert (len(table.you.hand), fired(table)) == (2, 0)
