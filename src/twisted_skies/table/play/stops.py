"""Whether an Interrupt in a person's hand is worth stopping them for."""

from msgspec.structs import replace

from twisted_skies.bots.evaluation import outcomes, worth
from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import Interrupt
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.look import Look

_WORTH_ASKING = 1.0


def cards_that_matter(look: Look, actions: list[Action]) -> list[str]:
    return [each.card for each in actions if each.kind == "interrupt" and _matters(look, each.card)]


def an_ability_matters(look: Look, actions: list[Action]) -> bool:
    """One that cancels or rerolls is judged as such an Interrupt would be. Any other matters."""

    def matters(action: Action) -> bool:
        first = fx.leading(look.ability(action))
        if isinstance(first, fx.ChangeRoll | fx.Reroll):
            return _could_turn_the_roll(look, first)
        return not isinstance(first, fx.Cancel) or _is_threatened(look)

    return actions == [PASS] or any(matters(each) for each in actions if each != PASS)


def _matters(look: Look, card: str) -> bool:
    effects, moment = look.box.cards[card].effects, look.question.moment
    match look.box.timings[card]:
        case "roll":
            return moment == "roll" and _could_turn_the_roll(look, fx.leading(effects[0]))
        case "interrupt":
            return _is_threatened(look)
    if moment == "attempt":
        return _could_spoil_the_attempt(look, effects)
    if any(isinstance(each, fx.Ready) for each in effects) and is_short_of_ready_crew(look):
        return look.box.interrupts[card].phase in (None, look.phase)
    deeds = tuple(each for each in effects if not isinstance(each, fx.Passive))
    is_for_now = _own_moment(look, look.box.interrupts[card])
    return is_for_now and outcomes.value(look, deeds, look.seat) > _WORTH_ASKING


def _own_moment(look: Look, card: Interrupt) -> bool:
    """A card for one's own turn that names no phase is offered just before the attempt."""
    own_phase = look.attempter == look.seat and look.question.moment == "phase"
    return own_phase and card.turn == "own" and look.phase == (card.phase or "mission_attempt")


def is_a_moment_for_own_cards(look: Look) -> bool:
    """It goes by the cards of the set, not of the hand, so that a stop shows nothing."""
    cards = look.box.interrupts.values()
    return is_short_of_ready_crew(look) or any(_own_moment(look, card) for card in cards)


def is_short_of_ready_crew(look: Look) -> bool:
    """Whether its own attempt is next, and some of its Crew are Exhausted."""
    own_attempt = look.attempter == look.seat and look.phase == "mission_attempt"
    tired = len(look.ready(look.seat)) < len(look.me.crew)
    return look.question.moment == "phase" and own_attempt and tired


def in_the_party(look: Look, seat: int) -> bool:
    return look.attempt is not None and seat in (look.attempter, look.attempt.helper)


def _could_turn_the_roll(look: Look, effect: fx.Effect) -> bool:
    roll, seat = look.rolls[-1], look.seat
    allied = roll.seat == seat or (in_the_party(look, seat) and in_the_party(look, roll.seat))
    concerned = allied or look.attempt or any(each.seat == seat for each in look.rolls)
    if isinstance(effect, fx.ChangeRoll):
        after = [replace(roll, change=roll.change + effect.by)]
    else:
        after = [replace(roll, die=die) for die in range(1, 7)]
    goes_badly = look.would_win(roll) == (not allied)
    return bool(concerned) and goes_badly and allied in map(look.would_win, after)


def _is_threatened(look: Look) -> bool:
    """Whether the top Interrupt harms this seat, its attempt, or a card that it played."""
    top, *below = reversed(look.interrupts)
    card, seat = look.box.interrupts[top.card], look.seat
    if top.seat == seat and card.keepable:
        return False
    if card.timing == "interrupt":
        return below[0].seat == seat or in_the_party(look, seat)
    if card.timing == "roll":
        return look.rolls[-1].seat == seat or look.attempt is not None
    deeds = (each for each in card.effects if not isinstance(each, fx.Passive))
    harmful = [e for e in deeds if worth.to_subject(e) < 0 or isinstance(e, fx.Combat | fx.Duel)]
    targeted = seat == look.attempter or in_the_party(look, seat)
    return any(
        targeted if each.who in (None, "attempter") else each.who != "you" for each in harmful
    )


def _could_spoil_the_attempt(look: Look, effects: tuple[fx.Effect, ...]) -> bool:
    attempt = look.attempt
    if not attempt or attempt.doomed or look.would_lack(attempt) or in_the_party(look, look.seat):
        return False
    crew = (member for seat in look.seats for member in seat.crew)
    armed = any(member.tech for member in crew if member.serial in attempt.party)
    for deed in fx.within(effects):
        if (
            isinstance(deed, fx.OnCards | fx.Modify)
            and deed.who != "you"
            and worth.to_subject(deed) < 0
        ):
            return True
        if isinstance(deed, fx.OnCards) and getattr(deed.cards, "whose", "own") not in (
            "own",
            "yours",
        ):
            return True
        if isinstance(deed, fx.FailMission | fx.Recall) or fx.points_gained(deed):
            return True
        if isinstance(deed, fx.Steal) and deed not in effects:
            return True  # It follows a roll or a toll, which is at its hardest during an attempt.
        if isinstance(deed, fx.Discard | fx.Steal) and deed.who != "you":
            takes_tech = armed and deed.what in ("tech", "personal_tech")
            if takes_tech or deed.what in ("crew", "card"):
                return True
    return False
