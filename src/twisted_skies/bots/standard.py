"""The `standard` bot: one rule of thumb for each question that the game can ask."""

from collections.abc import Callable

from ..engine.actions import Action
from ..engine.look import Look
from ..engine.question import Topic
from . import crewing, haggling, sabotage, venturing

Habit = Callable[[Look, list[Action]], Action | list[Action]]


class StandardBot:
    def __init__(self, seed: str = "") -> None:
        haggler = haggling.Haggler()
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
            "answer_pirate": haggling.answer_pirate,
            "pick_pirate": haggling.pick_pirate,
            "mission": venturing.attempt,
            "answer_call": venturing.answer_call,
            "pick_aid": venturing.pick_aid,
            "honour": venturing.honour,
            "chance": sabotage.interrupt,
            "play_or_keep": sabotage.interrupt,
            "rival": sabotage.rival,
        }

    def choose(self, look: Look, actions: list[Action]) -> Action:
        if not self._plan or self._plan[0] not in actions:
            self._plan = self._decide(look, actions)
        return self._plan.pop(0)

    def _decide(self, look: Look, actions: list[Action]) -> list[Action]:
        if len(actions) > 1 and (habit := self._habits.get(look.question.topic)):
            move = habit(look, actions)
            plan = move if isinstance(move, list) else [move]
            if plan[0] in actions:
                return plan
        # The first action always moves the game on, even in a draft that someone else began.
        return actions[:1]
