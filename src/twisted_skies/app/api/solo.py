"""The HTTP API for what one person plays: the campaign, today's voyage and the puzzles."""

import secrets
import time
from datetime import date, timedelta

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.app.db import dailies, subscriptions
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.modes import PuzzleView, SetOut, SolutionStep, VoyageView
from twisted_skies.app.protocol.refusals import NoSuch, NotToday
from twisted_skies.modes import daily
from twisted_skies.modes.campaign import setup, voyages
from twisted_skies.modes.logbook.book import Logbook, Visit
from twisted_skies.modes.puzzles import book, search
from twisted_skies.server.addresses import site_of
from twisted_skies.table.model.intents import LONGEST_NAME
from twisted_skies.table.model.record import Chair, Pace
from twisted_skies.table.play.names import tidy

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


async def logbook_of(request: Request) -> Logbook:
    return await registry_of(request).results.logbook_of(owner_of(request))


async def _player(request: Request) -> tuple[Chair, Pace]:
    wanted = await document_of(request, SetOut)
    registry_of(request).limiter.spend("new_tables", address_of(request))
    return Chair(wanted.name, owner_of(request)), wanted.pace


async def _campaign(request: Request) -> Response:
    visits = (await logbook_of(request)).voyages
    return json_response(
        [
            VoyageView(
                key,
                each.name,
                [*each.place],
                each.story,
                each.twist,
                each.harder.text,
                each.ending * bool(visit.stars),
                [rival.captain for rival in each.rivals],
                visit.tries,
                visit.stars,
            )
            for key, each in voyages.campaign(registry_of(request).content.campaign).items()
            for visit in [visits.get(key, Visit())]
        ]
    )


async def _set_sail(request: Request) -> Response:
    registry, key = registry_of(request), request.path_params["key"]
    if not (voyage := voyages.campaign(registry.content.campaign).get(key)):
        raise RequestRefused(404, NoSuch("voyage"))
    player, pace = await _player(request)
    carried = (await logbook_of(request)).voyages.get(voyage.crew_from, Visit()).crew
    start = await registry.pool.run(setup.opening, voyage, secrets.token_hex(16), carried)
    return await laid(request, setup.open_table(key, voyage, start, player, pace, time.time()))


def _players_date(request: Request, now: float) -> date:
    """A browser gives its own. For a program that gives none, it is the date in UTC."""
    if (given := request.query_params.get("day")) is None:
        return daily.today(now)
    with refusing_bad_input("A day is written like 2027-01-31."):
        day = date.fromisoformat(given)
    if not daily.begins(day) <= now < daily.ends(day):
        raise RequestRefused(400, NotToday(day.isoformat()))
    return day


async def _board(request: Request) -> Response:
    registry = registry_of(request)
    await registry.results.catch_up()
    day = _players_date(request, time.time()) - timedelta(days="yesterday" in request.query_params)
    board = await read(request, dailies.board, day.isoformat(), owner_of(request))
    board.link = f"{site_of(request, registry.lan_url)}/today"
    return json_response(board)


async def _sail_today(request: Request) -> Response:
    """It leads back to a first try that is unfinished."""
    registry, (player, pace), now = registry_of(request), await _player(request), time.time()
    day = _players_date(request, now)
    first = await read(request, dailies.first_try, day.isoformat(), player.owner)
    if first and first.is_open:
        return json_response({"code": first.code})
    key = await write(request, subscriptions.keep_key, "daily", secrets.token_bytes(32))
    table = daily.open_table(day, key, player, pace, now, counts=not first)
    answer = await laid(request, table)
    if first:
        return answer
    code = await write(
        request, dailies.begin, day.isoformat(), player.owner, table.code, table.name(0)
    )
    if code != table.code:  # Another request came first, and this table would be a rehearsal.
        await registry.commit_queue.write(dailies.discard, registry.store, table.code)
    return json_response({"code": code}, 201)


async def _rename(request: Request) -> Response:
    count_edit(request)
    name = tidy((await document_of(request, SetOut)).name, "A name", LONGEST_NAME)
    await write(request, dailies.rename, owner_of(request), name)
    return json_response({})


async def _puzzles(request: Request) -> Response:
    solved = set((await logbook_of(request)).puzzles)
    every = book.book(registry_of(request).content.puzzles)
    return json_response(
        [PuzzleView(key, each.grade, key in solved) for key, each in every.items()]
    )


def _puzzle(request: Request) -> tuple[book.Puzzle, int]:
    every, key = book.book(registry_of(request).content.puzzles), request.path_params["key"]
    if key not in every:
        raise RequestRefused(404, NoSuch("puzzle"))
    return every[key], [*every].index(key) + 1


async def _try_puzzle(request: Request) -> Response:
    player, _ = await _player(request)
    return await laid(request, book.open_table(*_puzzle(request), player, time.time()))


async def _solution(request: Request) -> Response:
    count_edit(request)
    return json_response([SolutionStep(*each) for each in search.told(_puzzle(request)[0])])


ROUTES = [
    Route("/api/campaign", _campaign),
    Route("/api/campaign/{key}", _set_sail, methods=["POST"]),
    Route("/api/daily", _board),
    Route("/api/daily", _sail_today, methods=["POST"]),
    Route("/api/daily", _rename, methods=["PATCH"]),
    Route("/api/puzzles", _puzzles),
    Route("/api/puzzles/{key}", _try_puzzle, methods=["POST"]),
    Route("/api/puzzles/{key}/solution", _solution),
]
