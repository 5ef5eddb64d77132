"""An ability can be used as often as its text says, and no loop is endless."""

import msgspec
import pytest

from tests.support import second_edition
from tests.support.rulebook import Seat, seated, with_cards
from twisted_skies.bots import make_bot
from twisted_skies.cards import effects as fx
from twisted_skies.cards.files import built_in, built_in_names
from twisted_skies.cards.listing import face
from twisted_skies.engine import events as ev

CYCLING = "Discard a card from your hand to draw a Manifest card."


def with_copies(cards, card_id, copies):
    more = (
        msgspec.structs.replace(c, copies=copies) if c.id == card_id else c for c in cards.cards
    )
    return msgspec.structs.replace(cards, cards=tuple(more))


def uses(table, kind, card):
    """Use it for as long as it is on offer in this phase, and say how often that was."""
    times, phase = 0, table.game.look(0).phase
    while table.settle().game.look(0).phase == phase:
        offered = [a for a in table.game.legal_actions() if (a.kind, a.card) == (kind, card)]
        if table.topic == "drop" and not offered:
            break
        times += bool(offered)
        table.apply(*(offered[:1] or table.game.legal_actions()[-1:]))
    return times


def test_an_ability_with_no_printed_limit_is_used_as_often_as_it_is_paid_for():
    cards = with_cards(("Crew", "Probe", "Discard a card from your hand to gain 1 Victory Point."))
    table = seated(Seat(crew=["probe"], hand=["medic", "pilot", "courtier"]), cards=cards)
    for card in ("medic", "pilot", "courtier"):
        table.you.does("activate", "probe")
        table.you.picks(card)
    assert table.you.victory_points == 3


def test_a_crew_that_is_readied_can_be_exhausted_for_its_ability_again():
    cards = with_cards(
        ("Crew", "Probe", "Exhaust this Crew in a Drop phase: draw a Manifest card."),
        ("Ship Tech", "Alarm", "At Drop: Ready all of your Crew."),
    )
    table = seated(Seat(crew=["probe"], hand=["alarm"]), cards=cards)
    table.you.does("use", "probe")
    table.you.drops("alarm")
    table.you.does("use", "probe")
    assert table.you.hand == ["deckhand", "deckhand"]


def test_old_clinker_prints_the_limit_that_it_plays_by():
    fuel = [card.id for card in second_edition.CARDS.cards if getattr(card, "coal", 0) >= 5]
    fuel = [card for card in fuel if card in second_edition.seated().game.look(0).box.tech][:2]
    table = second_edition.seated(Seat("old-clinker", hand=fuel))
    table.you.does("activate", "old-clinker")
    table.you.does("pay", fuel[0])
    assert table.you.options("activate") == []
    printed = face(table.game.look(0).box.cards["old-clinker"]).text
    assert "Once a turn, in your Drop phase: pay 5 Coal" in printed


@pytest.mark.parametrize("name", built_in_names())
def test_a_built_in_ability_prints_a_limit_unless_it_uses_its_card_up(name):
    abilities = [e for card in built_in(name).cards for e in card.effects]
    at_will = [each for each in abilities if isinstance(each, fx.Ability) and each.when == "use"]
    assert [e for e in at_will if not e.once and e.costs != (fx.DiscardCards("this"),)] == []


@pytest.mark.parametrize("limit", ["turn", "game"])
def test_each_copy_in_play_has_its_own_limit(limit):
    cards = with_cards(("Crew", "Probe", f"Once per {limit}, draw a Manifest card."))
    table = seated(Seat(crew=["probe", "probe"]), cards=with_copies(cards, "probe", 2))
    first, second = (each for each in table.game.legal_actions() if each.kind == "activate")
    table.apply(first)
    assert [each for each in table.game.legal_actions() if each.kind == "activate"] == [second]
    table.apply(second)
    assert table.you.options("activate") == []


def test_moving_a_tech_does_not_renew_its_limit():
    cards = with_cards(("Personal Tech", "Probe", "Once per turn, draw a Manifest card."))
    table = seated(Seat(crew=[("medic", "probe"), "pilot"]), cards=cards)
    table.you.does("activate", "probe")
    table.you.does("move", "probe")
    assert (table.you.crew["pilot"]["tech"], table.you.hand) == (["probe"], ["deckhand"])
    assert "activate" not in [each.kind for each in table.game.legal_actions()]


@pytest.mark.parametrize(
    ("kind", "text"),
    [("activate", CYCLING), ("use", "Exhaust this Crew in a Drop phase: Ready all of your Crew.")],
)
def test_a_loop_is_stopped_and_the_log_says_so(kind, text):
    table = seated(Seat(crew=["probe"], hand=["medic"]), cards=with_cards(("Crew", "Probe", text)))
    assert uses(table, kind, "probe") == 20
    assert table.told(ev.ChainStopped) == [ev.ChainStopped("probe")]


def test_a_bot_does_not_keep_the_table_waiting_with_a_loop():
    text = "Discard a card from your hand to draw 3 Manifest cards."
    cards = with_cards(("Crew", "Probe", text))
    table = seated(Seat(crew=["probe"], hand=["medic"]), phase="second_drop", cards=cards)
    bot = make_bot("standard", "")
    while table.game.look(0).turn == 0:
        table.apply(bot.choose(table.game.look(table.game.to_act), table.game.legal_actions()))
    assert len([each for each in table.told(ev.Triggered) if each.when == "use"]) == 3
