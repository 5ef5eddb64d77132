"""What the application counts. Like a log, it goes to whoever listens, if anyone does."""

from collections.abc import Callable
from typing import Literal

Measure = Literal[
    "tables",
    "sockets",
    "request_seconds",
    "commit_seconds",
    "refusals",
    "limited",
    "conflicts",
    "storage_errors",
    "database_damaged",
    "faults",
]

listeners: list[Callable[[Measure, float, str], None]] = []


def note(measure: Measure, amount: float = 1, label: str = "") -> None:
    for listener in listeners:
        listener(measure, amount, label)
