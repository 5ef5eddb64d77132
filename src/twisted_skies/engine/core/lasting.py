"""Effects that last for a while, and abilities that can be used only so often."""

from collections.abc import Collection

from twisted_skies.cards import effects as fx
from twisted_skies.engine.events import ChainStopped, PointsGained
from twisted_skies.engine.model.pieces import Cue, Lasting, Roll
from twisted_skies.engine.model.ratings import in_play

from .selecting import select
from .state import State

# C11. Only cards that pay for each other, or set each other off, for ever get so far in a turn.
MOST_USES = 20
LONGEST_CHAIN = 200


def add(state: State, seat: int, *effects: Lasting) -> None:
    state.mark(seat, lasting=(*state.marks(seat).lasting, *effects))


def modify(state: State, cue: Cue, deed: fx.Modify) -> None:
    places = [(cue.subject, 0)]
    if deed.on:
        found = (each.place for each in select(state, cue, deed.on))
        places = [(place.seat, place.crew) for place in found if place.zone in ("crew", "tech")]
    if gained := fx.points_gained(deed):
        total = state.ratings(cue.subject).victory_points + gained
        state.emit(PointsGained(cue.subject, cue.card, gained, total))
        state.note_score(cue.subject, total)
    for seat, serial in places:
        add(state, seat, *(Lasting(e, deed.until, cue.card, serial) for e in deed.effects))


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
    place = [*fx.within(state.box.cards[cue.card].effects), effect].index(effect)
    return f"{cue.you}:{cue.card}:{place}"


def times_used(state: State, cue: Cue, effect: fx.Ability | fx.Protect) -> int:
    """In this turn, by all of a seat's copies of the card."""
    return state.notes.abilities.count(_key(state, cue, effect)) if state.notes.abilities else 0


def is_spent(state: State, cue: Cue, effect: fx.Ability | fx.Protect) -> bool:
    """Each copy in play has its own "once". Moving a card or playing it again does not renew it."""
    if not effect.once:
        return times_used(state, cue, effect) >= MOST_USES
    key, used = _key(state, cue, effect), state.notes.abilities + state.marks(cue.you).used
    if key not in used:
        return False
    copies = [serial for card, serial in in_play(state.seats[cue.you]) if card == cue.card]
    by_this = used.count(f"{key}:{cue.this}")
    return used.count(key) >= len(copies) or by_this >= max(copies.count(cue.this), 1)


def spend(state: State, cue: Cue, effect: fx.Ability | fx.Protect) -> None:
    key = _key(state, cue, effect)
    keys = (key, f"{key}:{cue.this}")
    if effect.once == "game":
        state.mark(cue.you, used=state.marks(cue.you).used + keys)
    elif effect.once:
        state.note(abilities=state.notes.abilities + keys)
    elif isinstance(effect, fx.Ability) and effect.when == "use":
        state.note(abilities=(*state.notes.abilities, key))
        if is_spent(state, cue, effect):
            state.emit(ChainStopped(cue.card))
