from collections import Counter
from random import Random

import pytest

from tests.support.invariants import with_secrets_reshuffled
from tests.support.rulebook import Seat, seated
from twisted_skies import Game
from twisted_skies.bots import make_bot
from twisted_skies.cards.files import built_in
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import PASS
from twisted_skies.lab.simulation import plan, simulate


def decisions(seed):
    game, bots = Game.new(4, seed), [make_bot("standard", "") for _ in range(4)]
    while not game.over:
        yield game
        game.apply(bots[game.to_act].choose(game.look(game.to_act), game.legal_actions()))


def fresh_choice(game):
    return make_bot("standard", "").choose(game.look(game.to_act), game.legal_actions())


def test_it_wins_most_games_against_three_random_bots():
    summary = simulate(
        plan(built_in("imperial"), 4, ["standard", "random", "random", "random"], 1), 40
    )
    assert summary["by_bot"][0]["wins"] >= 0.85 * 40


@pytest.mark.parametrize("seed", range(4))
def test_it_never_pesters(seed):
    made, declined, total = Counter(), set(), 0
    for game in decisions(seed):
        for event in game.last_events:
            if isinstance(event, ev.TurnBegan):
                made, declined = Counter(), set()
            elif isinstance(event, ev.Declined):
                declined.add(event.terms)
            elif isinstance(event, ev.Offered):
                terms, total = event.terms, total + 1
                made.update((terms.by, to) for to in range(4) if terms.to in (to, -1))
                assert max(made.values()) <= 2
                assert terms not in declined
    assert total > 10


def test_its_choice_does_not_depend_on_what_it_cannot_see():
    random = Random(0)
    for game in decisions(0):
        assert fresh_choice(with_secrets_reshuffled(game, game.to_act, random)) == fresh_choice(
            game
        )


@pytest.mark.parametrize(("ship", "plays"), [("dinghy", True), ("barge", False)])
def test_it_saves_an_interrupt_for_the_leader(ship, plays):
    you, bot = Seat(ship, crew=["bombardier", "medic"]), Seat(hand=["orders-countermanded"])
    ahead = Seat(completed=["relief", "salvo"])
    table = seated(you, bot, ahead, Seat(), phase="mission_attempt", missions=["rescue"])
    table.you.attempts("rescue")
    assert (fresh_choice(table.game) != PASS) == plays


def test_it_drops_the_crew_that_a_mission_needs():
    you = Seat(crew=["bombardier"], hand=["pilot", "medic", "courtier"])
    assert fresh_choice(seated(you, missions=["rescue"]).game).card == "medic"


@pytest.mark.parametrize(("ship", "helps"), [("barge", True), ("dinghy", False)])
def test_it_sells_aid_but_never_for_a_win(ship, helps):
    table = seated(
        Seat(ship, crew=["bombardier"]),
        Seat(crew=["medic"], completed=["relief"]),
        phase="mission_attempt",
        missions=["rescue"],
    )
    table.you.attempts("rescue", call=True)
    assert (fresh_choice(table.game) != PASS) == helps
