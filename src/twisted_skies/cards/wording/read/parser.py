"""Every way in which a sentence fits the grammar."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING

from . import card_deeds, deeds, lasting  # noqa: F401 (They list their phrases.)
from .clause import PHRASES, Node, Unclear
from .forest import trees
from .notation import rules_of
from .words import Sentence

if TYPE_CHECKING:
    from .earley import Parser

Shape = tuple[str, ...]
"""A sentence's words, with only the kind of each number, label and bracketed text."""

MOST_PARSES = 64
_SHOWN = {"#": "[…]", "%": "•"}
_KINDS = {"+": "SIGNED", "-": "SIGNED", "@": "LABEL", "#": "BLOCK", ":": "COLON", "%": "BULLET"}
_NUMBERS = """
_num: NUM | <one>
one: 1
"""
_WORD = re.compile(r"^\w+:|<\w+>|-> \w+|(?<![\w'])([a-z][a-z_]*|'s)", re.MULTILINE)


@cache
def _rules() -> str:
    core = re.sub(r"//.*", "", (files(__package__) / "grammar.txt").read_text("utf-8"))
    ways = (f"{way} -> {name}" for name, (each, _) in PHRASES.items() for way in each)
    return "\n".join([core, "deed: " + "\n    | ".join(ways)])


@cache
def vocabulary() -> frozenset[str]:
    return frozenset(filter(None, _WORD.findall(_rules())))


@cache
def _parser() -> "Parser":
    from .earley import Parser  # Here, so that only reading new words loads Lark.

    return Parser(rules_of(_rules().replace("NUM", "<_num>") + _NUMBERS))


@lru_cache(maxsize=4096)
def parses(sentence: Sentence) -> tuple[Node, ...]:
    words = sentence.words.split()
    shape = tuple(map(_terminal, words))
    if not (outlines := _outlines(shape)):
        raise Unclear(_where_it_stops(sentence, shape))
    values = [_value(word, sentence) for word in words]
    found = dict.fromkeys(_filled(each, values) for each in outlines)
    if len(found) > MOST_PARSES:
        raise Unclear("it can be read in too many ways; split it into shorter sentences")
    return tuple(found)


def _terminal(word: str) -> str:
    return "NUM" if word.isdigit() and word != "1" else _KINDS.get(word[0], word)


def _value(word: str, sentence: Sentence) -> str:
    table = {"@": sentence.labels, "#": sentence.blocks}.get(word[0])
    return table[int(word[1:])] if table else word


@lru_cache(maxsize=4096)
def _outlines(shape: Shape) -> tuple[Node, ...]:
    """The parses of every sentence of this shape, with the place of a word for each value."""
    from lark.exceptions import UnexpectedInput

    try:
        forest = _parser().parse(shape)
    except UnexpectedInput:
        return ()
    return tuple(each.children[0] for each in trees(forest, MOST_PARSES + 1))


def _filled(outline: Node, values: list[str]) -> Node:
    if outline.value:
        return Node(outline.name, value=values[int(outline.value)])
    if outline.name == "one":
        return Node("NUM", value="1")
    return Node(outline.name, tuple([_filled(each, values) for each in outline.children]))


def _where_it_stops(sentence: Sentence, shape: Shape) -> str:
    if (at := _first_misfit(shape)) is None:
        return "it seems to stop short"
    shown = (
        sentence.labels[int(word[1:])] if word[0] == "@" else _SHOWN.get(word[0], word)
        for word in sentence.words.split()[at:][:3]
    )
    rest = " ".join(shown).replace("_", " ").replace("THIS", "this card")
    return f"the game can't follow it from '{rest}' on"


@lru_cache(maxsize=4096)
def _first_misfit(shape: Shape) -> int | None:
    from lark.exceptions import UnexpectedEOF, UnexpectedToken

    try:
        with suppress(UnexpectedEOF):
            _parser().parse(shape, thorough=True)
    except UnexpectedToken as error:
        return int(error.token.start_pos)
    return None
