"""Tables of the modes, played to their ends with no server."""

from twisted_skies.modes.results import Result, SeatResult, result_of
from twisted_skies.table import autopilot
from twisted_skies.table.model.record import Chair
from twisted_skies.table.play.players import set_away

ADA = Chair("Ada", "ada")


def run(table):
    while (due := autopilot.carry_on(table)) != autopilot.NEVER:
        table.now = due
    return table


def finished(table):
    """A stand-in plays for each person."""
    for seat in table.people:
        set_away(table, seat, away=True)
    return result_of(run(table), table.unstored, 1.0)


def result(*owners, scenario=None, fair=True, **counts):
    """The seats finish in this order. One with no owner is a bot."""
    seats = [
        SeatResult(
            owner.title() or "Meg",
            owner,
            None if owner else "meg",
            "The Tub",
            place,
            place - 1,
            counts,
            [3],
            [],
        )
        for place, owner in enumerate(owners, start=1)
    ]
    return Result("CODE", 1.0, 7, seats, scenario, fair, False, False, "standard")
