"""Shallow search: try each move in many imagined games, to the end of the turn."""

from random import Random
from typing import NamedTuple

from twisted_skies.engine.actions import Action, IllegalAction
from twisted_skies.engine.game import Game
from twisted_skies.engine.imagining import imagine
from twisted_skies.engine.look import Look
from twisted_skies.engine.question import Topic

from .evaluation.win_chance import chance_of_winning
from .standard import Policy, StandardBot, first_action

Move = list[Action]

BUDGET = 1200
"""The work of one decision, in actions applied. Judging a position counts as several."""

_JUDGING = 10
# So few games are noisy, and a move must be this much likelier to win to displace the first.
_MARGIN = 0.004
_MOST_GAMES = 24
_LONGEST_TURN = 300


class _PlayoutBot(StandardBot):
    """Plays every seat of an imagined game, and saves time by not trading."""

    def _policy(self, topic: Topic) -> Policy:
        trading = topic in ("open_trading", "pirate_trading")
        return first_action if trading else super()._policy(topic)


class Verdict(NamedTuple):
    """The best move and the next best, with the chance of winning that each left on average."""

    move: Move
    chance: float = 0.0
    runner_up: Move | None = None
    runner_up_chance: float = 0.0


def best_move(look: Look, moves: list[Move], random: Random, budget: int = BUDGET) -> Move:
    return compare(look, moves, random, budget).move


def compare(look: Look, moves: list[Move], random: Random, budget: int = BUDGET) -> Verdict:
    """Successive halving. Every move is tried in the same imagined games."""
    if len(moves) == 1:
        return Verdict(moves[0])
    totals, alive = [0.0] * len(moves), list(range(len(moves)))
    stages, spent, games = (len(moves) - 1).bit_length(), 0, 0
    for stage in range(1, stages + 1):
        while spent < budget * stage / stages and games < _MOST_GAMES * stage / stages:
            game, games = imagine(look, random), games + 1
            for index in alive:
                chance, work = _play_out(game.clone(), look.seat, moves[index])
                totals[index] += chance
                spent += work
        alive.sort(key=lambda index: (-totals[index] - _MARGIN * games * (index == 0), index))
        best, second = alive[:2]
        del alive[(len(alive) + 1) // 2 :]
    return Verdict(moves[best], totals[best] / games, moves[second], totals[second] / games)


def _play_out(game: Game, seat: int, move: Move) -> tuple[float, int]:
    turn, bot, work = game.look(seat).turn, _PlayoutBot(), len(move) + _JUDGING
    try:
        game.apply_all(move)
    except IllegalAction:
        return 0.0, work
    while (actor := game.to_act) is not None:
        look = game.look(actor)
        if look.turn != turn or work > _LONGEST_TURN:
            return chance_of_winning(game.look(seat)), work
        game.apply(bot.choose(look, game.legal_actions()))
        work += 1
    return float(game.winner == seat), work
