"""Read the words of the built-in sets and voyages, and store their meanings beside them."""

from pathlib import Path

import msgspec

from twisted_skies.cards import files
from twisted_skies.cards.model import CardSet
from twisted_skies.modes.campaign import setup, voyages


def store(folder: Path, cards: CardSet | dict[str, setup.OwnCards]) -> None:
    """With a line to each card, so that a diff shows which ones have changed."""
    lines = msgspec.json.encode(cards).replace(b'{"type":', b'\n{"type":')
    (folder / files.STORED).write_bytes(lines + b"\n")


def main() -> None:
    for name in files.built_in_names():
        store(Path(str(files.BUILT_IN / name)), files.read_built_in(name))
    own = {
        voyage.name: setup.OwnCards(voyage.cards, setup.read_own_cards(voyage))
        for voyage in voyages.campaign().values()
        if voyage.cards
    }
    store(voyages.BUILT_IN, own)


if __name__ == "__main__":
    try:
        main()
    except ValueError as error:
        raise SystemExit(str(error)) from None
