"""A chair changing hands: moving to another player, leaving for good, and taking over a bot."""

import secrets
from typing import Literal

from msgspec.structs import replace

from twisted_skies.engine.host import hosting
from twisted_skies.table.model import pacing, roster, timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import Reseated
from twisted_skies.table.model.record import Chair, Displaced
from twisted_skies.table.model.refusals import NotPlaying, SpentTicket
from twisted_skies.table.table import Table, digest

from . import lobby, votes
from .names import fresh_name
from .players import set_away


def issue_ticket(table: Table, seat: int) -> str:
    ticket, chair = secrets.token_urlsafe(24), table.record.chairs[seat]
    chair.ticket, chair.ticket_expires = digest(ticket), table.now + timing.TICKET
    return ticket


def redeem(table: Table, owner: str, ticket: str) -> None:
    for seat, chair in enumerate(table.record.chairs):
        if chair.ticket == digest(ticket) and table.now < chair.ticket_expires:
            move(table, seat, owner, "moved")
            return
    raise Refused(SpentTicket())


def move(table: Table, seat: int, owner: str, why: Literal["moved", "given_away"]) -> None:
    """The same person, on a device that is not signed in as them. It is final."""
    chair = table.record.chairs[seat]
    if chair.owner != owner:
        roster.note_displaced(table.record, chair.owner, Displaced(chair.id, why, table.now))
        roster.note_displaced(table.record, owner, None)
        table.tell(Reseated(chair.name, "moved"))
        # In a lobby the host's word is enough, so there it must not put another's rating at stake.
        is_a_new_sitting = why == "given_away" and lobby.is_open(table)
        chair.moved_from = "" if is_a_new_sitting else chair.first_owner
        chair.admitted |= why == "given_away" and not is_a_new_sitting
    chair.owner, chair.ticket, chair.unlisted = owner, "", False
    if table.playing:
        set_away(table, seat, away=False)


def take_over(table: Table, seat: int, owner: str, name: str) -> None:
    bot = table.record.chairs[seat]
    chair = Chair(fresh_name(table, name, but=bot), owner, ship=bot.ship, deck=bot.deck)
    # Whoever comes back to the seat that they left has not given the game up after all.
    before = roster.take_leaver(table.record, seat, owner) or Chair(name, admitted=True)
    chair = replace(chair, id=bot.id, admitted=before.admitted, moved_from=before.moved_from)
    table.reseat(seat, chair)
    roster.note_displaced(table.record, owner, None)
    pacing.restart_question(table.record, table.now)
    table.tell(Reseated(chair.name, "took_over", bot.name, seat))


def leave(table: Table, seat: int, *, concede: bool) -> None:
    record, chair = table.record, table.record.chairs[seat]
    if table.ended or record.progress:
        raise Refused(NotPlaying())
    if lobby.is_open(table):
        lobby.unseat(table, chair, chair.owner)
        return
    wind_up(table, seat)
    ends = table.started and (not table.in_company or (concede and len(record.chairs) == 2))
    table.tell(Reseated(chair.name, "conceded" if concede else "left", seat=seat))
    roster.note_leaver(table.record, seat)
    if not (ends and concede):
        give_to_a_bot(table, seat)
    if ends:
        table.install(hosting.conceded(table.game, seat))


def wind_up(table: Table, seat: int) -> None:
    """Settle whatever would wait for a player who is about to go."""
    chair, vote = table.record.chairs[seat], table.record.vote
    if not table.started:
        lobby.pick_ship(table, chair, chair.ship or chair.offered[0])
    if vote and (votes.halts_play(table) or seat in (vote.by, votes.subject(vote))):
        votes.end(table, votes.WITHDRAWN)


def give_to_a_bot(table: Table, seat: int) -> None:
    chair, bot = table.record.chairs[seat], table.record.settings.bot
    table.reseat(seat, Chair(chair.name, bot=bot, ship=chair.ship, deck=chair.deck, id=chair.id))


def forget(table: Table, owner: str) -> None:
    roster.note_displaced(table.record, owner, None)
    if lobby.is_open(table):
        table.arrange([chair for chair in table.record.chairs if chair.owner != owner])
    for seat in reversed(table.seats_of(owner)):
        if table.ended:
            table.record.chairs[seat].unlisted = True
        else:
            leave(table, seat, concede=False)
