"""What each effect is worth. The unit is one card drawn."""

from functools import cache
from typing import assert_never

from twisted_skies.cards import effects as fx

_LOSSES: dict[fx.Loss, float] = {
    "crew": 2.5,
    "tech": 1.0,
    "personal_tech": 0.9,
    "ship_tech": 0.9,
    "card": 1.2,
    "hand": 0.7,
}
# How many times a card in play can expect each trigger to fire.
_FIRINGS: dict[fx.Trigger | None, float] = {
    None: 1.0,
    "drop": 0.7,
    "turn": 2.0,
    "exhaust": 0.5,
    "discarded": 0.2,
    "mission": 1.5,
    "party": 0.8,
    "aid": 0.6,
    "failure": 0.4,
    "trade": 0.7,
    "pirate_trade": 0.4,
    "combat_won": 0.5,
    "combat_lost": 0.4,
    "interrupt": 0.6,
}
_AT_RIVALS = ("rival", "rivals", "leaders")


def to_subject(deed: fx.AnyDeed) -> float:
    """The gain, or the loss, to the seat that a deed falls on."""
    match deed:
        case fx.Draw():
            return deed.count
        case fx.Discard():
            return -_LOSSES[deed.what] * deed.count
        case fx.Ready():
            return 0.6 if deed.count == "all" else 0.2 * deed.count
        case fx.Exhaust():
            return -2.0 if deed.count == "all" else -0.5 * deed.count
        case fx.Recall():
            return -1.8
        case fx.Steal():
            return -3.5 if deed.what == "crew" else -1.6
        case fx.Search():
            return 1.4
        case fx.Salvage():
            return 1.0
        case fx.Scout():
            return 0.4
        case fx.ExtraDrop():
            return 1.0
        case fx.SkipTurn():
            return -4.0
        case fx.FailMission():
            return -4.0
        case fx.Reshuffle() | fx.Reverse():
            return 0.0
        case fx.Cancel() | fx.ChangeRoll() | fx.Reroll():
            return 1.8
        case fx.Combat():
            return 0.55 * _together(deed.failure) + 0.45 * _together(deed.success)
        case fx.Duel():
            return 0.45 * _together(deed.loser)
        case fx.Toll():
            return max(-0.45 * deed.coal, _together(deed.otherwise))
    assert_never(deed)


def _together(deeds: tuple[fx.Outcome, ...]) -> float:
    return sum(map(to_subject, deeds))


def _lasting(passive: fx.AnyPassive) -> float:
    match passive:
        case fx.Grant():
            # A bearer's new keyword is valued against the Missions instead.
            return 0.8 if passive.crew else 0.0
        case fx.Slots() | fx.ShipSlots():
            return 0.3 * passive.by
        case fx.Prowess() | fx.Gunnery():
            return 0.4 * passive.by
        case fx.Berths():
            return 2.5 * passive.by
        case fx.Thrift():
            return 0.2 * passive.by
        case fx.Renown():
            return 2.0 * passive.by
    assert_never(passive)


@cache
def to_owner(effects: tuple[fx.Effect, ...]) -> float:
    """What the effects of a Crew or Tech in play bring its owner."""
    total = 0.0
    for effect in effects:
        if isinstance(effect, fx.Passive):
            total += _lasting(effect)
        else:
            gain = -0.5 * to_subject(effect) if effect.who in _AT_RIVALS else to_subject(effect)
            total += gain * _FIRINGS[effect.when] * (0.5 if effect.provided else 1.0)
    return total


@cache
def in_play(effects: tuple[fx.Effect, ...]) -> float:
    """The same, once the card has been Dropped."""
    return to_owner(tuple(each for each in effects if getattr(each, "when", None) != "drop"))


@cache
def of_interrupt(effects: tuple[fx.Effect, ...]) -> tuple[float, float]:
    """What an Interrupt brings its player, and what it brings the Attempter."""
    deeds = [effect for effect in effects if not isinstance(effect, fx.Passive)]
    return (
        sum(to_subject(deed) for deed in deeds if deed.who == "you"),
        sum(to_subject(deed) for deed in deeds if deed.who != "you"),
    )
