"""The turn and its eight phases (T1 to T5), and the two ways a game ends (T6, T7)."""

from collections.abc import Callable

from twisted_skies.cards.model import RED_FORK
from twisted_skies.engine.core import lasting
from twisted_skies.engine.core.dice import roll_off
from twisted_skies.engine.core.moving import turn_crew
from twisted_skies.engine.core.state import State, Step
from twisted_skies.engine.events import GameEnded, PhaseBegan, TurnBegan, TurnSkipped
from twisted_skies.engine.model.pieces import PHASES, Ending, Phase, PhaseChange, TurnNotes

from .drawing import DrawCards
from .drops import DropPhase
from .interrupts import OpenChance
from .missions.party import ChooseMission
from .trading.open_trading import OpenTrading
from .trading.pirate_trading import PirateTrading
from .will import ContestWill, MoveWillToEmperor

IDLE_ROUNDS = 20
INCARNATIONS = 5


class BeginGame(Step, frozen=True, tag="BeginGame"):
    def run(self, state: State) -> None:
        for seat in state.everyone():
            state.trigger(seat, "game_start")


class BeginTurn(Step, frozen=True, tag="BeginTurn"):
    def run(self, state: State) -> None:
        seat = state.attempter
        state.phase, state.notes, state.chain = "ready", TurnNotes(), 0
        lasting.expire(state, ("next_turn",), (seat,))
        if skips := state.seats[seat].skips:
            state.change_seat(seat, skips=skips - 1)
            state.emit(TurnSkipped(seat))
            state.push(EndTurn())
        else:
            state.emit(TurnBegan(seat, state.round))
            state.push(ContestWill(), BeginPhase("ready"))


class BeginPhase(Step, frozen=True, tag="BeginPhase"):
    phase: Phase

    def run(self, state: State) -> None:
        marked = state.seats[state.attempter].marks
        if marked and _begins_an_extra_phase(state, self):
            return
        if self.phase != PHASES[-1]:
            state.push(BeginPhase(PHASES[PHASES.index(self.phase) + 1]))
        elif "turn_end" in state.box.triggers:
            state.push(TriggerTurnEnd(), MoveWillToEmperor(), EndTurn())
        else:
            state.push(MoveWillToEmperor(), EndTurn())
        if not (marked and _take_change(state, lambda it: it.phase == self.phase and not it.extra)):
            self.open(state)

    def open(self, state: State) -> None:
        state.phase = self.phase
        state.emit(PhaseBegan(self.phase))
        state.push(OpenChance("phase"), self._business(state.attempter))
        state.trigger(state.attempter, "phase")

    def _business(self, seat: int) -> Step:
        match self.phase:
            case "ready":
                return ReadyCrew()
            case "draw_manifest":
                return DrawCards(seat, "manifest")
            case "first_drop" | "second_drop":
                return DropPhase(seat)
            case "open_trading":
                return OpenTrading(seat)
            case "draw_catalyst":
                return DrawCards(seat, "catalyst")
            case "mission_attempt":
                return ChooseMission(seat)
            case "pirate_trading":
                return PirateTrading(seat)


def _take_change(state: State, wanted: Callable[[PhaseChange], bool]) -> PhaseChange | None:
    changes = list(state.marks(state.attempter).phases)
    if found := next(filter(wanted, changes), None):
        changes.remove(found)
        state.mark(state.attempter, phases=tuple(changes))
    return found


def _begins_an_extra_phase(state: State, then: Step) -> bool:
    if extra := _take_change(state, lambda change: change.extra):
        state.push(then)
        state.note(called=())
        BeginPhase(extra.phase).open(state)
    return extra is not None


class TriggerTurnEnd(Step, frozen=True, tag="TriggerTurnEnd"):
    def run(self, state: State) -> None:
        state.trigger(state.attempter, "turn_end")


class ReadyCrew(Step, frozen=True, tag="ReadyCrew"):
    def run(self, state: State) -> None:
        seat = state.attempter
        turn_crew(state, seat, [each.serial for each in state.seats[seat].crew], exhausted=False)
        if state.seats[seat].marks:
            state.mark(seat, exhausted=())
        state.trigger(seat, "turn")


class EndTurn(Step, frozen=True, tag="EndTurn"):
    def run(self, state: State) -> None:
        if state.seats[state.attempter].marks and _begins_an_extra_phase(state, self):
            return
        lasting.expire(state, ("turn", "attempt", "roll_this_turn"))
        for seat, cards in enumerate(state.seats):
            if cards.marks:
                state.mark(seat, phases=tuple(e for e in cards.marks.phases if not e.this_turn))
        state.idle_turns += 1
        if state.idle_turns >= IDLE_ROUNDS * len(state.seats):
            _end_on_points(state, "idle")
        else:
            state.turns += 1
            state.attempter = state.after(state.attempter)[0]
            state.push(BeginTurn())


def check_ending(state: State) -> None:
    for seat in state.everyone():
        if seat in state.unsettled and state.ratings(seat).short <= 0:
            end_game(state, seat, "victory")
            return
        if state.box.retribution and _has_every_emperor(state, seat):
            end_game(state, seat, "emperors")
            return
    if sum(len(seat.completed) for seat in state.seats) == state.box.mission_count:
        _end_on_points(state, "missions_gone")


def _has_every_emperor(state: State, seat: int) -> bool:
    """R3. Both decks may hold the same incarnation, so they are told apart by name."""
    box = state.box
    reigning = {box.name(each.card) for each in state.seats[seat].crew if each.card in box.emperors}
    return box.set.powers[seat] == RED_FORK and len(reigning) >= INCARNATIONS


def _end_on_points(state: State, ending: Ending) -> None:
    ratings = {seat: state.ratings(seat) for seat in state.everyone()}
    ranks = {seat: (each.short, -each.victory_points) for seat, each in ratings.items()}
    best = [seat for seat in ranks if ranks[seat] == min(ranks.values())]
    end_game(state, roll_off(state, best, "tie_break")[0], ending)


def end_game(state: State, winner: int, ending: Ending) -> None:
    state.winner, state.ending = winner, ending
    state.steps, state.cues, state.fallen_emperors = [], (), 0
    state.emit(GameEnded(winner, ending))
