"""The rival in the lessons: it starts no deal, and turns none down."""

from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.host import whole_moves
from twisted_skies.engine.look import Look
from twisted_skies.engine.question import Topic

from .policies.missions import aid_for
from .standard import Policy, StandardBot, first_action


class Tutor(StandardBot):
    def __init__(self) -> None:
        super().__init__()

    def _policy(self, topic: Topic) -> Policy:
        match topic:
            case "floor":
                return first_action
            case "answer_offer" | "answer_pirate":
                return _agree
            case "answer_call":
                return _help
        return super()._policy(topic)


def _agree(look: Look, actions: list[Action]) -> Action:
    return next((action for action in actions if action.kind == "give"), PASS)


def _help(look: Look, actions: list[Action]) -> list[Action]:
    return whole_moves.aiding(look.me, aid_for(look, 0, ("aid",)))
