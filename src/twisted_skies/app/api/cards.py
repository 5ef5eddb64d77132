"""The HTTP API for cards: uploading and listing sets, and checking decks."""

from functools import lru_cache

import msgspec
from msgspec import Raw
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.app.db import documents, set_copies
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.messages import DeckQuestion, catalogue_of
from twisted_skies.app.protocol.refusals import TooManySets
from twisted_skies.cards import decks, files
from twisted_skies.cards.changes import changes
from twisted_skies.cards.model import CardSet
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import Settings
from twisted_skies.table.model.refusals import UnknownSet
from twisted_skies.table.play.lobby import sets_named

from . import jobs
from .http import (
    body_of,
    count_edit,
    count_upload,
    document_of,
    json_response,
    read,
    registry_of,
    write,
)
from .identity import owner_of

_MOST_SETS = 6


async def sets_of(request: HTTPConnection, joined: str) -> CardSet:
    """Several sets are named as "imperial+overgrowth"."""
    registry, keys = registry_of(request), joined.split("+")
    if len(keys) > _MOST_SETS:
        raise RequestRefused(400, TooManySets(_MOST_SETS))
    shelf = await registry.commit_queue.read(registry.store.shelf, keys)
    if kept := [key for key in keys if documents.KEY.fullmatch(key)]:
        shelf |= await read(request, documents.cards_of, kept, owner_of(request))
    return sets_named(keys, shelf)


async def naming_copies(request: Request, settings: Settings) -> Settings:
    """Settings are shown to others, so they name a designer's set only by a copy of its cards."""
    if not any(map(documents.KEY.fullmatch, settings.sets)):
        return settings
    sets = await write(request, set_copies.made, settings.sets, owner_of(request))
    if any(map(documents.KEY.fullmatch, sets)):
        raise Refused(UnknownSet())
    return msgspec.structs.replace(settings, sets=sets)


async def _catalogue(request: Request) -> Response:
    cards = await sets_of(request, request.path_params["sets"])
    return json_response(_encoded_catalogue(cards), cache_control="no-cache")


@lru_cache(maxsize=16)
def _encoded_catalogue(cards: CardSet) -> Raw:
    return Raw(msgspec.json.encode(catalogue_of(cards)))


async def _changes(request: Request) -> Response:
    count_edit(request)
    old, new = [await sets_of(request, request.path_params[each]) for each in ("since", "sets")]
    return json_response(await registry_of(request).editor.run(changes, old, new))


async def _upload(request: Request) -> Response:
    count_upload(request)
    registry, name = registry_of(request), request.query_params.get("name", "My set.csv")[-120:]
    data = await body_of(request, files.LARGEST_FILE)
    cards, report = await registry.editor.run(jobs.read_set, data, name)
    if cards:
        report.key = await registry.commit_queue.write(registry.store.keep_cards, cards)
    return json_response(report)


async def _starters(request: Request) -> Response:
    sets = request.query_params.get("sets", "").replace("+", " ").split()[:_MOST_SETS]
    return json_response(decks.starters(sets or files.SECOND_EDITION))


async def _read_deck(request: Request) -> Response:
    count_edit(request)
    question = await document_of(request, DeckQuestion, 4 * decks.LONGEST_LIST)
    pool = await sets_of(request, question.sets)
    return json_response(
        await registry_of(request).editor.run(decks.read_deck, question.text, pool)
    )


ROUTES = [
    Route("/api/cards", _upload, methods=["POST"]),
    Route("/api/cards/{sets}", _catalogue),
    Route("/api/cards/{sets}/changes/{since}", _changes),
    Route("/api/decks", _starters),
    Route("/api/decks", _read_deck, methods=["POST"]),
]
