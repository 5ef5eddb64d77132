"""The hint: what the standard bot would do in a person's seat, from that seat's view alone."""

from typing import Literal, assert_never

from msgspec import Struct

from twisted_skies.bots import make_bot
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting
from twisted_skies.engine.host.prospects import ProspectBuilder
from twisted_skies.engine.model.deals import Terms
from twisted_skies.engine.question import Topic
from twisted_skies.table.bot_jobs import whole_move
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.refusals import NothingToDecide
from twisted_skies.table.play import market, moves
from twisted_skies.table.table import Table

Because = Literal["wins", "points", "brings", "fair", "unfair", "leader", "save", "least", "best"]


class Advice(Struct, omit_defaults=True):
    """`missions` are those that the advised card brings nearer; `offer` is the one answered."""

    actions: list[Action]
    because: Because
    missions: tuple[str, ...] = ()
    terms: Terms | None = None
    offer: int | None = None


def advise(table: Table, seat: int) -> Advice:
    bot = make_bot("standard", "")
    if market.is_open(table):
        for live in table.record.market.offers:
            if live.offer.terms.to == seat:
                actions = whole_move(bot, market.heard(table, live.offer), seat)
                taken = actions[0].kind == "give"
                return Advice(
                    actions if taken else [PASS], "fair" if taken else "unfair", offer=live.id
                )
    if seat not in moves.asked(table):
        raise Refused(NothingToDecide())
    game = hosting.as_asked(table.game, seat)
    after = game.clone()
    actions = whole_move(bot, after, seat)
    if actions[0].kind == "listen":
        return Advice([PASS], "best")
    offer = hosting.offer_made(after)
    if offer and offer.terms.by == seat:
        return Advice(actions[:1], "fair", terms=offer.terms)
    return _explained(game, seat, actions)


def _explained(game: Game, seat: int, actions: list[Action]) -> Advice:
    first, topic = actions[0], hosting.question(game).topic
    prospects = ProspectBuilder(seat).prospects(game)
    if first.kind == "attempt":
        wins = any(each.wins for each in prospects if each.mission == first.card)
        return Advice(actions, "wins" if wins else "points")
    if first.kind == "drop":
        labels = set(game.look(seat).box.cards[first.card].labels)
        nearer = tuple(each.mission for each in prospects if labels.intersection(each.lacks))
        return Advice(actions, "brings" if nearer else "best", nearer)
    return Advice(actions, _because(topic, first, own_turn=game.look(seat).attempter == seat))


def _because(topic: Topic, first: Action, *, own_turn: bool) -> Because:
    match topic:
        case "chance" | "play_or_keep":
            return "save" if first == PASS else "best" if own_turn else "leader"
        case "answer_call" | "answer_pirate" | "answer_offer":
            return "unfair" if first == PASS else "fair"
        case "loss" | "restore" | "overheat" | "overboard" | "recall" | "coal" | "make_room":
            return "least"
        case "drop" | "extra_drop" | "bearer" | "keywords" | "resurrect" | "emperor" | "will":
            return "best"
        case "open_trading" | "partner" | "floor" | "offer":
            return "best"
        case "pirate_trading" | "pirate_offer" | "pick_pirate":
            return "best"
        case "mission" | "party" | "pick_aid" | "honour" | "roller":
            return "best"
        case "rival" | "ready" | "exhaust" | "steal" | "search" | "salvage":
            return "best"
    assert_never(topic)
