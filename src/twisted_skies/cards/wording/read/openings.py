"""Which of the grammar's rules can start at a given word."""

from collections import defaultdict
from functools import cache
from itertools import takewhile

from .notation import Rules, Way

Ways = list[tuple[int, Way, frozenset[str]]]
"""Some ways of a symbol. Each has its place among them, its opening words and all of its words."""


class Openings:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.words = {part for ways in rules.values() for way in ways for part in way} - {*rules}
        if missing := [word for word in self.words if word.startswith("<")]:
            raise ValueError(f"there is no rule for {missing[0]}")
        self._may_be_empty: set[str] = set()
        while more := self._found_empty() - self._may_be_empty:
            self._may_be_empty |= more
        self._by_head = {symbol: self._grouped(symbol) for symbol in rules}
        self.under, self._own = cache(self._under), cache(self._own_ways)
        self._firsts, self._reached = cache(self._first_words), cache(self._reached_from)

    def _found_empty(self) -> set[str]:
        is_empty = self._may_be_empty.issuperset
        return {symbol for symbol, ways in self._rules.items() if any(map(is_empty, ways))}

    def _grouped(self, symbol: str) -> dict[Way, list[tuple[int, Way]]]:
        """By their heads. A way's head ends with the first part that can't be empty."""
        groups = defaultdict(list)
        for order, way in enumerate(self._rules[symbol]):
            end = 0
            while end < len(way) and way[end] in self._may_be_empty:
                end += 1
            groups[way[: end + 1]].append((order, way))
        return groups

    def _reached_from(self, start: str, depth: int | None) -> list[str]:
        """It and all that it can begin with, nearest first, by `depth` parts of each head."""
        found = [start]
        seen = {start}
        for symbol in found:
            for head in self._by_head.get(symbol, ()):
                for part in head[:depth]:
                    if part not in seen:
                        seen.add(part)
                        found.append(part)
        return found

    def _first_words(self, part: str) -> set[str]:
        return self.words.intersection(self._reached(part, None))

    def _own_ways(self, symbol: str, word: str) -> Ways:
        fitting = (
            ways
            for head, ways in self._by_head[symbol].items()
            if self._may_be_empty.issuperset(head) or any(word in self._firsts(p) for p in head)
        )
        is_word = self.words.__contains__
        return [
            (order, tuple(takewhile(is_word, way)), frozenset(filter(is_word, way)))
            for order, way in sorted(each for ways in fitting for each in ways)
        ]

    def _under(self, start: str, word: str) -> list[tuple[str, Ways]]:
        """Those of a symbol and of all that it begins with. A way that can be empty always fits."""
        return [
            (symbol, self._own(symbol, word))
            for symbol in self._reached(start, 1)
            if symbol in self._rules
            and (symbol in self._may_be_empty or word in self._firsts(symbol))
        ]
