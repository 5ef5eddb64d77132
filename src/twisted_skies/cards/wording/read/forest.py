"""The trees in the forest that Lark's parser leaves, in the order in which Lark would list them."""

from collections.abc import Iterator
from itertools import chain, islice, product
from typing import Any

from .clause import Node

_Row = tuple[Any, ...]
"""The forest's nodes for the parts of one rule."""


def trees(root: Any, most: int) -> list[Node]:
    """A tree keeps only the terminals in capitals, whose values are their places in the sentence.

    A rule whose name begins with _ makes no phrase of its own, and its parts go to the one above.
    """
    known: dict[Any, list[Node]] = {}

    def phrases(node: Any) -> list[Node]:
        if hasattr(node, "token"):
            return [Node(node.token.type, value=str(node.token.start_pos))]
        if node not in known:
            found = (
                Node(way.rule.alias, children)
                for way in node.children
                for row in _opened(way)
                for children in product(*map(phrases, row))
            )
            known[node] = list(islice(found, most))
        return known[node]

    return phrases(root)


def _rows(way: Any) -> Iterator[_Row]:
    """The forest holds a rule's last part on the right, and all that is before it on the left."""
    last = (way.right,) if way.right else ()
    if not way.left:
        yield last
    for before in way.left or ():
        yield from (row + last for row in _rows(before))


def _opened(way: Any) -> Iterator[_Row]:
    for row in _rows(way):
        yield from (tuple(chain(*parts)) for parts in product(*map(_in_place_of, row)))


def _in_place_of(node: Any) -> list[_Row]:
    if hasattr(node, "token"):
        return [(node,) if node.token.isupper() else ()]
    if not node.s.name.startswith("_"):
        return [(node,)]
    return [row for way in node.children for row in _opened(way)]
