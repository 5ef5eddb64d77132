"""What each deed of the effect vocabulary does."""

from typing import assert_never

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.engine.actions import Action
from twisted_skies.engine.core.dice import pick_at_random, roll, shuffle
from twisted_skies.engine.core.moving import move
from twisted_skies.engine.core.options import exposed
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.events import OrderReversed, RollChanged, SkipOwed, Triggered
from twisted_skies.engine.model.box import CATALYST_PILE
from twisted_skies.engine.model.pieces import Cue
from twisted_skies.engine.model.places import DECK, MISSIONS, Place
from twisted_skies.engine.question import Question
from twisted_skies.engine.rules.combat import CallRoll, SettleCombat, SettleDuel
from twisted_skies.engine.rules.drawing import DrawCards, SalvageCard, SearchDeck
from twisted_skies.engine.rules.drops import Drop
from twisted_skies.engine.rules.losses import OweLoss, PayCoal

from .targets import RecallCrew, StealCard, TurnCrew


def holds(state: State, seat: int, condition: fx.Condition | None) -> bool:
    match condition:
        case None:
            return True
        case fx.HasCrew():
            crew = state.ratings(seat).crew.values()
            return sum(condition.crew in each.labels for each in crew) >= condition.count
        case fx.Behind():
            points = state.ratings(seat).victory_points
            return any(state.ratings(each).victory_points > points for each in state.rivals(seat))
        case fx.SmallHand():
            return len(state.hands[seat]) <= condition.count
    assert_never(condition)


def leaders(state: State) -> list[int]:
    short = {seat: state.ratings(seat).short for seat in state.everyone()}
    return [seat for seat in short if short[seat] == min(short.values())]


class Aim(Step, frozen=True, tag="Aim"):
    """Check a deed's condition and find whom it falls on."""

    cue: Cue

    def run(self, state: State) -> None:
        cue, deed = self.cue, self.cue.deed
        if not holds(state, cue.you, deed.provided):
            return
        if deed.when:
            state.emit(Triggered(cue.you, cue.card, deed.when))
        subjects = self._subjects(state)
        if isinstance(deed, fx.Duel | fx.Steal):
            # Nobody fights or robs themselves: a card aimed at its own player takes a rival.
            subjects = [seat for seat in subjects if seat != cue.you]
        if subjects:
            state.push(*(Perform(replace(cue, subject=seat)) for seat in subjects))
        else:
            state.push(ChooseRival(cue.you, cue))

    def _subjects(self, state: State) -> list[int]:
        match self.cue.deed.who:
            case None:
                return [self.cue.subject]
            case "you":
                return [self.cue.you]
            case "attempter":
                return [state.attempter]
            case "rival":
                return []
            case "rivals":
                return state.rivals(self.cue.you)
            case "everyone":
                return state.everyone()
            case "leaders":
                return leaders(state)


class ChooseRival(Decision, frozen=True, tag="ChooseRival"):
    cue: Cue

    def options(self, state: State) -> list[Action]:
        return [Action("pick", seat=seat) for seat in state.rivals(self.seat)]

    def choose(self, state: State, action: Action) -> None:
        state.push(Perform(replace(self.cue, subject=action.seat)))

    def question(self, state: State) -> Question:
        return Question("rival", self.cue.card)


class Perform(Step, frozen=True, tag="Perform"):
    cue: Cue

    def run(self, state: State) -> None:
        cue, deed, seat = self.cue, self.cue.deed, self.cue.subject
        match deed:
            case fx.Draw():
                state.push(DrawCards(seat, deed.deck, deed.count))
            case fx.Discard():
                state.push(OweLoss(cue, deed.what, deed.count))
            case fx.Ready() | fx.Exhaust():
                count = state.serials if deed.count == "all" else deed.count
                state.push(TurnCrew(cue.you, cue, count))
            case fx.Recall():
                owner, _ = exposed(state, seat, hits_party=cue.hits_party)
                state.push(RecallCrew(owner, cue))
            case fx.Steal():
                _steal(state, cue, deed)
            case fx.Search():
                state.push(SearchDeck(seat, cue.card, deed.find))
            case fx.Salvage():
                state.push(SalvageCard(seat, cue.card, deed.find))
            case fx.Scout():
                _scout(state)
            case fx.Reshuffle():
                shuffle(state, state.box.pile_for(seat, deed.deck), with_discards=True)
            case fx.ExtraDrop():
                state.push(Drop(seat))
            case fx.SkipTurn():
                state.change_seat(seat, skips=state.seats[seat].skips + 1)
                state.emit(SkipOwed(seat))
            case fx.Reverse():
                state.direction *= -1
                state.emit(OrderReversed())
            case fx.FailMission():
                state.attempt = state.attempt and replace(state.attempt, doomed=True)
            case fx.Cancel():
                *below, answered, own = state.interrupts
                state.interrupts = (*below, replace(answered, cancelled=True), own)
            case fx.ChangeRoll() | fx.Reroll():
                _change_roll(state, deed)
            case fx.Combat():
                call = CallRoll(seat, cue.card, deed.roll, deed.number, cue.hits_party)
                state.push(call, SettleCombat(cue))
            case fx.Duel():
                calls = (
                    CallRoll(s, cue.card, deed.roll, 0, cue.hits_party) for s in (cue.you, seat)
                )
                state.push(*calls, SettleDuel(cue))
            case fx.Toll():
                otherwise = tuple(replace(cue, deed=each) for each in deed.otherwise)
                state.push(PayCoal(seat, cue.card, deed.coal, otherwise))
            case _:
                assert_never(deed)


def _steal(state: State, cue: Cue, deed: fx.Steal) -> None:
    if deed.what != "hand":
        state.push(StealCard(cue.you, cue))
    elif hand := state.hands[cue.subject]:
        move(
            state,
            pick_at_random(state, hand),
            Place("hand", cue.subject),
            Place("hand", cue.you),
            "steal",
        )


def _scout(state: State) -> None:
    deck = reversed(state.decks[CATALYST_PILE])
    if mission := next((card for card in deck if card in state.box.missions), None):
        move(state, mission, DECK, MISSIONS, "search")
        shuffle(state, CATALYST_PILE)


def _change_roll(state: State, deed: fx.ChangeRoll | fx.Reroll) -> None:
    if not state.rolls:
        return
    rolled = state.rolls[-1]
    if isinstance(deed, fx.Reroll):
        rolled = replace(rolled, die=roll(state, rolled.seat, "combat"))
    else:
        rolled = replace(rolled, change=rolled.change + deed.by)
        state.emit(RollChanged(deed.by))
    state.rolls = (*state.rolls[:-1], rolled)
