"""Read the words of the built-in sets and voyages, and store their meanings beside them.

Their names go to `locales/en/name.ftl`, for translators.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from twisted_skies import languages
from twisted_skies.cards import files
from twisted_skies.cards.listing import labels_of
from twisted_skies.cards.model import CardSet
from twisted_skies.cards.wording import names
from twisted_skies.modes.campaign import setup, voyages

NAMES = languages.FOLDER / languages.ENGLISH / "name.ftl"
_NAMES_HEADING = """\
### The names of the built-in sets, keywords, factions and cards. `make cards` writes the English.
###
### A keyword or a faction is given a $role: name where it stands alone, modifier where it describes
### a noun ("a CAPTAIN Crew"), or one of the roles in text.ftl where it is the noun ("a CAPTAIN").
"""


def store(folder: Path, cards: CardSet | dict[str, setup.OwnCards]) -> None:
    """With a line to each card, so that a diff shows which ones have changed."""
    lines = msgspec.json.encode(cards).replace(b'{"type":', b'\n{"type":')
    (folder / files.STORED).write_bytes(lines + b"\n")


def names_file(sets: Iterable[CardSet]) -> str:
    """A card that is in two editions is named once, so must have the same words in both."""
    written: dict[str, str] = {}
    lines = [_NAMES_HEADING]
    for cards in sets:
        lines.append(f"\n## {cards.name}\n\n")
        for message, words in _names_in(cards):
            if message not in written:
                written[message] = words
                lines.append(f"{message} = {words}\n")
            elif written[message] != words:
                raise ValueError(f"{cards.name} has other words for {message}. Give it its own id.")
    return "".join(lines)


def _names_in(cards: CardSet) -> Iterator[tuple[str, str]]:
    yield names.set_message(cards.name), cards.name
    yield from ((names.label_message(label), label) for label in labels_of(cards))
    for card in cards.cards:
        flavour = f"\n    .flavour = {card.flavour}" if card.flavour else ""
        yield names.card_message(card), card.name + flavour


def main() -> None:
    sets = {name: files.read_built_in(name) for name in files.built_in_names()}
    for name, cards in sets.items():
        store(Path(str(files.BUILT_IN / name)), cards)
    own = {
        voyage.name: setup.OwnCards(voyage.cards, setup.read_own_cards(voyage))
        for voyage in voyages.campaign().values()
        if voyage.cards
    }
    store(voyages.BUILT_IN, own)
    NAMES.write_text(names_file([*sets.values(), *(each.cards for each in own.values())]), "utf-8")


if __name__ == "__main__":
    try:
        main()
    except ValueError as error:
        raise SystemExit(str(error)) from None
