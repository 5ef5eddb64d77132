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


class Feat(NamedTuple):
    """Done in one game."""

    name: str
    text: str
    is_done: Callable[[Played], object]


class Milestone(NamedTuple):
    """Reached over many."""

    name: str
    text: str
    progress: Callable[[Logbook], int]
    needed: int


def _whole(game: Played) -> bool:
    return game.won and game.result.rounds >= 5


def _total(name: str) -> Callable[[Logbook], int]:
    return lambda book: book.totals.get(name, 0)


def _stars(least: int) -> Callable[[Logbook], int]:
    return lambda book: sum(visit.stars >= least for visit in book.voyages.values())


FEATS = {
    "first_win": Feat("Home and Dry", "Win a game.", lambda g: g.won),
    "trader": Feat("Market Day", "Make 6 Open trades in a game.", lambda g: g.did["trades"] >= 6),
    "pirate": Feat(
        "Pig in a Poke", "Make 3 Pirate trades in a game.", lambda g: g.did["pirate_trades"] >= 3
    ),
    "helper": Feat(
        "A Friend in Need", "Aid 3 Missions in a game.", lambda g: g.did["aid_given"] >= 3
    ),
    "helped": Feat(
        "Other People’s Crew",
        "Win with aid on 3 Missions.",
        lambda g: g.won and g.did["aid_received"] >= 3,
    ),
    "loner": Feat(
        "Splendid Isolation",
        "Win a game of 5 rounds or more with no trade and no aid.",
        lambda g: (
            _whole(g) and not (g.did["trades"] or g.did["pirate_trades"] or g.did["aid_received"])
        ),
    ),
    "pacifist": Feat(
        "Not a Shot Fired",
        "Win a game of 5 rounds or more with no Interrupt.",
        lambda g: _whole(g) and not g.did["interrupts"],
    ),
    "saboteur": Feat(
        "Spanner in the Works", "Play 5 Interrupts in a game.", lambda g: g.did["interrupts"] >= 5
    ),
    "spoiler": Feat(
        "Not So Fast", "Stop a winning attempt with an Interrupt.", lambda g: g.did["wins_stopped"]
    ),
    "honest": Feat(
        "As Good as Your Word",
        "Keep 2 promises in a game, and break none.",
        lambda g: g.did["promises_kept"] >= 2 and not g.did["promises_broken"],
    ),
    "liar": Feat(
        "Fingers Crossed",
        "Win after breaking a promise.",
        lambda g: g.won and g.did["promises_broken"],
    ),
    "grand": Feat(
        "One for the Memoirs",
        "Complete a Mission worth 6 points or more.",
        lambda g: g.did["grand_missions"],
    ),
    "emperor": Feat("By Appointment", "Bring an Emperor aboard.", lambda g: g.did["emperors"]),
    "will": Feat("Vox Populi", "Bear the Will of the People.", lambda g: g.did["wills"]),
    "stoker": Feat(
        "Burn the Furniture",
        "Burn 6 cards for Coal in a game.",
        lambda g: g.did["cards_burned"] >= 6,
    ),
    "fighter": Feat(
        "Gunboat Diplomacy", "Win 6 Combat Rolls in a game.", lambda g: g.did["rolls_won"] >= 6
    ),
    "thief": Feat(
        "Light-Fingered", "Steal 3 cards in a game.", lambda g: g.did["cards_stolen"] >= 3
    ),
    "crowd": Feat(
        "Standing Room Only", "End a game with 7 Crew aboard.", lambda g: g.did["crew_aboard"] >= 7
    ),
    "dogged": Feat(
        "Try, Try Again",
        "Win after 4 failed attempts.",
        lambda g: g.won and g.did["failed_attempts"] >= 4,
    ),
    "late": Feat(
        "Fashionably Late",
        "Win after completing nothing for 3 rounds.",
        lambda g: g.won and g.rounds_before_a_mission >= 3,
    ),
    "full_table": Feat(
        "Crowded Skies", "Play at a table of six.", lambda g: g.result.table_size >= 6
    ),
    "hard": Feat(
        "No Quarter",
        "Win against hard bots.",
        lambda g: g.won and g.result.bot == "hard" and any(s.captain for s in g.result.seats),
    ),
    "friend": Feat("Good Company", "Finish a game with a friend.", lambda g: g.friends),
    "retribution": Feat(
        "Pistols for Two", "Finish a game of Retribution.", lambda g: g.result.retribution
    ),
    "own_cards": Feat(
        "Home Made", "Finish a game with cards of somebody’s own.", lambda g: g.result.own_cards
    ),
}
MILESTONES = {
    "games": Milestone("Old Hand", "Finish 25 games.", _total("games"), 25),
    "missions": Milestone("Errands Run", "Complete 100 Missions.", _total("missions"), 100),
    "ships": Milestone("Any Old Tub", "Sail 8 different Ships.", lambda b: len(b.ships), 8),
    "fleet": Milestone(
        "Admiral of the Fleet",
        "Win with 16 different Ships.",
        lambda b: sum(t.wins > 0 for t in b.ships.values()),
        16,
    ),
    "captains": Milestone(
        "Calling Cards",
        "Finish ahead of every captain.",
        lambda b: sum(t.wins > 0 for t in b.captains.values()),
        len(CAPTAINS),
    ),
    "voyager": Milestone("Under Way", "Win 5 voyages of the campaign.", _stars(1), 5),
    "campaign": Milestone("Dinner Is Served", "Win 15 voyages.", _stars(1), 15),
    "stars": Milestone("The Hard Way", "Earn a second star on 8 voyages.", _stars(2), 8),
    "dailies": Milestone(
        "Creature of Habit", "Finish today’s voyage on 7 days.", _total("daily_games"), 7
    ),
    "puzzles": Milestone("Puzzled No More", "Solve 10 puzzles.", lambda b: len(b.puzzles), 10),
    "all_puzzles": Milestone(
        "Difference Engine", "Solve 50 puzzles.", lambda b: len(b.puzzles), 50
    ),
    "club": Milestone("Paid-Up Member", "Finish 5 games at a club.", _total("club_games"), 5),
}


def feats_of(result: Result, you: SeatResult) -> list[str]:
    friends = sum(bool(seat.owner) for seat in result.seats) - 1
    did = Counter({str(name): count for name, count in you.counts.items()})
    game = Played(result, you.won, did, friends, you.rounds_before_a_mission)
    played = counts(result) and you.absence not in ("stood_in", "left")
    return [key for key, feat in FEATS.items() if played and feat.is_done(game)]


def award_milestones(book: Logbook, now: float) -> None:
    for key, milestone in MILESTONES.items():
        if milestone.progress(book) >= milestone.needed:
            book.achievements.setdefault(key, now)
