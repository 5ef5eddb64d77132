"""A seat's view as data, built up from what it may know."""

from msgspec import Struct

from ..cards.effects import Deck
from .attempts import still_lacking
from .combat import score
from .deals import Promise
from .events import Score
from .pieces import Attempt, Ending, HouseRules, Phase, Stacked
from .question import Question
from .state import Decision, State

MISSIONS_TO_A_ROW = 4


class CrewView(Struct):
    serial: int
    card: str
    exhausted: bool
    tech: tuple[str, ...]
    keywords: tuple[str, ...]
    tech_rating: int
    offense: int
    defense: int


class SeatView(Struct):
    ship: str
    ship_tech: tuple[str, ...]
    crew: list[CrewView]
    completed: tuple[str, ...]
    manifest_cards: int
    catalyst_cards: int
    victory_points: int
    victory_total: int
    crew_rating: int
    tech_rating: int
    offense: int
    defense: int
    skips: int


class PileView(Struct):
    deck: Deck
    owner: int | None
    cards: int
    discards: tuple[str, ...]


class View(Struct, kw_only=True):
    seat: int | None
    hand: tuple[str, ...]
    seats: list[SeatView]
    piles: list[PileView]
    mission_rows: list[tuple[str, ...]]
    rules: HouseRules
    round: int
    attempter: int
    clockwise: bool
    phase: Phase
    attempt: Attempt | None
    party_lacks: tuple[str, ...]
    interrupts: tuple[Stacked, ...]
    rolls: list[Score]
    promises: tuple[Promise, ...]
    to_act: int | None
    question: Question | None
    winner: int | None
    ending: Ending | None


def view_of(state: State, seat: int | None) -> View:
    step = state.steps[-1] if state.steps else None
    decision = step if isinstance(step, Decision) else None
    box = state.box
    owners = {box.pile_for(n, "manifest"): n for n in range(len(box.set.powers))}
    rows = range(0, len(state.missions), MISSIONS_TO_A_ROW)
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        seats=[_seat_view(state, number) for number in range(len(state.seats))],
        piles=[
            PileView(deck, owners.get(pile), len(state.decks[pile]), state.discards[pile][::-1])
            for pile, deck in enumerate(state.box.piles)
        ],
        mission_rows=[state.missions[start : start + MISSIONS_TO_A_ROW] for start in rows],
        rules=state.rules,
        round=state.round,
        attempter=state.attempter,
        clockwise=state.direction == 1,
        phase=state.phase,
        attempt=state.attempt,
        party_lacks=still_lacking(state, state.attempt) if state.attempt else (),
        interrupts=state.interrupts,
        rolls=[score(roll, state.rules) for roll in state.rolls],
        promises=state.promises,
        to_act=decision.seat if decision else None,
        question=decision.question(state) if decision else None,
        winner=state.winner,
        ending=state.ending,
    )


def _seat_view(state: State, number: int) -> SeatView:
    seat, standing = state.seats[number], state.standing(number)
    crew = [
        CrewView(
            member.serial,
            member.card,
            member.serial in state.exhausted,
            member.tech,
            fitness.keywords,
            fitness.tech_rating,
            fitness.offense,
            fitness.defense,
        )
        for member, fitness in zip(seat.crew, standing.crew.values(), strict=True)
    ]
    return SeatView(
        seat.ship,
        seat.ship_tech,
        crew,
        seat.completed,
        state.holds(number, "manifest"),
        state.holds(number, "catalyst"),
        standing.victory_points,
        standing.victory_total,
        standing.crew_rating,
        standing.tech_rating,
        standing.offense,
        standing.defense,
        seat.skips,
    )
