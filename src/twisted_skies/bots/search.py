"""Shallow search: try each move in many imagined games, to the end of the turn."""

from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, pstdev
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
# So few games are noisy. To displace the first move, another must be this much likelier to win,
# and so many standard errors more.
_MARGIN, _CAUTION = 0.002, 0.7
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


def compare(look: Look, moves: list[Move], random: Random, budget: int = BUDGET) -> Verdict:
    """Successive halving. Every move is tried in the same imagined games.

    The first move is what the rules of thumb chose, so it is tried to the last, and stands unless
    another is clearly better.
    """
    if len(moves) == 1:
        return Verdict(moves[0])
    chances, rivals = [list[float]() for _ in moves], list(range(1, len(moves)))
    stages, spent = len(rivals).bit_length(), 0
    for stage in range(1, stages + 1):
        while spent < budget * stage / stages and len(chances[0]) < _MOST_GAMES * stage / stages:
            game = imagine(look, random)
            for index in (0, *rivals):
                chance, work = _play_out(game.clone(), look.seat, moves[index])
                chances[index].append(chance)
                spent += work
        rivals.sort(key=lambda index: -sum(chances[index]))
        del rivals[(len(rivals) + 1) // 2 :]
    gains = list(map(sub, chances[rivals[0]], chances[0]))
    clear = fmean(gains) > _MARGIN + _CAUTION * pstdev(gains) / sqrt(len(gains))
    best, second = (rivals[0], 0) if clear else (0, rivals[0])
    return Verdict(moves[best], fmean(chances[best]), moves[second], fmean(chances[second]))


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
