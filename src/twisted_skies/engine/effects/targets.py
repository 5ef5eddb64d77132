"""Deeds that point at Crew or Tech on the table."""

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.engine.actions import Action
from twisted_skies.engine.core.moving import move, turn_crew
from twisted_skies.engine.core.options import crew_of, exposed, on_party, tech_of
from twisted_skies.engine.core.state import Decision, State
from twisted_skies.engine.model.pieces import Cue, Member
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.question import Question, Topic


class Aimed(Decision, frozen=True, tag="Aimed"):
    cue: Cue

    def reach(self, state: State) -> tuple[int, list[Member]]:
        return exposed(state, self.cue.subject, hits_party=self.cue.hits_party)

    def roller_first(self, state: State, options: list[Action]) -> list[Action]:
        """K2: in a party, the Crew that rolled takes the loss if it can."""
        if not on_party(state, self.cue.subject, hits_party=self.cue.hits_party):
            return options
        return [action for action in options if action.at.crew == self.cue.roller] or options


class TurnCrew(Aimed, frozen=True, tag="TurnCrew"):
    """Ready or Exhaust some Crew. When all of them must turn, nobody is asked."""

    count: int

    def options(self, state: State) -> list[Action]:
        owner, members = self.reach(state)
        readying = isinstance(self.cue.deed, fx.Ready)
        options = crew_of(owner, (m for m in members if (m.serial in state.exhausted) == readying))
        return options[:1] if self.count >= len(options) else options

    def choose(self, state: State, action: Action) -> None:
        exhausting = isinstance(self.cue.deed, fx.Exhaust)
        turn_crew(state, action.at.seat, [action.at.crew], exhausted=exhausting)
        if self.count > 1:
            state.push(replace(self, count=self.count - 1))

    def question(self, state: State) -> Question:
        topic: Topic = "ready" if isinstance(self.cue.deed, fx.Ready) else "exhaust"
        return Question(topic, self.cue.card, cards=self.count)


class RecallCrew(Aimed, frozen=True, tag="RecallCrew"):
    def options(self, state: State) -> list[Action]:
        return self.roller_first(state, crew_of(*self.reach(state)))

    def choose(self, state: State, action: Action) -> None:
        move(state, action.card, action.at, Place("hand", action.at.seat), "recall")

    def question(self, state: State) -> Question:
        return Question("recall", self.cue.card)


class StealCard(Aimed, frozen=True, tag="StealCard"):
    def options(self, state: State) -> list[Action]:
        owner, members = self.reach(state)
        if owner == self.seat:
            return []
        if isinstance(self.cue.deed, fx.Steal) and self.cue.deed.what == "crew":
            others = (each for each in members if each.card not in state.box.emperors)
            return self.roller_first(state, crew_of(owner, others))
        return self.roller_first(state, tech_of(owner, members))

    def choose(self, state: State, action: Action) -> None:
        place = action.at
        target = (
            replace(place, seat=self.seat) if place.zone == "crew" else Place("hand", self.seat)
        )
        move(state, action.card, place, target, "steal")

    def question(self, state: State) -> Question:
        return Question("steal", self.cue.card)
