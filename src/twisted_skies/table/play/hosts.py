"""Who the host is. The role never stays with someone who has gone while another is here."""

from twisted_skies.table.model import timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import Reseated
from twisted_skies.table.model.refusals import NotHost
from twisted_skies.table.table import Table

from . import adverts


def is_host(table: Table, owner: str) -> bool:
    return any(table.record.chairs[seat].host for seat in table.seats_of(owner))


def require(table: Table, owner: str) -> None:
    if not is_host(table, owner):
        raise Refused(NotHost())


def appoint(table: Table, owner: str, seat: int) -> None:
    """Whoever laid the table passes that standing on too."""
    chairs = table.record.chairs
    if any(chairs[own].founder for own in table.seats_of(owner)):
        for number, chair in enumerate(chairs):
            chair.founder = number == seat
    hand_over(table, seat)


def hand_over(table: Table, seat: int) -> None:
    chairs = table.record.chairs
    if chairs[seat].host:
        return
    for number, chair in enumerate(chairs):
        chair.host = number == seat
    table.set_advertised(on=False)  # Nobody's name is shown to strangers unasked.
    # By post it goes to whoever looks in, which is not news.
    if not (table.by_post and table.started):
        table.tell(Reseated(chairs[seat].name, "hosts"))


def keep_a_host(table: Table) -> float:
    """Pass the role on if that is due, and return when it next could be.

    A host by post keeps it while their seats are on offer, or the first stranger would take it.
    """
    chairs, people = table.record.chairs, table.people
    host = next((chairs[seat] for seat in people if chairs[seat].host), None)
    here = [seat for seat in people if chairs[seat].gone_at is None]
    if host is None and people:
        hand_over(table, (here or people)[0])
    elif host and host.gone_at is not None and here and not table.ended:
        if table.now < (due := adverts.lapses_at(table) or host.gone_at + timing.HOST_AWAY):
            return due
        hand_over(table, min(here, key=lambda seat: chairs[seat].away))
    return float("inf")
