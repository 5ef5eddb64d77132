"""The `standard` bot: one rule of thumb for each question that the game can ask."""

from collections.abc import Callable
from functools import partial

from twisted_skies.engine.actions import Action
from twisted_skies.engine.look import Look
from twisted_skies.engine.question import Topic

from .policies import crew, interrupts, missions
from .policies.temperaments import temperament_of
from .policies.trading import Haggler

Habit = Callable[[Look, list[Action]], Action | list[Action]]


class StandardBot:
    """The seed picks its temperament."""

    def __init__(self, seed: str = "", haggler: Haggler | None = None) -> None:
        haggler = self.haggler = haggler or Haggler(temperament_of(seed))
        self._plan: list[Action] = []
        self._habits: dict[Topic, Habit] = {
            "drop": crew.drop,
            "extra_drop": crew.drop,
            "bearer": crew.bearer,
            "will": crew.bearer,
            "overboard": crew.overboard,
            "keywords": crew.keywords,
            "make_room": crew.give_up,
            "restore": crew.give_up,
            "overheat": crew.give_up,
            "loss": crew.give_up,
            "recall": crew.give_up,
            "coal": crew.coal,
            "roller": crew.roller,
            "ready": crew.aim,
            "exhaust": crew.aim,
            "steal": crew.aim,
            "resurrect": crew.take,
            "search": crew.take,
            "salvage": crew.take,
            "emperor": crew.take,
            "open_trading": haggler.open_trading,
            "floor": haggler.floor,
            "answer_offer": haggler.answer_offer,
            "pirate_trading": haggler.pirate_trading,
            "answer_pirate": haggler.answer_pirate,
            "pick_pirate": haggler.pick_pirate,
            "mission": missions.attempt,
            "answer_call": partial(missions.answer_call, haggler.temperament),
            "pick_aid": missions.pick_aid,
            "honour": partial(missions.honour, haggler.temperament),
            "chance": interrupts.interrupt,
            "play_or_keep": interrupts.interrupt,
            "rival": interrupts.rival,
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
