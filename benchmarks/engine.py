"""The engine beside Catanatron, in one run on one core: four seats, uniformly random play."""

import argparse
import json
import time
import tracemalloc
from collections.abc import Callable
from random import Random
from typing import Any

import catanatron
from msgspec.structs import replace

from twisted_skies import Game
from twisted_skies.cards.files import built_in
from twisted_skies.cards.model import CardSet
from twisted_skies.lab.match import Trial, play

# The measures take turns in short slices, so that a busy machine slows them all alike.
SLICES = 5


def our_game(seed: int, cards: CardSet | None = None, most: int = 10**9) -> tuple[Game, int]:
    game, random, decisions = Game.new(4, seed, cards=cards), Random(seed), 0
    while not game.over and decisions < most:
        actions = game.legal_actions()
        decisions += len(actions) > 1
        game.apply(random.choice(actions))
    return game, decisions


def their_game(seed: int, most: int = 10**9) -> tuple[Any, int]:
    game = catanatron.Game(
        [catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed
    )
    random, decisions = Random(seed), 0
    while game.winning_color() is None and game.state.num_turns < 1000 and decisions < most:
        actions = game.state.playable_actions
        decisions += len(actions) > 1
        game.execute(random.choice(actions))
    return game, decisions


def rates(work: dict[str, Callable[[int], int]], seconds: float) -> dict[str, float]:
    """Each job does some work for a seed and says how much. Returns work a second of CPU time."""
    done, spent, seeds = dict.fromkeys(work, 0), dict.fromkeys(work, 0.0), dict.fromkeys(work, 0)
    for number in range(1, SLICES + 1):
        for name, job in work.items():
            while spent[name] < seconds * number / SLICES:
                started, seeds[name] = time.process_time(), seeds[name] + 1
                done[name] += job(seeds[name])
                spent[name] += time.process_time() - started
    return {name: done[name] / spent[name] for name in work}


def kilobytes_a_game(cards: CardSet) -> float:
    tracemalloc.start()
    games = [our_game(seed, cards, most=400)[0] for seed in range(20)]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(games) / 1000


def measure(seconds: float, name: str) -> dict[str, float]:
    cards = built_in(name)
    tenfold = replace(cards, cards=tuple(replace(c, copies=c.copies * 10) for c in cards.cards))
    ours = our_game(1, cards, most=400)[0]
    theirs = their_game(1, most=150)[0]
    trial = Trial(cards, ("standard",) * 4, 0)
    rate = rates(
        {
            "decisions": lambda seed: our_game(seed, cards)[1],
            "their_decisions": lambda seed: their_game(seed)[1],
            "clones": lambda _: len([ours.clone() for _ in range(200)]),
            "their_clones": lambda _: len([theirs.copy() for _ in range(200)]),
            "games": lambda seed: bool(play(trial, seed)),
            "their_games": lambda seed: bool(their_game(seed)),
            "opening": lambda seed: our_game(seed, cards, most=1000)[1],
            "tenfold": lambda seed: our_game(seed, tenfold, most=1000)[1],
        },
        seconds,
    )
    return {
        "decisions_per_second": rate["decisions"],
        "decisions_ratio": rate["decisions"] / rate["their_decisions"],
        "clone_microseconds": 1e6 / rate["clones"],
        "clone_ratio": rate["clones"] / rate["their_clones"],
        "standard_games_per_second": rate["games"],
        "standard_games_ratio": rate["games"] / rate["their_games"],
        "kilobytes_a_game": kilobytes_a_game(cards),
        "tenfold_cost": rate["opening"] / rate["tenfold"],
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each measure")
    parser.add_argument("--set", default="imperial-2")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    figures = {
        name: round(value, 2) for name, value in measure(options.seconds, options.set).items()
    }
    table = "\n".join(f"{name:28}{value:>12,}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else table)
