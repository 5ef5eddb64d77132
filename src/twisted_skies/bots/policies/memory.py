"""What a bot remembers of the other seats."""

from collections.abc import Iterable

from msgspec import Struct

from twisted_skies.bots.evaluation.appraisal import appraise
from twisted_skies.bots.evaluation.regard import EFFECT_ON_REGARD, Dealing, dealings
from twisted_skies.engine.events import BaseEvent, TurnBegan
from twisted_skies.engine.look import Look

# A card is junk if it is worth less than this share of what its description led one to expect.
_DISAPPOINTING = 0.7
_LONGEST_MEMORY = 4
STRONGEST_REGARD = 3


class Memory(Struct, omit_defaults=True):
    """A table stores it with the game."""

    asked: dict[str, int] = {}
    """The round in which it last asked each seat for each thing."""
    junk: dict[int, int] = {}
    """How often each seat has passed it junk, less the times that it did better than hoped."""
    receipt: int = 0
    regard: dict[int, int] = {}
    """The favours that it owes each seat, less the grudges that it holds."""

    def observe(self, look: Look, events: Iterable[BaseEvent]) -> None:
        attempter = look.attempter
        for event in events:
            if type(event) is TurnBegan:
                attempter = event.seat
            for dealing in dealings(event, look.box, attempter):
                self.note(look.seat, dealing)

    def note(self, seat: int, dealing: Dealing) -> None:
        """A favour that is returned, or a grudge that is paid off, is forgotten."""
        effect = EFFECT_ON_REGARD[dealing.act]
        if dealing.to == seat:
            regard = self.regard_for(dealing.by) + effect
            self.regard[dealing.by] = max(min(regard, STRONGEST_REGARD), -STRONGEST_REGARD)
        elif dealing.by == seat and self.regard_for(dealing.to) * effect > 0:
            self.regard[dealing.to] -= 1 if effect > 0 else -1

    def regard_for(self, seat: int) -> int:
        return self.regard.get(seat, 0)

    def lately(self, look: Look, seat: int, what: str, rounds: int) -> bool:
        return look.round - self.asked.get(f"{seat}:{what}", -rounds) < rounds

    def ask(self, look: Look, seat: int, what: str) -> None:
        since = look.round - _LONGEST_MEMORY
        self.asked = {key: when for key, when in self.asked.items() if when > since}
        self.asked[f"{seat}:{what}"] = look.round

    def inspect(self, look: Look) -> None:
        """Judge the cards last taken on trust, if that has not been done."""
        receipt = look.receipt
        if receipt is None or receipt.number == self.receipt:
            return
        self.receipt, mine = receipt.number, appraise(look, look.seat)
        got, hoped = sum(map(mine.holding, receipt.cards)), sum(map(mine.hoping_for, receipt.told))
        change = (got < _DISAPPOINTING * hoped) - (got > hoped)
        self.junk[receipt.giver] = max(self.junk.get(receipt.giver, 0) + change, 0)

    def faith(self, seat: int) -> float:
        """What a card that a seat won't show is worth, as a share of the usual hope."""
        return 0.4 ** self.junk.get(seat, 0)
