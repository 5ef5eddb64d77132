"""The HTTP API for the captain's log, and for taking it to another device."""

import time
from contextlib import suppress

import msgspec
import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.modes.logbook.achievements import FEATS, MILESTONES
from twisted_skies.server.addresses import site_of
from twisted_skies.server.db import devices, lives, logbooks
from twisted_skies.server.protocol.limits import RequestRefused
from twisted_skies.server.protocol.modes import AchievementView, Adopt, LogView, Transfer
from twisted_skies.server.protocol.refusals import SpentKey
from twisted_skies.table.table import digest

from .http import attachment, count_upload, document_of, json_response, read, registry_of, write
from .identity import address_of, owner_of
from .solo import logbook_of


async def _log(request: Request) -> Response:
    book = await logbook_of(request)
    feats = [
        AchievementView(key, f.name, f.text, book.achievements.get(key)) for key, f in FEATS.items()
    ]
    milestones = [
        AchievementView(key, m.name, m.text, book.achievements.get(key), m.progress(book), m.needed)
        for key, m in MILESTONES.items()
    ]
    return json_response(LogView(book, feats + milestones))


async def _download(request: Request) -> Response:
    file = msgspec.json.format(msgspec.json.encode(await logbook_of(request)))
    return attachment(file, "twisted-skies-log.json")


async def _erase(request: Request) -> Response:
    await registry_of(request).results.catch_up()  # Or a game just over would begin a new one.
    await write(request, logbooks.erase, owner_of(request))
    return json_response({})


async def _issue(request: Request) -> Response:
    count_upload(request)
    key = await write(request, devices.issue_key, request.scope["token"], time.time())
    # After the #, so that the key reaches no proxy's log.
    link = f"{site_of(request, registry_of(request).lan_url)}/log#key={key}"
    picture = segno.make(link, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True)
    return json_response(Transfer(link, picture, lives.TRANSFER // 60), 201)


async def _adopt(request: Request) -> Response:
    """This device takes the other's token, and what it had of its own goes with it."""
    count_upload(request)
    registry = registry_of(request)
    owner = owner_of(request)
    wanted = await document_of(request, Adopt)
    await registry.results.catch_up()
    if not (token := await write(request, devices.redeem_key, wanted.key, owner, time.time())):
        raise RequestRefused(410, SpentKey())
    request.scope["token"] = token
    for code in await read(request, devices.tables_of, owner) if digest(token) != owner else ():
        with suppress(RequestRefused):  # A damaged table must not hold back the rest.
            async with registry.visit(code, address_of(request), owner) as room:
                await room.hand_over(owner, digest(token))
    return json_response({})


ROUTES = [
    Route("/api/log", _log),
    Route("/api/log", _erase, methods=["DELETE"]),
    Route("/api/log/log.json", _download),
    Route("/api/log/link", _issue, methods=["POST"]),
    Route("/api/log/adopt", _adopt, methods=["POST"]),
]
