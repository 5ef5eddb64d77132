"""Effects that last for a while, and abilities that can be used only so often."""

from collections.abc import Collection

from twisted_skies.cards import effects as fx
from twisted_skies.engine.model.pieces import Cue, Lasting, Roll

from .state import State


def add(state: State, seat: int, *effects: Lasting) -> None:
    state.mark(seat, lasting=(*state.marks(seat).lasting, *effects))


def expire(
    state: State, ending: tuple[fx.Until, ...], seats: Collection[int] | None = None
) -> None:
    for seat, cards in enumerate(state.seats):
        if cards.marks and (seats is None or seat in seats):
            state.mark(seat, lasting=tuple(e for e in cards.marks.lasting if e.until not in ending))


def expire_after(state: State, roll: Roll) -> None:
    """A card's bonus for the next roll is used up only by a roll that it counted in."""
    kinds = (fx.Gunnery, fx.Plating) if roll.kind == "ship" else (fx.Prowess, fx.Parry)
    lasting = state.marks(roll.seat).lasting
    once = [each for each in lasting if each.until in ("roll", "roll_this_turn")]
    used = {e.card for e in once if isinstance(e.effect, kinds) and e.crew in (0, roll.crew)}
    if used:
        state.mark(
            roll.seat, lasting=tuple(e for e in lasting if e not in once or e.card not in used)
        )


def _key(state: State, cue: Cue, effect: fx.Effect) -> str:
    """Copies of a card share a limit, so that playing one again does not renew it."""
    place = [*fx.within(state.box.cards[cue.card].effects), effect].index(effect)
    return f"{cue.you}:{cue.card}:{place}"


def is_spent(state: State, cue: Cue, effect: fx.Ability | fx.Protect) -> bool:
    key = _key(state, cue, effect)
    return key in state.notes.abilities or key in state.marks(cue.you).used


def spend(state: State, cue: Cue, effect: fx.Ability | fx.Protect) -> None:
    """An ability that is used at will can be used once in a turn, or two could go on for ever."""
    key = _key(state, cue, effect)
    if effect.once == "game":
        state.mark(cue.you, used=(*state.marks(cue.you).used, key))
    elif effect.once or (isinstance(effect, fx.Ability) and effect.when == "use"):
        state.note(abilities=(*state.notes.abilities, key))
