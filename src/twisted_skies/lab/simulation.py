"""Playing many games, on one core, several, or a cluster."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from twisted_skies.cards.decks import head_to_head
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.model.box import box_of
from twisted_skies.engine.rules.setup import check_seats

from .cluster import on_cluster
from .entrants import entrant
from .match import Trial, play
from .processes import in_processes
from .tally import Tally

T = TypeVar("T")

Scheduler = str | Callable[[Callable[[range], Any], range], Any] | None
"""A Dask scheduler's address, or a function that has one batch played somewhere."""

_BATCH = 20


def plan(
    cards: CardSet, players: int, bots: Sequence[str], seed: int, decks: Sequence[str] = ()
) -> Trial:
    """Check a request, so that a mistake is reported before any worker starts."""
    if decks and (players, len(decks)) != (2, 2):
        raise ValueError("Retribution is played by two seats, with two decks.")
    check_seats(
        box_of(head_to_head(cards, decks) if decks else cards), players, [None] * min(players, 99)
    )
    if len(bots) not in (1, players):
        raise ValueError(
            f"Name one bot for all seats or one for each of {players}, not {len(bots)}."
        )
    for name in bots:
        entrant(name, "")
    return Trial(cards, tuple(bots) * (players // len(bots)), seed, tuple(decks))


def simulate(
    trial: Trial,
    games: int,
    jobs: int = 1,
    on_progress: Callable[[int], None] | None = None,
    scheduler: Scheduler = None,
) -> dict[str, Any]:
    started, tally = time.perf_counter(), Tally()
    for done, batch in in_batches(partial(_play_batch, trial), games, jobs, scheduler):
        tally.merge(batch)
        if on_progress:
            on_progress(done)
    return tally.summary(trial, time.perf_counter() - started)


def in_batches(
    work: Callable[[range], T], games: int, jobs: int, scheduler: Scheduler, size: int = _BATCH
) -> Iterator[tuple[int, T]]:
    """What `work` makes of each run of game numbers, in any order, with the games done so far."""
    numbers = (range(start, min(start + size, games)) for start in range(0, games, size))
    results = _spread(work, numbers, min(jobs, -(-games // size)), scheduler)
    return ((min(count * size, games), result) for count, result in enumerate(results, start=1))


def _spread(
    work: Callable[[range], T], numbers: Iterator[range], workers: int, scheduler: Scheduler
) -> Iterator[T]:
    if callable(scheduler):
        yield from (scheduler(work, each) for each in numbers)
    elif scheduler:
        yield from on_cluster(scheduler, work, numbers)
    elif workers == 1:
        yield from map(work, numbers)
    else:
        yield from in_processes(workers, work, numbers)


def _play_batch(trial: Trial, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        tally.add(play(trial, number))
    return tally
