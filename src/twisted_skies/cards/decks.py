"""Retribution decks (R1, R2, R4): their lists as text, what makes one legal, and the game's box."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.refusals import RefusalError

from .files import BUILT_IN, FIRST_EDITION, SECOND_EDITION, built_in_names
from .io.findings import closest, slug, tidied
from .model import RED_FORK, Card, CardSet, Ship
from .refusals import (
    CatalystInDeck,
    DeckListTooLong,
    DeckProblem,
    IllegalDeck,
    MisspeltCard,
    NoShip,
    SecondShip,
    SeveralPowers,
    TooManyCopies,
    UnknownCard,
    UnknownDeckFormat,
    WrongDeckSize,
)

FORMAT = 1
DECK_SIZE = 40
LONGEST_LIST = 6000
MOST_SETS = 6
_MOST_HINTS = 5
_LINE = re.compile(r"(?i)(?:(\d{1,3}) ?[x×]? +)?(.+?)(?: +[x×] ?(\d{1,3}))?")


class DeckList(Struct):
    """A list as read, legal or not. `power` is empty while every card is Neutral."""

    name: str
    ship: str | None
    cards: dict[str, int]
    power: str
    problems: list[DeckProblem]
    unread: list[str] = []
    """Its comments, and the lines that gave it no card. An editor must keep them."""


def powers_of(pool: CardSet) -> dict[str, str]:
    """R2: each faction's power. Those with a blue logo are all the Red Fork Empire."""
    return {each.name: RED_FORK if each.logo == "blue" else each.name for each in pool.factions}


def starters(sets: Sequence[str] = SECOND_EDITION) -> list[str]:
    """The starter deck of each of these that is a built-in set."""
    built_in = [name for name in sets if name in built_in_names()]
    return [(BUILT_IN / name / "starter.deck").read_text("utf-8") for name in built_in]


def starters_for(pool: CardSet, sets: Sequence[str]) -> dict[str, str]:
    """A starter for each power that has one in the pool. Those of the sets named come first."""
    found: dict[str, str] = {}
    for text in starters([*sets, *SECOND_EDITION, *FIRST_EDITION]):
        if not (deck := read_deck(text, pool)).problems:
            found.setdefault(deck.power, text)
    return dict(sorted(found.items(), key=lambda each: each[0] != RED_FORK))


def cards_by_name(pool: CardSet) -> dict[str, Card]:
    """By the slug of whatever a list may call them. A shared name means the first such card."""
    return {slug(card.name): card for card in reversed(pool.cards)} | {c.id: c for c in pool.cards}


def names_listed(text: str) -> dict[str, str]:
    """What a list calls its cards and its Ship, by slug."""
    names = (parts[1] for line in text.splitlines() if (parts := _parts(tidied(line))))
    return {slug(name): name for name in names}


def renamed(text: str, names: Mapping[str, str]) -> str:
    """The list with a new name in place of each of these slugs, and all else as it was."""

    def rewritten(line: str) -> str:
        parts = _parts(tidied(line))
        if not (parts and (name := names.get(slug(parts[1])))):
            return line
        return f"Ship: {name}\n" if parts[0] is None else f"{parts[0]} {name}\n"

    return "".join(map(rewritten, text.splitlines(keepends=True)))


def _parts(line: str) -> tuple[int | None, str] | None:
    """The copies and the name on a line that names a card. The Ship's line has no copies."""
    label, _, rest = (part.strip() for part in line.partition(":"))
    if not line or line.startswith("#") or label.lower() in ("format", "deck"):
        return None
    if label.lower() == "ship" and rest:
        return None, rest
    found = _LINE.fullmatch(line)
    assert found
    # A name may itself end as a number of copies does: "2 Engine X 4".
    return (int(found[1]), line[found.start(2) :]) if found[1] else (int(found[3] or 1), found[2])


def read_deck(text: str, pool: CardSet) -> DeckList:
    deck = DeckList("Unnamed deck", None, {}, "", [])
    if len(text) > LONGEST_LIST:
        deck.problems.append(DeckListTooLong(LONGEST_LIST))
        return deck
    named = cards_by_name(pool)
    for number, line in enumerate(map(tidied, text.splitlines()), start=1):
        if line.startswith("#"):
            deck.unread.append(line)
        elif line and (problem := _read_line(number, line, deck, named)):
            deck.problems.append(problem)
            deck.unread.append(line)
    _judge(deck, pool)
    return deck


def _read_line(
    number: int, line: str, deck: DeckList, named: dict[str, Card]
) -> DeckProblem | None:
    label, _, rest = (part.strip() for part in line.partition(":"))
    if label.lower() == "format":
        return None if rest == str(FORMAT) else UnknownDeckFormat(number, FORMAT)
    if label.lower() == "deck":
        deck.name = rest[:60] or deck.name
        return None
    parts = _parts(line)
    assert parts
    copies, name = parts
    card = named.get(slug(name))
    if card is None and (bare := _LINE.fullmatch(name)):  # Such as "Ship: 1 The Magpie".
        card = named.get(slug(bare[2]))
    if card is None:
        # Looking for a near name is slow among many cards, and a few such hints are enough.
        names = (each.name for each in named.values() if len(deck.problems) < _MOST_HINTS)
        meant = closest(name, names, 0.7)
        return MisspeltCard(number, name[:60], meant) if meant else UnknownCard(number, name[:60])
    if isinstance(card, Ship):
        problem = SecondShip(number) if deck.ship else None
        deck.ship = deck.ship or card.id
        return problem
    if card.deck != "manifest":
        return CatalystInDeck(number, card.id, card.name)
    if copies := 1 if copies is None else copies:
        deck.cards[card.id] = deck.cards.get(card.id, 0) + copies
    return None


def _judge(deck: DeckList, pool: CardSet) -> None:
    cards, powers = {card.id: card for card in pool.cards}, powers_of(pool)
    factions = (getattr(cards[each], "faction", None) for each in (deck.ship, *deck.cards) if each)
    found = Counter(powers[faction] for faction in factions if faction)
    deck.power = next(iter(found), "")
    if deck.ship is None:
        deck.problems.append(NoShip())
    if (size := sum(deck.cards.values())) != DECK_SIZE:
        deck.problems.append(WrongDeckSize(DECK_SIZE, size))
    if len(found) > 1:
        deck.problems.append(SeveralPowers(tuple(found)))
    deck.problems += [
        TooManyCopies(card, cards[card].name, cards[card].copies, copies)
        for card, copies in deck.cards.items()
        if copies > cards[card].copies
    ]


def legal_deck(text: str, pool: CardSet) -> DeckList:
    deck = read_deck(text, pool)
    if deck.problems:
        raise RefusalError(IllegalDeck(deck.name, tuple(deck.problems[:3])))
    return deck


def head_to_head(pool: CardSet, lists: Sequence[str]) -> CardSet:
    """The cards of one game. Each seat's have ids of their own, so each knows its owner's pile."""
    decks = [legal_deck(text, pool) for text in lists]
    cards = {card.id: card for card in pool.cards}
    own = [
        replace(cards[card], id=f"{card}@{seat}", copies=copies, owner=seat)
        for seat, deck in enumerate(decks)
        for card, copies in ((deck.ship or "", 1), *deck.cards.items())
    ]
    shared = (card for card in pool.cards if card.deck == "catalyst")
    return replace(pool, cards=(*own, *shared), powers=tuple(deck.power for deck in decks))


def printed_id(card: str) -> str:
    """A card's id in its set, without the seat that `head_to_head` adds."""
    return card.partition("@")[0]
