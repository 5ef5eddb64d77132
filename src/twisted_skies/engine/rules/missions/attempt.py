"""An attempt under way: Interrupts, special requirements, then its points (M3 to M7)."""

from msgspec.structs import replace

from twisted_skies.cards.effects import AnyDeed, Combat, FailMission, ShipKeyword
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core import lasting
from twisted_skies.engine.core.moving import SpareWill, move, spend, turn_crew
from twisted_skies.engine.core.options import exposed
from twisted_skies.engine.core.promises import record
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.events import (
    AttemptBegan,
    AttemptFailed,
    Failure,
    MissionCompleted,
    Stakes,
)
from twisted_skies.engine.model.deals import Aid
from twisted_skies.engine.model.pieces import Attempt, Cue, Lasting
from twisted_skies.engine.model.places import MISSIONS, NOBODY, Place
from twisted_skies.engine.model.ratings import Ratings
from twisted_skies.engine.question import Question
from twisted_skies.engine.rules.abilities import offer_abilities
from twisted_skies.engine.rules.coal import PayCoal, coal_value, ways_to_pay
from twisted_skies.engine.rules.combat import best_armed, odds
from twisted_skies.engine.rules.interrupts import OpenChance

from . import outlook
from .bounty import deal_bounty
from .requirements import beyond


def launch(state: State, mission: str, party: tuple[int, ...], aid: Aid | None) -> None:
    seat, attempt = state.attempter, Attempt(mission, party)
    if aid:
        attempt = Attempt(
            mission,
            party + aid.crew,
            aid.seat,
            aid.share,
            helper_pays=aid.coal,
            helper_rolls=aid.rolls,
            shared_decks=aid.decks,
        )
    sent = {seat: party} | ({aid.seat: aid.crew} if aid else {})
    cards = [state.seats[owner].member(serial).card for owner in sent for serial in sent[owner]]
    state.attempt = attempt
    at_stake = stakes(outlook.as_set_out(state, seat, mission, sent), attempt)
    state.emit(AttemptBegan(seat, mission, tuple(cards), aid, at_stake))
    for owner, crew in sent.items():
        turn_crew(state, owner, crew, exhausted=True)
    if aid:
        record(state, seat, aid.seat, aid.demands)
    _draw_on_reserves(state, attempt)
    state.push(OpenChance("attempt"), CheckParty())
    offer_abilities(state, "attempt")
    outlook.trigger_setting_out(state, seat, sent)


def _draw_on_reserves(state: State, attempt: Attempt) -> None:
    """A card that supplies a keyword by being Exhausted does so only if the party needs it."""
    seat, needs = state.attempter, state.box.needs[attempt.mission]
    for keyword, card in dict(state.ratings(seat).reserves).items():
        crew = (each.labels(attempt.party) for each in map(state.ratings, state.everyone()))
        if needs.count(keyword) > sum(labels.count(keyword) for labels in crew):
            lasting.add(state, seat, Lasting(ShipKeyword(keyword), "attempt", card))
            state.mark(seat, exhausted=(*state.marks(seat).exhausted, card))


def _set_off(state: State, mission: str, deeds: tuple[AnyDeed, ...]) -> None:
    seat = state.attempter
    state.cues += tuple(Cue(deed, mission, seat, seat) for deed in deeds)


def stakes(state: State, attempt: Attempt) -> Stakes:
    ratings, chance = state.ratings(state.attempter), None
    points = ratings.points_for(state.box, attempt.mission)
    if called := state.box.missions[attempt.mission].combat:
        seat = _roller(state, attempt)
        if called.roll == "personal":
            seat, _ = exposed(state, seat, hits_party=True)
        roll = best_armed(state, seat, called.roll, called.number, attempt.party)
        chance = odds(roll, state.rules) if roll else 0.0
    return Stakes(
        points, outlook.would_win(state, state.attempter, attempt.mission, attempt.party), chance
    )


def still_lacking(state: State, attempt: Attempt) -> tuple[str, ...]:
    own = _with_spent_tech(state, attempt, state.attempter)
    labels = [*own.ship_labels, *own.labels(attempt.party)]
    if attempt.helper != NOBODY:
        labels += _with_spent_tech(state, attempt, attempt.helper).labels(attempt.party)
    return beyond(state.box.needs[attempt.mission], labels)


def _with_spent_tech(state: State, attempt: Attempt, seat: int) -> Ratings:
    """M4: Tech that was paid as Coal or overheated for this Mission still counts."""
    spent = [each for each in attempt.spent or () if each.place.seat == seat]
    if not spent:
        return state.ratings(seat)

    def borne_by(serial: int) -> tuple[str, ...]:
        return tuple(each.card for each in spent if each.place.crew == serial)

    cards = state.seats[seat]
    crew = tuple(replace(each, tech=each.tech + borne_by(each.serial)) for each in cards.crew)
    return Ratings(state.box, replace(cards, crew=crew, ship_tech=cards.ship_tech + borne_by(0)))


def note_what_is_to_blame(state: State, attempt: Attempt) -> None:
    """As cards move: the first effect to leave the party short is to blame, while it stays so."""
    if attempt.last_effect and not attempt.doomed:
        short = not attempt.party or bool(still_lacking(state, attempt))
        if short != bool(attempt.stopped_by):
            card = state.interrupts[-1].card if state.interrupts else attempt.last_effect
            state.attempt = replace(attempt, stopped_by=card if short else "")


def _fail(state: State, why: Failure) -> None:
    attempt = state.attempt
    assert attempt
    by = "" if why == "coal" else attempt.stopped_by
    state.emit(AttemptFailed(state.attempter, attempt.mission, why, by, attempt.lost_roll))
    if attempt.natural_one:
        state.push(SpareWill())
    _set_off(state, attempt.mission, state.box.missions[attempt.mission].deeds("mission_failed"))
    state.attempt = None
    lasting.expire(state, ("attempt",))
    state.trigger(state.attempter, "failure")


def _stands(state: State, attempt: Attempt, *, recheck: bool = True) -> bool:
    """Fail the attempt if it has been thwarted or no longer meets the Mission."""
    if attempt.doomed:
        _fail(state, "thwarted")
    elif recheck and (not attempt.party or still_lacking(state, attempt)):
        _fail(state, "requirements")
    return state.attempt is not None


class CheckParty(Step, frozen=True, tag="CheckParty"):
    def run(self, state: State) -> None:
        attempt = state.attempt
        if not attempt or not _stands(state, attempt):
            return
        state.attempt = replace(attempt, spent=())
        state.push(MissionCombat())
        coal = state.box.missions[attempt.mission].coal
        if attempt.helper_pays:
            state.push(PayPledge(attempt.helper, attempt.mission, attempt.helper_pays, coal))
        elif coal:
            state.push(PayMissionCoal(state.attempter, attempt.mission, coal))


class PayPledge(Decision, frozen=True, tag="PayPledge"):
    """M5: the helper pays what it offered, as far as it can. The Attempter owes what is left."""

    mission: str
    pledged: int
    owed: int

    def options(self, state: State) -> list[Action]:
        return ways_to_pay(state, self.seat) or [PASS]

    def choose(self, state: State, action: Action) -> None:
        paid = 0
        if action != PASS:
            paid = coal_value(state, self.seat, action.card)
            spend(state, action.card, action.at, "coal")
        if 0 < paid < self.pledged:
            state.push(replace(self, pledged=self.pledged - paid, owed=self.owed - paid))
        elif paid < self.owed:
            state.push(PayMissionCoal(state.attempter, self.mission, self.owed - paid))

    def secret(self, state: State) -> bool:
        return state.holds(self.seat, "manifest") > 0

    def question(self, state: State) -> Question:
        return Question("coal", self.mission, coal=self.pledged)


class PayMissionCoal(PayCoal, frozen=True, tag="PayMissionCoal"):
    def pay_with(self, state: State, action: Action) -> None:
        spend(state, action.card, action.at, "coal")

    def refuse(self, state: State) -> None:
        _fail(state, "coal")


class MissionCombat(Step, frozen=True, tag="MissionCombat"):
    def run(self, state: State) -> None:
        attempt, seat = state.attempt, state.attempter
        if not attempt:
            return
        state.push(Conclude(len(attempt.party)))
        if combat := state.box.missions[attempt.mission].combat:
            failure = (FailMission(), *state.box.missions[attempt.mission].deeds("roll_failed"))
            deed = Combat(roll=combat.roll, number=combat.number, failure=failure)
            state.cues += (
                Cue(deed, attempt.mission, seat, _roller(state, attempt), hits_party=True),
            )


def _roller(state: State, attempt: Attempt) -> int:
    """M5: a helper who offered to make the roll does, while it has Crew in the party."""
    if attempt.helper_rolls and state.ratings(attempt.helper).crew.keys() & set(attempt.party):
        return attempt.helper
    return state.attempter


class Conclude(Step, frozen=True, tag="Conclude"):
    party_size: int

    def run(self, state: State) -> None:
        attempt = state.attempt
        if not attempt:
            return
        # Early saves of format 1 don't note the Tech that was spent, so only a lost Crew shows.
        recheck = attempt.spent is not None or len(attempt.party) < self.party_size
        if _stands(state, attempt, recheck=recheck):
            # A Crew that is given up as the Mission's price has done its part by now.
            state.push(TakeMission())
            _set_off(state, attempt.mission, state.box.missions[attempt.mission].deeds("price"))


class TakeMission(Step, frozen=True, tag="TakeMission"):
    def run(self, state: State) -> None:
        attempt, seat = state.attempt, state.attempter
        if not attempt or not _stands(state, attempt, recheck=False):
            return
        state.attempt, state.idle_turns = None, -1
        lasting.expire(state, ("attempt",))
        move(state, attempt.mission, MISSIONS, Place("completed", seat), "completed")
        helper = None if attempt.helper == NOBODY else attempt.helper
        points = state.ratings(seat).victory_points
        state.emit(MissionCompleted(seat, attempt.mission, helper, points))
        state.note_score(seat, points)
        state.push(*deal_bounty(state, attempt), TriggerSuccess(attempt, bounty_is_whole=True))


class TriggerSuccess(Step, frozen=True, tag="Celebrate"):
    attempt: Attempt
    bounty_is_whole: bool = False
    """False in early saves of format 1, which still owe a Bounty's second kind of card."""

    def run(self, state: State) -> None:
        mission = state.box.missions[self.attempt.mission]
        rewards = mission.rewards[1] if self.bounty_is_whole else mission.deeds("bounty")
        _set_off(state, mission.id, rewards)
        state.trigger(state.attempter, "mission")
        state.trigger(state.attempter, "party", crew=self.attempt.party)
        if self.attempt.helper != NOBODY:
            state.trigger(self.attempt.helper, "aid")
            state.trigger(self.attempt.helper, "party", crew=self.attempt.party)
