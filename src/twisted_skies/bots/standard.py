"""The `standard` bot: one rule of thumb for each question that the game can ask."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import assert_never

from twisted_skies.engine.actions import Action
from twisted_skies.engine.events import BaseEvent
from twisted_skies.engine.look import Look
from twisted_skies.engine.question import Topic

from .policies import abilities, crew, interrupts, missions
from .policies.captains import character
from .policies.trading import Haggler

Policy = Callable[[Look, list[Action]], Action | list[Action]]


def first_action(look: Look, actions: list[Action]) -> Action:
    """The first action always moves the game on."""
    return actions[0]


class StandardBot:
    """The seed picks its captain."""

    def __init__(self, seed: str = "", haggler: Haggler | None = None) -> None:
        self.haggler = haggler or Haggler(character(seed))
        self._plan: list[Action] = []

    def choose(self, look: Look, actions: list[Action]) -> Action:
        if not self._plan or self._plan[0] not in actions:
            self._plan = self.decide(look, actions) if len(actions) > 1 else actions[:1]
        return self._plan.pop(0)

    def observe(self, look: Look, events: Iterable[BaseEvent]) -> None:
        self.haggler.memory.observe(look, events)

    def decide(self, look: Look, actions: list[Action]) -> list[Action]:
        """A whole move, as the actions that make it."""
        self.haggler.memory.inspect(look)
        move = self._policy(look.question.topic)(look, actions)
        plan = move if isinstance(move, list) else [move]
        return plan if plan[0] in actions else actions[:1]

    def _policy(self, topic: Topic) -> Policy:
        temperament, memory = self.haggler.temperament, self.haggler.memory
        match topic:
            case "chance" | "play_or_keep":
                return partial(interrupts.interrupt, temperament=temperament, memory=memory)
            case "drop" | "extra_drop":
                return partial(crew.drop, temperament=temperament)
            case "open_trading":
                return self.haggler.open_trading
            case "floor":
                return self.haggler.floor
            case "answer_offer":
                return self.haggler.answer_offer
            case "pirate_trading":
                return self.haggler.pirate_trading
            case "answer_pirate":
                return self.haggler.answer_pirate
            case "pick_pirate":
                return self.haggler.pick_pirate
            case "mission":
                return partial(missions.attempt, temperament=temperament)
            case "answer_call":
                return self._answer_call
            case "pick_aid":
                return missions.pick_aid
            case "honour":
                return partial(missions.honour, temperament)
            case "bearer" | "will":
                return crew.bearer
            case "overboard":
                return crew.overboard
            case "keywords":
                return crew.keywords
            case "make_room" | "restore" | "overheat" | "loss" | "recall":
                return crew.give_up
            case "coal":
                return crew.coal
            case "roller":
                return crew.roller
            case "ready" | "exhaust" | "steal":
                return crew.aim
            case "resurrect" | "search" | "salvage" | "emperor":
                return crew.take
            case "rival":
                return partial(interrupts.rival, memory=memory)
            case "pick_card":
                return abilities.pick_card
            case "may":
                return abilities.may
            case "choose":
                return abilities.choose
            case "use":
                return abilities.use
            case "arrange":
                return abilities.arrange
            case "name_keyword":
                return abilities.name_keyword
            case "look":
                return first_action
            case "partner" | "offer" | "pirate_offer" | "party":
                return first_action  # It is asked these only in a move that someone else began.
        assert_never(topic)

    def _answer_call(self, look: Look, actions: list[Action]) -> list[Action]:
        regard = self.haggler.memory.regard_for(look.attempter)
        return missions.answer_call(self.haggler.temperament, look, actions, regard)
