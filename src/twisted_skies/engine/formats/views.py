"""A seat's view as data, built up from what it may know."""

from msgspec import Struct

from twisted_skies.cards.effects import Deck
from twisted_skies.engine.core.state import Decision, State
from twisted_skies.engine.events import Score, Stakes
from twisted_skies.engine.forecast import Forecast, forecast
from twisted_skies.engine.model.deals import Promise
from twisted_skies.engine.model.pieces import Attempt, Ending, HouseRules, Phase, Stacked
from twisted_skies.engine.question import Question
from twisted_skies.engine.rules.combat import score
from twisted_skies.engine.rules.missions.attempt import stakes, still_lacking
from twisted_skies.engine.rules.missions.outlook import may_earn_more, would_win
from twisted_skies.engine.rules.missions.requirements import lacking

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
    free_slots: int = 0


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
    free_slots: int = 0
    free_berths: int = 0
    short: int = 0
    """How many more points would win."""
    winning: tuple[str, ...] = ()
    """The Missions on the table that would win, and that its Crew can meet without aid."""
    exhausted_cards: tuple[str, ...] = ()
    """Its Ship or Tech that are Exhausted by themselves."""
    affected_by: tuple[str, ...] = ()
    """The cards whose effects on it last for now."""
    ship_keywords: tuple[str, ...] = ()
    """The Crew keywords that the Ship brings to its own parties."""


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
    stakes: Stakes | None = None
    forecast: Forecast | None = None


def view_of(state: State, seat: int | None) -> View:
    step = state.steps[-1] if state.steps else None
    decision = step if isinstance(step, Decision) else None
    rows = range(0, len(state.missions), MISSIONS_TO_A_ROW)
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        seats=[_seat_view(state, number) for number in range(len(state.seats))],
        piles=[_pile_view(state, pile) for pile in range(len(state.decks))],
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
        stakes=stakes(state, state.attempt) if state.attempt else None,
        forecast=forecast(state),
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
            max(rated.room, 0),
        )
        for member, rated in zip(seat.crew, ratings.crew.values(), strict=True)
    ]


def _winning(state: State, seat: int) -> tuple[str, ...]:
    ratings = state.ratings(seat)
    box, short = state.box, ratings.short
    if short > 0 and may_earn_more(state, seat):
        enough = [m for m in state.missions if would_win(state, seat, m, ratings.crew)]
    elif 0 < short <= box.most_points or ratings.renown:
        enough = [m for m in state.missions if ratings.points_for(box, m) >= short > 0]
    else:
        return ()
    return tuple(mission for mission in enough if not lacking(state, seat, mission, ratings.crew))


def _seat_view(state: State, number: int) -> SeatView:
    seat, ratings = state.seats[number], state.ratings(number)
    catalyst, lasting = state.holds(number, "catalyst"), state.marks(number).lasting
    return SeatView(
        seat.ship,
        seat.ship_tech,
        _crew_views(state, number),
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
        ratings.free_slots,
        ratings.free_berths,
        max(ratings.short, 0),
        _winning(state, number),
        seat.marks.exhausted if seat.marks else (),
        tuple(dict.fromkeys(e.card for e in lasting if not e.crew or e.crew in ratings.crew)),
        tuple(sorted(ratings.ship_labels.intersection(state.box.crew_keywords))),
    )
