"""All that one screen is told of a table, built up from what its seat may know."""

from collections.abc import Collection, Iterable
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from twisted_skies.cards.decks import read_deck
from twisted_skies.engine.formats.views import View, ViewBuilder
from twisted_skies.engine.host import hosting, prompts
from twisted_skies.engine.host.prompts import Prompt
from twisted_skies.engine.host.prospects import Prospect, ProspectBuilder
from twisted_skies.engine.model.deals import Terms
from twisted_skies.table.autopilot import NEVER, move_deadline
from twisted_skies.table.dispatch import Caller
from twisted_skies.table.model.record import (
    Fault,
    LiveOffer,
    Motion,
    Preferences,
    Settings,
    Vote,
    Wish,
)
from twisted_skies.table.play import market, moves, polls, votes
from twisted_skies.table.play.lobby import most_seats_at
from twisted_skies.table.table import Table, digest
from twisted_skies.table.teaching import lessons
from twisted_skies.table.teaching.lessons import LessonView

Stage = Literal["lobby", "playing", "over"]


class ChairView(Struct):
    name: str
    bot: bool
    host: bool
    connected: bool
    away: bool
    ship: str | None
    deck: str | None


class OfferView(Struct):
    """`cards` is for its maker; `usable` and `payment` are for its receiver."""

    id: int
    terms: Terms
    counters: bool
    cards: tuple[str, ...]
    usable: list[str]
    payment: list[str]


class VoteView(Struct):
    id: int
    by: int
    motion: Motion
    undoes_chance: bool
    voters: list[int]
    ballots: dict[int, bool]


class Private(Struct):
    """What is for the seat on this screen alone."""

    preferences: Preferences
    claims_chance: bool
    claims_floor: bool
    can_take_back: bool
    lingering: bool
    prompt: Prompt | None
    prospects: list[Prospect]
    deadline: float | None


class Scene(Struct, kw_only=True):
    code: str
    version: int
    stage: Stage
    cards: str
    settings: Settings
    most_seats: int
    chairs: list[ChairView]
    mine: list[int]
    seat: int | None
    hosting: bool
    awaited: list[int]
    """Those of this device's seats that the table is waiting for."""
    waiting_for: list[int]
    """Everyone it is waiting for, except at a chance to Interrupt, where that is a secret."""
    view: View | None
    private: Private | None
    market_open: bool
    offers: list[OfferView]
    wishes: list[Wish]
    vote: VoteView | None
    commitment: str
    seed: str | None
    rematch: str
    lesson: LessonView | None
    fault: Fault | None


def stage_of(table: Table) -> Stage:
    if not table.started:
        return "lobby"
    return "playing" if table.status.winner is None else "over"


def awaited(table: Table, asked: list[int] | None = None) -> list[int]:
    """The people whose answer the table needs, but for those who have a chance to Interrupt."""
    record = table.record
    if not table.playing:
        return []
    if record.vote and votes.halts_play(table):
        return [s for s in votes.voters(table, record.vote) if s not in record.vote.ballots]
    if table.status.topic == "chance":
        return []
    seats = set(moves.asked(table) if asked is None else asked)
    if market.is_open(table):
        receivers = [live.offer.terms.to for live in record.market.offers]
        seats.update([seat for seat in receivers if not record.chairs[seat].automatic])
        seats.update(market.lingering(table))
    return sorted(seats)


class Personal(Struct):
    """The fields of a scene that differ from screen to screen, named by their paths in it."""

    mine: list[int]
    hosting: bool
    awaited: list[int]
    offers: list[OfferView]
    private: Private | None = None
    hand: tuple[str, ...] = field(default=(), name="view.hand")


class SceneParts(Struct):
    """A scene in two parts, so that what all screens share is built and compared only once."""

    caller: Caller
    shared: Scene
    personal: Personal

    def whole(self) -> Scene:
        seat, view, own = self.caller.seat, self.shared.view, asdict(self.personal)
        hand = own.pop("hand")
        view = view and replace(view, seat=seat, hand=hand)
        return replace(self.shared, seat=seat, view=view, **own)


class SceneBuilder:
    """Builds one table's scenes, each from whatever still holds of the last."""

    def __init__(self) -> None:
        self._viewer = ViewBuilder()
        self._prospect_builders: dict[int, ProspectBuilder] = {}

    def sights(
        self, table: Table, callers: Iterable[Caller], connected: Collection[str]
    ) -> dict[Caller, SceneParts]:
        asked = moves.asked(table)
        shared = self._shared(table, connected, asked)
        return {
            c: SceneParts(c, shared, self._personal(table, shared, asked, c)) for c in set(callers)
        }

    def _personal(self, table: Table, shared: Scene, asked: list[int], caller: Caller) -> Personal:
        chairs, offers, seat = table.record.chairs, table.record.market.offers, caller.seat
        mine = table.seats_of(caller.owner)
        personal = Personal(
            mine,
            table.hosted_by(caller.owner),
            [
                s
                for s in mine
                if s in shared.waiting_for or (chairs[s].claims_chance and s in asked)
            ],
            [_offer(table, live, seat) for live in offers],
        )
        if seat is not None:
            personal.private = self._private(table, shared, seat, asked=seat in asked)
            personal.hand = table.game.look(seat).hand if shared.view else ()
        return personal

    def _private(self, table: Table, shared: Scene, seat: int, *, asked: bool) -> Private:
        chair = table.record.chairs[seat]
        private = Private(
            chair.preferences,
            chair.claims_chance,
            chair.claims_floor,
            seat in table.record.checkpoints,
            shared.market_open and seat in market.lingering(table),
            None,
            [],
            None,
        )
        if asked and not votes.halts_play(table):
            deadline = polls.deadline(table, seat) if table.status.polled else move_deadline(table)
            private.prompt = prompts.prompt(table.game, seat)
            private.deadline = None if deadline == NEVER else deadline
        if shared.stage == "playing" and shared.fault in (None, "limping"):
            if seat not in self._prospect_builders:
                self._prospect_builders[seat] = ProspectBuilder(seat)
            private.prospects = self._prospect_builders[seat].prospects(table.game)
        return private

    def _shared(self, table: Table, connected: Collection[str], asked: list[int]) -> Scene:
        """A scene with nothing in its personal fields."""
        record, stage = table.record, stage_of(table)
        return Scene(
            code=record.code,
            version=record.version,
            stage=stage,
            cards=record.cards,
            settings=record.settings,
            most_seats=most_seats_at(table),
            chairs=[
                ChairView(
                    c.name,
                    bool(c.bot),
                    c.host,
                    c.owner in connected,
                    c.away,
                    c.ship,
                    read_deck(c.deck, table.cards).name if c.deck and stage == "lobby" else None,
                )
                for c in record.chairs
            ],
            mine=[],
            seat=None,
            hosting=False,
            awaited=[],
            waiting_for=awaited(table, asked),
            view=None if stage == "lobby" else hosting.next_view(table.game, self._viewer),
            private=None,
            market_open=market.is_open(table),
            offers=[],
            wishes=record.market.wishes.copy(),
            vote=_vote(table, record.vote) if record.vote else None,
            commitment=digest(record.seed),
            seed=record.seed if stage == "over" else None,
            rematch=record.rematch,
            lesson=lessons.view(table),
            fault=record.fault,
        )


def _offer(table: Table, live: LiveOffer, seat: int | None) -> OfferView:
    terms = live.offer.terms
    usable, payment = prompts.payments(table.game, terms) if seat == terms.to else ([], [])
    cards = live.offer.cards if seat == terms.by else ()
    return OfferView(live.id, terms, live.counters, cards, usable, payment)


def _vote(table: Table, vote: Vote) -> VoteView:
    voters = votes.voters(table, vote)
    return VoteView(vote.id, vote.by, vote.motion, vote.undoes_chance, voters, vote.ballots.copy())
