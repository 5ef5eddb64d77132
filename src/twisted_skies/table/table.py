"""`Table`: a record, the game it holds, and the one way that the game is changed."""

from collections.abc import Sequence
from hashlib import sha256

import msgspec

from ..bots import make_bot
from ..bots.base import Bot
from ..bots.tutor import Tutor
from ..cards.model import CardSet
from ..engine import hosting
from ..engine.actions import Action
from ..engine.events import Event
from ..engine.game import Game
from ..engine.saves import pack_cards
from . import timing
from .intents import Refused
from .log import Entry
from .record import FORMAT, Checkpoint, Record


def digest(secret: str | bytes) -> str:
    return sha256(secret.encode() if isinstance(secret, str) else secret).hexdigest()


def whole_move(bot: Bot, game: Game, seat: int) -> list[Action]:
    """Let a bot play on in `game` until its move is complete."""
    actions = []
    while True:
        actions.append(bot.choose(game.look(seat), game.legal_actions()))
        if game.apply(actions[-1]) or not hosting.midway(game):
            return actions


class _Header(msgspec.Struct):
    format: int


class Table:
    """Time is told to it through `now`. Clocks are not stored, so a restart winds them again."""

    def __init__(self, record: Record, cards: CardSet, now: float) -> None:
        self.record = record
        self.shelf: dict[str, CardSet] = {record.cards: cards}
        """Sets by their digest: its own, and any that the server has fetched for it."""
        self.now = self.asked_at = self.resume_at = now
        self.stamps: dict[int, float] = {}
        self.unstored: list[Entry] = []
        self.successor: Table | None = None
        """A rematch that has yet to be stored."""
        self._game = hosting.unpack(record.game, cards) if record.game else None
        self._bots: dict[int, Bot] = {}
        self._paused = (-1, 0.0)

    @staticmethod
    def read(stored: bytes) -> Record:
        version = msgspec.json.decode(stored, type=_Header).format
        if version != FORMAT:
            raise ValueError(f"It is stored in format {version}; this release reads {FORMAT}.")
        return msgspec.json.decode(stored, type=Record)

    def write(self) -> bytes:
        if self._game:
            self.record.game = hosting.pack(self._game)
        return msgspec.json.encode(self.record)

    def revert(self, stored: bytes) -> None:
        self.record, self.unstored, self.successor = self.read(stored), [], None
        self._game = hosting.unpack(self.record.game, self.cards) if self.record.game else None

    @property
    def cards(self) -> CardSet:
        return self.shelf[self.record.cards]

    def use(self, cards: CardSet) -> None:
        self.record.cards = digest(pack_cards(cards))
        self.shelf[self.record.cards] = cards

    @property
    def started(self) -> bool:
        return self._game is not None

    @property
    def playing(self) -> bool:
        progress = self.record.progress
        if progress and progress.status != "open":
            return False
        return self._game is not None and not self._game.over

    @property
    def game(self) -> Game:
        if self._game is None:
            raise Refused("The game has not started yet.")
        return self._game

    @property
    def in_company(self) -> bool:
        """With two people or more, nobody may be kept waiting, and pauses can tell tales."""
        return sum(bool(chair.owner) for chair in self.record.chairs) > 1

    @property
    def patience(self) -> float:
        return timing.PATIENCE[self.record.settings.clock] if self.in_company else float("inf")

    def seats_of(self, owner: str) -> list[int]:
        return [n for n, chair in enumerate(self.record.chairs) if owner and chair.owner == owner]

    def hosted_by(self, owner: str) -> bool:
        return any(self.record.chairs[seat].host for seat in self.seats_of(owner))

    def name(self, seat: int) -> str:
        return self.record.chairs[seat].name

    def new_serial(self) -> int:
        self.record.serials += 1
        return self.record.serials

    def age(self, serial: int) -> float:
        """When an offer or a vote was made, or first seen after a restart."""
        return self.stamps.setdefault(serial, self.now)

    def bot_move(self, game: Game) -> list[Action]:
        """Have the bot of the deciding seat make one whole move in `game`, which must be a copy."""
        seat = game.to_act
        assert seat is not None
        if seat not in self._bots:
            name = self.record.chairs[seat].bot or "standard"
            # The bot's seed is a hash, so that it has nothing from which to work out the dice.
            seed = digest(f"{self.record.seed}:bot:{seat}")
            self._bots[seat] = Tutor() if self.record.progress else make_bot(name, seed)
        return whole_move(self._bots[seat], game, seat)

    def tell(self, *entries: Entry) -> None:
        self.unstored += entries
        self.record.entries += len(entries)

    def play(self, actions: Sequence[Action], by: int | None = None) -> None:
        """Apply actions, all or none. `by` is the person who may ask to take them back."""
        before = (
            Checkpoint(hosting.pack(self.game), self.record.entries) if by is not None else None
        )
        events = self.game.apply_all(actions)
        if by is not None and before:
            self.record.checkpoints[by] = before
        self._moved_on(events)

    def install(self, game: Game) -> None:
        """Carry on from another game: a new one, or one corrected or rewound."""
        self._game = game
        self._moved_on(game.last_events)

    def _moved_on(self, events: list[Event]) -> None:
        self.tell(*events)
        self.record.version += 1
        self.record.answers = {}
        self.asked_at = self.now
        own_turn = not self.record.chairs[hosting.attempter(self.game)].automatic
        self.pause(timing.beats(events, own_turn=own_turn))
        if self.game.over:
            self.record.checkpoints, self.record.vote = {}, None

    def pause(self, beats: float) -> None:
        """Each pause takes at most a third of what is left, so no turn outlasts its allowance."""
        turn = hosting.turns(self.game)
        spent = self._paused[1] if self._paused[0] == turn else 0.0
        beats = min(beats, (timing.BEATS_A_TURN - spent) / 3)
        self._paused = (turn, spent + beats)
        seconds = beats * timing.BEAT[self.record.settings.pace]
        self.resume_at = max(self.resume_at, self.now + seconds)
