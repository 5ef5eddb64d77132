"""One game between bots, boiled down to what the statistics need."""

from collections import Counter
from functools import lru_cache

from msgspec import Struct

from ..bots import make_bot
from ..cards.decks import head_to_head
from ..cards.model import CardSet
from ..engine import events as ev
from ..engine.game import Game


class Trial(Struct, frozen=True):
    """What to simulate. `bots` names one bot for each seat; `decks` are for Retribution."""

    cards: CardSet
    bots: tuple[str, ...]
    seed: int
    decks: tuple[str, ...] = ()


class Result(Struct, frozen=True):
    winning_bot: int
    winning_turn: int
    winning_ship: str
    ships: tuple[str, ...]
    rounds: int
    ending: str
    decisions: int
    attempts: int
    failed_attempts: int
    trades: int
    aided_missions: int


@lru_cache(maxsize=4)
def _head_to_head(trial: Trial, *, swapped: bool) -> CardSet:
    """The decks change seats every other game, so that each bot plays each as often."""
    return head_to_head(trial.cards, trial.decks[:: -1 if swapped else 1])


def play(trial: Trial, number: int) -> Result:
    """Play game `number` of a trial. The bots move round one seat from each game to the next."""
    players, seed = len(trial.bots), f"{trial.seed}:{number}"
    seated = [(seat + number) % players for seat in range(players)]
    bots = [make_bot(trial.bots[bot], f"{seed}:{bot}") for bot in seated]
    cards = _head_to_head(trial, swapped=number % 4 > 1) if trial.decks else trial.cards
    game = Game.new(players, seed, cards=cards)
    first = next(event.seat for event in game.last_events if isinstance(event, ev.TurnBegan))

    decisions, aided, ending = 0, 0, ""
    seen: Counter[type] = Counter()
    while (seat := game.to_act) is not None:
        decisions += 1
        for event in game.apply(bots[seat].choose(game.look(seat), game.legal_actions())):
            seen[type(event)] += 1
            if type(event) is ev.MissionCompleted:
                aided += event.helper is not None
            elif type(event) is ev.GameEnded:
                ending = event.ending

    assert game.winner is not None
    look = game.look(0)
    ships = tuple(seat.ship.partition("@")[0] for seat in look.seats)
    return Result(
        winning_bot=seated[game.winner],
        winning_turn=(game.winner - first) % players,
        winning_ship=ships[game.winner],
        ships=ships,
        rounds=look.round,
        ending=ending,
        decisions=decisions,
        attempts=seen[ev.AttemptBegan],
        failed_attempts=seen[ev.AttemptFailed],
        trades=seen[ev.Traded],
        aided_missions=aided,
    )
