"""Using abilities, and answering what they ask. Each is valued from its parts."""

from msgspec.structs import replace

from twisted_skies.bots.evaluation import outcomes, prizes, worth
from twisted_skies.bots.evaluation.appraisal import appraise, threat
from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import CAPTAIN
from twisted_skies.engine.actions import AGREE, PASS, Action
from twisted_skies.engine.look import Look

from . import interrupts

_WORTH_USING = 0.1
_FAILING = 6.0
_MOST_USES = 3


def is_overused(look: Look, action: Action) -> bool:
    """Cards that pay for each other would otherwise keep the table waiting."""
    is_a_use = action.kind in ("activate", "use", "resurrect")
    return is_a_use and look.times_used(action) >= _MOST_USES


def gain_in_a_drop(look: Look, action: Action) -> float:
    """One that Exhausts a Crew waits for the Second Drop."""
    ability = look.ability(action)
    assert isinstance(ability, fx.Ability)
    tires = any(
        isinstance(each, fx.ExhaustCards) and each.cards != "ship" for each in ability.costs
    )
    if tires and look.phase == "first_drop":
        return 0.0
    if isinstance(fx.leading(ability), fx.Ready | fx.ReadyCards):
        tired = len(look.me.crew) - len(look.ready(look.seat))
        return 0.4 * tired + worth.net(ability.costs) - 0.8 * (ability.once == "game")
    for_this_turn = isinstance(first := fx.leading(ability), fx.Modify) and first.until != "game"
    if for_this_turn and look.phase == "second_drop":
        return 0.0
    cost = _cost(look, action, ability) * (0.3 if tires else 1.0)
    return outcomes.value(look, ability.deeds, look.seat) + cost


def _cost(look: Look, action: Action, ability: fx.Ability) -> float:
    itself = fx.DiscardCards("this")
    others = tuple(each for each in ability.costs if each != itself)
    lost = _losing(look, action) if itself in ability.costs else 0.0
    return outcomes.value(look, others, look.seat) - lost - 1.5 * (ability.once == "game")


def use(look: Look, actions: list[Action]) -> Action:
    def gain(action: Action) -> float:
        if action == PASS:
            return _WORTH_USING
        if is_overused(look, action):
            return 0.0
        ability = look.ability(action)
        assert isinstance(ability, fx.Ability)
        first, cost = fx.leading(ability), _cost(look, action, ability)
        if isinstance(first, fx.ChangeRoll | fx.Reroll):
            return interrupts.tampering(look, look.rolls[-1], first) + cost
        if isinstance(first, fx.Cancel):
            return interrupts.cancelling(look) + cost
        if look.attempter != look.seat and any(each.who == "them" for each in ability.deeds):
            return cost + worth.net(ability.deeds)
        return cost + outcomes.value(look, ability.deeds, look.seat)

    return max(actions, key=gain)


def may(look: Look, actions: list[Action]) -> Action:
    cue = look.cue
    assert cue and isinstance(cue.deed, fx.Ability)
    ability = cue.deed
    declining = worth.net(ability.otherwise)
    if any(isinstance(each, fx.FailMission) for each in ability.otherwise):
        declining = -_FAILING
    if (
        cue.it
        and not ability.when
        and any(type(e) is fx.Protect for e in look.box.cards[cue.card].effects)
    ):
        declining = -_losing(look, Action("pick", cue.it.card, cue.it.place)) - 0.5
    gain = outcomes.value(look, ability.costs + ability.deeds, look.seat)
    return AGREE if gain > declining else PASS


def choose(look: Look, actions: list[Action]) -> Action:
    cue = look.cue
    deed = cue and cue.deed
    assert isinstance(deed, fx.ChooseOne)
    return max(
        actions, key=lambda action: outcomes.value(look, deed.options[int(action.value)], look.seat)
    )


def _losing(look: Look, action: Action) -> float:
    """What a card is worth to the seat that has it."""
    place, attempt = action.at, look.attempt
    if action.card in look.box.ships:
        return 1.0
    value = appraise(look, place.seat).losing(action)
    if attempt and place.zone == "crew":
        party = tuple(serial for serial in attempt.party if serial != place.crew)
        value += _FAILING * bool(look.would_lack(replace(attempt, party=party)))
    return value


def _wanting(look: Look, card: str) -> float:
    if card not in look.box.missions:
        return appraise(look, look.seat).holding(card)
    lacks = look.lacking(look.seat, card, look.ratings(look.seat).crew)
    return look.box.missions[card].victory_points / (1 + len(lacks)) / 2


def pick_card(look: Look, actions: list[Action]) -> Action:
    cue = look.cue
    deed = cue and cue.deed
    assert isinstance(deed, fx.OnCards)
    gains = isinstance(deed, fx.TakeCards | fx.PlayCards | fx.ReturnCards)

    def gain(action: Action) -> float:
        if action == PASS:
            return 0.0
        owner = action.at.seat
        if action.at.zone == "missions" and interrupts.wins_for_a_rival(look, action.card):
            return _FAILING
        if owner < 0 or (isinstance(deed, fx.PlayCards) and owner == look.seat):
            if isinstance(deed, fx.PlayCards):
                return appraise(look, look.seat).playing(action.card)
            return _wanting(look, action.card) * (1 if gains else -1)
        change = worth.to_its_owner(deed) * max(_losing(look, action), 0.1)
        return (
            change if owner == look.seat else -change * (1 + 0.05 * max(threat(look, owner), -10))
        )

    return max(actions, key=gain)


def arrange(look: Look, actions: list[Action]) -> Action:
    def want(action: Action) -> float:
        return _wanting(look, action.card) if action.card else 1.0

    return (min if look.question.verb == "bottom" else max)(actions, key=want)


def name_keyword(look: Look, actions: list[Action]) -> Action:
    """One that lasts only a turn goes to the Mission that lacks nothing else."""
    deed, offered = look.cue and look.cue.deed, {action.value: action for action in actions}
    assert isinstance(deed, fx.NameKeyword)
    if deed.on != "ship":
        offered.pop(CAPTAIN, None)  # D6
    ranked = appraise(look, look.seat).best_keywords(0, offered)
    gains = prizes.last_keywords(look) if deed.until != "game" else {}
    return offered[max(ranked, key=lambda word: gains.get(word, 0.0))] if offered else actions[0]
