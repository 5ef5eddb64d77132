"""The `standard` bot: one rule of thumb for each question that the game can ask."""

from collections.abc import Callable
from functools import partial

from ..engine.actions import Action
from ..engine.look import Look
from ..engine.question import Topic
from . import crewing, sabotage, venturing
from .haggling import Haggler
from .temperaments import temperament_of

Habit = Callable[[Look, list[Action]], Action | list[Action]]


class StandardBot:
    """The seed picks its temperament."""

    def __init__(self, seed: str = "", haggler: Haggler | None = None) -> None:
        haggler = self.haggler = haggler or Haggler(temperament_of(seed))
        self._plan: list[Action] = []
        self._habits: dict[Topic, Habit] = {
            "drop": crewing.drop,
            "extra_drop": crewing.drop,
            "bearer": crewing.bearer,
            "will": crewing.bearer,
            "overboard": crewing.overboard,
            "keywords": crewing.keywords,
            "make_room": crewing.give_up,
            "restore": crewing.give_up,
            "overheat": crewing.give_up,
            "loss": crewing.give_up,
            "recall": crewing.give_up,
            "coal": crewing.coal,
            "roller": crewing.roller,
            "ready": crewing.aim,
            "exhaust": crewing.aim,
            "steal": crewing.aim,
            "resurrect": crewing.take,
            "search": crewing.take,
            "salvage": crewing.take,
            "emperor": crewing.take,
            "open_trading": haggler.open_trading,
            "floor": haggler.floor,
            "answer_offer": haggler.answer_offer,
            "pirate_trading": haggler.pirate_trading,
            "answer_pirate": haggler.answer_pirate,
            "pick_pirate": haggler.pick_pirate,
            "mission": venturing.attempt,
            "answer_call": partial(venturing.answer_call, haggler.temperament),
            "pick_aid": venturing.pick_aid,
            "honour": partial(venturing.honour, haggler.temperament),
            "chance": sabotage.interrupt,
            "play_or_keep": sabotage.interrupt,
            "rival": sabotage.rival,
        }

    def choose(self, look: Look, actions: list[Action]) -> Action:
        if not self._plan or self._plan[0] not in actions:
            self._plan = self.decide(look, actions) if len(actions) > 1 else actions[:1]
        return self._plan.pop(0)

    def decide(self, look: Look, actions: list[Action]) -> list[Action]:
        """A whole move, as the actions that make it."""
        self.haggler.memory.inspect(look)
        if habit := self._habits.get(look.question.topic):
            move = habit(look, actions)
            plan = move if isinstance(move, list) else [move]
            if plan[0] in actions:
                return plan
        # The first action always moves the game on, even in a draft that someone else began.
        return actions[:1]
