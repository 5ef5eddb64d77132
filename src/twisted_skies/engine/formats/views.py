"""A seat's view as data, built up from what it may know."""

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.cards.effects import Deck
from twisted_skies.engine.core.state import Decision, State
from twisted_skies.engine.events import Score
from twisted_skies.engine.model.deals import Promise
from twisted_skies.engine.model.pieces import Attempt, Ending, HouseRules, Phase, Stacked
from twisted_skies.engine.question import Question
from twisted_skies.engine.rules.combat import score
from twisted_skies.engine.rules.missions.attempt import still_lacking

MISSIONS_TO_A_ROW = 4


class CrewView(Struct, gc=False):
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


class ViewBuilder:
    """Builds a spectator's views of one game, sharing with the last whatever has not changed."""

    __slots__ = ("_last",)

    def __init__(self) -> None:
        self._last: tuple[State, View] | None = None

    def view(self, state: State) -> View:
        before, view = self._last or (None, None)
        if not (before and view and before.box is state.box):
            view = view_of(state, None)
        else:
            seats, piles = view.seats.copy(), view.piles.copy()
            turned = state.exhausted ^ before.exhausted
            for number, seat in enumerate(state.seats):
                if seat is not before.seats[number] or (
                    turned and not turned.isdisjoint(state.ratings(number).crew)
                ):
                    seats[number] = _seat_view(state, number, _crew_views(state, number))
                elif state.hands[number] is not before.hands[number]:
                    seats[number] = _seat_view(state, number, seats[number].crew)
            for pile, deck in enumerate(state.decks):
                if state.discards[pile] is not before.discards[pile]:
                    piles[pile] = _pile_view(state, pile)
                elif len(deck) != piles[pile].cards:
                    piles[pile] = replace(piles[pile], cards=len(deck))
            view = _view(state, None, seats, piles)
        self._last = state.copy(), view
        return view


def view_of(state: State, seat: int | None) -> View:
    seats = [_seat_view(state, n, _crew_views(state, n)) for n in range(len(state.seats))]
    return _view(state, seat, seats, [_pile_view(state, n) for n in range(len(state.decks))])


def _view(state: State, seat: int | None, seats: list[SeatView], piles: list[PileView]) -> View:
    step = state.steps[-1] if state.steps else None
    decision = step if isinstance(step, Decision) else None
    rows = range(0, len(state.missions), MISSIONS_TO_A_ROW)
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        seats=seats,
        piles=piles,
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


def _pile_view(state: State, pile: int) -> PileView:
    box = state.box
    owners = {box.pile_for(seat, "manifest"): seat for seat in range(len(box.set.powers))}
    discards = state.discards[pile][::-1]
    return PileView(box.piles[pile], owners.get(pile), len(state.decks[pile]), discards)


def _crew_views(state: State, number: int) -> list[CrewView]:
    seat, ratings = state.seats[number], state.ratings(number)
    return [
        CrewView(
            member.serial,
            member.card,
            member.serial in state.exhausted,
            member.tech,
            rated.keywords,
            rated.tech_rating,
            rated.offense,
            rated.defense,
        )
        for member, rated in zip(seat.crew, ratings.crew.values(), strict=True)
    ]


def _seat_view(state: State, number: int, crew: list[CrewView]) -> SeatView:
    seat, ratings = state.seats[number], state.ratings(number)
    catalyst = state.holds(number, "catalyst")
    return SeatView(
        seat.ship,
        seat.ship_tech,
        crew,
        seat.completed,
        len(state.hands[number]) - catalyst,
        catalyst,
        ratings.victory_points,
        ratings.victory_total,
        ratings.crew_rating,
        ratings.tech_rating,
        ratings.offense,
        ratings.defense,
        seat.skips,
    )
