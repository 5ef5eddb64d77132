"""One game between bots, boiled down to what the statistics need."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from twisted_skies.cards.decks import head_to_head, printed_id
from twisted_skies.cards.model import CardSet
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import IllegalAction
from twisted_skies.engine.game import Game

from .entrants import entrant

_USES = ("drop", "resurrect", "play", "completed", "coal")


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
    half_time: str
    """Whether the one seat nearest its Total at half time "won" or "lost", or it was "level"."""
    drawn: frozenset[str]
    uses: frozenset[tuple[str, int]]
    """Each card that was played, completed or spent, with each seat that did so."""
    winner: int


@lru_cache(maxsize=4)
def _head_to_head(trial: Trial, *, swapped: bool) -> CardSet:
    """The decks change seats every other game, so that each bot plays each as often."""
    return head_to_head(trial.cards, trial.decks[:: -1 if swapped else 1])


def play(trial: Trial, number: int) -> Result:
    """Play game `number` of a trial. The bots move round one seat from each game to the next."""
    players, seed = len(trial.bots), f"{trial.seed}:{number}"
    seated = [(seat + number) % players for seat in range(players)]
    bots = [entrant(trial.bots[bot], f"{seed}:{bot}") for bot in seated]
    cards = _head_to_head(trial, swapped=number % 4 > 1) if trial.decks else trial.cards
    game = Game.new(players, seed, cards=cards)

    decisions, events = 0, list(game.last_events)
    while (seat := game.to_act) is not None:
        decisions += 1
        try:
            events += game.apply(bots[seat].choose(game.look(seat), game.legal_actions()))
        except IllegalAction as error:
            raise ValueError(f"The bot {trial.bots[seated[seat]]} chose badly: {error}") from None

    ended, look, seen = events[-1], game.look(0), Counter(map(type, events))
    assert isinstance(ended, ev.GameEnded)
    first = next(event.seat for event in events if isinstance(event, ev.TurnBegan))
    ships = tuple(printed_id(seat.ship) for seat in look.seats)
    leader = _half_time_leader(events, [look.ratings(s).victory_total for s in range(players)])
    return Result(
        winning_bot=seated[ended.winner],
        winning_turn=(ended.winner - first) % players,
        winning_ship=ships[ended.winner],
        ships=ships,
        rounds=look.round,
        ending=ended.ending,
        decisions=decisions,
        attempts=seen[ev.AttemptBegan],
        failed_attempts=seen[ev.AttemptFailed],
        trades=seen[ev.Traded],
        aided_missions=sum(e.helper is not None for e in events if type(e) is ev.MissionCompleted),
        half_time="level" if leader is None else "won" if leader == ended.winner else "lost",
        drawn=frozenset(
            printed_id(e.card) for e in events if isinstance(e, ev.Seen | ev.Moved) and e.card
        ),
        uses=frozenset(_uses(events)),
        winner=ended.winner,
    )


def _uses(events: list[ev.Event]) -> Iterator[tuple[str, int]]:
    for event in events:
        if type(event) is ev.Moved and event.card and event.why in _USES:
            yield printed_id(event.card), max(event.source.seat, event.target.seat)


def _half_time_leader(events: list[ev.Event], totals: list[int]) -> int | None:
    turns = [at for at, event in enumerate(events) if type(event) is ev.TurnBegan]
    short = totals.copy()
    for event in events[: turns[len(turns) // 2]]:
        if type(event) is ev.MissionCompleted:
            short[event.seat] = totals[event.seat] - event.victory_points
    return short.index(min(short)) if short.count(min(short)) == 1 else None
