"""From the notation of `grammar.txt` to plain rules, with no options, groups or repeats.

Lark can do this too, but takes a second over it in every process.
"""

import re
from collections import deque

Way = tuple[str, ...]
"""Words, and the <symbols> of other rules."""
Rules = dict[str, dict[Way, str]]
"""For each symbol, its ways in order, and the name of the phrase that each makes."""


def rules_of(grammar: str) -> Rules:
    rules: Rules = {}
    _, *parts = re.split(r"(?m)^(\w+):", grammar)
    for name, text in zip(parts[::2], parts[1::2], strict=True):
        marks = deque(re.findall(r"-> \w+|<\w+>|[\w']+|\S", text))
        if marks.count("(") != marks.count(")"):
            raise ValueError(f"{name} has a stray bracket")
        ways = [(way, own or name) for way, own in _choice(marks, rules)]
        if marks:
            raise ValueError(f"{name} has a stray '{marks[0]}'")
        if f"<{name}>" in rules or len(dict(ways)) < len(set(ways)):
            raise ValueError(f"{name}, or one of its ways, is defined twice")
        rules[f"<{name}>"] = dict(ways)
    return rules


def _choice(marks: deque[str], rules: Rules) -> list[tuple[Way, str]]:
    """Each way, with the name that an arrow gives it."""
    found: list[tuple[Way, str]] = []
    while True:
        ways: list[Way] = [()]
        while marks and not marks[0].startswith(("|", ")", "->")):
            endings = _part(marks, rules)
            ways = [way + ending for way in ways for ending in endings]
        name = marks.popleft().removeprefix("-> ") if marks and "->" in marks[0] else ""
        found += [(way, name) for way in ways]
        if not marks or marks[0] != "|":
            return found
        marks.popleft()


def _part(marks: deque[str], rules: Rules) -> list[Way]:
    """A part that repeats is added to `rules`, under a symbol of its own."""
    ways: list[Way] = [(marks.popleft(),)]
    if ways == [("(",)]:
        ways = [way for way, _ in _choice(marks, rules)]
        marks.popleft()
    times = marks.popleft() if marks and marks[0] in ("?", "*", "+") else ""
    if times in ("*", "+"):
        symbol = f"<_{ways}>"
        rules[symbol] = dict.fromkeys([*ways, *((symbol, *way) for way in ways)], "_repeat")
        ways = [(symbol,)]
    return [*ways, ()] if times in ("?", "*") else ways
