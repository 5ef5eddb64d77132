"""Searching one turn for the shortest way to win that leaves nothing to luck or to a rival."""

from collections import deque
from collections.abc import Container, Iterator, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import LAUNCH, PASS, Action, IllegalAction
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting
from twisted_skies.engine.question import Topic

from .book import Puzzle, cards_for

Position = dict[str, Any]

MOVES = ("drop", "move", "use", "activate", "interrupt", "attempt", "resurrect")
"""The kinds of action that count toward a solution's length."""
_NEED_A_RIVAL = ("offer", "listen", "call", "swap")
_MOST_STATES = 1200
_SHUFFLES = 12


def start(position: Position, total: int, seed: int = 0) -> Game:
    return Game.from_position(
        position, seed=seed, cards=cards_for(position["seats"][0]["ship"], total)
    )


def after(game: Game, action: Action) -> Game | None:
    """Seat 0's next decision, or its win. None if luck or a rival had a say, or the turn ended."""
    game, events = game.clone(), list[ev.Event]()
    while True:
        events += game.apply(action)
        if any(isinstance(each, ev.Rolled | ev.Plucked) for each in events):
            return None
        if game.over or game.look(0).turn:
            return game if game.winner == 0 and not game.look(0).turn else None
        if game.to_act == 0:
            return game
        action, *others = game.legal_actions()
        if others:
            return None


def _choices(game: Game, unknown: Container[str]) -> list[Action]:
    """A party is the least that will do, and no card is used that was face down at the start."""
    look = game.look(0)
    question, actions = look.question, game.legal_actions()
    if question.topic in ("open_trading", "pirate_trading"):
        return [PASS]
    if question.topic == "party":
        party = look.suggested_party(question.card)
        absent = [each for each in actions if each.kind == "send" and each.at.crew in party]
        return absent[:1] or [LAUNCH] * (LAUNCH in actions)
    if question.topic == "mission":
        ready = look.ready(0)
        actions = [a for a in actions if a.kind != "attempt" or not look.lacking(0, a.card, ready)]
    searching = question.topic == "search"
    return [
        a for a in actions if a.kind not in _NEED_A_RIVAL and (searching or a.card not in unknown)
    ]


def lines(game: Game) -> Iterator[tuple[Game, list[Action]]]:
    """Every way to play the turn, those of the fewest moves first, up to so many."""
    waiting, seen = deque([(game, list[Action]())]), set[bytes]()
    face_down = game.position()
    unknown = {*face_down["manifest_deck"], *face_down["catalyst_deck"]} - {*game.look(0).hand}
    while waiting and len(seen) < _MOST_STATES:
        game, line = waiting.popleft()
        yield game, line
        for action in () if game.over else _choices(game, unknown):
            if (later := after(game, action)) and (key := hosting.pack(later)) not in seen:
                seen.add(key)
                (waiting.append if action.kind in MOVES else waiting.appendleft)(
                    (later, [*line, action])
                )


def needs_no_luck(position: Position, total: int, line: Sequence[Action]) -> bool:
    """Whether it wins however the decks lie, with any Mission as the turn's Catalyst card."""
    box = start(position, total).look(0).box
    placed = {
        *position["missions"],
        *position["catalyst_discard"],
        *(m for s in position["seats"] for m in s["completed"]),
    }
    missions = sorted(box.missions.keys() - placed)
    for seed in range(1, _SHUFFLES + 1):
        game: Game | None = start(
            {**position, "catalyst_deck": [Random(seed).choice(missions)]}, total, seed
        )
        try:
            for action in line:
                game = game and (game if game.over else after(game, action))
        except IllegalAction:
            return False
        if not (game and game.over):
            return False
    return True


def length(line: Sequence[Action]) -> int:
    return sum(action.kind in MOVES for action in line)


def told(puzzle: Puzzle) -> Iterator[tuple[Topic, Action]]:
    """Each real choice in its solution. One that points at a Crew is given that Crew's card."""
    game: Game | None = start(puzzle.position, puzzle.total)
    for action in puzzle.solution:
        assert game
        look = game.look(0)
        crew = {member.serial: member.card for member in look.me.crew}
        card = action.card or crew.get(action.place.crew if action.place else 0, "")
        if action.kind not in ("pass", "send", "launch"):
            yield look.question.topic, replace(action, card=card)
        game = after(game, action)
