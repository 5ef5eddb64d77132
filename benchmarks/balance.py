"""The second edition against its aims: alone, mixed with The Overgrowth, and in Retribution."""

import argparse
import json
import os
from typing import Any

from twisted_skies.cards.decks import starters
from twisted_skies.cards.files import SECOND_EDITION, built_in, load_mixed
from twisted_skies.engine.model.box import box_of
from twisted_skies.lab import experiments
from twisted_skies.lab.aims import figures
from twisted_skies.lab.simulation import plan, simulate

Summary = dict[str, Any]
JOBS = os.cpu_count() or 1


def by_ship(summary: Summary) -> dict[str, float]:
    return {ship: round(e["wins"] / e["games"], 3) for ship, e in summary["by_ship"].items()}


def alone(games: int, others: int, seed: int) -> Summary:
    cards = built_in(SECOND_EDITION[0])
    trial = plan(cards, 4, ["standard"], seed)
    summary = simulate(trial, games, JOBS)
    found = summary["experiments"] = experiments.run(
        trial, others, sorted(box_of(cards).emperors), JOBS
    )
    return {
        **{
            each.name: f"{each.value} ({each.aim}){'' if each.met else ': missed'}"
            for each in figures(summary, cards)
        },
        "turn_order": [round(each["wins"] / games, 3) for each in summary["by_turn_order"]],
        "ships": by_ship(summary),
        "emperors": found["by_card"],
    }


def with_the_overgrowth(games: int, seed: int) -> Summary:
    cards = load_mixed(SECOND_EDITION)
    duel = plan(cards, 2, ["standard"], seed, starters(SECOND_EDITION))
    return {
        "mixed": by_ship(simulate(plan(cards, 4, ["standard"], seed), games, JOBS)),
        "retribution": by_ship(simulate(duel, games, JOBS)),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="at four seats")
    parser.add_argument("--others", type=int, default=800, help="games for each experiment")
    parser.add_argument("--mixed", type=int, default=2000, help="games with The Overgrowth")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    result = alone(options.games, options.others, options.seed)
    result |= with_the_overgrowth(options.mixed, options.seed)
    print(json.dumps(result) if options.json else "\n".join(f"{k}: {v}" for k, v in result.items()))
