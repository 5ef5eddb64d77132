"""Fit the weights in `bots/evaluation/win_chance.py` to bot games, and print them."""

import sys
from multiprocessing import Pool
from typing import Any

import numpy as np

from twisted_skies import Game
from twisted_skies.bots import make_bot
from twisted_skies.bots.evaluation.win_chance import WEIGHTS, features
from twisted_skies.cards.files import built_in

SEATS = 4
_RIDGE = 30.0
# These go with winning for other reasons. If they were fitted, a search would keep berths empty
# and break its word to raise them.
_LEFT_OUT = ("crew", "distrusted")

Sample = tuple[list[list[float]], int]
"""A row of features for each seat, as one seat saw them, and the seat that won."""


def samples(number: int) -> list[Sample]:
    cards = built_in("imperial-2" if number % 5 else "imperial")
    game, seen, turn = Game.new(SEATS, f"fit:{number}", cards=cards), [], 0
    bots = [make_bot("standard", f"fit:{number}:{seat}") for seat in range(SEATS)]
    while (seat := game.to_act) is not None:
        if game.look(seat).turn != turn:
            turn = game.look(seat).turn
            for viewer in range(SEATS):
                public, hand = features(game.look(viewer))
                seen.append(
                    [
                        [*row, *(each * (n == viewer) for each in hand)]
                        for n, row in enumerate(public)
                    ]
                )
        game.apply(bots[seat].choose(game.look(seat), game.legal_actions()))
    assert game.winner is not None
    return [(rows, game.winner) for rows in seen]


def fit(data: list[Sample]) -> list[float]:
    """A conditional logit, by Newton's method."""
    rows: Any = np.array([each[0] for each in data])
    names = [name for group in WEIGHTS for name in group._fields]
    rows[..., [names.index(name) for name in _LEFT_OUT]] = 0
    won = rows[np.arange(len(data)), [each[1] for each in data]]
    weights: Any = np.zeros(rows.shape[2])
    for _ in range(12):
        odds = np.exp(rows @ weights)
        chances = odds / odds.sum(axis=1, keepdims=True)
        expected = np.einsum("ns,nsf->nf", chances, rows)
        spread = (rows - expected[:, None]) * np.sqrt(chances)[..., None]
        flat = spread.reshape(-1, len(weights))
        slope = (won - expected).sum(axis=0) - _RIDGE * weights
        weights += np.linalg.solve(flat.T @ flat + _RIDGE * np.eye(len(weights)), slope)
    return [round(float(weight), 3) for weight in weights]


if __name__ == "__main__":
    with Pool() as pool:
        games = pool.map(samples, range(int(sys.argv[1]) if sys.argv[1:] else 2000))
    fitted = iter(fit([sample for game in games for sample in game]))
    for group in WEIGHTS:
        print(f"{type(group)(*(next(fitted) for _ in group))},")
