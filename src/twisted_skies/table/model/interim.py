"""What is held outside the engine between its moves: answers, plans, offers and news of them."""

from collections.abc import Sequence

from twisted_skies.engine.actions import Action
from twisted_skies.engine.events import Event, Moved
from twisted_skies.engine.host.hosting import EarlyAnswer
from twisted_skies.engine.model.places import Place

from .record import Market, Plan, Record, TradeNews

_TRADE_NEWS_KEPT = 6


def note_answer(record: Record, seat: int, actions: Sequence[Action]) -> None:
    record.answers[seat] = tuple(actions)


def withdraw_answer(record: Record, seat: int) -> None:
    del record.answers[seat]


def hold_early(record: Record, seat: int, answer: EarlyAnswer) -> None:
    record.early[seat] = answer


def release_early(record: Record, seat: int) -> None:
    record.early.pop(seat, None)


def set_plan(record: Record, plan: Plan | None) -> None:
    record.plan = plan


def claim_chance(record: Record, seat: int, *, on: bool) -> None:
    record.chairs[seat].claims_chance = on


def set_passing(record: Record, seat: int, *, on: bool) -> None:
    record.chairs[seat].passing = on


def sit_out(record: Record, seat: int, turn: int) -> None:
    record.chairs[seat].sits_out, record.chairs[seat].claims_chance = turn, False


def add_trade_news(record: Record, seat: int, news: TradeNews) -> None:
    chair = record.chairs[seat]
    chair.trade_news = (*chair.trade_news, news)[-_TRADE_NEWS_KEPT:]


def clear_trade_news(record: Record, seat: int) -> None:
    record.chairs[seat].trade_news = ()


def clear_market(record: Record) -> None:
    record.market = Market()


def move_on(record: Record, attempter: int, events: Sequence[Event]) -> None:
    played = (each.source for each in events if type(each) is Moved and each.why == "play")
    if record.plan and Place("hand", attempter) in played:
        record.plan = None  # The card may have opened up moves that its player had not seen.
    record.chairs[attempter].passing, record.answers = False, {}


def forget(record: Record) -> None:
    record.early, record.plan, record.market = {}, None, Market()
    for chair in record.chairs:
        chair.sits_out, chair.trade_news = -1, ()
