"""The hint: what the hard bot would do in a person's seat, and why, from that seat's look."""

from typing import Literal, assert_never

from msgspec import Struct

from twisted_skies.bots.hard import HardBot
from twisted_skies.bots.policies.missions import objection_to_aid
from twisted_skies.bots.policies.temperaments import Objection
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.formats.saves import pack_cards, unpack_cards
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting, later_phases
from twisted_skies.engine.host.prospects import ProspectBuilder
from twisted_skies.engine.model.deals import Terms
from twisted_skies.engine.question import Topic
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
    objection: Objection | None = None
    """Why it turns a deal down."""
    chance: float = 0.0
    """The chance of winning that the move left in the bot's search, if it searched."""
    runner_up: list[Action] = []
    runner_up_chance: float = 0.0


class HintJob(Struct, frozen=True):
    """A game in which the seat is being asked, perhaps about a standing offer."""

    game: bytes
    cards: bytes
    offer: int | None = None


def advise(table: Table, seat: int) -> Advice:
    return solve_hint(job_for(table, seat))


def job_for(table: Table, seat: int) -> HintJob:
    cards, offers = pack_cards(table.cards), table.record.market.offers
    for live in offers if market.is_open(table) else ():
        if live.offer.terms.to == seat:
            return HintJob(hosting.pack(market.heard(table, live.offer)), cards, live.id)
    if seat not in moves.asked(table):
        raise Refused(NothingToDecide())
    return HintJob(hosting.pack(hosting.as_asked(table.game, seat)), cards)


def solve_hint(job: HintJob) -> Advice:
    game, bot = hosting.unpack(job.game, unpack_cards(job.cards)), HardBot()
    seat = game.to_act
    assert seat is not None
    look = game.look(seat)
    verdict, terms = bot.weigh(look, game.legal_actions()), look.question.terms
    if job.offer is not None and terms:
        if verdict.move[0].kind == "give":
            return Advice(verdict.move, "fair", offer=job.offer)
        why = bot.haggler.objection(look, terms.by, terms.wants, terms.gives)
        return Advice([PASS], "unfair", offer=job.offer, objection=why)
    if look.question.topic == "open_trading":
        if verdict.move[0].kind == "offer" and (
            offer := hosting.offer_made(hosting.after(game, verdict.move))
        ):
            return Advice(verdict.move[:1], "fair", terms=offer.terms)
        # With nothing to trade, the choice that is really before the player is the Mission.
        game = later_phases.as_in(game, "mission_attempt")
        verdict = bot.weigh(game.look(seat), game.legal_actions())
    advice = _explained(game, seat, verdict.move)
    if look.question.topic == "answer_call" and verdict.move == [PASS] and not verdict.runner_up:
        advice.objection = objection_to_aid(look)
    advice.chance, advice.runner_up_chance = verdict.chance, verdict.runner_up_chance
    advice.runner_up = verdict.runner_up or []
    return advice


def _explained(game: Game, seat: int, actions: list[Action]) -> Advice:
    first, topic = actions[0], hosting.question(game).topic
    prospects = ProspectBuilder(seat).prospects(game)
    if first.kind == "attempt":
        wins = any(each.wins for each in prospects if each.mission == first.card)
        return Advice(actions, "wins" if wins else "points")
    if first.kind == "drop":
        labels = set(game.look(seat).box.brings[first.card])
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
        case "pick_card" | "may" | "choose" | "use" | "look" | "arrange" | "name_keyword":
            return "best"
    assert_never(topic)
