"""A deed that falls on several seats: all choose unseen, and only then does anything happen (C12).

Rolls, payments and picks from a pile that the seats share still go in turn order.
"""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.moving import carry, move
from twisted_skies.engine.core.options import exposed
from twisted_skies.engine.core.selecting import is_there
from twisted_skies.engine.core.state import State, Step
from twisted_skies.engine.model.pieces import Cue, Spent
from twisted_skies.engine.model.places import DISCARD, Place
from twisted_skies.engine.rules.abilities import lose
from twisted_skies.engine.rules.losses import PayLoss, payer_of

from .choices import ChooseOption, OfferAbility
from .perform import Perform, repeats
from .picking import DoToCard, PickCards, can_be_done
from .targets import RecallCrew

_OWN_PLACES = ("hand", "table", "table_or_hand", "party")


def perform_together(state: State, cues: list[Cue]) -> None:
    if len(cues) > 1 and all(_is_chosen_unseen(cue.deed) for cue in cues):
        state.push(
            *(_choice(state, once) for cue in cues for once in repeats(state, cue)), Reveal()
        )
    else:
        state.push(*map(Perform, cues))


def _is_chosen_unseen(deed: fx.AnyDeed) -> bool:
    if isinstance(deed, fx.OnCards):
        cards = deed.cards
        if isinstance(cards, str) or cards.kind == "mission":
            return False
        return cards.whose == "own" and cards.where in _OWN_PLACES
    return isinstance(deed, fx.Discard | fx.Recall | fx.Ability | fx.ChooseOne)


def _choice(state: State, cue: Cue) -> Step:
    match deed := cue.deed:
        case fx.Ability():
            return AgreeUnseen(cue.subject, cue)
        case fx.ChooseOne():
            return ChooseUnseen(cue.subject, cue)
        case fx.Discard():
            return LoseUnseen(payer_of(state, cue, deed.what), cue, deed.what, deed.count)
        case fx.Recall():
            return RecallUnseen(exposed(state, cue.subject, hits_party=cue.hits_party)[0], cue)
    return PickUnseen(cue.subject, cue)


class Course(Struct, frozen=True):
    """The deeds that one seat has chosen to do, or has still to do."""

    cue: Cue
    deeds: tuple[fx.AnyDeed, ...]


class Reveal(Step, frozen=True, tag="Reveal"):
    """It lies under the seats' choices, and gathers them. Each pick is its cue's `it`."""

    holds_secrets = True
    picks: tuple[Cue, ...] = ()
    courses: tuple[Course, ...] = ()

    def run(self, state: State) -> None:
        state.push(*map(CarryOut, self.picks), KeepInStep(self.courses))


def _gathering(state: State) -> tuple[int, Reveal]:
    steps = reversed([*enumerate(state.steps)])
    return next((place, step) for place, step in steps if isinstance(step, Reveal))


def _note_pick(state: State, cue: Cue, card: Spent) -> None:
    place, reveal = _gathering(state)
    state.steps[place] = replace(reveal, picks=(*reveal.picks, replace(cue, it=card)))


def _note_course(state: State, cue: Cue, deeds: Iterable[fx.AnyDeed]) -> None:
    place, reveal = _gathering(state)
    state.steps[place] = replace(reveal, courses=(*reveal.courses, Course(cue, tuple(deeds))))


def _with_picks_set_aside(state: State, seat: int) -> State:
    """A copy in which the seat can't pick the same card twice."""
    rest = state.copy()
    for cue in _gathering(state)[1].picks:
        if cue.it and cue.it.place.seat == seat:
            carry(rest, cue.it.card, cue.it.place, DISCARD)
    return rest


class PickUnseen(PickCards, frozen=True, tag="PickUnseen"):
    def candidates(self, state: State) -> list[Spent]:
        return super().candidates(_with_picks_set_aside(state, self.seat))

    def deal_with(self, state: State, card: Spent) -> None:
        _note_pick(state, self.cue, card)

    def may_stay(self, state: State, card: Spent) -> bool:
        return False


class LoseUnseen(PayLoss, frozen=True, tag="LoseUnseen"):
    def options(self, state: State) -> list[Action]:
        return super().options(_with_picks_set_aside(state, self.seat))

    def choose(self, state: State, action: Action) -> None:
        if action == PASS:
            return
        left = self.count - self.paid_by(_with_picks_set_aside(state, self.seat), action)
        _note_pick(state, self.cue, Spent(action.card, action.at))
        if left > 0:
            state.push(replace(self, count=left))


class RecallUnseen(RecallCrew, frozen=True, tag="RecallUnseen"):
    def options(self, state: State) -> list[Action]:
        return super().options(_with_picks_set_aside(state, self.seat))

    def choose(self, state: State, action: Action) -> None:
        _note_pick(state, self.cue, Spent(action.card, action.at))


class AgreeUnseen(OfferAbility, frozen=True, tag="AgreeUnseen"):
    def go_on_with(self, state: State, deeds: tuple[fx.AnyDeed, ...]) -> None:
        _note_course(state, self.cue, deeds)


class ChooseUnseen(ChooseOption, frozen=True, tag="ChooseUnseen"):
    def choose(self, state: State, action: Action) -> None:
        _note_course(state, self.cue, self.choices[int(action.value)])


class CarryOut(Step, frozen=True, tag="CarryOut"):
    """What an earlier pick has set off may have moved this card already."""

    holds_secrets = True
    cue: Cue

    def run(self, state: State) -> None:
        cue, card = self.cue, self.cue.it
        if not (card and is_there(state, card)):
            return
        if isinstance(cue.deed, fx.Discard):
            lose(state, card, "loss", cue)
        elif isinstance(cue.deed, fx.Recall):
            move(state, card.card, card.place, Place("hand", card.place.seat), "recall")
        elif can_be_done(state, cue, card):
            state.push(DoToCard(cue))


class KeepInStep(Step, frozen=True, tag="KeepInStep"):
    """Every seat does its first deed before any does its second."""

    courses: tuple[Course, ...]

    def run(self, state: State) -> None:
        going = [course for course in self.courses if course.deeds]
        if not going:
            return
        state.push(KeepInStep(tuple(replace(each, deeds=each.deeds[1:]) for each in going)))
        unseen = []
        for cue in (replace(course.cue, deed=course.deeds[0]) for course in going):
            if _is_chosen_unseen(cue.deed) and not (cue.deed.who or cue.deed.provided):
                unseen.append(cue)
            else:
                state.cues += (cue,)
        perform_together(state, unseen)
