"""Achievements. They reward trying things, and unlock nothing."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from twisted_skies.bots.policies.captains import CAPTAINS
from twisted_skies.modes.results import Result, SeatResult

from .book import Logbook, counts


class Played(NamedTuple):
    result: Result
    won: bool
    did: Counter[str]
    friends: int
    rounds_before_a_mission: int


class Milestone(NamedTuple):
    """Reached over many games."""

    progress: Callable[[Logbook], int]
    needed: int


def _whole(game: Played) -> bool:
    return game.won and game.result.rounds >= 5


def _total(name: str) -> Callable[[Logbook], int]:
    return lambda book: book.totals.get(name, 0)


def _stars(least: int) -> Callable[[Logbook], int]:
    return lambda book: sum(visit.stars >= least for visit in book.voyages.values())


FEATS: dict[str, Callable[[Played], object]] = {
    "first_win": lambda g: g.won,
    "trader": lambda g: g.did["trades"] >= 6,
    "pirate": lambda g: g.did["pirate_trades"] >= 3,
    "helper": lambda g: g.did["aid_given"] >= 3,
    "helped": lambda g: g.won and g.did["aid_received"] >= 3,
    "loner": lambda g: (
        _whole(g) and not (g.did["trades"] or g.did["pirate_trades"] or g.did["aid_received"])
    ),
    "pacifist": lambda g: _whole(g) and not g.did["interrupts"],
    "saboteur": lambda g: g.did["interrupts"] >= 5,
    "spoiler": lambda g: g.did["wins_stopped"],
    "honest": lambda g: g.did["promises_kept"] >= 2 and not g.did["promises_broken"],
    "liar": lambda g: g.won and g.did["promises_broken"],
    "grand": lambda g: g.did["grand_missions"],
    "emperor": lambda g: g.did["emperors"],
    "will": lambda g: g.did["wills"],
    "stoker": lambda g: g.did["cards_burned"] >= 6,
    "fighter": lambda g: g.did["rolls_won"] >= 6,
    "thief": lambda g: g.did["cards_stolen"] >= 3,
    "crowd": lambda g: g.did["crew_aboard"] >= 7,
    "dogged": lambda g: g.won and g.did["failed_attempts"] >= 4,
    "late": lambda g: g.won and g.rounds_before_a_mission >= 3,
    "full_table": lambda g: g.result.table_size >= 6,
    "hard": lambda g: g.won and g.result.bot == "hard" and any(s.captain for s in g.result.seats),
    "friend": lambda g: g.friends,
    "retribution": lambda g: g.result.retribution,
    "own_cards": lambda g: g.result.own_cards,
}
"""Each is done in one game."""
MILESTONES = {
    "games": Milestone(_total("games"), 25),
    "missions": Milestone(_total("missions"), 100),
    "ships": Milestone(lambda b: len(b.ships), 8),
    "fleet": Milestone(lambda b: sum(t.wins > 0 for t in b.ships.values()), 16),
    "captains": Milestone(lambda b: sum(t.wins > 0 for t in b.captains.values()), len(CAPTAINS)),
    "voyager": Milestone(_stars(1), 5),
    "campaign": Milestone(_stars(1), 15),
    "stars": Milestone(_stars(2), 8),
    "dailies": Milestone(_total("daily_games"), 7),
    "puzzles": Milestone(lambda b: len(b.puzzles), 10),
    "all_puzzles": Milestone(lambda b: len(b.puzzles), 50),
    "club": Milestone(_total("club_games"), 5),
}


def feats_of(result: Result, you: SeatResult) -> list[str]:
    friends = sum(bool(seat.owner) for seat in result.seats) - 1
    did = Counter({str(name): count for name, count in you.counts.items()})
    game = Played(result, you.won, did, friends, you.rounds_before_a_mission)
    played = counts(result, you) and you.absence not in ("stood_in", "left")
    return [key for key, is_done in FEATS.items() if played and is_done(game)]


def award_milestones(book: Logbook, now: float) -> None:
    for key, milestone in MILESTONES.items():
        if milestone.progress(book) >= milestone.needed:
            book.achievements.setdefault(key, now)
