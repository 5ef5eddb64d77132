"""What each deed of the effect vocabulary does to the seat that it falls on."""

from typing import assert_never

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.engine.core import lasting
from twisted_skies.engine.core.dice import pick_at_random, roll, shuffle
from twisted_skies.engine.core.moving import move, note_setback
from twisted_skies.engine.core.options import exposed
from twisted_skies.engine.core.selecting import select
from twisted_skies.engine.core.state import State, Step
from twisted_skies.engine.events import OrderReversed, RollChanged, SkipOwed
from twisted_skies.engine.model.box import CATALYST_PILE
from twisted_skies.engine.model.pieces import Cue, PhaseChange
from twisted_skies.engine.model.places import DECK, DISCARD, MISSIONS, Place
from twisted_skies.engine.rules.coal import PayCoal
from twisted_skies.engine.rules.combat import CallRoll, SettleCombat, SettleDuel
from twisted_skies.engine.rules.drawing import DrawCards, SalvageCard, SearchDeck
from twisted_skies.engine.rules.drops import Drop
from twisted_skies.engine.rules.losses import OweLoss
from twisted_skies.engine.rules.will import claims

from . import choices, looking
from .picking import PickCards
from .targets import RecallCrew, StealCard, TurnCrew

_MOST_REPEATS = 20


def repeats(state: State, cue: Cue) -> list[Cue]:
    """A deed that is done "for each" of some cards, as that many plain ones."""
    if not cue.deed.per:
        return [cue]
    times = min(len(select(state, cue, cue.deed.per)), _MOST_REPEATS)
    return [replace(cue, deed=replace(cue.deed, per=None))] * times


class Perform(Step, frozen=True, tag="Perform"):
    cue: Cue

    def run(self, state: State) -> None:
        cue, deed, seat = self.cue, self.cue.deed, self.cue.subject
        if deed.per:
            state.push(*map(Perform, repeats(state, cue)))
            return
        cue = _with_its_reach(cue)
        if state.attempt and state.attempt.last_effect != cue.card:
            state.attempt = replace(state.attempt, last_effect=cue.card)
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
                _doom(state, cue)
                note_setback(state)
            case fx.Cancel():
                _cancel(state, cue)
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
                state.push(PayCoal(_payer(state, cue, deed), cue.card, deed.coal, otherwise))
            case fx.OnCards():
                state.push(PickCards(seat, cue))
            case fx.LookAtHand():
                looking.at_hand(state, cue, deed)
            case fx.LookAtDeck():
                looking.at_deck(state, cue, deed)
            case fx.DiscardFromDeck():
                pile = state.decks[state.box.pile_for(seat, deed.deck)]
                for card in pile[::-1][: deed.count]:
                    move(state, card, DECK, DISCARD, "effect")
            case fx.Pay():
                state.push(PayCoal(seat, cue.card, deed.coal, started=True))
            case fx.Modify():
                lasting.modify(state, cue, deed)
            case fx.NameKeyword():
                state.push(choices.NameKeyword(seat, cue))
            case fx.SkipPhase() | fx.ExtraPhase():
                extra = isinstance(deed, fx.ExtraPhase)
                this_turn = isinstance(deed, fx.ExtraPhase) or deed.this_turn
                change = PhaseChange(deed.phase, extra, this_turn)
                state.mark(seat, phases=(*state.marks(seat).phases, change))
            case fx.ChooseOne():
                state.push(choices.ChooseOption(seat, cue))
            case fx.RollDie():
                die = roll(state, seat, "effect")
                state.push(*claims(state, [seat] * (die == 1)))
                for result in deed.results:
                    choices.set_off(state, cue, result.deeds * (result.least <= die <= result.most))
            case fx.Ability():
                state.push(choices.OfferAbility(seat, cue))
            case _:
                assert_never(deed)


def _doom(state: State, cue: Cue) -> None:
    if state.attempt and not state.attempt.doomed:
        state.attempt = replace(state.attempt, doomed=True, stopped_by=cue.card, lost_roll=cue.roll)


def _cancel(state: State, cue: Cue) -> None:
    """An Interrupt cancels the one beneath it, and an ability the one on top."""
    stack, at = list(state.interrupts), -2 if cue.card in state.box.interrupts else -1
    if len(stack) >= -at:
        stack[at] = replace(stack[at], cancelled=True)
        state.interrupts = tuple(stack)


def _with_its_reach(cue: Cue) -> Cue:
    """Override `hits_party`, which is set for Interrupts, for Personal rolls and for Readying."""
    deed = cue.deed
    if isinstance(deed, fx.Combat | fx.Duel) and deed.roll == "personal":
        return replace(cue, hits_party=True)  # K2
    if isinstance(deed, fx.Ready) and (
        cue.subject == cue.you or deed.who not in (None, "attempter")
    ):
        return replace(cue, hits_party=False)  # I4: help does what it says.
    return cue


def _payer(state: State, cue: Cue, toll: fx.Toll) -> int:
    """I1: whoever stands to suffer. That is the helper, if only the helper's Crew are at stake."""
    losses = [each for each in toll.otherwise if not each.who]
    if any(map(_takes_from_crew, losses)) and fx.FailMission() not in losses:
        return exposed(state, cue.subject, hits_party=cue.hits_party)[0]
    return cue.subject


def _takes_from_crew(deed: fx.AnyDeed) -> bool:
    if isinstance(deed, fx.Discard | fx.Steal):
        return deed.what not in ("hand", "ship_tech")
    return isinstance(deed, fx.Recall)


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
