"""The obliging rival of the guided voyage: it starts no deal, and turns none down."""

from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.host import whole_moves
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.deals import Aid

from .standard import StandardBot


class Tutor(StandardBot):
    def __init__(self) -> None:
        super().__init__()
        self._habits |= {
            "floor": lambda look, actions: PASS,
            "answer_offer": _agree,
            "answer_pirate": _agree,
            "answer_call": _help,
        }


def _agree(look: Look, actions: list[Action]) -> Action:
    return next((action for action in actions if action.kind == "give"), PASS)


def _help(look: Look, actions: list[Action]) -> list[Action]:
    crew = look.fewest_for(look.question.lacking)
    return whole_moves.aiding(look.me, Aid(look.seat, crew, demands=("aid",)))
