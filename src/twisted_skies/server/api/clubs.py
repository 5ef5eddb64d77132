"""The HTTP API for clubs. A club's id is its invitation: anyone who has it can look, and join."""

import secrets
import time
from typing import Any

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.cards.model import CardSet
from twisted_skies.modes.club import changes, league
from twisted_skies.modes.club.model import Club
from twisted_skies.modes.club.ratings import rating
from twisted_skies.server.addresses import site_of
from twisted_skies.server.db import clubs as db
from twisted_skies.server.db import documents, set_copies
from twisted_skies.server.protocol.limits import RequestRefused
from twisted_skies.server.protocol.modes import (
    ClubView,
    LeagueView,
    MemberView,
    NewClub,
    SeatedTable,
)
from twisted_skies.server.protocol.refusals import NoSuch
from twisted_skies.table.model.record import Settings
from twisted_skies.table.play import lobby
from twisted_skies.table.table import Table

from .cards import naming_copies, sets_of
from .http import (
    count_edit,
    document_of,
    json_response,
    laid,
    read,
    refusing_bad_input,
    registry_of,
    write,
)
from .identity import address_of, owner_of


async def _load(request: Request) -> tuple[str, Club]:
    key = request.path_params["key"]
    if not (key.isalnum() and (club := await read(request, db.load, key))):
        raise RequestRefused(404, NoSuch("club"))
    return key, club


async def _view(request: Request, key: str, club: Club, status: int = 200) -> Response:
    owner = owner_of(request)
    members = [
        MemberView(k, m.name, m.organiser, rating(m), m.games, m.wins)
        for k, m in club.members.items()
    ]
    leagues = [
        LeagueView(
            night.number,
            night.begun,
            night.planned,
            night.closed,
            [
                [SeatedTable(t.members, t.points is not None) for t in tables]
                for tables in night.rounds
            ],
            league.standings(club, night),
            league.is_over(night),
        )
        for night in club.leagues
    ]
    view = ClubView(
        key,
        club.name,
        f"{site_of(request, registry_of(request).lan_url)}/club/{key}",
        club.member_of(owner),
        club.settings,
        sorted(members, key=lambda each: (not each.games, -each.rating)),
        await read(request, db.open_tables, key, owner),
        club.games,
        leagues,
    )
    return json_response(view, status)


async def _cards(request: Request, settings: Settings) -> CardSet:
    return await sets_of(request, "+".join(settings.sets))


async def _with_the_latest_cards(request: Request, club: Club) -> Settings:
    """A lent set follows its designer's changes for as long as they are a member."""
    lent = [key for key in club.settings.sets if set_copies.alias_in(key) in club.lent_sets]
    if not lent:
        return club.settings
    members = [each.owner for each in club.members.values()]
    latest = dict(zip(lent, await write(request, set_copies.renewed, lent, members), strict=True))
    return replace(club.settings, sets=tuple(latest.get(key, key) for key in club.settings.sets))


async def _mine(request: Request) -> Response:
    return json_response(await read(request, db.of, owner_of(request)))


async def _found(request: Request) -> Response:
    wanted, key = await document_of(request, NewClub), secrets.token_hex(10)
    registry_of(request).limiter.spend("new_tables", address_of(request))
    with refusing_bad_input():
        await read(request, db.check_room, owner_of(request))
    club = changes.found(wanted.name, owner_of(request), wanted.founder)
    await write(request, db.add, key, club)
    return await _view(request, key, club, 201)


async def _show(request: Request) -> Response:
    await registry_of(request).results.catch_up()
    return await _view(request, *await _load(request))


async def _change(request: Request) -> Response:
    count_edit(request)
    kind: Any = changes.ClubChange
    key, club = await _load(request)
    change = await document_of(request, kind)
    owner = owner_of(request)
    now = time.time()
    cards, own_sets = None, set[str]()
    if isinstance(change, changes.SetUpClub):
        change = replace(change, settings=await naming_copies(request, change.settings))
        own_sets = await read(request, documents.aliases, owner)
        lobby.open_table(
            await _cards(request, change.settings), change.settings, owner, "Host", now
        )
    elif isinstance(change, changes.SeatRound):
        registry_of(request).limiter.spend("new_tables", address_of(request))
        cards = await _cards(request, await _with_the_latest_cards(request, club))

    def work(club: Club) -> list[Table]:
        """A round's tables are made here, so that if one can't be, the round is not seated."""
        changes.apply(club, owner, change, now)
        chosen = map(set_copies.alias_in, club.settings.sets)
        club.lent_sets = tuple(each for each in chosen if each in {*club.lent_sets, *own_sets})
        return changes.tables_of_the_round(key, club, cards, now) if cards else []

    with refusing_bad_input():
        if isinstance(change, changes.JoinClub):
            await read(request, db.check_room, owner, key)
        club, tables = await write(request, db.change, key, work) or (club, [])
    for table in tables:
        await registry_of(request).add(table)
    return await _view(request, key, club)


async def _open_table(request: Request) -> Response:
    key, club = await _load(request)
    registry_of(request).limiter.spend("new_tables", address_of(request))
    club.settings = await _with_the_latest_cards(request, club)
    cards = await _cards(request, club.settings)
    with refusing_bad_input():
        table = changes.open_table(key, club, cards, owner_of(request), time.time())
    return await laid(request, table)


ROUTES = [
    Route("/api/clubs", _mine),
    Route("/api/clubs", _found, methods=["POST"]),
    Route("/api/clubs/{key}", _show),
    Route("/api/clubs/{key}", _change, methods=["PATCH"]),
    Route("/api/clubs/{key}/tables", _open_table, methods=["POST"]),
]
