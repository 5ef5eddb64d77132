"""The HTTP API: making and listing tables, cards, QR codes, and finished games."""

import io
import time
from typing import TypeVar

import msgspec
import segno
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..cards.files import built_in, built_in_names
from ..table import archive, intents, lessons, lobby, review
from ..table.archive import GameFile
from ..table.table import Table
from .addresses import invite_link
from .hall import Hall, TurnedAway
from .identity import address_of, owner_of
from .messages import NewTable, Review, catalogue_of

T = TypeVar("T")


def json_response(document: object, status: int = 200, **headers: str) -> Response:
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    sent = {"cache-control": "no-store", **named}
    return Response(msgspec.json.encode(document), status, sent, "application/json")


def hall_of(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def body_of(request: Request, most: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise TurnedAway(413, f"That is too large: the limit is {most:,} bytes.")
    return bytes(body)


async def document_of(request: Request, kind: type[T]) -> T:
    body = await body_of(request, hall_of(request).limits.message_bytes)
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise TurnedAway(400, f"That request makes no sense: {error}") from None


async def _new_table(request: Request) -> Response:
    hall, wanted = hall_of(request), await document_of(request, NewTable)
    if not hall.new_tables.spend(address_of(request)):
        raise TurnedAway(429, "Too many new tables at once. Wait a minute, then try again.")
    table = _lay_table(wanted, owner_of(request))
    await hall.add(table)
    return json_response({"code": table.record.code}, 201)


def _lay_table(wanted: NewTable, owner: str) -> Table:
    if wanted.voyage:
        return lessons.open_voyage(owner, wanted.name, time.time())
    table = lobby.open_table(built_in(), wanted.settings, owner, wanted.name, time.time())
    lobby.handle(table, owner, intents.ChooseShip(0, wanted.ship))
    if wanted.start:
        lobby.start(table)
    return table


async def _my_tables(request: Request) -> Response:
    hall = hall_of(request)
    return json_response(await hall.in_storage(hall.store.games_of, owner_of(request)))


async def _cards(request: Request) -> Response:
    hall, key = hall_of(request), request.path_params["key"]
    if key in built_in_names():
        return json_response(catalogue_of(built_in(key)), cache_control="no-cache")
    cards = await hall.in_storage(hall.store.cards, key)
    if cards is None:
        raise TurnedAway(404, "There is no such set of cards.")
    return json_response(catalogue_of(cards), cache_control="no-cache")


async def _qr_code(request: Request) -> Response:
    hall, image = hall_of(request), io.BytesIO()
    async with hall.visit(request.path_params["code"], address_of(request)) as room:
        link = invite_link(request, hall.lan_url, room.table.record.code)
    segno.make(link, micro=False).save(image, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


async def _stored_file(request: Request) -> GameFile:
    async with hall_of(request).visit(request.path_params["code"], address_of(request)) as room:
        file = archive.file_of(await room.settled(), [])
        file.entries = [entry for page in await room.entries() for entry in page.entries]
    return file


async def _download(request: Request) -> Response:
    file = await _stored_file(request)
    disposition = f'attachment; filename="twisted-skies-{file.code}.json"'
    return json_response(file, content_disposition=disposition)


def _review_of(file: GameFile) -> Review:
    return Review(file.names, catalogue_of(file.cards), review.frames(file), archive.faults(file))


async def _story(request: Request) -> Response:
    return json_response(await run_in_threadpool(review.story, await _stored_file(request)))


async def _review(request: Request) -> Response:
    return json_response(await run_in_threadpool(_review_of, await _stored_file(request)))


async def _review_upload(request: Request) -> Response:
    if not hall_of(request).uploads.spend(address_of(request)):
        raise TurnedAway(429, "Too many uploads at once. Wait a minute, then try again.")
    body = await body_of(request, archive.LARGEST_FILE)
    try:
        return json_response(await run_in_threadpool(lambda: _review_of(archive.read(body))))
    except ValueError as error:
        raise TurnedAway(400, str(error)) from None


ROUTES = [
    Route("/api/tables", _new_table, methods=["POST"]),
    Route("/api/tables", _my_tables),
    Route("/api/tables/{code}/qr.svg", _qr_code),
    Route("/api/tables/{code}/game.json", _download),
    Route("/api/tables/{code}/review", _review),
    Route("/api/tables/{code}/story", _story),
    Route("/api/review", _review_upload, methods=["POST"]),
    Route("/api/cards/{key}", _cards),
]
