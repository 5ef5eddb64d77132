"""Every way in which a sentence fits the grammar."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from itertools import islice, product
from typing import TYPE_CHECKING

from . import card_deeds, deeds, lasting  # noqa: F401 (They list their phrases.)
from .clause import PHRASES, Node, Unclear
from .words import Sentence

if TYPE_CHECKING:
    from lark import Token, Tree

    from .earley import Parser

MOST_PARSES = 64
_SHOWN = {"#": "[…]", "%": "•"}
_TERMINALS = r"""
_num: NUM | one
one: "1"
NUM: /[0-9]+/
SIGNED: /[+-][0-9]+/
LABEL: /@[0-9]+/
BLOCK: /#[0-9]+/
THIS: "THIS"
WILL: "WILL"
EMPEROR_TEXT: "EMPEROR_TEXT"
COLON: ":"
BULLET: "%"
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

    quoted = _WORD.sub(lambda found: f'"{found[1]}"' if found[1] else found[0], _rules())
    grammar = re.sub(r"\b1\b", '"1"', re.sub(r"<(\w+)>", r"\1", quoted))
    return Parser(grammar.replace("NUM", "_num") + _TERMINALS)


@lru_cache(maxsize=4096)
def parses(sentence: Sentence) -> tuple[Node, ...]:
    from lark.exceptions import UnexpectedInput

    try:
        tree = _parser().parse(sentence.words.split())
    except UnexpectedInput:
        raise Unclear(_where_it_stops(sentence)) from None
    found = dict.fromkeys(islice(_expanded(tree, sentence), MOST_PARSES + 1))
    if len(found) > MOST_PARSES:
        raise Unclear("it can be read in too many ways; split it into shorter sentences")
    return tuple(each.children[0] for each in found)


def _where_it_stops(sentence: Sentence) -> str:
    from lark.exceptions import UnexpectedEOF, UnexpectedToken

    words = sentence.words.split()
    try:
        with suppress(UnexpectedEOF):
            _parser().parse(words, thorough=True)
    except UnexpectedToken as error:
        shown = (
            sentence.labels[int(word[1:])] if word[0] == "@" else _SHOWN.get(word[0], word)
            for word in words[error.token.start_pos :][:3]
        )
        rest = " ".join(shown).replace("_", " ").replace("THIS", "this card")
        return f"the game can't follow it from '{rest}' on"
    return "it seems to stop short"


def _expanded(part: "Tree[Token] | Token", sentence: Sentence) -> Iterator[Node]:
    if isinstance(part, str):
        table = {"LABEL": sentence.labels, "BLOCK": sentence.blocks}.get(part.type)
        yield Node(part.type, value=table[int(part[1:])] if table else str(part))
    elif part.data == "one":
        yield Node("NUM", value="1")
    elif part.data == "_ambig":
        for each in part.children:
            yield from _expanded(each, sentence)
    else:
        choices = (islice(_expanded(each, sentence), MOST_PARSES + 1) for each in part.children)
        yield from (Node(str(part.data), children) for children in product(*choices))
