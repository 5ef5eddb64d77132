"""What each effect is worth. The unit is one card drawn."""

from functools import cache
from typing import assert_never

from twisted_skies.cards import effects as fx
from twisted_skies.cards.selectors import Cards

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
    "use": 1.5,
    "turn_end": 2.0,
    "phase": 2.0,
    "attempt": 1.8,
}
POINT = 2.0
"""A Victory Point, early in a game."""
_USUAL_FIRINGS = 0.6
_USUAL_COUNT = 2
# What each thing that can be done to a card is worth to the seat that has it.
_TO_ITS_OWNER: dict[type[fx.OnCards], float] = {
    fx.ChooseCards: 0.0,
    fx.DiscardCards: -1.0,
    fx.ReadyCards: 0.1,
    fx.ExhaustCards: -0.15,
    fx.ReturnCards: -0.6,
    fx.TakeCards: -1.0,
    fx.PlayCards: -1.4,
    fx.ShuffleCards: -1.0,
    fx.GiveCards: -1.2,
}
_AT_RIVALS = (
    "rival",
    "rivals",
    "leaders",
    "them",
    "left",
    "right",
    "neighbours",
    "most_cards",
    "most_crew",
    "most_points",
)


def to_subject(deed: fx.AnyDeed) -> float:
    """The gain, or the loss, to the seat that a deed falls on."""
    return _once(deed) * (_USUAL_COUNT if deed.per else 1)


def _once(deed: fx.AnyDeed) -> float:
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
            return 0.45 * _together(deed.loser + deed.winner)
        case fx.Toll():
            return max(-0.45 * deed.coal, _together(deed.otherwise))
        case fx.OnCards():
            return _of_picking(deed) + net(deed.then)
        case fx.LookAtHand():
            return -0.3
        case fx.LookAtDeck():
            return 0.1 * deed.count + 1.2 * deed.keep
        case fx.DiscardFromDeck():
            return 0.0
        case fx.Pay():
            return -0.35 * deed.coal
        case fx.Modify():
            return sum(map(of_passive, deed.effects)) * (1.0 if deed.until == "game" else 0.6)
        case fx.NameKeyword():
            return 1.5 if deed.until == "game" else 0.6
        case fx.SkipPhase():
            return -3.0 if deed.phase == "mission_attempt" else -1.0
        case fx.ExtraPhase():
            return 1.5 if deed.phase == "mission_attempt" else 0.8
        case fx.ChooseOne():
            return max(map(net, deed.options))
        case fx.RollDie():
            return sum((each.most - each.least + 1) * net(each.deeds) for each in deed.results) / 6
        case fx.Ability():
            done = net(deed.costs + deed.deeds)
            return max(done, net(deed.otherwise)) if deed.optional or deed.costs else done
    assert_never(deed)


def net(deeds: tuple[fx.AnyDeed, ...]) -> float:
    """What deeds bring the seat that does them. Harm to a rival counts for half."""
    total = 0.0
    for deed in deeds:
        gain = to_subject(deed)
        at_a_rival = deed.who in (*_AT_RIVALS, "attempter") or isinstance(deed, fx.FailMission)
        total += abs(gain) / 2 if deed.who == "player" else -gain / 2 if at_a_rival else gain
    return total


def to_its_owner(deed: fx.OnCards) -> float:
    """For each unit of the card's own worth, with whatever is then done to it."""
    return _TO_ITS_OWNER[type(deed)] + 0.3 * _together(deed.then)


def _of_picking(deed: fx.OnCards) -> float:
    cards = deed.cards if isinstance(deed.cards, Cards) else Cards(kind="crew")
    count = _USUAL_COUNT if cards.count == "all" else cards.count
    each = _LOSSES["crew"] if cards.kind == "crew" and "hand" not in cards.where else 0.9
    gains = isinstance(deed, fx.TakeCards | fx.PlayCards | fx.ReturnCards)
    if cards.where in ("deck", "discard") or (
        isinstance(deed, fx.PlayCards) and cards.where == "hand"
    ):
        return 1.2 * count * gains
    if cards.kind == "mission":
        return 0.2
    to_owner = _TO_ITS_OWNER[type(deed)] * each * count
    taken = count * isinstance(deed, fx.TakeCards | fx.PlayCards)
    return to_owner if cards.whose in ("own", "yours") else abs(to_owner) / 2 + taken


def _together(deeds: tuple[fx.AnyDeed, ...]) -> float:
    return sum(map(to_subject, deeds))


def of_passive(passive: fx.AnyPassive) -> float:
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
            return POINT * passive.by
        case fx.Parry() | fx.Plating():
            return 0.4 * passive.by
        case fx.Total() | fx.Points():
            return POINT * passive.by * (-1 if isinstance(passive, fx.Total) else 1)
        case fx.ShipKeyword():
            return 1.2
        case fx.Protect():
            return 0.6
        case fx.Fits():
            return 0.0
    assert_never(passive)


@cache
def to_owner(effects: tuple[fx.Effect, ...]) -> float:
    """What the effects of a Crew or Tech in play bring its owner."""
    total = 0.0
    for effect in effects:
        if isinstance(effect, fx.Passive):
            total += (
                of_passive(effect) * (0.6 if effect.provided else 1) * (1.5 if effect.per else 1)
            )
        else:
            gain = -0.5 * to_subject(effect) if effect.who in _AT_RIVALS else to_subject(effect)
            total += (
                gain * _FIRINGS.get(effect.when, _USUAL_FIRINGS) * (0.5 if effect.provided else 1.0)
            )
    return total


@cache
def in_play(effects: tuple[fx.Effect, ...]) -> float:
    """The same, once the card has been Dropped and for as long as it stays."""
    passing = ("drop", "discarded")
    return to_owner(tuple(each for each in effects if getattr(each, "when", None) not in passing))


@cache
def when(effects: tuple[fx.Effect, ...], trigger: fx.Trigger) -> float:
    """What they bring each time that a trigger fires."""
    return net(tuple(e for e in effects if not isinstance(e, fx.Passive) and e.when == trigger))


@cache
def of_interrupt(effects: tuple[fx.Effect, ...]) -> tuple[float, float]:
    """What an Interrupt brings its player, and what it brings the Attempter."""
    deeds = [effect for effect in effects if not isinstance(effect, fx.Passive)]
    return (
        sum(to_subject(deed) for deed in deeds if deed.who == "you"),
        sum(to_subject(deed) for deed in deeds if deed.who != "you"),
    )


@cache
def is_an_attack(effects: tuple[fx.Effect, ...]) -> bool:
    """Whether an Interrupt is one that the Attempter would rather not see."""
    harms = (e for e in fx.within(effects) if isinstance(e, fx.Combat | fx.Duel | fx.FailMission))
    spoils = any(isinstance(each, fx.ChangeRoll) and each.by < 0 for each in effects)
    return spoils or any(each.who != "you" for each in harms) or of_interrupt(effects)[1] < 0
