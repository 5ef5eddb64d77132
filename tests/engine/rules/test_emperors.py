import pytest
from msgspec.structs import replace

from tests.support.rulebook import (
    CARDS,
    EMPEROR,
    JONAS,
    REVOLVER,
    WILL,
    Seat,
    attempting,
    seated,
    with_cards,
)
from twisted_skies import Game
from twisted_skies.cards.wording.terms import WILL_TEXT
from twisted_skies.engine import events as ev

HEIR, ASSASSIN = "the-emperor-ascendant", "clockwork-assassin"


def crowned(you, *keywords):
    table = seated(you)
    table.you.drops(EMPEROR)
    for word in keywords:
        table.you.does("pick", value=word)
    if table.topic == "keywords":
        table.you.passes()
    return table


def assassinated(*dice, **position):
    table = seated(Seat(crew=[EMPEROR]), Seat(hand=[ASSASSIN]), dice=[2, *dice], **position)
    table.rival.interrupts(ASSASSIN)
    return table


def test_e1_five_emperors_each_supernatural():
    box = Game.new(2).look(0).box
    assert [box.crew[card].keywords for card in box.emperors] == [
        ("The Emperor", "Supernatural")
    ] * 5


def test_e2_up_to_three_more_keywords():
    table = crowned(Seat(hand=[EMPEROR]), "Thug", "Doctor", "Gunner")
    assert table.you.crew[EMPEROR]["keywords"][2:] == ["Thug", "Doctor", "Gunner"]
    with pytest.raises(AssertionError, match="No pick"):
        crowned(Seat(hand=[EMPEROR]), "Thug", "Doctor", "Gunner", "Priest")


def test_e2_as_captain_he_replaces_and_is_replaced():
    table = crowned(Seat(crew=["skipper"], hand=[EMPEROR, *["deckhand"] * 3, "skipper"]), "Captain")
    table.you.picks(*["deckhand"] * 3)
    assert table.you.aboard == [EMPEROR]
    table.skip_to("drop").you.drops("skipper")
    assert table.you.aboard == ["skipper"]


def test_e3_one_emperor_on_the_whole_table():
    assert seated(Seat(hand=[HEIR, "medic"]), Seat(crew=[EMPEROR])).you.options("drop") == ["medic"]


def test_e4_all_roll_and_the_highest_takes_one_from_the_deck_which_is_shuffled():
    table = assassinated(4, 4, 2, 5)
    assert len(table.rival.options("pick")) == 4
    table.rival.picks(HEIR)
    assert HEIR in table.rival.hand
    assert ev.Shuffled("manifest", with_discards=False) in table.events


def test_e4_nothing_happens_if_the_deck_holds_none():
    others = sorted(Game.new(2).look(0).box.emperors - {EMPEROR})
    table = assassinated(5, 2, manifest_discard=others)
    table.you.passes()
    assert table.you.hand == []


def test_e4_not_when_he_is_discarded_from_a_hand():
    table = seated(Seat(hand=[EMPEROR]), Seat(hand=[ASSASSIN]))
    table.rival.interrupts(ASSASSIN)
    table.you.picks(EMPEROR)
    assert table.told(ev.Rolled) == []


def test_e4_house_rule_straight_into_play():
    table = assassinated(2, 5, rules={"emperor_returns": True})
    table.rival.picks(HEIR)
    table.rival.passes()
    assert table.rival.aboard == [HEIR]


def test_e5_the_will_goes_to_the_emperor_at_the_end_of_every_turn():
    seats = Seat(hand=["medic"]), Seat(crew=[(JONAS, WILL)]), Seat(crew=[(EMPEROR, REVOLVER)])
    table = seated(*seats, phase="second_drop", dice=[3, 3])
    assert table.rival.crew[JONAS]["tech"] == [WILL]
    table.you.passes()
    assert table.third.crew[EMPEROR]["tech"] == [REVOLVER, WILL]


def test_e6_he_never_goes_over_the_side():
    table = seated(Seat("dinghy", crew=[EMPEROR, "medic"], hand=["pilot"]))
    table.you.drops("pilot")
    assert table.you.aboard == [EMPEROR, "pilot"]


def test_d5_if_none_may_go_the_drop_is_not_allowed():
    rafts = tuple(
        replace(card, crew_rating=1) if card.id == "dinghy" else card for card in CARDS.cards
    )
    table = seated(
        Seat("dinghy", crew=[EMPEROR], hand=["pilot"]), cards=replace(CARDS, cards=rafts)
    )
    assert table.you.options("drop") == []


@pytest.mark.parametrize(
    ("bearer", "dice", "taken"),
    [
        (JONAS, [2, 3], True),
        (JONAS, [3, 3], False),
        (JONAS, [4, 3], False),
        (EMPEROR, [2, 6], False),
        (EMPEROR, [1, 1], True),
    ],
)
def test_w1_roll_lower_before_ready_to_take_the_will(bearer, dice, taken):
    table = seated(Seat(exhausted=["medic"]), Seat(crew=[(bearer, WILL)]), phase="ready", dice=dice)
    assert (table.topic == "will") == taken
    if taken:
        assert table.you.ready == []
        table.you.picks("medic")
        assert table.you.crew["medic"]["tech"] == [WILL]


@pytest.mark.parametrize(("yours", "theirs"), [([(JONAS, WILL)], ["medic"]), ([], [(JONAS, WILL)])])
def test_w1_no_contest_if_you_hold_it_or_have_no_crew(yours, theirs):
    assert seated(Seat(crew=yours), Seat(crew=theirs), phase="ready").told(ev.Rolled) == []


def test_w2_any_other_one_claims_it_once_the_roll_is_settled():
    you, rival = Seat(crew=["medic", "pilot"]), Seat(crew=[(JONAS, WILL)], hand=[ASSASSIN])
    table = seated(you, rival, dice=[1])
    table.rival.interrupts(ASSASSIN)
    table.you.picks("medic", "medic")
    assert table.topic == "will"
    table.you.picks("pilot")
    assert table.you.crew["pilot"]["tech"] == [WILL]


def test_w3_the_emperor_with_the_will_raises_a_crew_without_using_the_drop():
    you = Seat(crew=[(EMPEROR, WILL)], hand=["medic"])
    table = seated(you, manifest_discard=["the-calculating-canary", "pilot", HEIR, "trinket"])
    table.you.does("resurrect", EMPEROR)
    assert table.you.options("pick") == ["pilot", "the-calculating-canary"]
    table.you.picks("the-calculating-canary")
    assert (table.you.ready, table.you.options("drop")) == (
        ["the-calculating-canary"],
        ["deckhand", "medic"],
    )


def test_w3_nobody_else_can():
    you = Seat(crew=[(JONAS, WILL), EMPEROR], hand=["medic"])
    assert seated(you, manifest_discard=["pilot"]).you.options("resurrect") == []


@pytest.mark.parametrize(("die", "hand", "discards"), [(6, [], []), (1, [WILL], [JONAS])])
def test_w4_it_is_never_lost_to_a_six_or_a_one(die, hand, discards):
    table = seated(Seat(crew=[(JONAS, WILL)]), Seat(hand=[ASSASSIN]), dice=[die])
    table.rival.interrupts(ASSASSIN)
    assert (table.you.hand, table.discards) == (hand, discards)


def test_w5_its_bearer_gives_up_other_tech_and_can_equip_no_more():
    table = seated(Seat(crew=[(JONAS, REVOLVER, "trinket")], hand=[WILL, "trinket"]))
    table.you.drops(WILL)
    assert table.discards == [REVOLVER, "trinket"]
    assert table.skip_to("drop").you.options("drop") == []


@pytest.mark.parametrize("bearer", [("the-calculating-canary",), (EMPEROR, REVOLVER)])
def test_w5_it_needs_no_slot_and_an_emperor_keeps_his_tech(bearer):
    table = seated(Seat(crew=[bearer], hand=[WILL]))
    table.you.drops(WILL)
    assert table.you.crew[bearer[0]]["tech"] == [*bearer[1:], WILL]


def test_w4_nothing_that_a_one_sets_off_can_discard_it():
    you = Seat(crew=[("latchkey-lil", WILL), ("medic", "galvanic-blunderbuss")])
    table = seated(you, Seat(hand=["clockwork-assassin"]), dice=[1])
    table.rival.interrupts("clockwork-assassin")
    table.you.picks("latchkey-lil", "latchkey-lil")
    assert (table.topic, table.you.options("pick")) == ("loss", [])
    table.you.passes()
    assert table.you.hand == [WILL]


def test_w4_nor_can_a_berth_that_a_six_burns_away():
    you = Seat("dinghy", crew=[("medic", WILL), "pilot", "skipper"], ship_tech=["extra-hammocks"])
    table = seated(you, Seat(hand=["becalmed-between-worlds"]), dice=[6])
    table.rival.interrupts("becalmed-between-worlds")
    table.you.picks("medic")
    assert (table.you.hand, table.discards) == ([WILL], ["extra-hammocks", "medic"])


def test_w4_nor_a_toll_or_a_failure_that_follows_from_a_one():
    text = "When your Mission Attempt fails: you may pay 1 Coal. If not, discard a Tech."
    you = Seat(crew=[("bombardier", WILL), "jinx"])
    cards = with_cards(("Crew", "Jinx", text))
    table = attempting(you, mission="brawl", party=["bombardier"], dice=[1], cards=cards)
    table.skip_to("drop")
    assert (table.told(ev.TollRefused), table.discards) == ([ev.TollRefused(0, 1)], [])


def test_w4_any_other_loss_can_take_it():
    table = seated(Seat(crew=[("medic", WILL)]), Seat(hand=["massacre"]), dice=[2])
    table.rival.interrupts("massacre")
    table.you.picks("medic")
    assert table.discards == ["medic", WILL]


def test_w4_a_one_that_did_not_cause_the_failure_does_not_protect_it():
    cards = with_cards(
        ("Crew", "Jinx", "When your Mission Attempt fails: discard a Personal Tech.")
    )
    rival = Seat(hand=["becalmed-between-worlds", "orders-countermanded"])
    table = attempting(
        Seat(crew=["bombardier", ("jinx", WILL)]),
        rival,
        party=["bombardier"],
        dice=[1],
        cards=cards,
    )
    table.rival.interrupts("becalmed-between-worlds")
    table.you.passes()
    table.rival.interrupts("orders-countermanded")
    assert table.discards == [WILL]


def test_w4_a_will_is_not_claimed_for_the_bearer_of_another():
    cards = with_cards(("Personal Tech", "Twin", WILL_TEXT))
    you = Seat(crew=[("bombardier", WILL), "pilot"])
    table = attempting(
        you,
        Seat(crew=[("medic", "twin")]),
        mission="brawl",
        party=["bombardier"],
        dice=[1],
        cards=cards,
    )
    assert table.you.options("pick") == ["pilot"]
