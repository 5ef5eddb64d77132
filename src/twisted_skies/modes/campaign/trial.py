"""Voyages played at a real table by a stand-in, to show how hard each is."""

from collections import Counter
from functools import partial

from twisted_skies.lab.simulation import in_batches
from twisted_skies.modes.results import result_of
from twisted_skies.table import autopilot
from twisted_skies.table.model.record import Chair
from twisted_skies.table.play.players import set_away

from . import setup
from .voyages import Voyage


def trial(voyage: Voyage, games: int, seed: int = 0, jobs: int = 1) -> dict[str, int]:
    """How many a `standard` bot wins, and in how many of those it also meets the harder goal."""
    found = Counter(games=games, wins=0, harder=0, rounds=0)
    for _, batch in in_batches(partial(_play, voyage, seed), games, jobs, None):
        found.update(batch)
    return dict(found)


def _play(voyage: Voyage, seed: int, numbers: range) -> Counter[str]:
    found = Counter[str]()
    for number in numbers:
        start, player = setup.opening(voyage, f"{seed}:{number}"), Chair("You", "you")
        table = setup.open_table("", voyage, start, player, "instant", 0.0, f"{seed}:{number}")
        set_away(table, 0, away=True)
        while (due := autopilot.carry_on(table)) != autopilot.NEVER:
            table.now = due
        result = result_of(table, table.unstored, 0.0)
        if result is None:
            raise ValueError(f"A game of {voyage.name} went on without end.")
        you = result.seats[0]
        won = you.place == 1
        found.update(
            wins=won, harder=won and voyage.harder.is_met(you.counts), rounds=result.rounds
        )
    return found
