"""Peak memory and time of each kind of output, for a set and for one of ten times the cards."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from msgspec.structs import replace

from twisted_skies.cards.export import export
from twisted_skies.cards.files import built_in
from twisted_skies.cards.model import CardSet

OUTPUTS = {"print": "cards.pdf", "images": "images", "tabletop": "tabletop"}


def all_different(count: int) -> CardSet:
    """The first edition over and over, with another name for each card."""
    cards = built_in("imperial")
    box = cycle([card for card in cards.cards for _ in range(card.copies)])
    renamed = (
        replace(card, id=f"{card.id}-{n}", name=f"{card.name} {n}", copies=1)
        for n, card in zip(range(count), box, strict=False)
    )
    return replace(cards, cards=tuple(renamed))


def sheet(count: int, folder: Path) -> Path:
    path = folder / f"{count}.csv"
    path.write_bytes(export(all_different(count), ".csv"))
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
        small, large = sheet(160, Path(scratch)), sheet(1600, Path(scratch))
        for name in options.only or OUTPUTS:
            print(name, json.dumps({"160": measure(name, small), "1600": measure(name, large)}))
