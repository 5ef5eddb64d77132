"""A scenario's last round. Records of format 2 may hold a game that ran past it as conceded."""

from msgspec.structs import replace

from twisted_skies.engine.events import GameEnded
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting
from twisted_skies.engine.look import Look

from .log import Entry, TimeRanOut
from .record import Scenario


def is_too_late(last_round: int | None, look: Look) -> bool:
    return last_round is not None and look.turn > (last_round - 1) * len(look.seats)


def with_true_ending(game: Game, scenario: Scenario | None) -> Game:
    conceded = hosting.ending(game) == "concession"
    if conceded and scenario and is_too_late(scenario.last_round, game.look(0)):
        return hosting.out_of_time(game, 0)
    return game


def correct_the_ending(entries: list[Entry]) -> None:
    for place, entry in enumerate(entries):
        if isinstance(entry, GameEnded) and TimeRanOut() in entries:
            entries[place] = replace(entry, ending="out_of_time")
