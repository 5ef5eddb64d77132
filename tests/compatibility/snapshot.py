"""The snapshots, and `make snapshots`, which records additions and refuses anything else."""

import json
import sys
from pathlib import Path

from tests.compatibility import golden_games, schemas, surface

FOLDER = Path(__file__).with_name("snapshots")


def read(name):
    return json.loads((FOLDER / f"{name}.json").read_text("utf-8"))


def write(name, document):
    (FOLDER / f"{name}.json").write_text(_lines(document) + "\n", "utf-8")


def _lines(part, depth=0):
    """JSON with one definition to a line, so that a diff names what changed."""
    if isinstance(part, dict) and depth < 2:
        entries = (f"{json.dumps(key)}: {_lines(each, depth + 1)}" for key, each in part.items())
        return "{\n" + ",\n".join(entries) + "\n}"
    return json.dumps(part, indent=None if depth else 0)


def record_additions():
    shapes, lines = schemas.current(), surface.interfaces()
    gone = [f"{line} is gone" for line in read("interfaces") if line not in lines]
    if problems := schemas.breaks(read("schemas"), shapes) + gone:
        sys.exit("\n".join(["These changes are not additions:", *problems]))
    write("schemas", shapes)
    write("interfaces", lines)


if __name__ == "__main__":
    if sys.argv[1:] == ["games"]:
        write("games", [golden_games.fingerprint(seed) for seed in golden_games.SEEDS])
    else:
        record_additions()
