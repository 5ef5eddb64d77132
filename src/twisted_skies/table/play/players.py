"""What a seated person can do at any time: talk, claim a say, set their stops, step away."""

from msgspec.structs import replace

from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import LONGEST_CHAT, Refused
from twisted_skies.table.model.log import Presence, Said
from twisted_skies.table.table import Table

from . import market
from .lobby import tidy


def handle(table: Table, seat: int, intent: intents.CompanyIntent) -> None:
    record, chair = table.record, table.record.chairs[seat]
    match intent:
        case intents.Say():
            table.tell(Said(seat, chair.name, tidy(intent.text, "A message", LONGEST_CHAT)))
        case intents.Prefer():
            seats = intent.preferences.shuns | intent.preferences.mutes
            if not seats <= set(range(len(record.chairs))):
                raise Refused("There is no such seat.")
            chair.preferences = intent.preferences
            for live in list(record.market.offers):
                if live.offer.terms.to == seat and live.offer.terms.by in chair.preferences.shuns:
                    market.remove(table, live, "It has been declined.")
        case intents.SetPace():
            if not table.hosted_by(chair.owner):
                raise Refused("Only the host can change the pace.")
            record.settings = replace(record.settings, pace=intent.pace)
            table.clocks.resume_at = table.now
        case intents.Claim(what="chance"):
            chair.claims_chance = intent.on
        case intents.Claim():
            chair.claims_floor = intent.on
            if market.is_open(table):
                done = set(record.market.done)
                record.market.done = sorted(done - {seat} if intent.on else done | {seat})
        case intents.AfterFault():
            if record.fault != "halted":
                raise Refused("This table is not stopped by an error.")
            if intent.give_up and not table.hosted_by(chair.owner):
                raise Refused("Only the host can end the game.")
            record.fault = "abandoned" if intent.give_up else "limping"
            table.wind_clocks()
        case intents.SetAway():
            if not table.playing:
                raise Refused("There is no game under way.")
            set_away(table, seat, away=intent.away)


def set_away(table: Table, seat: int, *, away: bool) -> None:
    chair = table.record.chairs[seat]
    if chair.away != away:
        chair.away, table.clocks.asked_at = away, table.now
        table.tell(Presence(seat, "stood_in" if away else "returned"))


def welcome_back(table: Table, owner: str) -> None:
    for seat in table.seats_of(owner):
        set_away(table, seat, away=False)
