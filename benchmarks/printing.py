"""Peak memory and time of each kind of output, for a set and for one of ten times the cards."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from twisted_skies.cards.export import export
from twisted_skies.cards.files import built_in

OUTPUTS = {"print": "cards.pdf", "images": "images", "tabletop": "tabletop"}


def sheet(times: int, folder: Path) -> Path:
    cards = built_in()
    all_different = tuple(
        replace(card, id=f"{card.id}-{n}-{copy}", name=f"{card.name} {n}.{copy}", copies=1)
        for n in range(times)
        for card in cards.cards
        for copy in range(card.copies)
    )
    path = folder / f"{times}.csv"
    path.write_bytes(export(replace(cards, cards=all_different), ".csv"))
    return path


def measure(command: str, cards: Path) -> dict[str, float]:
    arguments = [
        "cards",
        command,
        "--set",
        str(cards),
        "--out",
        str(cards.parent / OUTPUTS[command]),
    ]
    started = time.perf_counter()
    child = subprocess.Popen(
        [sys.executable, "-m", "twisted_skies", *arguments], stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"cards {command} failed")
    return {"mb": usage.ru_maxrss // 1024, "seconds": round(time.perf_counter() - started)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=OUTPUTS, action="append")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        small, large = sheet(1, Path(scratch)), sheet(10, Path(scratch))
        for name in options.only or OUTPUTS:
            print(name, json.dumps({"160": measure(name, small), "1600": measure(name, large)}))
