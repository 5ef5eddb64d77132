"""Lark's Earley parser, made to predict only the rules that a sentence can use.

As it comes, it predicts a symbol's rules anew for each item that waits for the symbol, whatever
the next word is. With this grammar that takes seconds a sentence. It also analyses every rule
before it starts, so here it starts with none, and is handed each as a sentence needs it.
"""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache
from typing import Any

from lark import Token
from lark.common import LexerConf, ParserConf
from lark.grammar import NonTerminal, Rule, Symbol, Terminal
from lark.parsers import earley
from lark.parsers.earley_forest import SymbolNode

from .notation import Rules
from .openings import Openings


class _Unique:
    """Each is made only once. Lark would compare them by their parts, in its innermost loops."""

    __eq__, __hash__ = object.__eq__, object.__hash__


class _Terminal(_Unique, Terminal): ...


class _NonTerminal(_Unique, NonTerminal): ...


class _Rule(_Unique, Rule): ...


class Parser:
    def __init__(self, rules: Rules) -> None:
        self.openings, self.rule = Openings(rules), cache(self._new_rule)
        self._rules = {symbol: list(ways.items()) for symbol, ways in rules.items()}
        words = {word: _Terminal(word) for word in self.openings.words}
        symbols = {symbol: _NonTerminal(symbol[1:-1]) for symbol in rules}
        self._parts: dict[str, Any] = words | symbols
        no_rules = ParserConf([Rule(NonTerminal("start"), [])], {}, ["start"])
        self._earley: Any = earley.Parser(LexerConf([], re), no_rules, _matches, tree_class=None)
        self._earley.TERMINALS, self._earley.NON_TERMINALS = {*words.values()}, {*symbols.values()}

    def parse(self, terminals: Sequence[str], *, thorough: bool = False) -> SymbolNode:
        """With `thorough` it is slower, and an error is at the first word that fits no rule."""
        parser = copy(self._earley)
        parser.predictions = reader = _Reader(self, terminals, thorough=thorough)
        forest: SymbolNode = parser.parse(reader, "start")
        return forest

    def _new_rule(self, symbol: str, order: int) -> Rule:
        way, name = self._rules[symbol][order]
        return _Rule(self._parts[symbol], [self._parts[part] for part in way], order, name)


def _matches(terminal: Terminal, token: Token) -> bool:
    return terminal.name == token.type


class _Reader:
    """The parser's lexer and its table of predictions, so that the table knows the next word."""

    def __init__(self, parser: Parser, terminals: Sequence[str], *, thorough: bool) -> None:
        self._parser, self._terminals, self._thorough = parser, terminals, thorough
        self._move_to(0)

    def _move_to(self, at: int) -> None:
        self._rest = (*self._terminals[at:], "")
        self._ahead = set(self._rest)
        self._predicted: set[str] = set()

    def lex(self, _expected: object) -> Iterator[Token]:
        for at, terminal in enumerate(self._terminals):
            yield Token(terminal, terminal, start_pos=at)
            self._move_to(at + 1)

    def __getitem__(self, expected: Symbol) -> list[Rule]:
        if (wanted := f"<{expected.name}>") in self._predicted:
            return []
        found = [
            (symbol, order, opening)
            for symbol, ways in self._parser.openings.under(wanted, self._rest[0])
            if symbol not in self._predicted
            for order, opening, needs in ways
            if self._thorough or needs <= self._ahead
        ]
        self._predicted.update([wanted], [each[0] for each in found])
        return [
            self._parser.rule(symbol, order)
            for symbol, order, opening in found
            if self._thorough or opening == self._rest[: len(opening)]
        ]
