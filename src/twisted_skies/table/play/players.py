"""What a seated person can do at any time: chat, ask to be stopped, or step away."""

from typing import assert_never

from twisted_skies.engine.refusals import NoSuchSeat
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import LONGEST_CHAT, Refused
from twisted_skies.table.model.log import Presence, Said
from twisted_skies.table.model.record import Preferences
from twisted_skies.table.model.refusals import NotHalted, NotPlaying
from twisted_skies.table.table import Table

from . import market, polls
from .lobby import tidy


def handle(table: Table, seat: int, intent: intents.CompanyIntent) -> None:
    chair = table.record.chairs[seat]
    match intent:
        case intents.Say():
            table.tell(Said(seat, chair.name, tidy(intent.text, "A message", LONGEST_CHAT)))
        case intents.Prefer():
            _prefer(table, seat, intent.preferences)
        case intents.SetPace():
            table.require_host(chair.owner)
            table.set_pace(intent.pace)
        case intents.Claim():
            if intent.what == "chance":
                table.claim_chance(seat, on=intent.on)
            else:
                market.claim_floor(table, seat, on=intent.on)
        case intents.PlayNext():
            polls.play_next(table, seat, intent.card)
        case intents.PassUntilTurn():
            table.set_passing(seat, on=intent.on)
        case intents.Hurry():
            if not table.in_company:
                table.resume_in(0)
        case intents.AfterFault():
            if table.record.fault != "halted":
                raise Refused(NotHalted())
            if intent.give_up:
                table.require_host(chair.owner)
            table.set_fault("abandoned" if intent.give_up else "limping")
            table.wind_clocks()
        case intents.SetAway():
            if not table.playing:
                raise Refused(NotPlaying())
            set_away(table, seat, away=intent.away)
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
        chair.away = away
        table.restart_question_clock()
        table.tell(Presence(seat, "stood_in" if away else "returned"))


def welcome_back(table: Table, owner: str) -> None:
    for seat in table.seats_of(owner):
        set_away(table, seat, away=False)
