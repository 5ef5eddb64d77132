"""When to play an Interrupt: as soon as it brings more than keeping it would."""

from msgspec.structs import replace

from twisted_skies.bots.evaluation import outcomes, worth
from twisted_skies.bots.evaluation.appraisal import appraise, on_the_brink, threat
from twisted_skies.cards import effects as fx
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.pieces import Roll

from .memory import Memory
from .temperaments import HONEST, Temperament

_WORTH_A_CARD = 1.0
# A card that can end an attempt is worth keeping for one that would win the game.
_LAST_DEFENCE, _WITH_ANOTHER, _AT_THE_BRINK = 2.2, 1.2, 4.0
_STOPPING_A_WIN = 3.0
_OPENING, _WEARY = 2, 18
_OWN_MOMENTS = ("first_drop", "mission_attempt", "second_drop")


def interrupt(
    look: Look,
    actions: list[Action],
    temperament: Temperament = HONEST,
    memory: Memory | None = None,
) -> Action:
    playable = [
        action for action in actions if action != PASS and _is_its_moment(look, action.card)
    ]
    if not playable:
        return PASS
    grudges = -memory.regard_for(look.attempter) if memory else 0
    keenness = max(1 + temperament.spite * grudges, 0.5) / temperament.patience
    reward = appraise(look, look.seat).synergy.reward("interrupt")

    def profit(action: Action) -> float:
        gain = _gain(look, action.card)
        return gain * keenness + reward * (gain > -0.5) - _keeping(look, action.card)

    best = max(playable, key=profit)
    return best if profit(best) > 0 else PASS


def rival(look: Look, actions: list[Action], memory: Memory | None = None) -> Action:
    cue = look.cue

    def gain(action: Action) -> tuple[float, int]:
        usual = outcomes.on_seat(look, cue.deed, action.seat) if cue else 0.0
        grudges = -memory.regard_for(action.seat) if memory else 0
        return usual + 0.1 * grudges, threat(look, action.seat)

    return max(actions, key=gain)


def _is_its_moment(look: Look, card: str) -> bool:
    """An attack hurts most during an attempt (I4), so other chances are not weighed."""
    printed, moment = look.box.interrupts[card], look.question.moment
    match look.box.timings[card]:
        case "roll":
            # It waits for the cards above the roll to resolve, to see what is still needed.
            return moment == "roll"
        case "interrupt":
            return True
    if look.interrupts:
        return False
    if look.attempter == look.seat:
        return bool(printed.phase or look.attempt) or look.phase in _OWN_MOMENTS
    last_chance = printed.turn and look.phase == "second_drop"
    return bool(look.attempt or printed.phase or last_chance) and not _holds_its_fire(look)


def _holds_its_fire(look: Look) -> bool:
    """It spares the party that it has joined, and a rival that has hardly begun."""
    aiding = look.attempt is not None and look.attempt.helper == look.seat
    beginning = look.round <= _OPENING and len(look.seats[look.attempter].crew) < 2
    return aiding or beginning or is_weary(look)


def _gain(look: Look, card: str) -> float:
    effects = look.box.cards[card].effects
    deeds = tuple(each for each in effects if not isinstance(each, fx.Passive))
    match look.box.timings[card]:
        case "roll":
            return tampering(look, look.rolls[-1], fx.leading(effects[0]))
        case "interrupt":
            return cancelling(look)
    gain = outcomes.value(look, deeds, look.attempter)
    if _removes_a_mission(effects) and any(wins_for_a_rival(look, each) for each in look.missions):
        gain += _STOPPING_A_WIN
    return gain


def _keeping(look: Look, card: str) -> float:
    if not _can_end_an_attempt(look, card):
        waits_for_its_chance = look.box.timings[card] != "any" or look.box.interrupts[card].phase
        return _WORTH_A_CARD * (2 if waits_for_its_chance else 0.8)
    if sum(_can_end_an_attempt(look, each) for each in look.hand) > 1:
        return _WITH_ANOTHER
    return _AT_THE_BRINK if any(on_the_brink(look, s) for s in look.rivals) else _LAST_DEFENCE


def _can_end_an_attempt(look: Look, card: str) -> bool:
    parts = fx.within(look.box.cards[card].effects) if card in look.box.interrupts else ()
    return any(isinstance(each, fx.FailMission) for each in parts)


def _removes_a_mission(effects: tuple[fx.Effect, ...]) -> bool:
    picks = (each.cards for each in fx.within(effects) if isinstance(each, fx.DiscardCards))
    return any(getattr(cards, "kind", None) == "mission" for cards in picks)


def wins_for_a_rival(look: Look, mission: str) -> bool:
    """Whether it would, and that rival's Crew can meet it."""
    rivals = ((seat, look.ratings(seat)) for seat in range(len(look.seats)) if seat != look.seat)
    return any(
        each.points_for(look.box, mission) >= each.short
        and not look.lacking(seat, mission, each.crew)
        for seat, each in rivals
    )


def is_weary(look: Look) -> bool:
    """With all Missions drawn, spent Interrupts come straight back, and could stop every win."""
    return look.round >= _WEARY


def cancelling(look: Look) -> float:
    top, *below = reversed(look.interrupts)
    if top.cancelled or (top.seat == look.seat and look.box.interrupts[top.card].keepable):
        return 0.0
    if look.box.timings[top.card] == "interrupt":
        return 3.0 if below and below[0].seat == look.seat else 0.0
    if look.attempter != look.seat:
        return 0.0
    effects = look.box.cards[top.card].effects
    deeds = tuple(e for e in effects if not isinstance(e, fx.Passive) and e.who != "you")
    parts = (each for each in fx.within(deeds) if isinstance(each, fx.Deed))
    if any(isinstance(each, fx.Duel) or each.who == "you" for each in parts):
        # `outcomes` would take "you" for this seat, so the card gets its usual worth.
        return -worth.of_interrupt(effects)[1] + _STOPPING_A_WIN * bool(look.attempt)
    return -outcomes.value(look, deeds, look.seat)


def tampering(look: Look, roll: Roll, effect: fx.Effect) -> float:
    if not roll.number or (roll.seat != look.seat and is_weary(look)):
        return 0.0
    if isinstance(effect, fx.ChangeRoll):
        after = float(look.passes(replace(roll, change=roll.change + effect.by)))
    else:
        after = sum(look.passes(replace(roll, die=die)) for die in range(1, 7)) / 6
    at_stake = -outcomes.value(look, (fx.FailMission(),), look.attempter)
    return (after - look.passes(roll)) * (at_stake or 2.0 * (roll.seat == look.seat))
