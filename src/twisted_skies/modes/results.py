"""What came of a finished game, worked out from its stored record and events."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.bots.policies.captains import CaptainId
from twisted_skies.cards.decks import printed_id
from twisted_skies.cards.files import built_in_names
from twisted_skies.engine import events as ev
from twisted_skies.engine.host.corrections import Correction
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.box import Box
from twisted_skies.table.history import attendance
from twisted_skies.table.history.archive import undone
from twisted_skies.table.model import log
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.record import Chair, Leaver, Removal, Scenario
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
_SCORING = (ev.MissionCompleted, ev.PointsGained, ev.PointsChanged)
_LOSSES = ("loss", "overboard", "effect", "captain")


Absence = Literal["late", "stood_in", "left"]
"""Why a seat's finish is not its player's own: they took over from a bot for the last half of its
turns or less; a stand-in played most of them, in company; or they gave the game up.
"""
_FORFEITS: dict[Absence | None, int] = {"stood_in": 1, "left": 2}


def rank(place: int, absence: Absence | None) -> tuple[int, int]:
    """The lower is ahead. Whoever stayed to play is ahead of whoever did not."""
    return _FORFEITS.get(absence, 0), place


def is_a_win(place: int, absence: Absence | None) -> bool:
    return rank(place, absence) == (0, 1)


class SeatResult(Struct):
    name: str
    owner: str
    captain: CaptainId | None
    ship: str
    """Its name, since an id means nothing outside its set."""
    place: int
    """1 for the winner, and last for a leaver. Seats that lack as many points share a place."""
    short: int
    counts: dict[Count, int]
    points_by_round: list[int]
    crew: list[str]
    moved_from: str = ""
    absence: Absence | None = None
    rounds_before_a_mission: int = 0
    removed: list[Removal] = []
    """The guests whom its player removed. The game is in no log of theirs."""

    @property
    def rank(self) -> tuple[int, int]:
        return rank(self.place, self.absence)

    @property
    def won(self) -> bool:
        return is_a_win(self.place, self.absence)


class Result(Struct):
    code: str
    ended: float
    rounds: int
    seats: list[SeatResult]
    """In their order. After them come any leavers whose seats other people took."""
    scenario: Scenario | None
    fair: bool
    """No roll or draw was taken back, and a lone player moved no card by hand and had no help."""
    retribution: bool
    own_cards: bool
    bot: str
    table_size: int = 0

    def is_fair_for(self, seat: SeatResult) -> bool:
        """Whoever removes a guest can still lose the game, but can't win it."""
        return self.fair and not (seat.removed and seat.won)

    def seats_by_player(self) -> dict[str, SeatResult]:
        """A player's seat is the first that they sat down in, or else one that moved to them.

        Any other seat on their device is a guest's.
        """
        people = sorted((s for s in self.seats if s.owner), key=lambda s: s.absence != "left")
        claims = [*((s.moved_from or s.owner, s) for s in people), *((s.owner, s) for s in people)]
        found: dict[str, SeatResult] = {}
        for owner, seat in claims:
            found.setdefault(owner, seat)
        return found


def result_of(table: Table, entries: list[Entry], ended: float) -> Result | None:
    """None for lessons, and for a game that was given up after an error."""
    record = table.record
    if table.status.winner is None or record.progress:
        return None
    # A take-back undoes moves, but not who came and went meanwhile.
    gone = undone(entries)
    entries = [
        entry
        for number, entry in enumerate(entries)
        if number not in gone or isinstance(entry, log.Presence | log.Reseated)
    ]
    seats = [_finish(table, entries, seat, chair) for seat, chair in enumerate(record.chairs)]
    for leaver in reversed(record.leavers):
        given_up = _given_up(table, entries, leaver)
        left_to_a_bot = not seats[leaver.seat].owner
        if left_to_a_bot or table.owner_of(leaver.seat) == leaver.chair.owner:
            seats[leaver.seat] = given_up
        else:
            seats.append(given_up)
    look, people = table.game.look(0), [seat for seat in seats if seat.owner]
    alone = record.scenario.kind != "club" if record.scenario else len(people) < 2
    alone &= not record.removals
    for seat in people:
        seat.removed = [r for r in record.removals if r.by == (seat.moved_from or seat.owner)]
        if any(each.ahead for each in seat.removed):
            seat.place = max(seat.place, 2)
    for seat in people if alone else ():
        seat.absence = "left" if seat.absence == "left" else None
    return Result(
        record.code,
        ended,
        look.round,
        seats,
        record.scenario,
        not (record.practice or (alone and any(map(_is_help, entries)) and not look.box.manual)),
        record.settings.variant == "retribution",
        not set(record.settings.sets) <= set(built_in_names()),
        record.settings.bot,
        len(record.chairs),
    )


def _finish(table: Table, entries: list[Entry], seat: int, chair: Chair) -> SeatResult:
    look, winner = table.game.look(0), table.status.winner
    shorts = [look.ratings(each).short for each in range(len(look.seats))]
    others = [short for each, short in enumerate(shorts) if each != winner]
    arrival = attendance.arrival(entries, seat) if chair.admitted else 0
    counts: dict[Count, int] = {"rounds": look.round, "crew_aboard": len(look.seats[seat].crew)}
    counts |= Counter(count for by, count in _deeds(entries[arrival:], look.box) if by == seat)
    if seat == winner:
        counts["lead"] = min(others)
    absence: Absence | None = None
    if chair.owner and attendance.a_bot_played_most(entries, seat):
        absence = "late" if arrival else "stood_in"
    return SeatResult(
        chair.name,
        chair.owner,
        table.captain(seat) if chair.bot and not attendance.has_left(entries, chair.name) else None,
        look.box.name(look.seats[seat].ship),
        1 if seat == winner else 2 + sum(short < shorts[seat] for short in others),
        max(shorts[seat], 0),
        counts,
        _points_by_round(entries, seat, look),
        [printed_id(member.card) for member in look.seats[seat].crew],
        chair.moved_from,
        absence,
        _rounds_before_a_mission(entries, seat),
    )


def _given_up(table: Table, entries: list[Entry], leaver: Leaver) -> SeatResult:
    played = entries[: attendance.departure(entries, leaver.seat, leaver.chair.name)]
    found = _finish(table, played, leaver.seat, leaver.chair)
    counts = {name: n for name, n in found.counts.items() if name not in ("lead", "crew_aboard")}
    return replace(found, place=len(table.names), counts=counts, absence="left")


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


def _by_round(entries: list[Entry]) -> Iterator[tuple[int, Entry]]:
    """Each entry, with the number of rounds that came before its own."""
    before = 0
    for entry in entries:
        if isinstance(entry, ev.TurnBegan):
            before = entry.round - 1
        yield before, entry


def _rounds_before_a_mission(entries: list[Entry], seat: int) -> int:
    completed = (
        before
        for before, entry in _by_round(entries)
        if isinstance(entry, ev.MissionCompleted) and entry.seat == seat
    )
    return next(completed, 0)


def _points_by_round(entries: list[Entry], seat: int, look: Look) -> list[int]:
    """What each round added to the seat's score."""
    points, score = [0] * look.round, 0
    for before, entry in _by_round(entries):
        if isinstance(entry, _SCORING) and entry.seat == seat and entry.victory_points is not None:
            points[min(before, look.round - 1)] += entry.victory_points - score
            score = entry.victory_points
    return points
