"""How each Mission on the table stands for a seat."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from twisted_skies.engine.core.state import State
from twisted_skies.engine.game import Game
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.deals import Aid
from twisted_skies.engine.model.pieces import PHASES, Seat
from twisted_skies.engine.rules.coal import purse
from twisted_skies.engine.rules.missions import outlook, requirements

from . import hosting

_UNTIL_THE_ATTEMPT = frozenset(PHASES[: PHASES.index("mission_attempt") + 1])


class Prospect(Struct, omit_defaults=True, gc=False):
    """It counts only Ready Crew until the seat has made its attempt, and then all Crew."""

    mission: str
    lacks: tuple[str, ...]
    points: int
    odds: float | None = None
    wins: bool = False
    lacks_coal: int = 0


class ProspectBuilder:
    """For one seat. A prospect is worked out again only when that seat's cards have changed."""

    __slots__ = ("_basis", "_missions", "_prospects", "_seat")

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._basis: tuple[Seat, Collection[int], int] | None = None
        self._missions: tuple[str, ...] = ()
        self._prospects: list[Prospect] = []

    def prospects(self, game: Game) -> list[Prospect]:
        state, seat = hosting.state_of(game), self._seat
        basis = (state.seats[seat], _out_of_reach(state, seat), purse(state, seat))
        if basis != self._basis or state.missions != self._missions:
            known = {p.mission: p for p in self._prospects} if basis == self._basis else {}
            crew = _counted(state, seat)
            brought = requirements.brought(state, seat, crew)
            self._basis, self._missions = basis, state.missions
            self._prospects = [
                known.get(mission) or _prospect(state, seat, mission, crew, brought)
                for mission in dict.fromkeys(state.missions)
            ]
        return self._prospects


def _out_of_reach(state: State, seat: int) -> Collection[int]:
    if seat != state.attempter or state.attempt or state.phase not in _UNTIL_THE_ATTEMPT:
        return ()
    return state.exhausted.intersection(state.ratings(seat).crew) or ()


def _counted(state: State, seat: int) -> Collection[int]:
    return state.ratings(seat).crew.keys() - _out_of_reach(state, seat)


def _prospect(
    state: State, seat: int, mission: str, crew: Collection[int], brought: list[str]
) -> Prospect:
    box, ratings = state.box, state.ratings(seat)
    points = ratings.points_for(box, mission)
    return Prospect(
        mission,
        requirements.beyond(box.needs[mission], brought),
        points,
        _best_odds(state, seat, mission, crew),
        outlook.would_win(state, seat, mission, crew),
        requirements.coal_short(state, seat, mission),
    )


def odds(game: Game, seat: int, mission: str, party: Collection[int]) -> float | None:
    """The chance that this party passes the Mission's own Combat Roll, if it has one."""
    state = hosting.state_of(game)
    if game.over or (question := hosting.question(game)).topic != "answer_call":
        return _odds(state, seat, mission, {seat: party}, seat)
    sent = {state.attempter: question.party, seat: party}
    return _odds(state, state.attempter, mission, sent, seat)


def odds_with_aid(state: State, mission: str, party: Collection[int], aid: Aid) -> float | None:
    seat = state.attempter
    sent = {seat: party, aid.seat: aid.crew}
    return _odds(state, seat, mission, sent, aid.seat if aid.rolls else seat)


def _best_odds(state: State, seat: int, mission: str, crew: Collection[int]) -> float | None:
    if state.box.conditional:  # Some Crew are of more use if they stay Ready.
        crew = requirements.suggested_party(state, seat, mission) or crew
    return _odds(state, seat, mission, {seat: crew}, seat)


def _odds(
    state: State, seat: int, mission: str, sent: outlook.Parties, roller: int
) -> float | None:
    if not (combat := state.box.missions[mission].combat):
        return None
    if not (state.attempt and state.attempter == seat):
        state = outlook.as_set_out(state, seat, mission, sent)
    return Look(state, roller).odds(roller, combat.roll, combat.number, sent[roller])


Supply = Literal["ready", "exhausted", "in_hand", "lacking"]


def supplies(game: Game, seat: int) -> dict[str, tuple[Supply, ...]]:
    """For each requirement of each Mission on the table, the nearest place that the seat has it."""
    state = hosting.state_of(game)
    aboard = requirements.brought(state, seat, state.ratings(seat).crew)
    held = [label for card in state.hands[seat] for label in state.box.brings[card]]
    sources: dict[Supply, list[str]] = {
        "ready": requirements.brought(state, seat, requirements.ready_serials(state, seat)),
        "exhausted": aboard,
        "in_hand": aboard + held,
    }

    def supply(need: str, copy: int) -> Supply:
        return next((name for name in sources if sources[name].count(need) > copy), "lacking")

    needs = state.box.needs
    return {
        mission: tuple(
            supply(need, needs[mission][:at].count(need)) for at, need in enumerate(needs[mission])
        )
        for mission in state.missions
    }
