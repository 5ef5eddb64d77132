"""The HTTP API: making and listing tables, QR codes, and finished games."""

import gzip
import io
import time
from contextlib import AbstractAsyncContextManager
from functools import lru_cache

import msgspec
import segno
from msgspec import Raw
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.app.db.storage import Store
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.messages import NewTable
from twisted_skies.app.protocol.modes import PlayOn
from twisted_skies.app.protocol.refusals import BadGameFile
from twisted_skies.app.rooms.registry import Registry
from twisted_skies.app.rooms.room import Room
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.refusals import NoSuchSeat
from twisted_skies.modes import debrief
from twisted_skies.server.addresses import invite_link
from twisted_skies.table.history import archive
from twisted_skies.table.history.archive import GameFile
from twisted_skies.table.model import intents
from twisted_skies.table.play import lobby
from twisted_skies.table.table import Table
from twisted_skies.table.teaching import lessons

from . import jobs, sealed
from .cards import naming_copies
from .http import (
    body_of,
    count_upload,
    document_of,
    gzipped_json,
    json_response,
    laid,
    refusing_bad_input,
    registry_of,
)
from .identity import address_of, identity_of, owner_of

_FRAMES_AT_A_TIME = 500


async def _new_table(request: Request) -> Response:
    registry, wanted = registry_of(request), await document_of(request, NewTable)
    registry.limiter.spend("new_tables", address_of(request))
    if not wanted.voyage:
        wanted.settings = await naming_copies(request, wanted.settings)
    shelf = await registry.commit_queue.read(registry.store.shelf, wanted.settings.sets)
    table = _make_table(wanted, owner_of(request), shelf)
    return await laid(request, table)


def _make_table(wanted: NewTable, owner: str, shelf: dict[str, CardSet]) -> Table:
    if wanted.voyage:
        return lessons.open_voyage(owner, wanted.name, time.time())
    cards = lobby.sets_named(wanted.settings.sets, shelf)
    table = lobby.open_table(cards, wanted.settings, owner, wanted.name, time.time())
    lobby.handle(table, owner, intents.ChooseShip(0, wanted.ship))
    lobby.handle(table, owner, intents.ChooseDeck(0, wanted.deck))
    if wanted.start:
        lobby.start(table)
    return table


async def _my_tables(request: Request) -> Response:
    registry, skip = registry_of(request), _number(request, "skip") or 0
    return json_response(
        await registry.commit_queue.read(registry.store.games_of, owner_of(request), skip)
    )


def _number(request: Request, name: str) -> int | None:
    given = request.query_params.get(name, "")
    return int(given) if given.isdecimal() and len(given) < 10 else None


def _visit(request: Request) -> AbstractAsyncContextManager[Room]:
    code = request.path_params["code"]
    return registry_of(request).visit(code, address_of(request), identity_of(request))


async def _forget(request: Request) -> Response:
    async with _visit(request) as room:
        refusal = await room.forget(owner_of(request))
    if refusal:
        raise RequestRefused(409, refusal)
    return json_response({})


async def _qr_code(request: Request) -> Response:
    registry = registry_of(request)
    async with _visit(request) as room:
        link = invite_link(request, registry.lan_url, room.code)
    return Response(_qr_svg(link), 200, {"cache-control": "no-store"}, "image/svg+xml")


@lru_cache(maxsize=256)
def _qr_svg(link: str) -> bytes:
    image = io.BytesIO()
    segno.make(link, micro=False).save(image, kind="svg", light="#fff", border=3, omitsize=True)
    return image.getvalue()


async def _finished_game(request: Request, *, only_the_public: bool = False) -> GameFile:
    """Without its log. With `only_the_public`, the answer is to hold nothing that was hidden."""
    registry = registry_of(request)
    registry.limiter.spend("replays", address_of(request))
    async with _visit(request) as room:
        table = await room.settled()
        game = archive.file_of(table, [])
        if only_the_public:
            await sealed.check_may_watch(request, room)
        else:
            sealed.check_it_is_unsealed(table)
    return game


def _file_in_parts(store: Store, game: GameFile) -> list[bytes | Raw]:
    fields = {name: value for name, value in asdict(game).items() if name != "entries"}
    return [msgspec.json.encode(fields)[:-1], b',"entries":', store.log(game.code), b"}"]


async def _with_its_log(registry: Registry, game: GameFile) -> bytes:
    return b"".join(await registry.commit_queue.read(_file_in_parts, registry.store, game))


async def _gzipped(registry: Registry, game: GameFile) -> bytes:
    def pack() -> bytes:
        packed = io.BytesIO()
        with gzip.GzipFile(mode="wb", compresslevel=3, fileobj=packed) as file:
            file.writelines(_file_in_parts(registry.store, game))
        return packed.getvalue()

    return await registry.commit_queue.read(pack)


async def _download(request: Request) -> Response:
    game = await _finished_game(request)
    disposition = f'attachment; filename="twisted-skies-{game.code}.json"'
    return gzipped_json(request, await _gzipped(registry_of(request), game), disposition)


async def _story(request: Request) -> Response:
    """Every screen at a table asks at the same moment, when its game ends."""
    registry, game = registry_of(request), await _finished_game(request, only_the_public=True)

    async def job() -> bytes:
        return await registry.pool.run(jobs.story, await _with_its_log(registry, game))

    return json_response(Raw(await registry.pool.once(game.code, job)))


def _frames_wanted(request: Request) -> range:
    """With `from`, a stretch of them, and otherwise all."""
    first = _number(request, "from")
    return jobs.EVERY_FRAME if first is None else range(first, first + _FRAMES_AT_A_TIME)


async def _review(request: Request) -> Response:
    registry = registry_of(request)
    packed = await _gzipped(registry, await _finished_game(request))
    review = await registry.replays.run(jobs.review_gzipped, packed, _frames_wanted(request))
    return gzipped_json(request, review)


async def _moments(request: Request) -> Response:
    registry = registry_of(request)
    game = await _finished_game(request)
    seat = request.path_params["seat"]
    if seat >= len(game.names):
        raise RequestRefused(404, NoSuchSeat())
    return json_response(
        Raw(await registry.pool.run(jobs.moments, await _with_its_log(registry, game), seat))
    )


async def _play_on(request: Request) -> Response:
    registry = registry_of(request)
    wanted = await document_of(request, PlayOn)
    game = await _finished_game(request)
    registry.limiter.spend("new_tables", address_of(request))
    if wanted.seat not in range(len(game.names)):
        raise RequestRefused(404, NoSuchSeat())
    with refusing_bad_input():
        start = await registry.pool.run(
            jobs.game_at, await _with_its_log(registry, game), wanted.turn
        )
    async with _visit(request) as room:
        table = debrief.open_table(
            await room.settled(), start, wanted.seat, owner_of(request), time.time()
        )
    return await laid(request, table)


async def _review_upload(request: Request) -> Response:
    count_upload(request)
    file = await body_of(request, archive.LARGEST_FILE)
    try:
        review = await registry_of(request).replays.run(
            jobs.review_uploaded, file, _frames_wanted(request)
        )
    except ValueError as error:
        raise RequestRefused(400, BadGameFile(str(error))) from None
    return gzipped_json(request, review)


ROUTES = [
    Route("/api/tables", _new_table, methods=["POST"]),
    Route("/api/tables", _my_tables),
    Route("/api/tables/{code}", _forget, methods=["DELETE"]),
    Route("/api/tables/{code}/qr.svg", _qr_code),
    Route("/api/tables/{code}/game.json", _download),
    Route("/api/tables/{code}/review", _review),
    Route("/api/tables/{code}/story", _story),
    Route("/api/tables/{code}/moments/{seat:int}", _moments),
    Route("/api/tables/{code}/play-on", _play_on, methods=["POST"]),
    Route("/api/review", _review_upload, methods=["POST"]),
]
