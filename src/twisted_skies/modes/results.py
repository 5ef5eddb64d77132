"""What came of a finished game, worked out from its stored record and events."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from twisted_skies.bots.policies.captains import CaptainId
from twisted_skies.cards.decks import printed_id
from twisted_skies.cards.files import built_in_names
from twisted_skies.engine import events as ev
from twisted_skies.engine.host.corrections import Correction
from twisted_skies.engine.model.box import Box
from twisted_skies.table.history.archive import standing_entries
from twisted_skies.table.model import log
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.record import Scenario
from twisted_skies.table.table import Table

Count = Literal[
    "rounds",
    "lead",
    "missions",
    "grand_missions",
    "failed_attempts",
    "trades",
    "pirate_trades",
    "aid_given",
    "aid_received",
    "interrupts",
    "wins_stopped",
    "promises_kept",
    "promises_broken",
    "rolls_won",
    "rolls_lost",
    "sixes",
    "crew_dropped",
    "tech_dropped",
    "emperors",
    "wills",
    "cards_burned",
    "crew_lost",
    "cards_stolen",
    "abilities",
    "crew_aboard",
]
"""`lead` is how many points the next seat still lacked, for the winner."""

GRAND = 6
"""The points of a grand Mission."""
_LOSSES = ("loss", "overboard", "effect", "captain")


class SeatResult(Struct):
    name: str
    owner: str
    captain: CaptainId | None
    ship: str
    """Its name, since an id means nothing outside its set."""
    place: int
    """1 for the winner. Seats that lack as many points share a place."""
    short: int
    counts: dict[Count, int]
    points_by_round: list[int]
    crew: list[str]


class Result(Struct):
    code: str
    ended: float
    rounds: int
    seats: list[SeatResult]
    scenario: Scenario | None
    fair: bool
    """No roll or draw was taken back, and a lone player moved no card by hand and had no help."""
    retribution: bool
    own_cards: bool
    bot: str


def result_of(table: Table, entries: list[Entry], ended: float) -> Result | None:
    """None for lessons, and for a game that was given up after an error."""
    record, winner = table.record, table.status.winner
    if winner is None or record.progress:
        return None
    look, entries = table.game.look(0), list(standing_entries(entries))
    shorts = [look.ratings(seat).short for seat in range(len(look.seats))]
    rounds = look.round
    counts: list[dict[Count, int]] = [
        {"rounds": rounds, "crew_aboard": len(seat.crew)} for seat in look.seats
    ]
    for seat, count in _deeds(entries, look.box):
        counts[seat][count] = counts[seat].get(count, 0) + 1
    counts[winner]["lead"] = min(short for seat, short in enumerate(shorts) if seat != winner)
    points = _points_by_round(entries, len(shorts), rounds)
    seats = [
        SeatResult(
            chair.name,
            chair.owner,
            table.captain(seat) if chair.bot else None,
            look.box.name(look.seats[seat].ship),
            1
            if seat == winner
            else 2 + sum(short < shorts[seat] for n, short in enumerate(shorts) if n != winner),
            max(shorts[seat], 0),
            counts[seat],
            points[seat],
            [printed_id(member.card) for member in look.seats[seat].crew],
        )
        for seat, chair in enumerate(record.chairs)
    ]
    alone = record.scenario.kind != "club" if record.scenario else not table.in_company
    helped = any(map(_is_help, entries))
    return Result(
        record.code,
        ended,
        rounds,
        seats,
        record.scenario,
        not (record.practice or (alone and helped and not look.box.manual)),
        record.settings.variant == "retribution",
        not set(record.settings.sets) <= set(built_in_names()),
        record.settings.bot,
    )


def _is_help(entry: Entry) -> bool:
    if isinstance(entry, log.VoteEnded):
        return entry.carried and isinstance(entry.motion, Correction)
    return isinstance(entry, log.Reseated) and entry.change == "took_over"


def _deeds(entries: list[Entry], box: Box) -> Iterator[tuple[int, Count]]:
    stoppers: set[int] | None = None
    for entry in entries:
        match entry:
            case ev.Moved():
                yield from _moved(entry, box)
                if stoppers is not None and entry.why == "play" and entry.source.zone == "hand":
                    stoppers.add(entry.source.seat)
            case ev.AttemptBegan():
                stoppers = set() if entry.stakes and entry.stakes.wins else None
            case ev.AttemptFailed():
                yield entry.seat, "failed_attempts"
                yield from ((seat, "wins_stopped") for seat in (stoppers or set()) - {entry.seat})
                stoppers = None
            case ev.MissionCompleted():
                yield entry.seat, "missions"
                if box.missions[entry.mission].victory_points >= GRAND:
                    yield entry.seat, "grand_missions"
                if entry.helper is not None:
                    yield from ((entry.seat, "aid_received"), (entry.helper, "aid_given"))
            case ev.Traded(terms=terms):
                for seat in (terms.by, terms.to):
                    yield seat, "pirate_trades" if entry.pirate else "trades"
            case ev.PromiseNoted(promise=promise) if promise.status != "open":
                yield promise.by, "promises_kept" if promise.status == "kept" else "promises_broken"
            case ev.CombatSettled():
                for score in entry.scores:
                    yield score.roll.seat, "rolls_won" if score.won else "rolls_lost"
            case ev.Rolled(die=6):
                yield entry.seat, "sixes"
            case ev.Triggered(when="use" | "exhaust"):
                yield entry.seat, "abilities"


def _moved(moved: ev.Moved, box: Box) -> Iterator[tuple[int, Count]]:
    card, source, target = moved.card, moved.source, moved.target
    if moved.why == "drop":
        yield target.seat, "crew_dropped" if card in box.crew else "tech_dropped"
    elif moved.why == "play" and source.zone == "hand":
        yield source.seat, "interrupts"
    elif moved.why == "coal":
        yield source.seat, "cards_burned"
    elif moved.why == "steal":
        yield target.seat, "cards_stolen"
    elif (
        moved.why in _LOSSES
        and card in box.crew
        and (source.zone, target.zone) == ("crew", "discard")
    ):
        yield source.seat, "crew_lost"
    if target.zone == "crew" and card in box.emperors:
        yield target.seat, "emperors"
    if card in box.wills and moved.why in ("drop", "will") and target.seat >= 0:
        yield target.seat, "wills"


def _points_by_round(entries: list[Entry], seats: int, rounds: int) -> list[list[int]]:
    points, now = [[0] * rounds for _ in range(seats)], 0
    for entry in entries:
        if isinstance(entry, ev.TurnBegan):
            now = min(entry.round, rounds) - 1
        elif isinstance(entry, ev.MissionCompleted):
            points[entry.seat][now] += entry.victory_points
        elif isinstance(entry, ev.PointsGained):
            points[entry.seat][now] += entry.points
    return points
