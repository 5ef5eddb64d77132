"""What a seated person can do at any time: chat, ask to be stopped, or step away."""

from typing import assert_never

from msgspec.structs import replace

from twisted_skies.engine.refusals import NoSuchSeat
from twisted_skies.table.model import intents, interim, manual, pacing
from twisted_skies.table.model.changes import changed
from twisted_skies.table.model.intents import LONGEST_CHAT, Refused
from twisted_skies.table.model.log import Presence, Said
from twisted_skies.table.model.record import Preferences
from twisted_skies.table.model.refusals import MovedOn, NotHalted, NotPlaying, NotYourDecision
from twisted_skies.table.table import Table

from . import delays, hosts, market, moves, orders, polls
from .names import tidy


def handle(table: Table, seat: int, intent: intents.CompanyIntent) -> None:
    chair = table.record.chairs[seat]
    match intent:
        case intents.Say() if intent.phrase:
            table.tell(Said(seat, chair.name, "", intent.phrase))
        case intents.Say():
            table.tell(Said(seat, chair.name, tidy(intent.text, "message", LONGEST_CHAT)))
        case intents.SetPreference():
            before = chair.preferences
            if intent.name == "orders" and before.orders is None:
                before = replace(before, orders=orders.USUAL)
            _prefer(table, seat, changed(before, intent))
        case intents.MoreTime():
            if not can_have_more_time(table, seat):
                raise Refused(NotYourDecision())
            delays.note(table, seat, "requests_for_more_time")
            pacing.restart_question(table.record, table.now)
        case intents.SetPace():
            hosts.require(table, chair.owner)
            table.arrange(table.record.chairs, replace(table.record.settings, pace=intent.pace))
            pacing.resume_at(table.record, table.now)
        case intents.Claim():
            if intent.what == "chance":
                interim.claim_chance(table.record, seat, on=intent.on)
            else:
                market.claim_floor(table, seat, on=intent.on)
        case intents.PlayNext():
            polls.play_next(table, seat, intent.card)
        case intents.PassUntilTurn():
            interim.set_passing(table.record, seat, on=intent.on)
        case intents.SitOut():
            if intent.version != table.version:
                raise Refused(MovedOn())
            interim.sit_out(table.record, seat, table.status.turn)
        case intents.CarriedOut():
            left = [each for each in table.record.reminders if each.id != intent.reminder]
            if left != table.record.reminders:
                manual.keep(table.record, left)
                pacing.restart_question(table.record, table.now)
        case intents.Hurry():
            if not table.in_company:
                pacing.resume_at(table.record, table.now)
        case intents.AfterFault():
            if table.record.fault != "halted":
                raise Refused(NotHalted())
            if intent.give_up:
                hosts.require(table, chair.owner)
            table.set_fault("abandoned" if intent.give_up else "limping")
            table.wind_clocks()
        case intents.SetAway():
            if not table.playing:
                raise Refused(NotPlaying())
            set_away(table, seat, away=intent.away)
            chair.resting = intent.away
        case _:
            assert_never(intent)


def _prefer(table: Table, seat: int, preferences: Preferences) -> None:
    record = table.record
    if not preferences.shuns | preferences.mutes <= set(range(len(record.chairs))):
        raise Refused(NoSuchSeat())
    record.chairs[seat].preferences = preferences
    for live in list(record.market.offers):
        if live.offer.terms.to == seat and live.offer.terms.by in preferences.shuns:
            market.remove(table, live, "declined")


def set_away(table: Table, seat: int, *, away: bool) -> None:
    chair = table.record.chairs[seat]
    if chair.away != away:
        chair.away, chair.resting = away, False
        if seat == table.status.to_act and not table.status.polled:
            pacing.restart_question(table.record, table.now)
        table.tell(Presence(seat, "stood_in" if away else "returned"))


def welcome_back(table: Table, owner: str) -> None:
    for seat in table.seats_of(owner):
        if not (table.record.chairs[seat].resting or table.ended):
            set_away(table, seat, away=False)


def note_presence(table: Table) -> None:
    """Only where someone or a clock could be waiting, since each change has to be stored."""
    if table.present is None:
        return
    matters = table.in_company or table.by_post or table.advertised or bool(table.record.requests)
    for chair in table.record.chairs:
        if not (matters and chair.owner) or chair.owner in table.present:
            chair.gone_at = None
        elif chair.gone_at is None:
            chair.gone_at = table.now


def can_have_more_time(table: Table, seat: int) -> bool:
    timed = table.record.settings.clock != "none" and not table.by_post
    deciding = timed and not table.status.polled and seat in moves.asked(table)
    return deciding and delays.left(table, seat, "requests_for_more_time") > 0
