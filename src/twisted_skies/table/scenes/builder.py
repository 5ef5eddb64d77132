"""Building each screen's scene from what its seat may know."""

from collections.abc import Collection, Iterable

from twisted_skies.cards.decks import read_deck
from twisted_skies.engine.host import corrections, hosting, prompts
from twisted_skies.engine.host.prospects import ProspectBuilder
from twisted_skies.table.autopilot import NEVER
from twisted_skies.table.dispatch import Caller
from twisted_skies.table.model.record import (
    LiveOffer,
    SeatRequest,
    Vote,
)
from twisted_skies.table.play import (
    admission,
    hosts,
    market,
    moves,
    orders,
    players,
    polls,
    removals,
    seal,
    take_backs,
    votes,
)
from twisted_skies.table.play.lobby import most_seats_at
from twisted_skies.table.table import Table, digest
from twisted_skies.table.teaching import lessons

from .guide import guide_for
from .scene import ChairView, OfferView, Personal, Private, RequestView, Scene, SceneParts, VoteView
from .waiting import awaited, deadlines, stage_of


class SceneBuilder:
    """Builds one table's scenes. It keeps each seat's prospects from one scene to the next."""

    def __init__(self) -> None:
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
            hosts.is_host(table, caller.owner),
            [
                s
                for s in mine
                if s in shared.waiting_for or (chairs[s].claims_chance and s in asked)
            ],
            [_offer(table, live, seat) for live in offers],
            request=next((r.id for r in table.record.requests if r.owner == caller.owner), None),
            displaced=None if mine else table.record.displaced.get(caller.owner),
            removable=removals.removable(table, caller.owner) if mine else [],
        )
        if seat is not None:
            personal.private = self._private(table, shared, seat, asked=seat in asked)
            personal.hand = table.game.look(seat).hand if shared.view else ()
        return personal

    def _private(self, table: Table, shared: Scene, seat: int, *, asked: bool) -> Private:
        chair, last_move = table.record.chairs[seat], take_backs.last_move(table, seat)
        since = table.record.checkpoints.get(seat)
        private = Private(
            chair.preferences,
            chair.claims_chance,
            chair.claims_floor,
            last_move is not None,
            shared.market_open and seat in market.lingering(table),
            None,
            [],
            next((each.at for each in shared.deadlines if each.seat == seat), None),
            last_move=last_move,
            chance_since=bool(since and (since.die_seen or since.card_seen)),
            more_time=asked and players.can_have_more_time(table, seat),
            orders=orders.in_force(table, seat),
            trade_news=chair.trade_news,
        )
        if asked and not votes.halts_play(table):
            private.prompt = prompts.prompt(table.game, seat)
            if table.status.polled and (deadline := polls.deadline(table, seat)) != NEVER:
                private.deadline = deadline
        if shared.stage == "playing" and shared.fault in (None, "limping"):
            if seat not in self._prospect_builders:
                self._prospect_builders[seat] = ProspectBuilder(seat)
            private.prospects = self._prospect_builders[seat].prospects(table.game)
            private.guide = guide_for(table, seat, asked=private.prompt is not None)
        return private

    def _shared(self, table: Table, connected: Collection[str], asked: list[int]) -> Scene:
        """A scene with nothing in its personal fields."""
        record, stage, waiting = table.record, stage_of(table), awaited(table, asked)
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
                    c.offered if stage == "lobby" else (),
                    c.id,
                    c.captain,
                    _regarded(table, seat, 1),
                    _regarded(table, seat, -1),
                    _gave_up(table, seat),
                )
                for seat, c in enumerate(record.chairs)
            ],
            mine=[],
            seat=None,
            hosting=False,
            awaited=[],
            waiting_for=waiting,
            view=None if stage == "lobby" else hosting.public_view(table.game),
            private=None,
            market_open=market.is_open(table),
            offers=[],
            wishes=record.market.wishes.copy(),
            vote=_vote(table, record.vote) if record.vote else None,
            commitment=digest(record.seed),
            seed=record.seed if stage == "over" and not seal.is_sealed(table, table.now) else None,
            rematch=record.rematch,
            lesson=lessons.view(table),
            fault=record.fault,
            reminders=record.reminders if table.playing else [],
            at_rest=bool(record.reminders) and corrections.is_at_rest(table.game),
            deadlines=deadlines(table, waiting),
            practice=record.practice,
            scenario=record.scenario,
            advertised=record.advertised,
            requests=[view for each in record.requests for view in _request(table, each)],
        )


def _offer(table: Table, live: LiveOffer, seat: int | None) -> OfferView:
    terms = live.offer.terms
    usable, payment = prompts.payments(table.game, terms) if seat == terms.to else ([], [])
    cards = live.offer.cards if seat == terms.by else ()
    return OfferView(live.id, terms, live.counters, cards, usable, payment)


def _vote(table: Table, vote: Vote) -> VoteView:
    until = votes.due(table)
    return VoteView(
        vote.id,
        vote.by,
        vote.motion,
        vote.undoes_chance,
        votes.voters(table, vote),
        vote.ballots.copy(),
        vote.needs,
        vote.rewind,
        None if until == NEVER else until,
        votes.halts_play(table),
    )


def _request(table: Table, request: SeatRequest) -> list[RequestView]:
    seat, chairs = table.seat_of_chair(request.chair), table.record.chairs
    if seat is None:
        return []
    answered = [number for number, chair in enumerate(chairs) if chair.id in request.ballots]
    return [
        RequestView(request.id, seat, request.name, answered, *admission.outlook(table, request))
    ]


def _gave_up(table: Table, seat: int) -> bool:
    owner = table.owner_of(seat)
    return any(e.seat == seat and owner in ("", e.chair.owner) for e in table.record.leavers)


def _regarded(table: Table, seat: int, sign: int) -> tuple[int, ...]:
    memory = table.record.memories.get(seat) if table.record.chairs[seat].bot else None
    return tuple(other for other, by in memory.regard.items() if by * sign > 0) if memory else ()
