"""The hint: what the hard bot would do in a person's seat, and why, from that seat's look."""

from typing import Literal, assert_never, get_args

from msgspec import Struct

from twisted_skies.bots.hard import HardBot
from twisted_skies.bots.policies.missions import objection_to_aid
from twisted_skies.bots.policies.temperaments import Objection
from twisted_skies.engine.actions import LISTEN, OFFER, PASS, Action
from twisted_skies.engine.formats.saves import pack_cards, unpack_cards
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting, later_phases
from twisted_skies.engine.host.later_phases import LaterPhase
from twisted_skies.engine.host.prospects import ProspectBuilder
from twisted_skies.engine.model.deals import Offer, Terms
from twisted_skies.engine.question import Topic
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.refusals import NothingToDecide
from twisted_skies.table.play import market, moves, votes
from twisted_skies.table.table import Table

Because = Literal[
    "wins", "points", "brings", "fair", "unfair", "leader", "save", "least", "best", "only"
]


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
    topic: Topic | None = None
    """The question that it answers, which can be a later phase's."""
    then_drop: str = ""
    """After a Pirate offer or a swap, the card for the Second Drop."""


class HintJob(Struct, frozen=True):
    """A game in which the seat is being asked, perhaps about a standing offer."""

    game: bytes
    cards: bytes
    offer: int | None = None
    skips: bool = False
    """Whether the screen offers the later phases' moves in place of passing this one."""
    made: tuple[Terms, ...] = ()
    """The offers of this phase so far, which it does not advise again."""
    shunned_by: tuple[int, ...] = ()


def advise(table: Table, seat: int) -> Advice:
    return solve_hint(job_for(table, seat))


def job_for(table: Table, seat: int) -> HintJob:
    record, cards = table.record, pack_cards(table.cards)
    if votes.halts_play(table) or record.chairs[seat].away:
        raise Refused(NothingToDecide())
    for live in record.market.offers if market.is_open(table) else ():
        if live.offer.terms.to == seat:
            return HintJob(hosting.pack(market.heard(table, live.offer)), cards, live.id)
    if seat in moves.asked(table):
        game = hosting.as_asked(table.game, seat)
    elif market.is_open(table) and seat in market.lingering(table):
        game = _with_the_floor(table.game, seat)
    else:
        raise Refused(NothingToDecide())
    skips = not record.progress
    shunned_by = [n for n, chair in enumerate(record.chairs) if seat in chair.preferences.shuns]
    return HintJob(
        hosting.pack(game), cards, None, skips, tuple(record.market.made), tuple(shunned_by)
    )


def _with_the_floor(game: Game, seat: int) -> Game:
    if LISTEN not in game.legal_actions():
        raise Refused(NothingToDecide())
    return hosting.after(game, [LISTEN, Action("pick", seat=seat)])


def solve_hint(job: HintJob) -> Advice:
    game = hosting.unpack(job.game, unpack_cards(job.cards))
    advice = _answer(job, game)
    # The First Drop has a button of its own for passing.
    if not job.skips or later_phases.waiting_in(game) == "first_drop":
        return advice
    for phase in get_args(LaterPhase):
        if not later_phases.can_skip_to(game, phase):
            continue
        if advice.actions == [PASS]:
            advice = _answer(job, later_phases.as_in(game, phase))
        elif advice.topic == "pirate_trading":
            drop = _answer(job, later_phases.as_in(game, phase)).actions[0]
            if drop.kind == "drop" and all(drop.card != each.card for each in advice.actions):
                advice.then_drop = drop.card
    return advice


def _answer(job: HintJob, game: Game) -> Advice:
    """The advice on the one question that the game is asking."""
    seat, actions, bot = game.to_act, game.legal_actions(), HardBot()
    assert seat is not None
    look = game.look(seat)
    topic, terms = look.question.topic, look.question.terms
    if len(actions) == 1:
        return Advice(actions, "only", topic=topic)
    verdict = bot.weigh(look, actions)
    if job.offer is not None and terms:
        if verdict.move[0].kind == "give":
            return Advice(verdict.move, "fair", offer=job.offer, topic=topic)
        why = bot.haggler.objection(look, terms.by, terms.wants, terms.gives)
        return Advice([PASS], "unfair", offer=job.offer, objection=why, topic=topic)
    if topic in ("open_trading", "floor"):
        offer = _offer_in(game, verdict.move)
        if not offer or offer.terms in job.made or offer.terms.to in job.shunned_by:
            return Advice([PASS], "best", topic=topic)
        return Advice(verdict.move[:1], "fair", terms=offer.terms, topic=topic)
    advice = _explained(game, seat, verdict.move)
    if topic == "answer_call" and verdict.move == [PASS] and not verdict.runner_up:
        advice.objection = objection_to_aid(look)
    advice.chance, advice.runner_up_chance = verdict.chance, verdict.runner_up_chance
    advice.runner_up, advice.topic = verdict.runner_up or [], topic
    return advice


def _offer_in(game: Game, move: list[Action]) -> Offer | None:
    return hosting.offer_made(hosting.after(game, move)) if move[0] == OFFER else None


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
