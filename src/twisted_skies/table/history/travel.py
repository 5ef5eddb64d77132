"""A table's record on its way to another place. It takes nothing that means something only here."""

import re
from collections.abc import Collection, Mapping
from typing import Literal

from msgspec.structs import replace

from twisted_skies.cards.files import built_in_names
from twisted_skies.table.model.record import Chair, Leaver, Record, Removal, Scenario
from twisted_skies.table.model.roster import ABSENT, is_absent
from twisted_skies.table.play.seal import is_sealed
from twisted_skies.table.table import Table, digest

TRAVELLER = "you"
"""Stands for the id of the player whose game it is."""
_AN_ID = re.compile(r"[0-9a-f]{64}")
_A_PAGE = re.compile(r"\w[\w/?=&-]{0,120}")
# Any other field begins afresh, so that a new one can't leak by being forgotten.
_TRAVELS = (
    *("code", "seed", "game", "version", "entries", "public_events", "pages", "serials"),
    *("answers", "market", "vote", "checkpoints", "rematch", "memories", "remarked", "fault"),
    *("early", "plan", "undoable", "practice", "delays", "reminders", "changes"),
)

Secret = Literal["in_company", "sealed"]


def secret_in(table: Table, own: Collection[str]) -> Secret | None:
    """Why the player with these ids may not have the whole of a table that a server holds."""
    if is_sealed(table, table.now):
        return "sealed"
    people = {chair.owner for chair in _chairs(table.record) if not is_absent(chair.owner)}
    # Another member can yet take a bot's seat at a club's table, and have the game rated.
    for_a_club = table.scenario is not None and table.scenario.kind == "club"
    shared = for_a_club or people - {""} - {*own} or people.isdisjoint(own)
    return "in_company" if shared and not table.ended else None


def _chairs(record: Record) -> list[Chair]:
    return [*record.chairs, *(leaver.chair for leaver in record.leavers)]


def packed_up(record: Record, own: Collection[str], cards: str, *, with_guests: bool) -> Record:
    """`cards` is its set's digest. With `with_guests`, other people keep their ids, and so their
    seats. Otherwise those seats are nobody's until someone asks for them.
    """
    people: list[Chair | Removal] = [*_chairs(record), *record.removals]
    absent = {each.owner: ABSENT + digest(each.name)[:16] for each in reversed(people)}

    def known_as(owner: str) -> str:
        if owner in own:
            return TRAVELLER
        stays = not owner or (with_guests and _AN_ID.fullmatch(owner))
        return owner if stays else absent.get(owner, "")

    def cleared(chair: Chair) -> Chair:
        owner = known_as(chair.owner)
        chair = replace(chair, owner=owner, moved_from=known_as(chair.moved_from), gone_at=None)
        if is_absent(owner):
            chair = replace(chair, deck="", preferences=Chair("").preferences, trade_news=())
        return replace(chair, ticket="", ticket_expires=0.0, alerted="", alerted_at={})

    built_in = {*record.settings.sets} <= {*built_in_names()}
    return Record(
        **{name: getattr(record, name) for name in _TRAVELS},
        cards=cards,
        settings=record.settings if built_in else replace(record.settings, sets=(cards,)),
        chairs=[*map(cleared, record.chairs)],
        leavers=[Leaver(each.seat, cleared(each.chair)) for each in record.leavers],
        removals=[replace(r, owner=known_as(r.owner), by=known_as(r.by)) for r in record.removals],
        displaced={known_as(who): how for who, how in record.displaced.items() if who in own},
        scenario=_away_from_home(record.scenario),
    )


def _away_from_home(scenario: Scenario | None) -> Scenario | None:
    """A game is a club's only where the club is, and a deal is sealed only where others play it."""
    if scenario is None or scenario.kind == "club":
        return None
    back = scenario.back if _A_PAGE.fullmatch(scenario.back) else ""
    return replace(scenario, back=back, sealed_until=0.0)


def relinked(record: Record, codes: Mapping[str, str]) -> Record:
    """`codes` gives each travelling table's new code. A link to any other table is cut."""
    scenario = record.scenario
    if scenario and scenario.kind == "practice":
        code = codes.get(scenario.key, "")
        scenario = replace(scenario, key=code, back=f"t/{code}" if code else "log")
    rematch = codes.get(record.rematch, "")
    return replace(record, code=codes[record.code], rematch=rematch, scenario=scenario)
