"""All that one screen is told of a table, built up from what its seat may know."""

from collections.abc import Collection, Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ..cards.decks import read_deck
from ..engine import guide, hosting
from ..engine.deals import Terms
from ..engine.guide import Prompt, Prospect
from ..engine.views import View
from . import autopilot, lessons, market, moves, polls, votes
from .desk import Caller
from .lessons import LessonView
from .lobby import most_seats_at
from .record import Fault, LiveOffer, Motion, Preferences, Settings, Vote, Wish
from .table import Table, digest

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
    return "over" if table.game.over else "playing"


def awaited(table: Table) -> list[int]:
    """The people whose answer the table needs, but for those who have a chance to Interrupt."""
    record = table.record
    if not table.playing:
        return []
    if record.vote and votes.halts_play(table):
        return [s for s in votes.voters(table, record.vote) if s not in record.vote.ballots]
    if hosting.question(table.game).topic == "chance":
        return []
    asked = hosting.polled(table.game) or (table.game.to_act,)
    seats = {seat for seat in asked if seat is not None and moves.is_asked(table, seat)}
    if market.is_open(table):
        receivers = {live.offer.terms.to for live in record.market.offers}
        seats |= {seat for seat in receivers if not record.chairs[seat].automatic}
        seats |= set(market.lingering(table))
    return sorted(seats)


class Scenery:
    """Builds scenes. What all screens share is built once for each state of the table."""

    def __init__(self) -> None:
        self._prospector = guide.Prospector()

    def scenes(
        self, table: Table, callers: Iterable[Caller], connected: Collection[str]
    ) -> dict[Caller, Scene]:
        public = _public(table, connected)
        return {caller: self._for_caller(table, public, caller) for caller in callers}

    def _for_caller(self, table: Table, public: Scene, caller: Caller) -> Scene:
        record, seat, mine = table.record, caller.seat, table.seats_of(caller.owner)
        scene = replace(
            public,
            mine=mine,
            hosting=table.hosted_by(caller.owner),
            awaited=[
                each
                for each in mine
                if each in public.waiting_for
                or (record.chairs[each].claims_chance and moves.is_asked(table, each))
            ],
        )
        if seat is not None:
            scene.seat, scene.private = seat, self._private(table, seat, public)
            scene.offers = [_offer(table, live, seat) for live in record.market.offers]
            if public.view:
                scene.view = replace(public.view, seat=seat, hand=table.game.look(seat).hand)
        return scene

    def _private(self, table: Table, seat: int, public: Scene) -> Private:
        asking = (hosting.polled(table.game) or public.waiting_for) if public.view else ()
        chair = table.record.chairs[seat]
        asked = seat in asking and moves.is_asked(table, seat) and not votes.halts_play(table)
        deadline = autopilot.NEVER
        if asked:
            polled = hosting.polled(table.game)
            deadline = polls.deadline(table, seat) if polled else autopilot.move_deadline(table)
        guided = public.stage == "playing" and table.record.fault in (None, "limping")
        return Private(
            chair.preferences,
            chair.claims_chance,
            chair.claims_floor,
            seat in table.record.checkpoints,
            public.market_open and seat in market.lingering(table),
            guide.prompt(table.game, seat) if asked else None,
            self._prospector.prospects(table.game, seat) if guided else [],
            None if deadline == autopilot.NEVER else deadline,
        )


def _public(table: Table, connected: Collection[str]) -> Scene:
    """The scene of someone who only watches."""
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
                _deck_name(table, c.deck),
            )
            for c in record.chairs
        ],
        mine=[],
        seat=None,
        hosting=False,
        awaited=[],
        waiting_for=awaited(table),
        view=hosting.view(table.game, None) if table.started else None,
        private=None,
        market_open=market.is_open(table),
        offers=[_offer(table, live, None) for live in record.market.offers],
        wishes=record.market.wishes.copy(),
        vote=_vote(table, record.vote) if record.vote else None,
        commitment=digest(record.seed),
        seed=record.seed if stage == "over" else None,
        rematch=record.rematch,
        lesson=lessons.view(table),
        fault=record.fault,
    )


def _deck_name(table: Table, deck: str) -> str | None:
    return read_deck(deck, table.cards).name if deck and not table.started else None


def _offer(table: Table, live: LiveOffer, seat: int | None) -> OfferView:
    terms = live.offer.terms
    usable, payment = guide.payments(table.game, terms) if seat == terms.to else ([], [])
    cards = live.offer.cards if seat == terms.by else ()
    return OfferView(live.id, terms, live.counters, cards, usable, payment)


def _vote(table: Table, vote: Vote) -> VoteView:
    voters = votes.voters(table, vote)
    return VoteView(vote.id, vote.by, vote.motion, vote.undoes_chance, voters, vote.ballots.copy())
