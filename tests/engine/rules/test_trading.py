import pytest

from tests.support.rulebook import (
    APE_MEN,
    REVOLVER,
    Seat,
    seated,
)
from twisted_skies import IllegalAction
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import Action
from twisted_skies.engine.host import whole_moves
from twisted_skies.engine.model.deals import Offer, Promise, Terms

ANY = ("any",)


def market(phase="open_trading"):
    you = Seat(hand=["medic", "skipper", "trinket", "pilot", "windfall"])
    rival = Seat(hand=[REVOLVER, "bombardier", "bunting", "courtier", APE_MEN])
    return seated(you, rival, Seat(hand=["chaplain"]), phase=phase).settle()


def test_o1_either_side_proposes_and_the_attempter_makes_any_number():
    table = market()
    table.you.offers(table.rival, ["medic"], ANY)
    table.rival.gives(REVOLVER)
    table.third.offers(table.you, ["chaplain"], ANY)
    table.you.gives(REVOLVER)
    assert table.third.hand == [REVOLVER]
    assert "medic" in table.rival.hand and "chaplain" in table.you.hand


def test_o1_both_must_agree():
    table = market()
    before = table.position
    table.you.offers(table.rival, ["medic"], ANY)
    table.rival.passes()
    assert table.position == before


def test_o1_an_offer_can_be_countered():
    table = market()
    table.you.offers(table.rival, ["medic"], (f"card:{REVOLVER}",))
    table.rival.does("counter")
    counter = Offer(Terms(1, 0, ("card:bunting",), ("keyword:Doctor",)), ("bunting",))
    table.apply(*whole_moves.drafting(table.game.look(1).box, counter))
    table.you.gives("medic")
    assert "bunting" in table.you.hand and REVOLVER in table.rival.hand


def test_o1_only_manifest_cards_and_only_with_the_attempter():
    table = market()
    with pytest.raises(IllegalAction, match="Only Manifest"):
        table.you.offers(table.rival, ["windfall"], ANY)
    with pytest.raises(IllegalAction, match="with the Attempter"):
        table.rival.offers(table.third, [REVOLVER], ANY)
    table.you.offers(table.rival, ["medic"], ANY)
    assert APE_MEN not in table.rival.options("give")


@pytest.mark.parametrize(("gives", "wants"), [(1, 1), (2, 1), (3, 1), (1, 2), (1, 3)])
def test_o2_the_ratios(gives, wants):
    table = market()
    table.you.offers(table.rival, table.you.hand[:gives], ANY * wants)
    table.rival.gives(*table.rival.hand[:wants])
    assert len(table.you.hand) == 5 - gives + wants


@pytest.mark.parametrize(("gives", "wants"), [(1, 0), (0, 1), (2, 2), (4, 1), (1, 4)])
def test_o2_no_other_ratio(gives, wants):
    table = market()
    with pytest.raises(IllegalAction, match="1 for 1"):
        table.you.offers(table.rival, table.you.hand[:gives], ANY * wants)


@pytest.mark.parametrize("told", ["any", "type:crew", "keyword:Doctor", "card:medic"])
def test_o3_the_table_hears_only_what_is_told(told):
    table = market()
    table.you.offers(table.rival, ["medic"], ANY, told=[told])
    assert table.game.view(1)["question"]["terms"]["gives"] == [told]
    assert ("medic" in str(table.game.view(1))) == (told == "card:medic")


def test_o3_what_is_displayed_is_true():
    table = market()
    with pytest.raises(IllegalAction, match="must be true"):
        table.you.offers(table.rival, ["medic"], ANY, told=["keyword:Gunner"])
    table.you.offers(table.rival, ["medic"], ("keyword:Gunner",))
    assert table.rival.options("give") == ["bombardier"]


@pytest.mark.parametrize(
    ("answer", "status", "share"), [("honour", "kept", 1), ("pass", "broken", 0)]
)
def test_o4_a_promise_is_recorded_and_never_enforced(answer, status, share):
    you = Seat(crew=["bombardier", "medic"], hand=["trinket"])
    table = seated(you, Seat(hand=["pilot"]), phase="open_trading", missions=["rescue"])
    table.you.offers(table.rival, ["trinket"], ANY, promises=("bounty",))
    table.rival.gives("pilot")
    table.skip_to("mission").you.attempts("rescue")
    table.you.does(answer)
    assert table.game.look(0).promises == (Promise(0, 1, "bounty", status),)
    assert (table.rival.hand.count("deckhand"), table.you.hand.count("deckhand")) == (
        share,
        2 - share,
    )


def test_o5_ships_are_never_traded():
    table = market()
    with pytest.raises(IllegalAction):
        table.you.offers(table.rival, ["barge"], ANY)
    with pytest.raises(IllegalAction):
        table.you.offers(table.rival, ["medic"], ("type:ship",))


def test_p1_only_types_are_named_and_only_the_traders_see_the_cards():
    table = market("pirate_trading")
    table.you.pirates(["medic", "trinket"])
    assert table.game.view(1)["question"]["terms"]["gives"] == ["type:crew", "type:personal_tech"]
    table.rival.gives("bunting")
    table.third.passes()
    assert "bunting" not in str(table.game.view(0)) and "medic" not in str(table.game.view(1))
    table.you.does("accept", seat=1)
    seen = [[e.card for e in ev.known_to(seat, table.told(ev.Seen))] for seat in (0, 1, 2)]
    assert seen == [["bunting", "medic", "trinket"]] * 2 + [[]]
    assert Action("offer") in table.game.legal_actions()


def test_p1_no_two_for_two():
    with pytest.raises(IllegalAction, match="1 for 1"):
        market("pirate_trading").you.pirates(["medic", "trinket"], wants=2)


def test_p2_interrupts_may_be_traded_but_no_promises_made():
    table = market("pirate_trading")
    *draft, propose = whole_moves.pirating(0, ["windfall"], 1)
    with pytest.raises(IllegalAction, match="only types"):
        table.apply(*draft, Action("promise", value="aid"))
    table.apply(*draft, propose)
    table.rival.gives(APE_MEN)
    table.third.passes()
    table.you.does("accept", seat=1)
    assert APE_MEN in table.you.hand and "windfall" in table.rival.hand


@pytest.mark.parametrize(("card", "deck"), [("medic", "manifest"), ("windfall", "catalyst")])
def test_p3_with_no_taker_one_card_is_swapped_with_its_deck(card, deck):
    table = market("pirate_trading")
    assert table.you.options("swap") == []
    table.you.pirates(["medic"])
    table.skip_to("pirate_trading").you.does("swap", card)
    assert table.position[f"{deck}_discard"] == [card]
    assert table.told(ev.Moved)[-1].back == deck
    assert table.you.options("swap") == []


def test_p3_not_after_a_pirate_trade():
    table = market("pirate_trading")
    table.you.pirates(["medic"])
    table.rival.gives("bunting")
    table.third.passes()
    table.you.does("accept", seat=1)
    table.you.pirates(["pilot"])
    assert table.skip_to("pirate_trading").you.options("swap") == []
