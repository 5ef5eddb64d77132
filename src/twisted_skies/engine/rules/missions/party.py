"""Getting a party together: naming a Mission (M1), and the Call for Aid (M5, M6)."""

from msgspec.structs import replace

from twisted_skies.engine.actions import (
    CALL,
    LAUNCH,
    MAKE_THE_ROLL,
    MORE_COAL,
    PASS,
    PROPOSE,
    Action,
)
from twisted_skies.engine.core.options import cards_at, crew_of, ready_crew
from twisted_skies.engine.core.promises import settle
from twisted_skies.engine.core.state import Decision, Poll, State
from twisted_skies.engine.events import AidCalled, AidOffered, CallEnded
from twisted_skies.engine.model.deals import PROMISE_KINDS, Aid, Promise
from twisted_skies.engine.model.places import MISSIONS
from twisted_skies.engine.question import Question
from twisted_skies.engine.refusals import (
    AlreadyCalled,
    CoalTooMuch,
    EmptyAid,
    EmptyParty,
    NobodyCanLend,
    NoHelper,
    NoPersonalRoll,
    NoReadyCrew,
    NotEnoughCoal,
    NotYourReadyCrew,
    PartyLacks,
    ShareTooLarge,
    YouLack,
)
from twisted_skies.engine.rules.coal import purse
from twisted_skies.refusals import Refusal

from .attempt import launch
from .bounty import unshared
from .requirements import (
    can_afford,
    coal_short,
    helpers,
    lacking,
    ready_serials,
    unmet,
    within_reach,
)


def why_not_attempt(state: State, seat: int, mission: str) -> Refusal | None:
    ready = ready_serials(state, seat)
    if not ready:
        return NoReadyCrew()
    needs = lacking(state, seat, mission, ready)
    if not needs and can_afford(state, seat, mission):
        return None
    if mission in state.notes.called:
        return AlreadyCalled()
    if state.box.missions[mission].no_aid:
        return YouLack(needs) if needs else NotEnoughCoal(state.box.missions[mission].coal)
    able = helpers(state, seat, needs)
    if needs and not able:
        return YouLack(needs) if state.box.retribution else NobodyCanLend(needs)
    short = coal_short(state, seat, mission)
    if short and not any(_might_raise(state, other, short) for other in able):
        return NotEnoughCoal(state.box.missions[mission].coal)
    return None


def _might_raise(state: State, seat: int, coal: int) -> bool:
    """As far as the table can see: any Manifest card in a hand might be worth enough."""
    return state.holds(seat, "manifest") > 0 or purse(state, seat) >= coal


class ChooseMission(Decision, frozen=True, tag="ChooseMission"):
    def options(self, state: State) -> list[Action]:
        in_reach = within_reach(state, self.seat)
        open_to = (card for card in in_reach if not why_not_attempt(state, self.seat, card))
        return [PASS, *cards_at(MISSIONS, open_to, "attempt")]

    def choose(self, state: State, action: Action) -> None:
        if action != PASS:
            state.push(ChooseParty(self.seat, action.card))

    def secret(self, state: State) -> bool:
        """Coal can come from the hand, so whether such a Mission is open is the seat's secret."""
        priced = any(state.box.missions[card].coal for card in state.missions)
        return priced and bool(state.holds(self.seat, "manifest") and ready_crew(state, self.seat))

    def question(self, state: State) -> Question:
        return Question("mission")

    def why_not(self, state: State, action: Action) -> Refusal | None:
        if action.kind == "attempt" and action.card in state.missions:
            return why_not_attempt(state, self.seat, action.card)
        return None


class ChooseParty(Decision, frozen=True, tag="Muster"):
    drafting = True

    mission: str
    party: tuple[int, ...] = ()
    coal: int = 0
    """How much the call asks for. It is the seat's own choice, since its purse is a secret."""

    def _needs(self, state: State) -> tuple[str, ...]:
        return lacking(state, self.seat, self.mission, self.party)

    def options(self, state: State) -> list[Action]:
        options, needs = [], self._needs(state)
        if self.party and not needs:
            options.append(LAUNCH)
        if (
            self.party
            and self.mission not in state.notes.called
            and not state.box.missions[self.mission].no_aid
            and helpers(state, self.seat, needs)
        ):
            options.append(CALL)
            if self.coal < state.box.missions[self.mission].coal:
                options.append(MORE_COAL)
        spare = (each for each in ready_crew(state, self.seat) if each.serial not in self.party)
        return options + crew_of(self.seat, spare, "send")

    def choose(self, state: State, action: Action) -> None:
        if action == LAUNCH:
            launch(state, self.mission, self.party, None)
        elif action == CALL:
            needs = self._needs(state)
            first, *rest = helpers(state, self.seat, needs)
            state.note(called=(*state.notes.called, self.mission))
            state.emit(AidCalled(self.seat, self.mission, needs, self.coal))
            answer = AnswerCall(first, tuple(rest), self.mission, self.party, needs, coal=self.coal)
            state.push(answer, PickAid(self.seat, self.mission, self.party))
        elif action == MORE_COAL:
            state.push(replace(self, coal=self.coal + 1))
        else:
            state.push(replace(self, party=(*self.party, action.at.crew)))

    def question(self, state: State) -> Question:
        return Question("party", self.mission)

    def why_not(self, state: State, action: Action) -> Refusal | None:
        if action.kind == "send":
            return NotYourReadyCrew()
        if not self.party:
            return EmptyParty()
        if action == MORE_COAL and self.coal == state.box.missions[self.mission].coal:
            return CoalTooMuch()
        if action in (CALL, MORE_COAL) and self.mission in state.notes.called:
            return AlreadyCalled()
        if action in (CALL, MORE_COAL):
            return NoHelper()
        return PartyLacks(self._needs(state))


def most_coal(state: State, seat: int, mission: str) -> int:
    return state.box.missions[mission].coal - coal_short(state, seat, mission)


def has_personal_roll(state: State, mission: str) -> bool:
    combat = state.box.missions[mission].combat
    return combat is not None and combat.roll == "personal"


class AnswerCall(Poll, frozen=True, tag="AnswerCall"):
    mission: str
    party: tuple[int, ...]
    needs: tuple[str, ...]
    aid: Aid | None = None
    coal: int = 0
    """How much the caller asked for."""

    def _unmet(self, state: State) -> tuple[str, ...]:
        return unmet(state, self.seat, self.aid.crew if self.aid else (), self.needs)

    def options(self, state: State) -> list[Action]:
        aid = self.aid or Aid(self.seat)
        spare = (each for each in ready_crew(state, self.seat) if each.serial not in aid.crew)
        sending = crew_of(self.seat, spare, "send")
        if not aid.crew:
            return [PASS, *sending]
        if self._unmet(state):
            return sending
        price = self._shares(state, aid)
        price += [Action("demand", value=k) for k in PROMISE_KINDS if k not in aid.demands]
        more = [MORE_COAL] * (aid.coal < most_coal(state, self.seat, self.mission))
        more += [MAKE_THE_ROLL] * (has_personal_roll(state, self.mission) and not aid.rolls)
        return [PROPOSE, *price, *more, *sending]

    def _shares(self, state: State, aid: Aid) -> list[Action]:
        """A plain "share" asks for the first card that is left. One may also name its deck."""
        bounty = state.box.bounties[self.mission]
        left = unshared(bounty, aid.share, aid.decks)
        named = dict.fromkeys(left) if len(set(bounty)) > 1 else {}
        return [Action("share")] * bool(left) + [Action("share", value=deck) for deck in named]

    def _with_share(self, state: State, aid: Aid, named: str) -> Aid:
        bounty = state.box.bounties[self.mission]
        deck = next(d for d in unshared(bounty, aid.share, aid.decks) if named in ("", d))
        # Early saves of format 1 have a share here, but no decks.
        decks = (*(aid.decks or bounty[: aid.share]), deck) if len(set(bounty)) > 1 else ()
        return replace(aid, share=aid.share + 1, decks=decks)

    def choose(self, state: State, action: Action) -> None:
        aid = self.aid or Aid(self.seat)
        match action.kind:
            case "send":
                state.push(replace(self, aid=replace(aid, crew=(*aid.crew, action.at.crew))))
            case "share":
                state.push(replace(self, aid=self._with_share(state, aid, action.value)))
            case "coal":
                state.push(replace(self, aid=replace(aid, coal=aid.coal + 1)))
            case "roll":
                state.push(replace(self, aid=replace(aid, rolls=True)))
            case "demand":
                state.push(replace(self, aid=replace(aid, demands=(*aid.demands, action.value))))
            case _:
                if action == PROPOSE:
                    picking = state.steps[-1]
                    assert isinstance(picking, PickAid)
                    state.steps[-1] = replace(picking, aids=(*picking.aids, aid))
                    state.emit(AidOffered(aid))
                settle(state, Promise(self.seat, state.attempter, "aid"), kept=action == PROPOSE)
                replace(self, aid=None).ask_next(state)

    def secret(self, state: State) -> bool:
        """The seat's hand limits the Coal that it can offer."""
        return True

    def midway(self) -> bool:
        return self.aid is not None

    def question(self, state: State) -> Question:
        points = state.ratings(state.attempter).points_for(state.box, self.mission)
        return Question(
            "answer_call",
            self.mission,
            party=self.party,
            lacking=self.needs,
            coal=self.coal,
            points=points,
        )

    def why_not(self, state: State, action: Action) -> Refusal | None:
        if action.kind == "send":
            return NotYourReadyCrew()
        if needs := self._unmet(state):
            return PartyLacks(needs)
        if not self.aid:
            return EmptyAid()
        if action == MORE_COAL:
            over = self.aid.coal == state.box.missions[self.mission].coal
            return CoalTooMuch() if over else NotEnoughCoal(self.aid.coal + 1)
        if action == MAKE_THE_ROLL:
            return NoPersonalRoll()
        return ShareTooLarge() if action.kind == "share" else None


class PickAid(Decision, frozen=True, tag="PickAid"):
    mission: str
    party: tuple[int, ...]
    aids: tuple[Aid, ...] = ()

    def options(self, state: State) -> list[Action]:
        return [PASS, *(Action("accept", seat=aid.seat) for aid in self.aids)]

    def choose(self, state: State, action: Action) -> None:
        if action == PASS:
            state.emit(CallEnded(self.seat))
            state.push(ChooseMission(self.seat))
        else:
            aid = next(aid for aid in self.aids if aid.seat == action.seat)
            launch(state, self.mission, self.party, aid)

    def question(self, state: State) -> Question:
        return Question("pick_aid", self.mission, party=self.party, aids=self.aids)
