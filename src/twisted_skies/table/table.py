"""`Table`: the owner of a record and of the game in it. Each change to the game goes through it."""

from collections.abc import Collection, Sequence
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from twisted_skies.bots.base import Bot
from twisted_skies.bots.policies.captains import CaptainId, captain_of
from twisted_skies.bots.policies.memory import Memory
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.actions import Action
from twisted_skies.engine.events import Event, Moved, TurnBegan
from twisted_skies.engine.formats.saves import pack_cards
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting
from twisted_skies.engine.host.hosting import EarlyAnswer
from twisted_skies.engine.model.places import Place

from .bot_jobs import BotJob
from .model import checkpoints, manual, pacing, remarks, timing
from .model.intents import Refused
from .model.last_round import with_true_ending
from .model.log import Entry
from .model.record import (
    Chair,
    Clock,
    Clocks,
    Displaced,
    Fault,
    Leaver,
    Market,
    Pace,
    Plan,
    Progress,
    Record,
    Reminder,
    Scenario,
    SeatRequest,
    Settings,
    TradeNews,
    Vote,
)
from .model.record_formats import read_record
from .model.refusals import NotHost, NotStarted

_REQUESTS_REMEMBERED = 24
_DISPLACED_REMEMBERED = 16
_REMINDERS_KEPT = 8
_TRADE_NEWS_KEPT = 6
_encode = msgspec.msgpack.Encoder().encode


def digest(secret: str | bytes) -> str:
    return sha256(secret.encode() if isinstance(secret, str) else secret).hexdigest()


def _plays_from_hand(event: Event, seat: int) -> bool:
    return type(event) is Moved and event.why == "play" and event.source == Place("hand", seat)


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
        return _encode(self.record)

    def _pack(self) -> bytes:
        """The record's copy of the game is emptied by each change, and filled when it is needed."""
        if self._game and not self.record.game:
            self.record.game = hosting.pack(self._game)
        return self.record.game

    def revert(self, stored: bytes) -> None:
        self.record, self.unstored, self.successor = self.read(stored), [], None
        self.bots = {}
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

    def restart_question_clock(self) -> None:
        self.clocks.asked_at = self.now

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
        return frozenset([*seated, *displaced])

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

    def hosted_by(self, owner: str) -> bool:
        return any(self.record.chairs[seat].host for seat in self.seats_of(owner))

    def require_host(self, owner: str) -> None:
        if not self.hosted_by(owner):
            raise Refused(NotHost())

    def name(self, seat: int) -> str:
        return self.record.chairs[seat].name

    def new_serial(self) -> int:
        self.record.serials += 1
        return self.record.serials

    def age(self, serial: int) -> float:
        """When an offer or a vote was made, or the clocks were last restarted."""
        return self.clocks.stamps.setdefault(serial, self.now)

    def bot_seed(self, seat: int) -> str:
        """A hash, so that the bot has nothing from which to work out the dice."""
        return digest(f"{self.record.seed}:bot:{seat}")

    def captain(self, seat: int) -> CaptainId:
        """A stand-in, or a bot from before there were captains, goes by its seed."""
        return self.record.chairs[seat].captain or captain_of(self.bot_seed(seat))

    def memory_of(self, seat: int, fresh: Memory) -> Memory:
        return self.record.memories.setdefault(seat, fresh)

    def arrange(self, chairs: list[Chair], settings: Settings | None = None) -> None:
        self.record.chairs = [c if c.id else replace(c, id=self.new_serial()) for c in chairs]
        self.record.settings = settings or self.record.settings

    def reseat(self, seat: int, chair: Chair) -> None:
        """Another player's chair takes the place of this one."""
        self.record.chairs[seat] = chair
        checkpoints.forget_seat(self.record, seat)
        self.record.early.pop(seat, None)
        displaced = self.record.displaced.items()
        self.record.displaced = {owner: how for owner, how in displaced if how.chair != chair.id}

    def set_requests(self, requests: list[SeatRequest]) -> None:
        self.record.requests = requests

    def note_displaced(self, owner: str, how: Displaced | None) -> None:
        others = [each for each in self.record.displaced.items() if each[0] != owner]
        noted = [*others, (owner, how)] if how else others
        self.record.displaced = dict(noted[-_DISPLACED_REMEMBERED:])

    def note_leaver(self, seat: int) -> None:
        self.record.leavers.append(Leaver(seat, replace(self.record.chairs[seat])))

    def take_leaver(self, seat: int, owner: str) -> Chair | None:
        """The chair that this player had when they left this seat. They are a leaver no more."""
        for each in self.record.leavers:
            if (each.seat, each.chair.owner) == (seat, owner):
                self.record.leavers.remove(each)
                return each.chair
        return None

    def has_known(self, owners: Collection[str]) -> bool:
        record = self.record
        chairs = [*record.chairs, *(each.chair for each in record.leavers)]
        known = {owner for chair in chairs for owner in (chair.owner, chair.moved_from)}
        known.update(record.displaced, (each.owner for each in record.requests))
        return not known.isdisjoint(owners)

    def rename_owners(self, former: Collection[str], owner: str) -> None:
        """Players have been joined, and their former ids give way to the one that they share."""
        record = self.record

        def now(known: str) -> str:
            return owner if known in former else known

        def renamed(chair: Chair) -> Chair:
            return replace(chair, owner=now(chair.owner), moved_from=now(chair.moved_from))

        record.chairs = [renamed(chair) for chair in record.chairs]
        record.leavers = [Leaver(each.seat, renamed(each.chair)) for each in record.leavers]
        record.requests = [replace(each, owner=now(each.owner)) for each in record.requests]
        record.displaced = {now(known): how for known, how in record.displaced.items()}
        for known in former:
            for request in record.served.pop(known, ()):
                self.note_served(owner, request)

    def set_delays(self, delays: dict[str, int]) -> None:
        self.record.delays = delays

    def note_alert(self, seat: int, reason: str) -> None:
        chair = self.record.chairs[seat]
        chair.alerted = reason
        if reason:
            chair.alerted_at = {**chair.alerted_at, reason: self.now}
        elif chair.gone_at is None:
            chair.alerted_at = {}

    def mark_as_practice(self) -> None:
        self.record.practice = True

    def note_held_up(self) -> None:
        self.clocks.held_up = True

    def set_clock(self, clock: Clock) -> None:
        self.record.settings = replace(self.record.settings, clock=clock)
        self.wind_clocks()

    def set_pace(self, pace: Pace) -> None:
        self.record.settings = replace(self.record.settings, pace=pace)
        pacing.resume_at(self.record, self.now)

    def set_fault(self, fault: Fault) -> None:
        self.record.fault, self.record.changes = fault, 0

    def set_reminders(self, reminders: list[Reminder]) -> None:
        self.record.reminders = reminders

    def set_vote(self, vote: Vote | None) -> None:
        self.record.vote = vote

    def set_progress(self, progress: Progress) -> None:
        self.record.progress = progress

    def set_scenario(self, scenario: Scenario) -> None:
        self.record.scenario = scenario

    @property
    def scenario(self) -> Scenario | None:
        return self.record.scenario

    def set_rematch(self, successor: "Table") -> None:
        self.record.rematch, self.successor = successor.code, successor

    def claim_chance(self, seat: int, *, on: bool) -> None:
        self.record.chairs[seat].claims_chance = on

    def set_passing(self, seat: int, *, on: bool) -> None:
        self.record.chairs[seat].passing = on

    def set_sitting_out(self, seat: int, turn: int) -> None:
        self.record.chairs[seat].sits_out = turn

    def add_trade_news(self, seat: int, news: TradeNews) -> None:
        chair = self.record.chairs[seat]
        chair.trade_news = (*chair.trade_news, news)[-_TRADE_NEWS_KEPT:]

    def clear_trade_news(self, seat: int) -> None:
        self.record.chairs[seat].trade_news = ()

    def set_plan(self, plan: Plan | None) -> None:
        self.record.plan = plan

    def note_answer(self, seat: int, actions: Sequence[Action]) -> None:
        self.record.answers[seat] = tuple(actions)

    def withdraw_answer(self, seat: int) -> None:
        del self.record.answers[seat]

    def hold_early(self, seat: int, answer: EarlyAnswer) -> None:
        self.record.early[seat] = answer

    def release_early(self, seat: int) -> None:
        del self.record.early[seat]

    def note_served(self, owner: str, request: str) -> None:
        served = self.record.served
        served[owner] = [*served.get(owner, ()), request][-_REQUESTS_REMEMBERED:]

    def clear_market(self) -> None:
        self.record.market = Market()

    def clear_log(self) -> None:
        self.record.entries, self.unstored = 0, []

    def forget_since(self, entries: int, public_events: int = 0) -> None:
        """Drop what waits to be played, and the checkpoints from that point in the log on."""
        checkpoints.forget_since(self.record, entries)
        self.record.public_events = public_events
        self.record.early, self.record.plan = {}, None
        self.record.reminders = []
        self.clear_market()
        for chair in self.record.chairs:
            chair.sits_out, chair.trade_news = -1, ()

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
        self._moved_on(events)

    def _moved_on(self, events: list[Event]) -> None:
        record = self.record
        self.tell(*events)
        record.public_events += sum([event.audience is None for event in events])
        if events and not record.progress and (bots := self._memories()):
            self.tell(*remarks.react(record, self.game, events, bots, self.captain))
        self._remind(events)
        if record.plan and any(_plays_from_hand(each, self.status.attempter) for each in events):
            record.plan = None  # The card may have opened up moves that its player had not seen.
        record.chairs[self.status.attempter].passing = False
        record.version += 1
        record.changes = 0 if any(type(e) is TurnBegan for e in events) else record.changes + 1
        if record.changes > timing.MOST_CHANGES_A_TURN:
            self.set_fault("halted")
        record.answers = {}
        record.clocks.asked_at, record.clocks.held_up = self.now, False
        if record.clocks.stamps and not (record.market.offers or record.vote):
            record.clocks.stamps = {}
        pacing.pause_after(record, self.status, self.now, events)
        if self.status.winner is not None:
            checkpoints.forget_since(record, 0)
            record.vote = None

    def _remind(self, events: list[Event]) -> None:
        record, due = self.record, [*manual.coming_up(events, self.game.look(0))]
        if due and not self.deserted:
            fresh = [Reminder(self.new_serial(), card, seat) for card, seat in due]
            record.reminders = [*record.reminders, *fresh][-_REMINDERS_KEPT:]

    def _memories(self) -> dict[int, Memory]:
        seats = (seat for seat, chair in enumerate(self.record.chairs) if chair.bot)
        return {seat: self.memory_of(seat, Memory()) for seat in seats}
