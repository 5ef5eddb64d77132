"""An effect on several seats: all choose, and then it happens to all."""

import pytest

from tests.support.rulebook import ARMOR, REVOLVER, Seat, seated, with_cards
from twisted_skies import Game
from twisted_skies.engine import events as ev

PASSING = "All players pass one card from their hand to the player on their left."
HANDS = [["medic", REVOLVER], ["pilot", ARMOR], ["courtier", "deckhand"]]


def played(text, hands=HANDS, crews=([], [], [])):
    """You have just Dropped a Ship Tech with this text."""
    cards = with_cards(("Ship Tech", "Probe", f"At Drop: {text}"))
    seats = [Seat(hand=[*hand], crew=crew) for hand, crew in zip(hands, crews, strict=True)]
    seats[0].hand.append("probe")
    table = seated(*seats, cards=cards, manifest_deck=[], catalyst_deck=["daydream"] * 12)
    table.you.drops("probe")
    table.events.clear()
    return table


def held(table):
    return [sorted(player.hand) for player in table.players]


@pytest.mark.parametrize(
    "text",
    [
        PASSING,
        "Each player passes a card from their hand to the player on their left, then skips their "
        "next turn.",
    ],
)
def test_c12_a_card_that_is_passed_to_you_can_be_neither_seen_nor_passed_on(text):
    table = played(text)
    for player, hand in zip(table.players, HANDS, strict=True):
        assert (player.options("pick"), table.events) == (sorted(hand), [])
        table.game = Game.loads(table.game.dumps())
        player.picks(hand[0])
    assert held(table) == [["courtier", REVOLVER], [ARMOR, "medic"], ["deckhand", "pilot"]]
    assert [move.why for move in table.told(ev.Moved)[:3]] == ["give"] * 3


def test_an_empty_hand_passes_nothing_and_keeps_what_it_is_given():
    table = played(PASSING, [["medic"], [], ["courtier"]])
    table.you.picks("medic")
    table.rival.passes()
    table.third.picks("courtier")
    assert held(table) == [["courtier"], ["medic"], []]


def test_those_who_may_pass_a_card_all_say_so_first():
    table = played("Each player may pass a card from their hand to the player on their left.")
    table.you.does("agree")
    table.rival.does("agree")
    table.third.passes()
    table.you.picks("medic")
    assert table.rival.options("pick") == sorted(HANDS[1])
    table.rival.picks("pilot")
    assert held(table) == [[REVOLVER], [ARMOR, "medic"], ["courtier", "deckhand", "pilot"]]


@pytest.mark.parametrize(
    "verb", ["discards 2 cards from hand", "gives you 2 cards from their hand"]
)
def test_two_copies_can_be_picked_but_not_one_card_twice(verb):
    table = played(f"Each rival {verb}.", [[ARMOR], ["deckhand", "deckhand", "pilot"], HANDS[0]])
    table.rival.picks("deckhand", "deckhand")
    table.third.picks("medic")
    assert (table.third.options("pick"), table.events) == ([REVOLVER], [])
    table.third.picks(REVOLVER)
    assert held(table)[1:] == [["pilot"], []]


@pytest.mark.parametrize("verb", ["discards a Crew", "returns a Crew to their hand"])
def test_nobody_sees_which_crew_another_gives_up_before_choosing(verb):
    crews = ([], ["medic", "pilot"], ["courtier", "deckhand"])
    table = played(f"Each rival {verb}.", [[], [], []], crews)
    table.rival.picks("medic")
    assert table.rival.aboard == ["medic", "pilot"]
    table.third.picks("deckhand")
    assert (table.rival.aboard, table.third.aboard) == (["pilot"], ["courtier"])


def test_options_are_chosen_before_any_is_carried_out():
    table = played("Each rival chooses one: draw a Catalyst card or discard a card from hand.")
    table.rival.does("option", value="0")
    assert (table.game.to_act, table.topic, table.told(ev.Moved)) == (2, "choose", [])


def test_discarding_all_tech_takes_both_of_two_copies():
    cards = with_cards(("Crew", "Probe", "At Drop: discard all Ship Tech on any rival's Ship."))
    twice = next(card.id for card in cards.cards if card.type == "ship_tech" and card.copies > 1)
    table = seated(Seat(hand=["probe"]), Seat(ship_tech=[twice, twice]), cards=cards)
    table.you.drops("probe")
    assert table.rival.ship_tech == []
