import pytest

from tests.support.company import Company
from tests.support.rulebook import Seat, seated
from twisted_skies.bots import make_bot
from twisted_skies.bots.policies.temperaments import GREEDY, HONEST, TREACHEROUS
from twisted_skies.bots.policies.trading import Haggler
from twisted_skies.bots.standard import StandardBot
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import PASS
from twisted_skies.engine.host.hosting import state_of
from twisted_skies.engine.model.deals import Promise
from twisted_skies.table.model.log import Remarked
from twisted_skies.table.play.bot_seats import haggler
from twisted_skies.table.table import Table


def move(table, temperament=HONEST, bot=None):
    game, bot = table.game, bot or StandardBot("", Haggler(temperament))
    return bot.decide(game.look(game.to_act), game.legal_actions())


def kinds(actions):
    return [action.kind for action in actions]


def offered(you, ledger=()):
    """You offer the Doctor that the bot needs, for a trifle."""
    you.hand = ["medic"]
    bot = Seat(crew=["bombardier"], hand=["bunting"])
    table = seated(you, bot, phase="open_trading", missions=["rescue"])
    state_of(table.game).promises = ledger
    table.you.offers(table.rival, ["medic"], ("any",), ["card:medic"])
    return table


def called(bot, ledger=()):
    table = seated(
        Seat(crew=["bombardier"]), bot, Seat(), Seat(), phase="mission_attempt", missions=["rescue"]
    )
    state_of(table.game).promises = ledger
    table.you.attempts("rescue", call=True)
    return table


@pytest.mark.parametrize(("ship", "answer"), [("barge", "give"), ("dinghy", "pass")])
def test_nobody_is_traded_into_a_win(ship, answer):
    assert kinds(move(offered(Seat(ship)))) == [answer]


def test_a_broken_promise_ends_trade_and_aid_until_two_are_kept():
    broken, kept = Promise(0, 1, "aid", "broken"), Promise(0, 1, "bounty", "kept")
    for ledger, deals in [((kept, broken, kept), False), ((broken, kept, kept), True)]:
        assert (move(offered(Seat(), ledger)) != [PASS]) == deals
        assert (move(called(Seat(crew=["medic"]), ledger)) != [PASS]) == deals


def test_a_promise_broken_to_someone_else_is_no_longer_asked_for():
    ledger = (Promise(0, 2, "aid", "broken"),)
    assert "demand" in kinds(move(called(Seat(crew=["medic"]))))
    assert kinds(move(called(Seat(crew=["medic"]), ledger))) == ["send", "share", "propose"]


def test_a_seat_that_passed_junk_is_not_believed_again():
    you, hand = Seat(hand=["bunting"] * 2), Seat(crew=["bombardier"], hand=["trinket"] * 2)
    table, bot = seated(you, hand, phase="open_trading"), StandardBot("")
    answers = []
    for _ in range(2):
        table.you.offers(table.rival, ["bunting"], ("any",))
        answers.append(move(table, bot=bot))
        table.apply(*answers[-1])
    assert [answer[0].kind == "give" for answer in answers] == [True, False]


def test_the_greedy_ask_more_for_their_aid():
    asked = [
        kinds(move(called(Seat(crew=["medic"])), each)).count("demand") for each in (HONEST, GREEDY)
    ]
    assert asked == [1, 2]


@pytest.mark.parametrize(("temperament", "keeps"), [(HONEST, True), (TREACHEROUS, False)])
def test_only_a_traitor_breaks_its_word_once_it_is_near_to_winning(temperament, keeps):
    you = Seat("the-errant-teacup", crew=["bombardier", "medic"], completed=["relief", "salvo"])
    table = seated(you, phase="mission_attempt", missions=["rescue"])
    state_of(table.game).promises = (Promise(0, 1, "bounty"),)
    table.you.attempts("rescue")
    table.settle()
    assert (move(table, temperament) != [PASS]) == keeps


def test_bots_talk_in_character_without_chattering_and_remember_across_a_restart():
    company = Company(1, seed="banter").play_out()
    remarks = company.told(Remarked)
    assert 5 < len(remarks) < company.table.game.look(0).turn
    assert len({(each.seat, each.captain) for each in remarks}) == 3
    assert len({each.subject for each in remarks}) > 2
    reopened = Table(Table.read(company.table.write()), company.table.cards, 0.0)
    assert haggler(reopened, 1).memory == haggler(company.table, 1).memory != Haggler().memory


@pytest.mark.parametrize(("card", "answer"), [("bunting", "give"), ("chaplain", "pass")])
def test_in_a_game_that_drags_they_trade_on_the_brink_but_not_the_winning_card(card, answer):
    you = Seat("dinghy", crew=["bombardier"], hand=["courtier"])
    bot = Seat("dinghy", crew=["mechanic"], hand=[card])
    table = seated(you, bot, phase="open_trading", missions=["rescue"])
    state_of(table.game).turns = 40
    table.you.offers(table.rival, ["courtier"], ("any",), ["card:courtier"])
    assert kinds(move(table)) == [answer]


@pytest.mark.parametrize(("turns", "stops"), [(10, True), (40, False)])
def test_they_tire_of_sabotage_so_that_a_game_ends(turns, stops):
    you, bot = Seat("dinghy", crew=["bombardier", "medic"]), Seat(hand=["court-martial"])
    table = seated(you, bot, phase="mission_attempt", missions=["rescue"])
    state_of(table.game).turns = turns
    table.you.attempts("rescue")
    assert (move(table) != [PASS]) == stops


@pytest.mark.parametrize(
    ("mission", "tech", "brings"),
    [
        ("chart-the-lesser-doldrums", "sack-of-best-anthracite", {"coal": 5, "rolls": False}),
        ("brawl", "galvanic-blunderbuss", {"coal": 0, "rolls": True}),
    ],
)
def test_bots_call_for_coal_or_a_roll_and_bring_it(mission, tech, brings):
    you = Seat(crew=["dame-octavia-farflung", "bombardier"])
    rival = Seat(crew=[("medic", tech)], completed=["relief"])
    table = seated(you, rival, phase="mission_attempt", missions=[mission], dice=[2])
    bots = [make_bot("standard", "") for _ in range(2)]
    while table.topic in ("mission", "party", "answer_call", "pick_aid"):
        seat = table.game.to_act
        table.apply(bots[seat].choose(table.game.look(seat), table.game.legal_actions()))
    aid = table.told(ev.AttemptBegan)[0].aid
    assert {"coal": aid.coal, "rolls": aid.rolls} == brings
    assert table.you.completed == [mission]
