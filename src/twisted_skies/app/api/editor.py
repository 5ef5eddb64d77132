"""What the card editor asks as its user types, and trying a card at a table."""

import secrets
import time
from typing import get_args

from msgspec import Raw
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.app.db import documents
from twisted_skies.app.protocol.workshop import Pasted, TryOut
from twisted_skies.cards.files import LARGEST_FILE
from twisted_skies.cards.model import CardType
from twisted_skies.lab.comparison import playable
from twisted_skies.printing.art import find_emblems
from twisted_skies.workshop import parts, sheets, try_out
from twisted_skies.workshop.preview import Typing

from . import workshop_jobs as jobs
from .cards import sets_of
from .http import (
    body_of,
    count_edit,
    document_of,
    json_response,
    laid,
    refusing_bad_input,
    registry_of,
)
from .identity import address_of, owner_of
from .keeping import open_document

_LARGEST_CARD = 100_000
_EMBLEMS_SHOWN = 60
_WARNINGS_SHOWN = 8


async def _preview(request: Request) -> Response:
    count_edit(request)
    typing = await document_of(request, Typing, _LARGEST_CARD)
    return json_response(Raw(await registry_of(request).editor.run(jobs.preview, typing)))


async def _parts(request: Request) -> Response:
    return json_response({kind: parts.parts(kind) for kind in get_args(CardType)})


async def _sentence(request: Request) -> Response:
    count_edit(request)
    pick = await document_of(request, parts.Picked)
    with refusing_bad_input():
        return json_response(
            {"sentence": await registry_of(request).editor.run(parts.sentence, pick)}
        )


async def _emblems(request: Request) -> Response:
    count_edit(request)
    search = request.query_params.get("search", "")[:80]
    return json_response(
        await registry_of(request).editor.run(find_emblems, search, _EMBLEMS_SHOWN)
    )


async def _paste(request: Request) -> Response:
    """Cells copied from a spreadsheet together with their header."""
    count_edit(request)
    data = await body_of(request, LARGEST_FILE)
    with refusing_bad_input():
        found = await registry_of(request).editor.run(sheets.imported, data, "What was pasted")
    return json_response(Pasted(found.sheet.rows, found.warnings[:_WARNINGS_SHOWN]))


async def _try_out(request: Request) -> Response:
    registry, wanted = registry_of(request), await document_of(request, TryOut)
    registry.limiter.spend("new_tables", address_of(request))
    cards = playable(await sets_of(request, wanted.set))
    with refusing_bad_input():
        if all(card.id != wanted.card for card in cards.cards):
            raise ValueError("Only a finished card can be tried.")
        found = await registry.pool.run(try_out.situation, cards, wanted.card, secrets.token_hex(4))
    back = wanted.back
    if documents.KEY.fullmatch(wanted.set):  # Watchers are shown the way back.
        kept = await open_document(request, wanted.set)
        back = documents.KEY.sub(kept.alias, back)
    table = try_out.open_table(
        found, cards, wanted.card, back, owner_of(request), wanted.name, time.time()
    )
    return await laid(request, table)


ROUTES = [
    Route("/api/editor/preview", _preview, methods=["POST"]),
    Route("/api/editor/parts", _parts),
    Route("/api/editor/sentence", _sentence, methods=["POST"]),
    Route("/api/editor/emblems", _emblems),
    Route("/api/editor/paste", _paste, methods=["POST"]),
    Route("/api/editor/try", _try_out, methods=["POST"]),
]
