"""A chair changing hands: moving to another device, leaving for good, and taking over a bot."""

import secrets
from typing import Literal

from msgspec.structs import replace

from twisted_skies.engine.host import hosting
from twisted_skies.table.model import timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import Reseated
from twisted_skies.table.model.record import Chair, Displaced
from twisted_skies.table.model.refusals import NotPlaying, SeatJustGiven, SpentTicket
from twisted_skies.table.table import Table, digest

from . import lobby, votes
from .names import fresh_name
from .players import set_away


def issue_ticket(table: Table, seat: int) -> str:
    ticket = secrets.token_urlsafe(24)
    table.record.chairs[seat].ticket = digest(ticket)
    return ticket


def redeem(table: Table, owner: str, ticket: str) -> None:
    for seat, chair in enumerate(table.record.chairs):
        if chair.ticket == digest(ticket):
            move(table, seat, owner, "moved")
            return
    raise Refused(SpentTicket())


def move(table: Table, seat: int, owner: str, why: Literal["moved", "given_away"]) -> None:
    """The same player, on another device."""
    chair = table.record.chairs[seat]
    if chair.owner != owner:
        table.note_displaced(chair.owner, Displaced(chair.id, why, table.now))
        table.note_displaced(owner, None)
        table.tell(Reseated(chair.name, "moved"))
    chair.owner, chair.ticket, chair.unlisted = owner, "", False
    if table.playing:
        set_away(table, seat, away=False)


def hand_over(table: Table, old: str, new: str) -> None:
    for seat in table.seats_of(old):
        move(table, seat, new, "moved")


def take_over(table: Table, seat: int, owner: str, name: str) -> None:
    bot = table.record.chairs[seat]
    chair = Chair(fresh_name(table, name, but=bot), owner, ship=bot.ship, deck=bot.deck, id=bot.id)
    table.reseat(seat, chair)
    table.note_displaced(owner, None)
    table.restart_question_clock()
    table.tell(Reseated(chair.name, "took_over", bot.name))


def leave(table: Table, seat: int, *, concede: bool) -> None:
    record, chair = table.record, table.record.chairs[seat]
    if table.ended or record.progress:
        raise Refused(NotPlaying())
    if not table.started and not any(each.offered for each in record.chairs):
        lobby.unseat(table, chair, chair.owner)
        return
    given = (how for how in record.displaced.values() if how.why == "given_away")
    if any(how.chair == chair.id and table.now < how.at + timing.RECLAIM for how in given):
        raise Refused(SeatJustGiven())
    if not table.started:
        lobby.pick_ship(table, chair, chair.ship or chair.offered[0])
    if record.vote and (
        votes.halts_play(table) or seat in (record.vote.by, votes.subject(record.vote))
    ):
        votes.end(table, votes.WITHDRAWN)
    ends = table.started and (not table.in_company or (concede and len(record.chairs) == 2))
    table.tell(Reseated(chair.name, "conceded" if concede else "left"))
    if not (ends and concede):
        bot = Chair(chair.name, bot=record.settings.bot, ship=chair.ship, deck=chair.deck)
        table.reseat(seat, replace(bot, id=chair.id))
    if ends:
        table.install(hosting.conceded(table.game, seat))


def forget(table: Table, owner: str) -> None:
    table.note_displaced(owner, None)
    for seat in reversed(table.seats_of(owner)):
        if table.ended or not (table.started or table.in_company):
            table.record.chairs[seat].unlisted = True
        else:
            leave(table, seat, concede=False)
