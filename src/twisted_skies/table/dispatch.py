"""Every intent comes in here. It checks who may ask, and calls the module that handles it."""

from typing import NamedTuple, assert_never

from msgspec import Struct

from twisted_skies.engine.actions import IllegalAction
from twisted_skies.engine.host import corrections, prospects
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.refusals import NotAChoice

from .model import intents, interim, roster
from .model.intents import Intent, Refused
from .model.refusals import (
    Barred,
    ChairGone,
    MovedOn,
    NoHandShown,
    NotAPerson,
    NotYourSeat,
    OnlyWatching,
    RepeatedOffer,
    Voting,
)
from .play import (
    admission,
    hosts,
    lobby,
    market,
    moves,
    own_turn,
    players,
    removals,
    seal,
    seats,
    votes,
)
from .table import Table
from .teaching import hints, lessons
from .teaching.hints import Advice, HintJob, advise

_REPEATABLE = intents.Query | intents.IssueTicket


class Caller(NamedTuple):
    """`owner` is the hash of a device's token, and `seat` the one of its seats on its screen."""

    owner: str
    seat: int | None


class Answer(Struct, omit_defaults=True):
    ticket: str = ""
    odds: float | None = None
    places: tuple[Place, ...] = ()
    helpers: tuple[int, ...] = ()
    advice: Advice | None = None
    lacks: tuple[str, ...] = ()


def hint_job(table: Table, caller: Caller) -> HintJob:
    """For a server, which works a `Hint` out in another process."""
    if caller.seat not in table.seats_of(caller.owner) or caller.seat is None:
        raise Refused(NoHandShown() if table.seats_of(caller.owner) else OnlyWatching())
    return hints.job_for(table, caller.seat)


def sets_wanted(table: Table, intent: Intent) -> tuple[str, ...]:
    """The card sets that a server must put on the table's shelf before it serves this."""
    if isinstance(intent, intents.SetOption) and intent.name == "sets":
        named = intent.value if isinstance(intent.value, tuple) else (str(intent.value),)
        return (*table.record.settings.sets, *named)
    return table.record.settings.sets if isinstance(intent, intents.Start) else ()


def serve(table: Table, caller: Caller, request: str, version: int, intent: Intent) -> Answer:
    """Carry an intent out, or raise `Refused`. The same request is never carried out twice."""
    if request in table.record.served.get(caller.owner, ()):
        return Answer()
    try:
        answer = _dispatch(table, caller, version, intent)
    except IllegalAction as error:
        raise Refused(error.refusal) from None
    if not isinstance(intent, _REPEATABLE) and table.seats_of(caller.owner):
        roster.note_served(table.record, caller.owner, request)
    return answer


def _dispatch(table: Table, caller: Caller, version: int, intent: Intent) -> Answer:
    if isinstance(intent, intents.Claim) and intent.seat is not None:
        caller = Caller(caller.owner, intent.seat)
    if not caller.owner:
        raise Refused(OnlyWatching())  # A shared screen is nobody, and a bot's chair is nobody's.
    if table.bars(caller.owner):
        raise Refused(Barred())
    seal.check(table, intent)
    if isinstance(intent, intents.LobbyIntent):
        lobby.handle(table, caller.owner, intent)
    elif isinstance(intent, intents.SeatIntent):
        _reseat(table, caller.owner, intent)
    elif not (own := table.seats_of(caller.owner)):
        raise Refused(OnlyWatching())
    elif isinstance(intent, intents.Rematch):
        lobby.rematch(table)
    elif (seat := caller.seat) is None or seat not in own:
        raise Refused(NoHandShown())
    elif isinstance(intent, intents.Query):
        return _answer(table, seat, intent)
    elif isinstance(intent, intents.IssueTicket):
        return Answer(ticket=seats.issue_ticket(table, seat))
    elif isinstance(intent, intents.Move | intents.TurnIntent | intents.TradeIntent):
        _play(table, seat, version, intent)
        interim.clear_trade_news(table.record, seat)
    elif isinstance(intent, intents.CompanyIntent):
        players.handle(table, seat, intent)
    elif isinstance(intent, intents.VoteIntent):
        votes.handle(table, seat, intent)
    elif isinstance(intent, intents.TakeLesson):
        lessons.turn_to(table, intent.lesson)
    else:
        assert_never(intent)
    return Answer()


def _reseat(table: Table, owner: str, intent: intents.SeatIntent) -> None:
    if not (
        isinstance(intent, intents.Redeem | intents.AskForSeat | intents.Forget)
        or table.seats_of(owner)
    ):
        raise Refused(OnlyWatching())
    match intent:
        case intents.Redeem():
            seats.redeem(table, owner, intent.ticket)
        case intents.AskForSeat():
            admission.ask(table, owner, intent.chair, intent.name)
        case intents.Admit():
            admission.answer(table, owner, intent.request, aye=intent.aye)
        case intents.HandOver():
            hosts.require(table, owner)
            if not table.owner_of(seat := _seat_of(table, intent.chair)):
                raise Refused(NotAPerson())
            hosts.appoint(table, owner, seat)
        case intents.Remove():
            removals.remove(table, owner, _seat_of(table, intent.chair))
        case intents.Leave():
            if table.owner_of(seat := _seat_of(table, intent.chair)) != owner:
                raise Refused(NotYourSeat())
            seats.leave(table, seat, concede=intent.concede)
        case intents.Forget():
            seats.forget(table, owner)
        case _:
            assert_never(intent)


def _seat_of(table: Table, chair: int) -> int:
    if (seat := table.seat_of_chair(chair)) is None:
        raise Refused(ChairGone())
    return seat


def _play(
    table: Table,
    seat: int,
    version: int,
    intent: intents.Move | intents.TurnIntent | intents.TradeIntent,
) -> None:
    if votes.halts_play(table):
        raise Refused(Voting())
    if version != table.version and market.repeats(table, seat, intent):
        raise Refused(RepeatedOffer())
    if isinstance(intent, intents.TradeIntent):
        market.handle(table, seat, intent)
    elif version != table.version and not isinstance(intent, intents.Undo):
        raise Refused(MovedOn())
    elif isinstance(intent, intents.TurnIntent):
        own_turn.handle(table, seat, intent)
    else:
        moves.make(table, seat, intent)


def _answer(table: Table, seat: int, query: intents.Query) -> Answer:
    match query:
        case intents.Hint():
            return Answer(advice=advise(table, seat))
        case intents.WhereTo():
            return Answer(places=tuple(corrections.destinations(table.game, query.card)))
        case intents.TryParty():
            return _try_party(table, seat, query)
        case intents.Preview():
            return _preview(table, seat, query.move)
    assert_never(query)


def _try_party(table: Table, seat: int, query: intents.TryParty) -> Answer:
    look = table.game.look(seat)
    if query.mission not in look.missions:
        raise Refused(NotAChoice())
    lacks = look.lacking(seat, query.mission, query.party)
    odds = prospects.odds(table.game, seat, query.mission, query.party)
    helpers = () if look.box.missions[query.mission].no_aid else tuple(look.helpers(lacks))
    return Answer(odds=odds, helpers=helpers, lacks=lacks)


def _preview(
    table: Table, seat: int, move: intents.Move | intents.Propose | intents.Accept
) -> Answer:
    if isinstance(move, intents.Propose | intents.Accept):
        market.check(table, seat, move)
        return Answer()
    moves.check(table, seat, move)
    if isinstance(move, intents.Embark):
        return Answer(odds=prospects.odds(table.game, seat, move.mission, move.party))
    if isinstance(move, intents.Help) and move.rolls:
        mission = table.game.look(seat).question.card
        return Answer(odds=prospects.odds(table.game, seat, mission, move.crew))
    return Answer()
