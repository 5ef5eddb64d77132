"""`Table`: the owner of a record and of the game in it. Each change to the game goes through it."""

from collections.abc import Collection, Sequence
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from twisted_skies.bots.base import Bot
from twisted_skies.bots.policies.captains import CaptainId, captain_of
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.actions import Action
from twisted_skies.engine.events import TurnBegan
from twisted_skies.engine.formats.saves import pack_cards
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting

from .bot_jobs import BotJob
from .model import checkpoints, interim, manual, pacing, remarks, roster, timing
from .model.intents import Refused
from .model.last_round import with_true_ending
from .model.log import Entry
from .model.record import Chair, Clocks, Fault, Record, Reminder, Scenario, Settings, Vote
from .model.record_formats import read_record
from .model.refusals import NotStarted


def digest(secret: str | bytes) -> str:
    return sha256(secret.encode() if isinstance(secret, str) else secret).hexdigest()


class Table:
    """The caller sets `now`. Bots that search do so in this process, unless `thoughts` is set."""

    def __init__(self, record: Record, cards: CardSet, now: float) -> None:
        self.record = record
        self.shelf: dict[str, CardSet] = {record.cards: cards}
        """Sets by their digest: its own, and any that the server has fetched for it."""
        self.now = now
        self.thoughts: dict[BotJob, list[Action] | None] | None = None
        """Answers that have been worked out elsewhere; None where a bot failed."""
        self.unstored: list[Entry] = []
        self.successor: Table | None = None
        """A rematch that has yet to be stored."""
        self.bots: dict[int, Bot] = {}
        self.present: Collection[str] | None = None
        """The owners who have a page open. None, with no server to tell, counts as all."""
        self._hold(self._unpack())

    def _unpack(self) -> Game | None:
        if not self.record.game:
            return None
        return with_true_ending(hosting.unpack(self.record.game, self.cards), self.record.scenario)

    def _hold(self, game: Game | None) -> None:
        """A game is never changed once it is held, so its status can be noted here."""
        self._game, self.status = game, hosting.status(game) if game else hosting.Status()

    read = staticmethod(read_record)

    def write(self) -> bytes:
        self._pack()
        return msgspec.msgpack.encode(self.record)

    def _pack(self) -> bytes:
        """The record's copy of the game is emptied by each change, and filled when it is needed."""
        if self._game and not self.record.game:
            self.record.game = hosting.pack(self._game)
        return self.record.game

    def revert(self, stored: bytes) -> None:
        self.record, self.unstored, self.successor, self.bots = self.read(stored), [], None, {}
        self._hold(self._unpack())

    def turn_page(self) -> list[Entry]:
        """Take the unstored entries, which become the next page of the log if there are any."""
        entries, self.unstored = self.unstored, []
        self.record.pages += bool(entries)
        return entries

    def take_seed(self, seed: str) -> None:
        """Before the deal, for a game that others are to play too."""
        self.record.seed = seed

    def take_code(self, code: str) -> None:
        self.record.code = code

    def wind_clocks(self) -> None:
        """Give everyone their full time again, after a spell in which nobody could have moved."""
        self.record.clocks = Clocks(self.now, self.now)

    @property
    def code(self) -> str:
        return self.record.code

    @property
    def version(self) -> int:
        return self.record.version

    @property
    def pages(self) -> int:
        return self.record.pages

    @property
    def cards_key(self) -> str:
        return self.record.cards

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.record.chairs]

    def owner_of(self, seat: int) -> str:
        return self.record.chairs[seat].owner

    @property
    def clocks(self) -> Clocks:
        return self.record.clocks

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
        record = self.record
        if record.progress and record.progress.status != "open":
            return False
        return self.status.topic is not None and record.fault in (None, "limping")

    @property
    def ended(self) -> bool:
        return self.status.winner is not None or self.record.fault == "abandoned"

    @property
    def game(self) -> Game:
        if self._game is None:
            raise Refused(NotStarted())
        return self._game

    @property
    def in_company(self) -> bool:
        """Whether two people or more are seated. Then waits are limited, and must hide secrets."""
        return len(self.people) > 1

    @property
    def people(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.record.chairs) if chair.owner]

    @property
    def deserted(self) -> bool:
        return all(chair.automatic for chair in self.record.chairs)

    @property
    def owners(self) -> frozenset[str]:
        """Those who list it among their games. A player whose seat was given away still does."""
        record = self.record
        chairs = () if record.progress else record.chairs
        seated = [chair.owner for chair in chairs if chair.owner and not chair.unlisted]
        displaced = (owner for owner, how in record.displaced.items() if how.why == "given_away")
        return frozenset(each for each in (*seated, *displaced) if not roster.is_absent(each))

    @property
    def patience(self) -> float:
        return timing.PATIENCE[self.record.settings.clock] if self.in_company else float("inf")

    @property
    def by_post(self) -> bool:
        return self.record.settings.clock in timing.BY_POST

    def seat_of_chair(self, chair: int) -> int | None:
        return next((n for n, each in enumerate(self.record.chairs) if each.id == chair), None)

    def seats_of(self, owner: str) -> list[int]:
        return [n for n, chair in enumerate(self.record.chairs) if owner and chair.owner == owner]

    def name(self, seat: int) -> str:
        return self.record.chairs[seat].name

    def new_serial(self) -> int:
        self.record.serials += 1
        return self.record.serials

    def bot_seed(self, seat: int) -> str:
        """A hash, so that the bot has nothing from which to work out the dice."""
        return digest(f"{self.record.seed}:bot:{seat}")

    def captain(self, seat: int) -> CaptainId:
        """A stand-in, or a bot from before there were captains, goes by its seed."""
        return self.record.chairs[seat].captain or captain_of(self.bot_seed(seat))

    def arrange(self, chairs: list[Chair], settings: Settings | None = None) -> None:
        self.record.chairs = [c if c.id else replace(c, id=self.new_serial()) for c in chairs]
        self.record.settings = settings or self.record.settings

    def reseat(self, seat: int, chair: Chair) -> None:
        """Another player's chair takes the place of this one."""
        self.record.chairs[seat] = chair
        checkpoints.forget_seat(self.record, seat)
        interim.release_early(self.record, seat)
        roster.forget_displaced(self.record, chair.id)

    def has_known(self, owners: Collection[str]) -> bool:
        return not roster.everyone(self.record).isdisjoint(owners)

    def rename_owners(self, former: Collection[str], owner: str) -> None:
        """Players have been joined, and their former ids give way to the one that they share."""
        self.record.chairs = roster.rename(self.record, former, owner)

    def bars(self, owner: str) -> bool:
        """A removed player who has since been joined with a seated one is that one."""
        return owner in self.record.barred and not self.seats_of(owner)

    @property
    def advertised(self) -> bool:
        return self.record.advertised

    def set_advertised(self, *, on: bool) -> None:
        self.record.advertised = on

    def mark_as_practice(self) -> None:
        self.record.practice = True

    def set_fault(self, fault: Fault) -> None:
        self.record.fault, self.record.changes = fault, 0

    def set_vote(self, vote: Vote | None) -> None:
        self.record.vote = vote

    def set_scenario(self, scenario: Scenario) -> None:
        self.record.scenario = scenario

    @property
    def scenario(self) -> Scenario | None:
        return self.record.scenario

    def clear_log(self) -> None:
        self.record.entries, self.unstored = 0, []

    def forget_since(self, entries: int, public_events: int = 0) -> None:
        """Drop what waits to be played, and the checkpoints from that point in the log on."""
        checkpoints.forget_since(self.record, entries)
        interim.forget(self.record)
        manual.keep(self.record, [])
        self.record.public_events = public_events

    def tell(self, *entries: Entry) -> None:
        self.unstored += entries
        self.record.entries += len(entries)

    def play(self, actions: Sequence[Action], by: int | None = None) -> None:
        """Apply actions, all or none."""
        self.install(hosting.after(self.game, actions), by)

    def install(self, game: Game, by: int | None = None, answering: Collection[int] = ()) -> None:
        """Carry on from another game.

        `by` is the person whose move this is, and `answering` the people who all answered at once.
        Any of them may ask to take their part back.
        """
        record, events = self.record, game.last_events
        movers = [*answering] if by is None else [by]
        for seat in movers:
            shown = () if answering else events
            checkpoints.note_move(record, seat, self._pack(), self.status.topic, shown)
        self._hold(game)
        record.game = b""
        checkpoints.note_events(record, events, self.status.topic, by, movers)
        self.tell(*events)
        record.public_events += sum([event.audience is None for event in events])
        if events and not record.progress:
            self.tell(*remarks.react(record, self.game, events, self.captain))
        if (due := [*manual.coming_up(events, self.game.look(0))]) and not self.deserted:
            fresh = [Reminder(self.new_serial(), card, seat) for card, seat in due]
            manual.keep(record, [*record.reminders, *fresh])
        interim.move_on(record, self.status.attempter, events)
        record.version += 1
        record.changes = 0 if any(type(e) is TurnBegan for e in events) else record.changes + 1
        if record.changes > timing.MOST_CHANGES_A_TURN:
            self.set_fault("halted")
        pacing.move_on(record, self.status, self.now, events)
        if self.status.winner is not None:
            checkpoints.forget_since(record, 0)
            record.vote = None
