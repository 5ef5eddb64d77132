"""Noun phrases for players and cards. The head of `text.ftl` explains their roles."""

from functools import lru_cache
from typing import Literal

from twisted_skies.cards import selectors as sel
from twisted_skies.cards.model import EMPEROR
from twisted_skies.cards.wording import names

from .phrasebook import Phrasebook, yes_or_no

Role = Literal[
    "subject",
    "object",
    "owner",
    "recipient",
    "beneficiary",
    "sought",
    "each",
    "complement",
    "exception",
]
Player = sel.Who | Literal["they", "winner", "loser", "a_rival", "any_rival", "any_player"]
OneCard = sel.Ref | Literal["this_crew"]
Count = int | Literal["all"]
Quantity = Literal[
    "counted", "all", "any_number", "each", "up_to", "at_least", "at_most", "exactly", "or_more"
]

_OWNERS: dict[sel.Whose, Player] = {
    "yours": "you",
    "theirs": "them",
    "attempter": "attempter",
    "rivals": "any_rival",
    "anyone": "any_player",
}


def person(who: Player) -> str:
    return who if who in ("you", "they") else "third"


def pronoun(who: Player) -> Player:
    return "you" if who == "you" else "they"


@lru_cache(maxsize=1024)
def player(book: Phrasebook, who: Player, role: Role, seen_by: Player = "you") -> str:
    return book.say(f"text-player-{who}", role=role, person=pronoun(seen_by))


def one_card(book: Phrasebook, card: OneCard, role: Role) -> str:
    return book.say(f"text-card-{card}", role=role)


@lru_cache(maxsize=1024)
def any_of(book: Phrasebook, labels: sel.Labels, role: Role | Literal["name", "modifier"]) -> str:
    return book.join("text-labels", (names.label(each, book.language, role) for each in labels))


def one_labelled(book: Phrasebook, labels: sel.Labels, role: Role) -> str:
    words = any_of(book, labels, role)
    return book.say("text-one-labelled", {"labels": words}, role=role, vowel=_vowel(words))


def cards(
    book: Phrasebook,
    kind: str,
    count: Count,
    role: Role,
    labels: sel.Labels = (),
    quantity: Quantity = "counted",
    state: str | None = None,
    other: bool = False,
) -> str:
    words = any_of(book, labels, "modifier")
    return book.say(
        "text-cards",
        {"labels": words},
        kind=kind,
        count=count,
        role=role,
        quantity=quantity,
        state=state or "any",
        other=yes_or_no(other),
        labelled=yes_or_no(labels),
        vowel=_vowel(words),
    )


def target(book: Phrasebook, what: sel.Target, role: Role, doer: Player = "you") -> str:
    if isinstance(what, str):
        return one_card(book, what, role)
    if what.count == "all":
        return described(book, what, "any_number" if what.up_to else "all", "all", role, doer)
    return described(book, what, "up_to" if what.up_to else "counted", what.count, role, doer)


def count_of(what: sel.Target) -> Count:
    return 1 if isinstance(what, str) else what.count


def each(book: Phrasebook, what: sel.Cards) -> str:
    return described(book, what, "each", 1, "each")


@lru_cache(maxsize=4096)
def described(
    book: Phrasebook,
    what: sel.Cards,
    quantity: Quantity,
    count: Count,
    role: Role,
    doer: Player = "you",
) -> str:
    """A selector, with this number in place of its own."""
    is_emperor = (what.kind, what.labels) == ("crew", (EMPEROR,))
    kind, labels = ("emperor", ()) if is_emperor else (what.kind, what.labels)
    facts: dict[str, str | int] = {"kind": kind, "count": count, "role": role}
    owner = _OWNERS.get(what.whose) or pronoun(doer)
    text = cards(book, kind, count, role, labels, quantity, what.state, what.other)
    placed = {"cards": text, "whose": player(book, owner, "owner")}
    text = book.say("text-cards-at", placed, where=what.where, person=person(owner), **facts)
    if what.but:
        exception = one_labelled(book, what.but, "exception")
        text = book.say("text-cards-but", {"cards": text, "exception": exception}, **facts)
    if what.rank:
        text = book.say("text-cards-ranked", {"cards": text}, rank=what.rank, **facts)
    return book.say("text-cards-at-random", {"cards": text}, **facts) if what.at_random else text


def _vowel(words: str) -> str:
    return yes_or_no(words.startswith(tuple("AEIOUaeiou")))
