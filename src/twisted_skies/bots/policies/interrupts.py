"""When to play an Interrupt. The harmful ones are saved for whoever is winning."""

from msgspec.structs import replace

from twisted_skies.bots.evaluation import worth
from twisted_skies.bots.evaluation.appraisal import leads, threat
from twisted_skies.cards import effects as fx
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.pieces import Roll

_WORTH_A_CARD = 1.0
_NEARLY_WON = 4
_STOPPING_A_WIN = 3.0
_WEARY = 18


def interrupt(look: Look, actions: list[Action]) -> Action:
    return max(
        actions, key=lambda action: _gain(look, action.card) if action != PASS else _WORTH_A_CARD
    )


def rival(look: Look, actions: list[Action]) -> Action:
    cue = look.cue
    if cue and cue.deed.who == "player" and worth.to_subject(cue.deed) > 0:
        return max(
            actions, key=lambda action: (action.seat == look.seat, -threat(look, action.seat))
        )
    return max(actions, key=lambda action: (action.seat != look.seat, threat(look, action.seat)))


def _gain(look: Look, card: str) -> float:
    effects = look.box.cards[card].effects
    match look.box.timings[card]:
        case "roll":
            # It waits for the cards above the roll to resolve, to see what is still needed.
            in_view = look.question.moment == "roll"
            return tampering(look, look.rolls[-1], fx.leading(effects[0])) if in_view else 0.0
        case "interrupt":
            return cancelling(look)
    if look.interrupts:
        return 0.0
    yours, theirs = worth.of_interrupt(effects)
    if _removes_a_mission(effects) and any(wins_for_a_rival(look, each) for each in look.missions):
        yours += _STOPPING_A_WIN
    if look.attempter == look.seat:
        return yours + theirs if theirs >= 0 else 0.0
    printed = look.box.interrupts[card]
    if printed.turn == "rival" and not printed.during_attempt:
        # It has few chances, and none of them need be at an attempt.
        return (
            yours + 0.1 - theirs * (threat(look, look.attempter) > 0) * leads(look, look.attempter)
        )
    if theirs >= 0:
        return 0.0
    return yours - theirs * urgency(look) * _chance_to_land(look, effects[0])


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


def urgency(look: Look) -> float:
    """How badly the attempt in progress needs stopping."""
    attempt, seat = look.attempt, look.attempter
    if not attempt or attempt.doomed or attempt.helper == look.seat or look.would_lack(attempt):
        return 0.0
    if is_weary(look):
        return 0.0
    ratings = look.ratings(seat)
    points = ratings.points_for(look.box, attempt.mission)
    if points >= ratings.short:
        return 9.0
    # Cards are kept for attempts that nearly win, and the last one for an attempt that does.
    spare = look.holds(look.seat, "catalyst") > 1 and ratings.short - points <= _NEARLY_WON
    if not spare or threat(look, seat) + points <= 0:
        return 0.0
    progress = (ratings.victory_points + points) / ratings.victory_total
    return (0.25 + progress) * (0.9 + 0.7 * leads(look, seat)) * (0.5 + points / 6)


def _chance_to_land(look: Look, effect: fx.Effect) -> float:
    """How much likelier than usual the card is to land on this party."""
    attempt = look.attempt
    if not attempt:
        return 0.0
    if isinstance(effect, fx.Combat):
        return 2 * (1 - look.odds(look.attempter, effect.roll, effect.number, attempt.party))
    if isinstance(effect, fx.Steal) and effect.what == "personal_tech":
        party = (each for each in look.seats[look.attempter].crew if each.serial in attempt.party)
        return float(any(each.tech for each in party))
    return 1.0


def cancelling(look: Look) -> float:
    top, *below = reversed(look.interrupts)
    if top.seat == look.seat and look.box.interrupts[top.card].keepable:
        return 0.0
    if look.box.timings[top.card] == "interrupt":
        return 2.0 if below and below[0].seat == look.seat else 0.0
    _, theirs = worth.of_interrupt(look.box.cards[top.card].effects)
    return -theirs * (1.0 if look.attempt else 0.5) if look.attempter == look.seat else 0.0


def tampering(look: Look, roll: Roll, effect: fx.Effect) -> float:
    if not roll.number:
        return 0.0
    if isinstance(effect, fx.ChangeRoll):
        after = float(look.passes(replace(roll, change=roll.change + effect.by)))
    else:
        after = sum(look.passes(replace(roll, die=die)) for die in range(1, 7)) / 6
    swing = after - look.passes(roll)
    if roll.seat == look.seat:
        return swing * (4.0 if look.attempt else 1.2)
    return -swing * 2.5 * urgency(look)
