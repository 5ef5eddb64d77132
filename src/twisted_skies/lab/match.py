"""One game between bots, boiled down to what the statistics need."""

from collections import Counter

from msgspec import Struct

from ..bots import make_bot
from ..cards.model import CardSet
from ..engine import events as ev
from ..engine.game import Game


class Trial(Struct, frozen=True):
    """What to simulate. `bots` names one bot for each seat."""

    cards: CardSet
    bots: tuple[str, ...]
    seed: int


class Result(Struct, frozen=True):
    winning_bot: int
    winning_turn: int
    winning_ship: str
    ships: tuple[str, ...]
    rounds: int
    stalemate: bool
    decisions: int
    attempts: int
    failed_attempts: int
    trades: int
    aided_missions: int


def play(trial: Trial, number: int) -> Result:
    """Play game `number` of a trial. The bots move round one seat from each game to the next."""
    players, seed = len(trial.bots), f"{trial.seed}:{number}"
    seated = [(seat + number) % players for seat in range(players)]
    bots = [make_bot(trial.bots[bot], f"{seed}:{bot}") for bot in seated]
    game = Game.new(players, seed, cards=trial.cards)
    first = next(event.seat for event in game.last_events if isinstance(event, ev.TurnBegan))

    decisions, aided, stalemate = 0, 0, False
    seen: Counter[type] = Counter()
    while (seat := game.to_act) is not None:
        decisions += 1
        for event in game.apply(bots[seat].choose(game.look(seat), game.legal_actions())):
            seen[type(event)] += 1
            if type(event) is ev.MissionCompleted:
                aided += event.helper is not None
            elif type(event) is ev.GameEnded:
                stalemate = event.ending != "victory"

    assert game.winner is not None
    look = game.look(0)
    ships = tuple(seat.ship for seat in look.seats)
    return Result(
        winning_bot=seated[game.winner],
        winning_turn=(game.winner - first) % players,
        winning_ship=ships[game.winner],
        ships=ships,
        rounds=look.round,
        stalemate=stalemate,
        decisions=decisions,
        attempts=seen[ev.AttemptBegan],
        failed_attempts=seen[ev.AttemptFailed],
        trades=seen[ev.Traded],
        aided_missions=aided,
    )
