"""What the reader of one clause has to go on, and the list of phrases that have such readers."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, TypeVar

from twisted_skies.cards import effects as fx
from twisted_skies.cards.selectors import Ref, Who


class Unclear(ValueError):
    """This way of parsing a sentence has no meaning, or has two. The message says why."""


class NotACost(Unclear):
    """Any words before "to" or a colon are tried as a cost, so this is the least telling reason."""

    def __str__(self) -> str:
        return "a cost is paying Coal, or Exhausting, discarding, returning or giving cards"


class Node(NamedTuple):
    """A phrase of a sentence. A number, a label or a bracketed text has a `value` instead."""

    name: str
    children: tuple[Node, ...] = ()
    value: str = ""

    def all(self, *names: str) -> list[Node]:
        """A name that ends in _ stands for all that start with it."""
        starts = _starts(names)
        return [
            each for each in self.children if each.name in names or each.name.startswith(starts)
        ]

    def get(self, *names: str) -> Node | None:
        found = self.all(*names)
        return found[0] if found else None

    def has(self, *names: str) -> bool:
        return self.get(*names) is not None

    def which(self, prefix: str) -> str | None:
        found = self.get(prefix)
        return found.name.removeprefix(prefix) if found else None

    def number(self, default: int = 1) -> int:
        found = self.get("NUM", "SIGNED", "number")
        return default if not found else int(found.value) if found.value else found.number()

    def labels(self) -> tuple[str, ...]:
        return tuple(each.value for each in self.walk() if each.name == "LABEL")

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()


@cache
def _starts(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in names if name.endswith("_"))


@dataclass
class Scope:
    """What the words that point backward mean, at one point in one ability."""

    card_type: str
    tech_labels: Collection[str]
    block: Callable[[str], list[Node]]
    bare: Who = "you"
    """Whom an order with no subject is given to."""
    they: Who | None = None
    it: Ref = "this"
    unseen: bool = False
    """The card last spoken of came off a deck, and the game can't point at it."""
    carried: tuple[Who, ...] = ()
    """The subject that an earlier clause named; and below, whether that was a duellist."""
    duelling: str = ""
    after_they: bool = False
    offered: tuple[Node, Scope] | None = None
    """The last thing that a player "may" do, in case it turns out to be a cost."""
    standing: bool = False
    """It is read as a lasting effect; and below, as a cost."""
    cost: bool = False
    saving: bool = False
    """It says what happens in place of a loss."""
    rolling: bool = False
    """A die has just landed, so "the roll" is that one."""
    unnamed: list[tuple[str, ...]] = field(default_factory=list)
    """What is ruled out by a keyword that has been named, and not yet given to a card."""


class Clause(NamedTuple):
    """`actor` is whoever acts, and `stated` whether the clause says so."""

    node: Node
    scope: Scope
    actor: Who
    stated: bool
    done: list[fx.AnyDeed]
    """The deeds before it. A clause that only finishes the last one changes that."""


Reader = Callable[[Clause], "fx.AnyDeed | None"]
PHRASES: dict[str, tuple[tuple[str, ...], Reader]] = {}


_R = TypeVar("_R", bound=Reader)


def phrase(*ways: str) -> Callable[[_R], _R]:
    """The ways to say a deed, in the notation of `grammar.txt`."""

    def register(reader: _R) -> _R:
        PHRASES[f"do{reader.__name__}"] = (ways, reader)
        return reader

    return register
