"""The small steps that seats take. `host.whole_moves` strings them into whole moves."""

from typing import Literal

from msgspec import Struct

from twisted_skies.refusals import RefusalError

from .model.places import NOBODY, Place

Kind = Literal[
    "pass",
    "pick",
    # Drops
    "drop",
    "move",
    "use",
    "resurrect",
    # Trading
    "offer",
    "listen",
    "give",
    "tell",
    "want",
    "name",
    "promise",
    "demand",
    "propose",
    "counter",
    "accept",
    "swap",
    # Missions
    "attempt",
    "send",
    "launch",
    "call",
    "share",
    "coal",
    "roll",
    "honour",
    # Interrupts
    "interrupt",
    "pay",
    # Abilities
    "activate",
    "agree",
    "option",
]


class Action(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    kind: Kind
    card: str = ""
    place: Place | None = None
    seat: int = NOBODY
    value: str = ""

    @property
    def at(self) -> Place:
        assert self.place is not None, f"{self} names no place"
        return self.place


PASS = Action("pass")
OFFER = Action("offer")
LISTEN = Action("listen")
PROPOSE = Action("propose")
COUNTER = Action("counter")
LAUNCH, CALL = Action("launch"), Action("call")
AGREE = Action("agree")
MORE_COAL = Action("coal")
"""One more Coal asked for in a Call for Aid, or offered in an answer."""
MAKE_THE_ROLL = Action("roll")


class IllegalAction(RefusalError):
    """The action is not open to the seat that must decide. The game is unchanged."""
