"""An attempt under way: Interrupts, special requirements, then points and Bounty (M3 to M7)."""

from msgspec.structs import replace

from twisted_skies.cards.effects import Combat, FailMission
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.moving import move, turn_crew
from twisted_skies.engine.core.promises import record, settle
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.events import AttemptBegan, AttemptFailed, Failure, MissionCompleted
from twisted_skies.engine.model.deals import Aid, Promise
from twisted_skies.engine.model.pieces import Attempt, Cue
from twisted_skies.engine.model.places import MISSIONS, NOBODY, Place
from twisted_skies.engine.question import Question
from twisted_skies.engine.rules.drawing import DrawCards
from twisted_skies.engine.rules.interrupts import OpenChance
from twisted_skies.engine.rules.losses import PayCoal

from .requirements import lacking, unmet


def launch(state: State, mission: str, party: tuple[int, ...], aid: Aid | None) -> None:
    seat = state.attempter
    sent = {seat: party} | ({aid.seat: aid.crew} if aid else {})
    cards = [state.seats[owner].member(serial).card for owner in sent for serial in sent[owner]]
    state.emit(AttemptBegan(seat, mission, tuple(cards), aid))
    for owner, crew in sent.items():
        turn_crew(state, owner, crew, exhausted=True)
    state.attempt = Attempt(mission, party)
    if aid:
        state.attempt = Attempt(mission, party + aid.crew, aid.seat, aid.share)
        record(state, seat, aid.seat, aid.demands)
    state.push(OpenChance("attempt"), CheckParty())


def still_lacking(state: State, attempt: Attempt) -> tuple[str, ...]:
    needs = lacking(state, state.attempter, attempt.mission, attempt.party)
    if attempt.helper == NOBODY:
        return needs
    return unmet(state, attempt.helper, attempt.party, needs)


def _fail(state: State, why: Failure) -> None:
    assert state.attempt
    state.emit(AttemptFailed(state.attempter, state.attempt.mission, why))
    state.attempt = None
    state.trigger(state.attempter, "failure")


def _stands(state: State, attempt: Attempt, *, recheck: bool) -> bool:
    """Fail the attempt if it has been thwarted or, on a recheck, no longer meets the Mission."""
    if attempt.doomed:
        _fail(state, "thwarted")
    elif recheck and (not attempt.party or still_lacking(state, attempt)):
        _fail(state, "requirements")
    return state.attempt is not None


class CheckParty(Step, frozen=True, tag="CheckParty"):
    def run(self, state: State) -> None:
        attempt = state.attempt
        if attempt and _stands(state, attempt, recheck=True):
            state.push(MissionCombat())
            if coal := state.box.missions[attempt.mission].coal:
                state.push(PayMissionCoal(state.attempter, attempt.mission, coal))


class PayMissionCoal(PayCoal, frozen=True, tag="PayMissionCoal"):
    def refuse(self, state: State) -> None:
        _fail(state, "coal")


class MissionCombat(Step, frozen=True, tag="MissionCombat"):
    def run(self, state: State) -> None:
        attempt, seat = state.attempt, state.attempter
        if attempt:
            state.push(Conclude(len(attempt.party)))
            if combat := state.box.missions[attempt.mission].combat:
                deed = Combat(roll=combat.roll, number=combat.number, failure=(FailMission(),))
                state.cues += (Cue(deed, attempt.mission, seat, seat, hits_party=True),)


class Conclude(Step, frozen=True, tag="Conclude"):
    """Tech spent on the Mission's own Coal or roll still counts, but a Crew lost since does not."""

    party_size: int

    def run(self, state: State) -> None:
        attempt, seat = state.attempt, state.attempter
        if not attempt or not _stands(state, attempt, recheck=len(attempt.party) < self.party_size):
            return
        state.attempt, state.idle_turns = None, -1
        move(state, attempt.mission, MISSIONS, Place("completed", seat), "completed")
        helper = None if attempt.helper == NOBODY else attempt.helper
        points = state.ratings(seat).victory_points
        state.emit(MissionCompleted(seat, attempt.mission, helper, points))

        mission = state.box.missions[attempt.mission]
        state.push(
            ShareBounty(attempt.mission, mission.bounty - attempt.share), TriggerSuccess(attempt)
        )
        if helper is not None:
            state.push(DrawCards(helper, mission.bounty_deck, attempt.share, "bounty"))


class ShareBounty(Step, frozen=True, tag="ShareBounty"):
    """Before the Attempter draws, each seat that was promised a share is remembered once."""

    mission: str
    cards: int
    asked: tuple[int, ...] = ()

    def run(self, state: State) -> None:
        seat = state.attempter
        for other in state.rivals(seat) if self.cards else ():
            if other not in self.asked and Promise(seat, other, "bounty") in state.promises:
                state.push(Honour(seat, other, replace(self, asked=(*self.asked, other))))
                return
        deck = state.box.missions[self.mission].bounty_deck
        state.push(DrawCards(seat, deck, self.cards, "bounty"))


class Honour(Decision, frozen=True, tag="Honour"):
    to: int
    rest: ShareBounty

    def options(self, state: State) -> list[Action]:
        return [PASS, Action("honour")]

    def choose(self, state: State, action: Action) -> None:
        kept, rest = action != PASS, self.rest
        settle(state, Promise(self.seat, self.to, "bounty"), kept=kept)
        deck = state.box.missions[rest.mission].bounty_deck
        share = DrawCards(self.to, deck, int(kept), "bounty")
        state.push(share, replace(rest, cards=rest.cards - kept))

    def question(self, state: State) -> Question:
        promise = Promise(self.seat, self.to, "bounty")
        return Question("honour", self.rest.mission, bounty=self.rest.cards, promise=promise)


class TriggerSuccess(Step, frozen=True, tag="Celebrate"):
    attempt: Attempt

    def run(self, state: State) -> None:
        state.trigger(state.attempter, "mission")
        state.trigger(state.attempter, "party", crew=self.attempt.party)
        if self.attempt.helper != NOBODY:
            state.trigger(self.attempt.helper, "aid")
            state.trigger(self.attempt.helper, "party", crew=self.attempt.party)
