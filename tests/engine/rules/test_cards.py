from collections import Counter

import pytest

from tests.support.rulebook import (
    APE_MEN,
    ARMOR,
    JONAS,
    REVOLVER,
    Seat,
    attempting,
    seated,
    with_cards,
)
from twisted_skies.cards.files import built_in
from twisted_skies.cards.model import CREW_KEYWORDS


def test_c1_the_box_holds_16_ships_80_manifest_and_64_catalyst_cards():
    counted = Counter()
    for card in built_in("imperial").cards:
        counted["ship" if card.type == "ship" else card.deck] += card.copies
    assert counted == {"ship": 16, "manifest": 80, "catalyst": 64}


def test_c1_each_deck_has_its_own_discard_pile():
    table = seated(Seat(crew=[JONAS]), Seat(hand=[APE_MEN]), dice=[2])
    table.rival.interrupts(APE_MEN)
    table.settle()
    assert (table.discards, table.position["catalyst_discard"]) == ([JONAS], [APE_MEN])


def test_c2_a_ship_sets_its_ratings_and_total():
    you = seated(Seat(ship="dinghy")).you
    assert (you.crew_rating, you.tech_rating, you.victory_total) == (2, 1, 3)


def test_c3_a_crew_brings_its_keywords_and_slots():
    chaplain = seated(Seat(crew=["chaplain"])).you.crew["chaplain"]
    assert (chaplain["keywords"], chaplain["tech_rating"]) == (["Priest", "Doctor"], 1)


def test_c4_the_fifteen_keywords():
    listed = "Captain Officer Navigator Gunner Thug Priest Doctor Engineer Midshipman Performer"
    assert " ".join(CREW_KEYWORDS) == f"{listed} Automaton Supernatural Adventurer Diplomat Scholar"


def test_c5_tech_is_offensive_or_defensive():
    seat = seated(Seat(crew=[(JONAS, REVOLVER)], ship_tech=[ARMOR])).game.view(0)["seats"][0]
    assert (seat["crew"][0]["offense"], seat["crew"][0]["defense"]) == (3, 0)
    assert (seat["offense"], seat["defense"]) == (0, 3)


def test_c6_a_mission_pays_points_and_its_bounty():
    table = attempting(Seat(crew=["bombardier", "medic"]), mission="rescue")
    assert (table.you.victory_points, table.you.hand) == (3, ["deckhand"] * 2)


def test_c7_a_must_play_interrupt_is_played_when_drawn():
    table = seated(phase="draw_catalyst", catalyst_deck=["drifting-cargo"])
    assert table.you.hand == ["deckhand"] * 2


@pytest.mark.parametrize(
    ("kind", "card", "hand"), [("pass", "", "windfall"), ("interrupt", "windfall", "deckhand")]
)
def test_c7_another_may_be_kept_or_played(kind, card, hand):
    table = seated(phase="draw_catalyst", catalyst_deck=["windfall"])
    assert table.topic == "play_or_keep"
    table.you.does(kind, card)
    assert table.you.hand == [hand]


def test_c8_an_effect_can_target_one_faction_of_a_mixed_crew():
    table = seated(Seat(crew=["sergeant-bulwark", "pilot", "courtier"]))
    assert [each["offense"] for each in table.game.view(0)["seats"][0]["crew"]] == [1, 1, 0]


def test_c9_hands_are_secret_but_their_sizes_are_public_and_unlimited():
    table = seated(Seat(hand=["deckhand"] * 15 + [REVOLVER, APE_MEN]))
    table.skip_to("drop", seat=1)
    for seat in (1, None):
        view = table.game.view(seat)
        assert REVOLVER not in str(view) and APE_MEN not in str(view)
        assert (view["seats"][0]["manifest_cards"], view["seats"][0]["catalyst_cards"]) == (16, 1)


def test_c10_an_empty_deck_is_remade_from_its_discards():
    manifest = seated().game.look(0).box.contents(0)
    table = seated(phase="draw_manifest", manifest_deck=[], manifest_discard=manifest)
    assert (len(table.you.hand), table.discards) == (1, [])


def test_c10_with_no_discards_either_nothing_is_drawn():
    manifest = seated().game.look(0).box.contents(0)
    table = seated(Seat(), Seat(hand=manifest), phase="draw_manifest", manifest_deck=[])
    assert (table.you.hand, table.game.to_act) == ([], 1)


def test_g2_every_public_card_can_be_read_by_a_spectator():
    you = Seat(crew=[(JONAS, REVOLVER)], ship_tech=[ARMOR], completed=["errand"], hand=["medic"])
    view = str(
        seated(you, missions=["salvo"], manifest_discard=["skipper", "pilot"]).game.view(None)
    )
    assert all(
        card in view for card in (JONAS, REVOLVER, ARMOR, "errand", "salvo", "skipper", "pilot")
    )


def test_c11_a_gained_keyword_earns_further_gains():
    you = Seat(crew=[("brother-cudgel", "pocket-oracle")], ship_tech=["brass-observatory"])
    gained = seated(you).you.crew["brother-cudgel"]["keywords"]
    assert gained == ["Priest", "Thug", "Navigator", "Scholar"]


def test_c11_a_newcomer_who_gains_captain_replaces_the_old_one():
    cards = with_cards(("Ship Tech", "Bridge", "Your Doctor Crew gain the keyword Captain."))
    you = Seat("dinghy", crew=["skipper", "pilot"], ship_tech=["bridge"], hand=["medic"])
    table = seated(you, cards=cards)
    table.you.drops("medic")
    assert table.you.aboard == ["pilot", "medic"]


def test_c11_a_cards_own_words_beat_the_rule_that_interrupts_strike_the_attempter():
    table = seated(Seat(hand=["medic"]), Seat(hand=["tea-is-served"]))
    table.rival.interrupts("tea-is-served")
    assert (table.you.hand, table.rival.hand) == (["medic"], ["deckhand"])
