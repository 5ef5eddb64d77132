"""The HTTP API: making and listing tables, QR codes, and finished games."""

import io
import time

import segno
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..cards.model import CardSet
from ..table import archive, intents, lessons, lobby, review
from ..table.archive import GameFile
from ..table.table import Table
from .addresses import invite_link
from .http import body_of, document_of, hall_of, json_response, ration_upload
from .identity import address_of, owner_of
from .limits import TurnedAway
from .messages import NewTable, Review, catalogue_of


async def _new_table(request: Request) -> Response:
    hall, wanted = hall_of(request), await document_of(request, NewTable)
    hall.gate.spend("new_tables", address_of(request))
    shelf = await hall.clerk.read(hall.store.shelf, wanted.settings.sets)
    table = _lay_table(wanted, owner_of(request), shelf)
    await hall.add(table)
    return json_response({"code": table.record.code}, 201)


def _lay_table(wanted: NewTable, owner: str, shelf: dict[str, CardSet]) -> Table:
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
    hall = hall_of(request)
    return json_response(await hall.clerk.read(hall.store.games_of, owner_of(request)))


async def _qr_code(request: Request) -> Response:
    hall, image = hall_of(request), io.BytesIO()
    async with hall.visit(request.path_params["code"], address_of(request)) as room:
        link = invite_link(request, hall.lan_url, room.code)
    segno.make(link, micro=False).save(image, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


async def _stored_file(request: Request) -> GameFile:
    hall_of(request).gate.spend("replays", address_of(request))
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
    ration_upload(request)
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
]
