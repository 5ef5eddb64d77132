"""The built-in set against its targets, and the memory that `simulate` takes to measure it."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from typing import Any

Summary = dict[str, Any]


def simulated(players: int, games: int, seed: int) -> Summary:
    options = [f"--players={players}", f"--games={games}", f"--seed={seed}", "--json"]
    with tempfile.TemporaryFile() as output:
        command = [sys.executable, "-m", "twisted_skies", "simulate", *options]
        child = subprocess.Popen(command, stdout=output)
        usage = os.wait4(child.pid, 0)[2]
        output.seek(0)
        summary: Summary = json.load(output)
    return summary | {"largest_process_mb": round(usage.ru_maxrss / 1000, 1)}


def lengths(summary: Summary) -> Summary:
    rounds, stalemates = summary["rounds"], summary["stalemates"] / summary["games"]
    met = 8 <= rounds["median"] <= 14 and rounds["p99"] <= 30 and stalemates < 0.005
    kept = {key: summary[key] for key in ("games", "stalemates", "largest_process_mb")}
    return {**rounds, **kept, "met": met}


def shares(values: list[float], least: float, most: float) -> Summary:
    met = least <= min(values) and max(values) <= most
    return {"shares": [round(value, 3) for value in values], "met": met}


def measure(games: int, others: int, seed: int) -> Summary:
    four = simulated(4, games, seed)
    half, trades, aided = (
        four["half_time_leader"],
        four["median_trades"],
        four["median_aided_missions"],
    )
    ships = {ship: each["wins"] / each["games"] for ship, each in four["by_ship"].items()}
    use = [each["used"] / each["drawn"] for each in four["by_card"].values()]
    return {
        **{
            f"length_at_{seats}": lengths(four if seats == 4 else simulated(seats, others, seed))
            for seats in range(2, 7)
        },
        "turn_order": shares([each["wins"] / games for each in four["by_turn_order"]], 0.21, 0.29),
        "ships": shares(list(ships.values()), 0.21, 0.29) | {"of": list(ships)},
        "talk": {"trades": trades, "aided": aided, "met": trades >= 4 and aided >= 2},
        "failed_attempts": shares([four["failed_attempts"] / four["attempts"]], 0.15, 0.35),
        "half_time_leader": shares([half["wins"] / half["games"]], 0.0, 0.55),
        "least_used_card": shares([min(use)], 0.05, 1.0),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="at four seats")
    parser.add_argument("--others", type=int, default=1000, help="games at each other size")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    result = measure(options.games, options.others, options.seed)
    print(
        json.dumps(result) if options.json else "\n".join(f"{k:18}{v}" for k, v in result.items())
    )
