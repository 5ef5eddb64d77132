"""The HTTP API for the captain's log."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.app.db import logbooks
from twisted_skies.app.protocol.modes import AchievementView, LogView
from twisted_skies.modes.logbook.achievements import FEATS, MILESTONES

from .http import attachment, json_response, registry_of, write
from .identity import owner_of


async def _log(request: Request) -> Response:
    book = await registry_of(request).results.logbook_of(owner_of(request))
    feats = [
        AchievementView(key, f.name, f.text, book.achievements.get(key)) for key, f in FEATS.items()
    ]
    milestones = [
        AchievementView(key, m.name, m.text, book.achievements.get(key), m.progress(book), m.needed)
        for key, m in MILESTONES.items()
    ]
    return json_response(LogView(book, feats + milestones))


async def _download(request: Request) -> Response:
    book = await registry_of(request).results.logbook_of(owner_of(request))
    return attachment(msgspec.json.format(msgspec.json.encode(book)), "twisted-skies-log.json")


async def _erase(request: Request) -> Response:
    await registry_of(request).results.catch_up()  # Or a game just over would begin a new one.
    await write(request, logbooks.erase, owner_of(request))
    return json_response({})


ROUTES = [
    Route("/api/log", _log),
    Route("/api/log", _erase, methods=["DELETE"]),
    Route("/api/log/log.json", _download),
]
