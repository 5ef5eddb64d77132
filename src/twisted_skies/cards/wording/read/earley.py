"""Lark's Earley parser, made to predict only the rules that a sentence can use.

As it comes, it predicts a symbol's rules anew for each item that waits for the symbol, whatever
the next word is. With this grammar that takes seconds a sentence.
"""

from collections.abc import Iterator
from copy import copy
from typing import Any

from lark import Lark, Token, Tree
from lark.grammar import Rule, Symbol

_KINDS = {"+": "SIGNED", "-": "SIGNED", "@": "LABEL", "#": "BLOCK"}


class Parser:
    def __init__(self, grammar: str) -> None:
        lark = Lark(grammar, lexer="basic", ambiguity="explicit", maybe_placeholders=False)
        self.earley: Any = lark.parser.parser
        self.terminals = {each.pattern.value: each.name for each in lark.terminals}
        self._openers = {rule: self._can_open(rule) for rule in lark.rules}
        self._starting: dict[tuple[Symbol, str], list[tuple[Rule, set[str]]]] = {}

    def parse(self, words: list[str], *, thorough: bool = False) -> "Tree[Token]":
        """With `thorough` it is slower, and an error is at the first word that fits no rule."""
        tokens = [
            Token(self.terminals.get(word) or _KINDS.get(word[0], "NUM"), word, start_pos=at)
            for at, word in enumerate(words)
        ]
        earley = copy(self.earley)
        earley.predictions = reader = _Reader(self, tokens, thorough=thorough)
        tree: Tree[Token] = earley.parse(reader, "start")
        return tree

    def starting(self, symbol: Symbol, terminal: str) -> list[tuple[Rule, set[str]]]:
        """The rules under a symbol that can start at a terminal, and the terminals each needs."""
        if (symbol, terminal) not in self._starting:
            self._starting[symbol, terminal] = [
                (rule, {each.name for each in rule.expansion if each.is_term})
                for rule in self.earley.predictions[symbol]
                if (openers := self._openers[rule]) is None or terminal in openers
            ]
        return self._starting[symbol, terminal]

    def _can_open(self, rule: Rule) -> set[str] | None:
        """The terminals that a rule can start at; or None if it can be empty, and so fits any."""
        found: set[str] = set()
        for symbol in rule.expansion:
            found.update(each.name for each in self.earley.FIRST[symbol])
            if symbol not in self.earley.NULLABLE:
                return found
        return None


class _Reader:
    """The parser's lexer and its table of predictions, so that the table knows the next word."""

    def __init__(self, parser: Parser, tokens: list[Token], *, thorough: bool) -> None:
        self._parser, self._tokens, self._thorough = parser, tokens, thorough
        self._move_to(0)

    def _move_to(self, at: int) -> None:
        self._ahead = [token.type for token in self._tokens[at:]]
        self._predicted: set[Symbol] = set()

    def lex(self, _expected: object) -> Iterator[Token]:
        for at, token in enumerate(self._tokens, start=1):
            yield token
            self._move_to(at)

    def __getitem__(self, symbol: Symbol) -> list[Rule]:
        if symbol in self._predicted:
            return []
        ahead = set(self._ahead)
        rules = [
            rule
            for rule, needs in self._parser.starting(symbol, (*self._ahead, "")[0])
            if rule.origin not in self._predicted and (self._thorough or needs <= ahead)
        ]
        self._predicted |= {symbol, *(rule.origin for rule in rules)}
        return rules
