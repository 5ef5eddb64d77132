"""The HTTP API for clubs. Anyone who has a club's invitation can look, and join."""

import time
from typing import Any

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.app.db import clubs as db
from twisted_skies.app.db import documents, set_copies
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.modes import ClubView, LeagueView, MemberView, NewClub, SeatedTable
from twisted_skies.app.protocol.refusals import NoSuch, NotInvited
from twisted_skies.cards.model import CardSet
from twisted_skies.modes.club import changes, league
from twisted_skies.modes.club.model import Club, League
from twisted_skies.modes.club.ratings import rating
from twisted_skies.server.addresses import site_of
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

_GAMES_SHOWN, _NIGHTS_SHOWN = 100, 10


async def _load(request: Request) -> db.Found:
    key = request.path_params["key"]
    if not (key.isalnum() and (found := await read(request, db.find, key))):
        raise RequestRefused(404, NoSuch("club"))
    if key != found.invitation and found.club.member_of(owner_of(request)) is None:
        raise RequestRefused(404, NotInvited())
    return found


def _league_view(club: Club, night: League) -> LeagueView:
    places = {
        game.league_table: {each.member: each.place for each in game.placings if each.member}
        for game in club.games
        if game.league_table and game.league_table[0] == night.number
    }
    rounds = [
        [
            SeatedTable(
                table.members,
                table.points is not None,
                max(len(table.members), league.LEAST_SEATS),
                {m: ended.get(m, at) for at, m in enumerate(table.members, start=1)},
                table.entered_by,
            )
            for place, table in enumerate(seated)
            for ended in [places.get((night.number, round_, place), {})]
        ]
        for round_, seated in enumerate(night.rounds)
    ]
    standings, over = league.standings(club, night), league.is_over(night)
    return LeagueView(
        night.number, night.begun, night.planned, night.closed, rounds, standings, over
    )


async def _view(request: Request, found: db.Found, status: int = 200) -> Response:
    owner, club, whole = owner_of(request), found.club, "whole" in request.query_params
    members = [
        MemberView(k, m.name, m.organiser, rating(m), m.games, m.wins)
        for k, m in club.members.items()
    ]
    games = club.games if whole else club.games[:_GAMES_SHOWN]
    nights = club.leagues if whole else club.leagues[:_NIGHTS_SHOWN]
    you = club.member_of(owner)
    view = ClubView(
        found.invitation,
        club.name,
        f"{site_of(request, registry_of(request).lan_url)}/club/{found.invitation}",
        you,
        club.settings,
        sorted(members, key=lambda each: (not each.games, -each.rating)),
        await read(request, db.open_tables, found.id, owner),
        games,
        [_league_view(club, night) for night in nights],
        len(games) + len(nights) < len(club.games) + len(club.leagues),
        found.link_withdrawn and you is not None and club.members[you].organiser,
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
    wanted = await document_of(request, NewClub)
    registry_of(request).limiter.spend("new_tables", address_of(request))
    with refusing_bad_input():
        await read(request, db.check_room, owner_of(request))
    club = changes.found(wanted.name, owner_of(request), wanted.founder)
    return await _view(request, await write(request, db.add, db.new_id(), club), 201)


async def _show(request: Request) -> Response:
    await registry_of(request).results.catch_up()
    return await _view(request, await _load(request))


async def _change(request: Request) -> Response:
    count_edit(request)
    kind: Any = changes.ClubChange
    found = await _load(request)
    key, club = found.id, found.club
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
    return await _view(request, found._replace(club=club))


async def _see_to_the_link(request: Request) -> Response:
    """A POST replaces it, and a DELETE puts away the notice that an upgrade did so."""
    count_edit(request)
    found = await _load(request)
    with refusing_bad_input():
        changes.organiser(found.club, owner_of(request))
    work = db.replace_link if request.method == "POST" else db.dismiss_notice
    return await _view(request, await write(request, work, found))


async def _open_table(request: Request) -> Response:
    key, _, _, club = await _load(request)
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
    Route("/api/clubs/{key}/link", _see_to_the_link, methods=["POST"]),
    Route("/api/clubs/{key}/notice", _see_to_the_link, methods=["DELETE"]),
    Route("/api/clubs/{key}/tables", _open_table, methods=["POST"]),
]
