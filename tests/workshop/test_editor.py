from typing import get_args

import pytest

from tests.support.marks import few_when_quick
from twisted_skies.cards.files import built_in
from twisted_skies.cards.model import CardType
from twisted_skies.engine.host import hosting
from twisted_skies.lab.playable import playable
from twisted_skies.table import autopilot
from twisted_skies.table.play import moves
from twisted_skies.workshop import parts, sheets, try_out
from twisted_skies.workshop.documents import Row, Sheet
from twisted_skies.workshop.parts import Picked
from twisted_skies.workshop.preview import Typing, preview

FIGURES = {
    "crew": {"keywords": "Thug", "tech_rating": "1"},
    "ship": {"tech_rating": "1", "crew_rating": "5", "victory_total": "20"},
    "mission": {"keywords": "Thug", "victory_points": "2"},
}


def cells(kind, text, **more):
    return {"type": kind, "name": "Zed", "text": text, **FIGURES.get(kind, {}), **more}


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("When Zed is Dropped, draw a Manifest card.", []),
        ("When Dropped, frobnicate two cards. Then snooze.", ["frobnicate", "snooze"]),
        ("At Drop: draw a Manifest card. Ready draw a.", ["Ready draw a."]),
        ("When you", ["When you"]),
        ("Zed’s pet   snores. Manual: everybody snores.", ["pet", "snores"]),
    ],
)
def test_the_words_that_cannot_be_read_are_marked(text, marked):
    assert [text[a:b] for a, b in preview(Typing(cells("crew", text))).unread] == marked


@pytest.mark.parametrize("kind", get_args(CardType))
@pytest.mark.parametrize(
    "typed", [{}, {"name": "#", "coal": "x", "keywords": "a.b", "copies": "0"}]
)
def test_a_card_is_drawn_whatever_is_wrong_with_it(kind, typed):
    (card,) = preview(Typing({"type": kind, "text": "Hum.", **typed})).cards.cards
    assert (card.type, card.typed) == (kind, "Hum.")


@pytest.mark.parametrize(
    ("before", "whole"),
    [
        ("at dr", "At Drop:"),
        ("At Drop: sea", "At Drop: search the Manifest deck for a Gunner card."),
        ("Your Ship gains the keyword Bota", "Your Ship gains the keyword Botanist"),
    ],
)
def test_a_completion_goes_on_from_what_is_typed(before, whole):
    first = preview(Typing(cells("crew", before), ("Botanist",), before=before)).completions[0]
    assert before[: -first.replaces] + first.words == whole


@pytest.mark.parametrize("kind", few_when_quick(get_args(CardType), 2))
def test_every_part_gives_a_sentence_that_the_game_reads(kind):
    offered = parts.parts(kind)
    usual = "bounty" if kind == "mission" else "played" if kind == "interrupt" else "use_roll"
    answering = usual.replace("roll", "interrupt")
    picks = [
        *(Picked(kind, answering if d.id == "cancel" else usual, d.id) for d in offered.deeds),
        *(Picked(kind, "always", each.id) for each in offered.lasting),
        *(
            Picked(kind, m.id, "discard_hand")
            for m in offered.moments
            if m.id not in ("always", "then")
        ),
        *(Picked(kind, usual, "draw", who=each.id) for each in offered.players),
        *(Picked(kind, usual, "draw", cost=each.id) for each in offered.costs),
        *(Picked(kind, usual, "draw", condition=each.id) for each in offered.conditions),
    ]
    texts = [parts.sentence(each) for each in picks]
    assert {
        text: found for text in texts if (found := preview(Typing(cells(kind, text))).mistakes)
    } == {}


def test_parts_that_do_not_go_together_are_refused_with_the_reason():
    with pytest.raises(ValueError, match="A trigger can't cancel"):
        parts.sentence(Picked("crew", "drop", "cancel"))
    with pytest.raises(ValueError, match="no part called 'sing'"):
        parts.sentence(Picked("crew", "drop", "sing"))


@pytest.mark.parametrize(
    ("kind", "text", "more", "action"),
    [
        ("crew", "When you complete a Mission: draw a Manifest card.", {}, "drop"),
        ("personal_tech", "At Drop: Ready all of your Crew.", {}, "drop"),
        ("ship_tech", "When a rival completes a Mission: draw a Manifest card.", {}, "drop"),
        ("interrupt", "Play after a Combat Roll's die lands. That roll gets +2.", {}, "interrupt"),
        ("interrupt", "Play in answer to an Interrupt. Cancel that Interrupt.", {}, "interrupt"),
        ("mission", "Pay 4 Coal.", {"keywords": "Priest, Priest, Diplomat"}, "attempt"),
    ],
)
def test_a_card_is_tried_where_it_can_be_played_at_once(kind, text, more, action):
    cards = playable(sheets.compiled(Sheet(name="Mine", rows=[Row(cells(kind, text, **more))]))[0])
    found = try_out.situation(cards, "zed")
    table = try_out.open_table(found, cards, "zed", "workshop", "owner", "Ada", 0.0)
    autopilot.carry_on(table)
    assert 0 in moves.asked(table)
    game = hosting.as_asked(table.game, 0)
    assert (action, "zed") in [(each.kind, each.card) for each in game.legal_actions()]
    assert found.fired == text.startswith(("When", "At"))


@pytest.mark.parametrize(
    ("card", "place"),
    [
        ("the-magpie", "ship"),
        ("christen-a-comet", "missions"),
        ("mister-tock", "hand"),
        ("orders-countermanded", "hand_with_stops"),
    ],
)
def test_a_try_out_says_where_its_card_is(card, place):
    cards = built_in("imperial-2")
    table = try_out.open_table(try_out.situation(cards, card), cards, card, "", "owner", "Ada", 0.0)
    stops = table.record.chairs[0].preferences.asks == "always"
    assert (table.scenario.occasion.place, stops) == (place, place == "hand_with_stops")


def test_a_ship_is_tried_by_sailing_it():
    cards = built_in("imperial-2")
    game = hosting.unpack(try_out.situation(cards, "the-magpie").game, cards)
    assert game.look(0).me.ship == "the-magpie"
