"""The HTTP API: making and listing tables, QR codes, and finished games."""

import io
import time
from collections.abc import Callable
from functools import lru_cache, partial

import msgspec
import segno
from msgspec import Raw
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..cards.model import CardSet
from ..table import archive, intents, lessons, lobby
from ..table.archive import GameFile
from ..table.table import Table
from . import chores
from .addresses import invite_link
from .hall import Hall
from .http import body_of, document_of, hall_of, json_response, ration_upload
from .identity import address_of, owner_of
from .limits import TurnedAway
from .messages import NewTable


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
    hall = hall_of(request)
    async with hall.visit(request.path_params["code"], address_of(request)) as room:
        link = invite_link(request, hall.lan_url, room.code)
    return Response(_qr_svg(link), media_type="image/svg+xml")


@lru_cache(maxsize=256)
def _qr_svg(link: str) -> bytes:
    image = io.BytesIO()
    segno.make(link, micro=False).save(image, kind="svg", light="#fff", border=3, omitsize=True)
    return image.getvalue()


async def _finished_game(request: Request) -> GameFile:
    """Without its log."""
    hall = hall_of(request)
    hall.gate.spend("replays", address_of(request))
    async with hall.visit(request.path_params["code"], address_of(request)) as room:
        return archive.file_of(await room.settled(), [])


async def _with_its_log(hall: Hall, game: GameFile) -> bytes:
    entries = await hall.clerk.read(hall.store.log, game.code)
    return msgspec.json.encode({**asdict(game), "entries": entries})


async def _download(request: Request) -> Response:
    game = await _finished_game(request)
    disposition = f'attachment; filename="twisted-skies-{game.code}.json"'
    file = await _with_its_log(hall_of(request), game)
    return json_response(Raw(file), content_disposition=disposition)


async def _look_back(chore: Callable[[bytes], bytes], request: Request) -> Response:
    """Every screen at a table asks at the same moment, when its game ends."""
    hall, game = hall_of(request), await _finished_game(request)

    async def job() -> bytes:
        return await hall.workshop.run(chore, await _with_its_log(hall, game))

    return json_response(Raw(await hall.workshop.once((chore, game.code), job)))


async def _review_upload(request: Request) -> Response:
    ration_upload(request)
    file = await body_of(request, archive.LARGEST_FILE)
    try:
        review = await hall_of(request).workshop.run(chores.review_uploaded, file)
    except ValueError as error:
        raise TurnedAway(400, str(error)) from None
    return json_response(Raw(review))


ROUTES = [
    Route("/api/tables", _new_table, methods=["POST"]),
    Route("/api/tables", _my_tables),
    Route("/api/tables/{code}/qr.svg", _qr_code),
    Route("/api/tables/{code}/game.json", _download),
    Route("/api/tables/{code}/review", partial(_look_back, chores.review_stored)),
    Route("/api/tables/{code}/story", partial(_look_back, chores.story)),
    Route("/api/review", _review_upload, methods=["POST"]),
]
