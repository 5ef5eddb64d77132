"""Finding puzzles in the later turns of bots' games."""

from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256
from typing import get_args

import msgspec

from twisted_skies.bots import make_bot
from twisted_skies.cards.files import built_in
from twisted_skies.engine.actions import PASS
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting
from twisted_skies.lab.match import Match, Trial
from twisted_skies.lab.simulation import in_batches

from . import search
from .book import SET, Grade, Puzzle
from .search import Position

_SEATS = 3
_FIRST_ROUND = 3
_OUT_OF_REACH = 999
_LEAST_POINTS = 3
_MISSIONS_KEPT, _MORE_MISSIONS, _HAND = 3, 5, 6
_LEAST_MOVES = 2
_MUCH_EFFORT = 200
_GRADES: tuple[Grade, ...] = get_args(Grade)


def find(games: int, seed: int, jobs: int, on_progress: Callable[[int], None]) -> list[Puzzle]:
    found: list[Puzzle] = []
    for done, batch in in_batches(partial(_in_games, seed), games, jobs, None, size=2):
        found += batch
        on_progress(done)
    return sorted(found, key=_rank)


def _in_games(seed: int, numbers: range) -> list[Puzzle]:
    """The hardest from each game, so that no two are alike."""
    trial = Trial(built_in(SET), ("standard",) * _SEATS, seed)
    found = ([*filter(None, map(puzzle_at, _positions(Match(trial, n))))] for n in numbers)
    return [max(each, key=_rank) for each in found if each]


def _rank(puzzle: Puzzle) -> tuple[int, str]:
    return _GRADES.index(puzzle.grade), puzzle.id


def _positions(match: Match) -> Iterator[Position]:
    turn = -1
    while not match.game.over:
        now = hosting.status(match.game)
        if (now.topic, now.phase) == ("drop", "first_drop") and now.turn != turn:
            turn = now.turn
            if now.round >= _FIRST_ROUND:
                yield _as_a_puzzle(match.game)
        match.step()


def _as_a_puzzle(game: Game) -> Position:
    """The Attempter becomes seat 0, and the rivals can neither help nor hinder.

    The Missions left on a table are those that nobody could do, so more are dealt, and more cards.
    """
    full, box = game.position(), game.look(0).box
    seats = full["seats"][full["attempter"] :] + full["seats"][: full["attempter"]]

    def plain(seat: Position, *, own: bool) -> Position:
        crew = [
            {
                "card": member["card"],
                "exhausted": member["exhausted"] or not own,
                "tech": member["tech"],
            }
            | ({"keywords": member["keywords"]} if member["card"] in box.emperors else {})
            for member in seat["crew"]
        ]
        return {key: seat[key] for key in ("ship", "ship_tech", "completed")} | {
            "crew": crew,
            "hand": seat["hand"] * own,
        }

    to_come = [card for card in full["catalyst_deck"] if card in box.missions]
    more = [card for card in to_come[1:] if not box.missions[card].combat][:_MORE_MISSIONS]
    seats[0]["hand"] += full["manifest_deck"][: max(_HAND - len(seats[0]["hand"]), 0)]
    return {
        "phase": "first_drop",
        "missions": [*full["missions"][-_MISSIONS_KEPT:], *more],
        **{key: full[key] for key in ("manifest_discard", "catalyst_discard")},
        "catalyst_deck": to_come[:1],
        "seats": [plain(seat, own=not number) for number, seat in enumerate(seats)],
    }


def puzzle_at(position: Position) -> Puzzle | None:
    """The Ship's Total is set to the most that the turn can score with no luck."""
    try:
        game = search.start(position, _OUT_OF_REACH)
    except ValueError:
        return None  # It was legal only by an effect that a position can't hold.
    if game.to_act != 0 or not position["catalyst_deck"]:
        return None
    found = [(later.look(0).ratings(0).short, line) for later, line in search.lines(game)]
    effort = min(range(len(found)), key=lambda place: found[place][0])
    (short, line), total = found[effort], _OUT_OF_REACH - found[effort][0]
    if found[0][0] - short < _LEAST_POINTS or search.length(line) < _LEAST_MOVES:
        return None
    if is_obvious(search.start(position, total)) or not search.needs_no_luck(position, total, line):
        return None
    name = sha256(msgspec.json.encode(position, order="deterministic")).hexdigest()[:10]
    return Puzzle(name, _grade(search.length(line), effort), position, total, line)


def is_obvious(game: Game) -> bool:
    """Whether a `standard` bot wins it without rolling a die."""
    bot = make_bot("standard", "")
    later: Game | None = game
    while later and not later.over:
        action = bot.choose(later.look(0), later.legal_actions())
        trading = hosting.question(later).topic in ("open_trading", "pirate_trading")
        later = search.after(later, PASS if trading else action)
    return later is not None


def _grade(moves: int, effort: int) -> Grade:
    """`effort` is how many positions the search saw before it came to the solution."""
    level = (moves - _LEAST_MOVES) + (effort > _MUCH_EFFORT)
    return _GRADES[min(level, len(_GRADES) - 1)]
