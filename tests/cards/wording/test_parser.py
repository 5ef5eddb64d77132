import re
from itertools import product

import pytest
from lark import Lark
from lark.exceptions import UnexpectedInput

from twisted_skies.cards.wording.read.card import read_text
from twisted_skies.cards.wording.read.clause import Node
from twisted_skies.cards.wording.read.earley import Parser
from twisted_skies.cards.wording.read.forest import trees
from twisted_skies.cards.wording.read.notation import rules_of

GRAMMAR = """
start: <_item>+ (b | <mark>)? | <_maybe> b <pair>* -> late
_item: <pair> | <_maybe> N
_maybe: (a | a b)?
pair: N N? | a (b | N) -> opened | <pair> <mark> a
mark:
"""


def as_lark_lists_them(tree):
    if isinstance(tree, str):
        return [Node(tree.type, value=str(tree.start_pos))]
    children = [as_lark_lists_them(each) for each in tree.children]
    if tree.data == "_ambig":
        return [each for several in children for each in several]
    return [Node(tree.data, each) for each in product(*children)]


def test_the_parser_finds_what_lark_finds_unaided():
    quoted = re.sub(r"<(\w+)>", r"\1", re.sub(r"\b([ab])\b", r'"\1"', GRAMMAR))
    lark = Lark(f'{quoted}N: "N"', lexer="basic", ambiguity="explicit", maybe_placeholders=False)
    parser = Parser(rules_of(GRAMMAR))
    for words in (each for length in range(1, 6) for each in product("abN", repeat=length)):
        try:
            expected = as_lark_lists_them(lark.parse("".join(words)))
        except UnexpectedInput:
            with pytest.raises(UnexpectedInput):
                parser.parse(words)
        else:
            assert sorted(trees(parser.parse(words), 1000)) == sorted(expected), words


@pytest.mark.parametrize(
    ("grammar", "fault"),
    [
        ("start: a <b>", "no rule for <b>"),
        ("start: a b)", "bracket"),
        ("start: (a b", "bracket"),
        ("start: a\nstart: b", "twice"),
        ("start: a b? -> one | a -> other", "twice"),
    ],
)
def test_a_fault_in_the_grammar_is_named(grammar, fault):
    with pytest.raises(ValueError, match=fault):
        Parser(rules_of(grammar))


def test_sentences_of_one_shape_keep_their_own_numbers_and_keywords():
    for by, crew in ((2, "Thug"), (3, "Officer")):
        (effect,) = read_text(f"Your {crew} Crew get +{by} Tech rating.", "crew")[1]
        assert f"={by}," in repr(effect) and crew in repr(effect)


def test_cards_with_one_text_keep_their_own_names():
    text = "When Wren is discarded, draw a Manifest card."
    assert not read_text(text, "crew", "Dr. Ada Wren")[2]
    assert "the word 'wren'" in read_text(text, "crew", "Jonas Merriweather")[2][0]


def test_changing_a_reading_does_not_change_the_next():
    text = "At Drop: draw a Manifest card."
    read_text(text, "crew")[1].clear()
    assert read_text(text, "crew")[1]
