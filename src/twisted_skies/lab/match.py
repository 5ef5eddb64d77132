"""One game between bots, boiled down to what the statistics need."""

from collections import Counter
from copy import copy, deepcopy
from functools import lru_cache

from msgspec import Struct

from twisted_skies.cards.decks import head_to_head, printed_id
from twisted_skies.cards.model import CardSet
from twisted_skies.engine import events as ev
from twisted_skies.engine.actions import IllegalAction
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting

from . import measures
from .entrants import entrant


class Trial(Struct, frozen=True):
    """What to simulate. `bots` names one bot for each seat; `decks` are for Retribution."""

    cards: CardSet
    bots: tuple[str, ...]
    seed: int
    decks: tuple[str, ...] = ()


class PlayedGame(Struct, frozen=True):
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
    half_time_share: str = "level"
    """The same for the seat with the largest share of its Total."""
    hands: tuple[int, ...] = ()
    counts: dict[str, int] = {}


@lru_cache(maxsize=4)
def _head_to_head(trial: Trial, *, swapped: bool) -> CardSet:
    """The decks change seats every other game, so that each bot plays each as often."""
    return head_to_head(trial.cards, trial.decks[:: -1 if swapped else 1])


class Match:
    """Game `number` of a trial. The bots move round one seat from each game to the next."""

    def __init__(self, trial: Trial, number: int) -> None:
        players, seed = len(trial.bots), f"{trial.seed}:{number}"
        self.seated = [(seat + number) % players for seat in range(players)]
        self._names = [trial.bots[bot] for bot in self.seated]
        self._bots = [entrant(trial.bots[bot], f"{seed}:{bot}") for bot in self.seated]
        self.cards = _head_to_head(trial, swapped=number % 4 > 1) if trial.decks else trial.cards
        self.game = Game.new(players, seed, cards=self.cards)
        self.events, self.decisions = list(self.game.last_events), 0
        self.standings: list[list[measures.Standing]] = []
        """As each turn began."""
        self._observed = 0

    def step(self) -> list[ev.Event]:
        """Take one decision, and return what came of it."""
        game, seat = self.game, self.game.to_act
        assert seat is not None
        look = game.look(seat)
        if look.turn >= len(self.standings):
            self._begin_turn()
        try:
            events = game.apply(self._bots[seat].choose(look, game.legal_actions()))
        except IllegalAction as error:
            raise ValueError(f"The bot {self._names[seat]} chose badly: {error}") from None
        self.events += events
        self.decisions += 1
        return events

    def _begin_turn(self) -> None:
        """Note the standings, and show the bots what everyone saw of the turn before."""
        look = self.game.look(0)
        now = [
            (r.victory_points, r.victory_total) for r in map(look.ratings, range(len(look.seats)))
        ]
        self.standings += [now] * (look.turn + 1 - len(self.standings))
        fresh = range(self._observed, len(self.events))
        now_on = max(
            [at for at in fresh if type(self.events[at]) is ev.TurnBegan], default=fresh.start
        )
        news, self._observed = ev.known_to(None, self.events[self._observed : now_on]), now_on
        for seat, bot in enumerate(self._bots):
            if hasattr(bot, "observe"):
                bot.observe(self.game.look(seat), news)

    def finish(self) -> int:
        """Play to the end, and return the seat that won."""
        while (winner := self.game.winner) is None:
            self.step()
        return winner

    def with_cards(self, cards: CardSet) -> "Match":
        """A copy that goes on from here with other cards, which must have the same ids."""
        twin = copy(self)
        twin.cards, twin.game = cards, hosting.unpack(hosting.pack(self.game), cards)
        twin._bots, twin.events = deepcopy(self._bots), self.events.copy()
        twin.standings = self.standings.copy()
        return twin


def play(trial: Trial, number: int) -> PlayedGame:
    match = Match(trial, number)
    winner, events, look = match.finish(), match.events, match.game.look(0)
    ended, seen = events[-1], Counter(map(type, events))
    assert isinstance(ended, ev.GameEnded)
    first = next((event.seat for event in events if isinstance(event, ev.TurnBegan)), winner)
    ships = tuple(printed_id(seat.ship) for seat in look.seats)
    half = match.standings[len(match.standings) // 2] if match.standings else [(0, 1)] * len(ships)
    return PlayedGame(
        winning_bot=match.seated[winner],
        winning_turn=(winner - first) % len(ships),
        winning_ship=ships[winner],
        ships=ships,
        rounds=look.round,
        ending=ended.ending,
        decisions=match.decisions,
        attempts=seen[ev.AttemptBegan],
        failed_attempts=seen[ev.AttemptFailed],
        trades=seen[ev.Traded],
        aided_missions=sum(e.helper is not None for e in events if type(e) is ev.MissionCompleted),
        half_time=measures.fate_of_the_best([points - total for points, total in half], winner),
        drawn=frozenset(
            printed_id(e.card) for e in events if isinstance(e, ev.Seen | ev.Moved) and e.card
        ),
        uses=frozenset(measures.uses(events)),
        winner=winner,
        half_time_share=measures.fate_of_the_best([p / max(t, 1) for p, t in half], winner),
        hands=tuple(len(match.game.look(seat).hand) for seat in range(len(ships))),
        counts=measures.counts(events, winner),
    )
