"""The ladder: one bot against three of another, with seats rotated."""

import argparse
import json
import time
from functools import partial
from multiprocessing import Pool
from statistics import mean
from typing import ClassVar

from twisted_skies.bots.hard import HardBot, searches
from twisted_skies.cards.files import built_in
from twisted_skies.engine.actions import Action
from twisted_skies.engine.look import Look
from twisted_skies.lab.intervals import interval
from twisted_skies.lab.match import Trial, play

MATCHES = {
    "hard": ("ladder:TimedHard", "standard"),
    "standard": ("standard", "easy"),
    "swindler": ("scripted_bots:Swindler", "standard"),
    "hoarder": ("scripted_bots:Hoarder", "standard"),
    "lurker": ("scripted_bots:Lurker", "standard"),
    "junk": ("scripted_bots:JunkDealer", "standard"),
}


class TimedHard(HardBot):
    thoughts: ClassVar[list[float]] = []

    def decide(self, look: Look, actions: list[Action]) -> list[Action]:
        started = time.process_time()
        move = super().decide(look, actions)
        if searches(look):
            self.thoughts.append(time.process_time() - started)
        return move


def one_game(trial: Trial, number: int) -> tuple[bool, list[float]]:
    import ladder  # The lab loads `TimedHard` from this file by name, not from `__main__`.

    ladder.TimedHard.thoughts.clear()
    return play(trial, number).winning_bot == 0, ladder.TimedHard.thoughts.copy()


def match(name: str, games: int, seed: int) -> dict[str, float]:
    one, others = MATCHES[name]
    with Pool() as pool:
        trial = Trial(built_in(), (one, *[others] * 3), seed)
        results = pool.map(partial(one_game, trial), range(games), 4)
    wins, thoughts = sum(won for won, _ in results), [t for _, each in results for t in each]
    low, high = interval(wins, games)
    figures = {"games": games, "wins": wins / games, "low": low, "high": high}
    if thoughts:
        figures |= {"mean_seconds": mean(thoughts), "longest_seconds": max(thoughts)}
    return {key: round(value, 3) for key, value in figures.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=MATCHES, action="append")
    parser.add_argument("--games", type=int, default=800)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    ladder = {name: match(name, options.games, options.seed) for name in options.only or MATCHES}
    print(
        json.dumps(ladder) if options.json else "\n".join(f"{k:10}{v}" for k, v in ladder.items())
    )
