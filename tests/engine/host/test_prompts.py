from itertools import takewhile
from random import Random

import pytest

from twisted_skies import Game, HouseRules
from twisted_skies.engine.actions import PASS
from twisted_skies.engine.events import Moved
from twisted_skies.engine.host import hosting, prompts
from twisted_skies.engine.host.prospects import ProspectBuilder


def random_games(rules, count=4):
    for seed in range(count):
        game, random = Game.new(3, seed, rules=rules), Random(seed)
        while not game.over and game.look(0).round < 25:
            yield game
            game.apply(random.choice(game.legal_actions()))


def ways(choice):
    for onward in choice.then:
        for actions, discards in ways(onward):
            yield [choice.action, *actions], discards
    if not choice.then:
        yield [choice.action], choice.discards


def discarded(game, actions):
    """What goes before the card is in place, if an Emperor is given no more keywords."""
    trial = game.clone()
    events = trial.apply_all(actions)
    if not events and hosting.question(trial).topic == "keywords":
        events = trial.apply(PASS)
    moves = (event for event in events if isinstance(event, Moved))
    return list(takewhile(lambda move: move.target.zone == "discard", moves))


@pytest.mark.parametrize("make_room", [False, True])
def test_a_drop_discards_what_its_prompt_said_it_would(make_room):
    reasons = set()
    for game in random_games(HouseRules(make_room=make_room)):
        if hosting.question(game).topic not in ("drop", "extra_drop", "keywords", "bearer"):
            continue
        for choice in prompts.prompt(game, game.to_act).choices:
            if choice.action.kind in ("drop", "move") or game.look(game.to_act).placing:
                for actions, discards in ways(choice):
                    lost = discarded(game, actions)
                    # What an Emperor's Drop costs is not told again at each of his keywords.
                    if hosting.question(game).topic == "keywords" and lost == discarded(game, []):
                        lost = []
                    assert tuple(move.card for move in lost) == discards
                    reasons |= {move.why for move in lost}
    assert reasons >= {"overboard", "captain", "with_bearer", "will"}
    assert ("no_room" in reasons) == make_room


def test_prospects_that_are_kept_from_the_last_scene_are_still_true():
    prospector = ProspectBuilder(1)
    for game in random_games(HouseRules(), 2):
        assert prospector.prospects(game) == ProspectBuilder(1).prospects(game)
