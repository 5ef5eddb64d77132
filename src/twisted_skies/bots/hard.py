"""The `hard` bot: it searches where `standard` guesses, and bargains for what it has seen."""

from functools import partial
from random import Random

from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.host import whole_moves
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.deals import Promise
from twisted_skies.engine.question import Topic

from .evaluation.appraisal import appraise
from .policies import crew, interrupts, missions
from .policies.captains import character
from .policies.trading import Haggler
from .search import BUDGET, Move, Verdict, compare
from .standard import Policy, StandardBot

SEARCHED: frozenset[Topic] = frozenset(
    {"drop", "extra_drop", "overboard", "bearer", "mission", "answer_call", "chance", "loss"}
)
_MOST_MOVES = 6
_ENOUGH_BEHIND = 2
_ZEAL = 1.7


class _KeenHaggler(Haggler):
    keywords_sought = 4
    likely_enough = 0.05
    tempting = 0.9
    drives_hard = True
    rounds_between_asks = 0
    rounds_between_piracy = 1


class HardBot(StandardBot):
    def __init__(self, seed: str = "", budget: int = BUDGET) -> None:
        super().__init__(seed, _KeenHaggler(character(seed)))
        self._seed, self._budget = seed, budget

    def _policy(self, topic: Topic) -> Policy:
        if topic == "mission":
            return partial(missions.attempt, temperament=self.haggler.temperament, keen=True)
        if topic in ("drop", "extra_drop"):
            return partial(crew.drop, temperament=self.haggler.temperament, zeal=_ZEAL)
        return super()._policy(topic)

    def decide(self, look: Look, actions: list[Action]) -> Move:
        return self.weigh(look, actions).move

    def weigh(self, look: Look, actions: list[Action]) -> Verdict:
        usual = super().decide(look, actions)
        if not searches(look):
            return Verdict([PASS] if _leaves_it_to_others(look) else usual)
        if usual[0].kind == "activate":  # It uses up no Drop, so it rules no move out.
            return Verdict(usual)
        others = [move for move in _moves(look, actions) if move != usual]
        # Seeded by the moment, so that the choice survives a restart or a move to another process.
        random = Random(f"{self._seed}:{look.turn}:{look.phase}:{look.question.topic}")
        return compare(look, [usual, *others][:_MOST_MOVES], random, self._budget)


def searches(look: Look) -> bool:
    """Whether the question is worth the time. It depends on nothing secret."""
    question = look.question
    if not look.can_be_imagined:
        return False
    if question.topic == "chance":
        return question.moment == "attempt" and _would_win(look) and not _leaves_it_to_others(look)
    return question.topic in SEARCHED


def _would_win(look: Look) -> bool:
    attempt, ratings = look.attempt, look.ratings(look.attempter)
    if attempt is None or attempt.doomed:
        return False
    return ratings.points_for(look.box, attempt.mission) >= ratings.short


def _leaves_it_to_others(look: Look) -> bool:
    """It saves its Interrupts when seats that are asked after it can stop a win instead."""
    if look.question.moment != "attempt" or look.attempter == look.seat:
        return False
    yet_to_speak = look.rivals[: look.rivals.index(look.attempter)]
    held = sum(look.holds(seat, "catalyst") for seat in yet_to_speak)
    return _would_win(look) and (held >= _ENOUGH_BEHIND or interrupts.is_weary(look))


def _moves(look: Look, actions: list[Action]) -> list[Move]:
    """The likeliest first."""
    match look.question.topic:
        case "mission":
            return [*missions.good_attempts(look, actions, keen=True), [PASS]]
        case "answer_call":
            return _answers(look)
        case "drop" | "extra_drop":
            mine = appraise(look, look.seat, _ZEAL)
            actions = sorted(actions, key=lambda action: -crew.drop_gain(look, mine, action))
    return [[action] for action in actions]


def _answers(look: Look) -> list[Move]:
    """Whether a promise is kept is a matter of temperament, and is not weighed."""
    question, caller = look.question, look.attempter
    owed = Promise(look.seat, caller, "aid") in look.promises
    if owed or missions.unwelcome(look, caller, question.card):
        return []
    share = len(look.box.bounties[question.card])
    return [[PASS], whole_moves.aiding(look.me, missions.aid_for(look, share, ("aid", "bounty")))]
