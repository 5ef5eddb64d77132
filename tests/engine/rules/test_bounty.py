"""A Bounty of two kinds of card, of which a helper can be given either."""

import pytest

from tests.support.rulebook import Seat, seated, with_cards
from twisted_skies.bots import make_bot
from twisted_skies.cards.wording.write import rules_text
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import IllegalAction
from twisted_skies.engine.host import prompts

TEXT = "Bounty: 2 Manifest cards and a Catalyst card."
CARDS = with_cards(
    ("Mission", "Plunder", TEXT),
    ("Mission", "Feast", f"{TEXT} Ready all of your Crew."),
    ("Crew", "Rough", ""),
)


def called(mission="plunder"):
    seats = Seat(crew=["medic"]), Seat(crew=["rough"], hand=["pilot"])
    table = seated(
        *seats,
        phase="mission_attempt",
        missions=[mission],
        cards=CARDS,
        catalyst_deck=["windfall"] * 3,
    )
    table.you.attempts(mission, call=True)
    return table


def paid(table):
    table.pass_until(lambda: table.game.look(0).phase != "mission_attempt")
    cards = [each for each in table.told(ev.Moved) if each.why == "bounty"]
    return [sorted(each.back for each in cards if each.target.seat == seat) for seat in (0, 1)]


@pytest.mark.parametrize("mission", ["plunder", "feast"])
@pytest.mark.parametrize(
    ("price", "yours", "theirs"),
    [
        ({}, ["catalyst", "manifest", "manifest"], []),
        ({"share": 1}, ["catalyst", "manifest"], ["manifest"]),
        ({"share": 1, "decks": ("catalyst",)}, ["manifest", "manifest"], ["catalyst"]),
        ({"share": 3}, [], ["catalyst", "manifest", "manifest"]),
    ],
)
def test_m6_either_kind_can_be_shared(mission, price, yours, theirs):
    table = called(mission)
    assert prompts.prompt(table.game, 1).bounty == ("manifest", "manifest", "catalyst")
    table.rival.aids(**price)
    assert list(table.told(ev.AidOffered)[0].aid.decks).count("catalyst") == theirs.count(
        "catalyst"
    )
    table.you.does("accept")
    assert paid(table) == [yours, theirs]
    assert bool(table.you.ready) == (mission == "feast")


def test_no_more_of_a_kind_can_be_asked_for_than_there_is():
    with pytest.raises(IllegalAction):
        called().rival.aids(share=2, decks=("catalyst", "catalyst"))


@pytest.mark.parametrize(("named", "given"), [("", "manifest"), ("catalyst", "catalyst")])
def test_a_promised_card_can_be_of_either_kind(named, given):
    table = called()
    table.rival.aids(demands=("bounty",))
    table.you.does("accept")
    table.you.does("honour", value=named)
    yours, theirs = paid(table)
    assert (theirs, sorted(yours + theirs)) == ([given], ["catalyst", "manifest", "manifest"])


def test_a_bot_asks_first_for_the_kind_that_it_lacks():
    table, bot = called(), make_bot("standard", "")
    while table.topic == "answer_call":
        table.apply(bot.choose(table.game.look(1), table.game.legal_actions()))
    assert table.told(ev.AidOffered)[0].aid.decks[0] == "catalyst"


def test_both_kinds_are_printed_as_the_bounty():
    printed = {card.id: rules_text(card) for card in CARDS.cards}
    assert (printed["plunder"], printed["feast"]) == (TEXT, f"{TEXT} Ready all of your Crew.")
