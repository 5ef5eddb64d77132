"""The HTTP API for cards: uploading, listing, exporting and printing sets, and checking decks."""

from functools import lru_cache, partial

import msgspec
from msgspec import Raw
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.cards import decks, files
from twisted_skies.cards.export import SUFFIXES, export
from twisted_skies.cards.model import CardSet
from twisted_skies.printing.sheets import Paper, pdf
from twisted_skies.server.protocol.limits import RequestRefused
from twisted_skies.server.protocol.messages import DeckQuestion, catalogue_of
from twisted_skies.server.protocol.refusals import TooManySets, TooManyToPrint, UnknownFormat
from twisted_skies.table.play.lobby import sets_named

from . import jobs
from .http import body_of, count_upload, document_of, json_response, registry_of

_MOST_SETS = 6
_MOST_PRINTED = 1000


async def _mixed(request: Request, joined: str) -> CardSet:
    """Several sets are named as "imperial+overgrowth"."""
    registry, keys = registry_of(request), joined.split("+")
    if len(keys) > _MOST_SETS:
        raise RequestRefused(400, TooManySets(_MOST_SETS))
    return sets_named(keys, await registry.commit_queue.read(registry.store.shelf, keys))


async def _catalogue(request: Request) -> Response:
    cards = await _mixed(request, request.path_params["sets"])
    return json_response(_encoded_catalogue(cards), cache_control="no-cache")


@lru_cache(maxsize=16)
def _encoded_catalogue(cards: CardSet) -> Raw:
    return Raw(msgspec.json.encode(catalogue_of(cards)))


async def _upload(request: Request) -> Response:
    count_upload(request)
    registry, name = registry_of(request), request.query_params.get("name", "My set.csv")[-120:]
    data = await body_of(request, files.LARGEST_FILE)
    cards, report = await registry.pool.run(jobs.read_set, data, name)
    if cards:
        report.key = await registry.commit_queue.write(registry.store.keep_cards, cards)
    return json_response(report)


async def _download(request: Request) -> Response:
    count_upload(request)
    cards, query = await _mixed(request, request.path_params["sets"]), request.query_params
    pool, suffix = registry_of(request).pool, f".{request.path_params['suffix']}"
    if suffix == ".pdf":
        if sum(card.copies for card in cards.cards) > _MOST_PRINTED:
            raise RequestRefused(413, TooManyToPrint(_MOST_PRINTED))
        paper: Paper = "letter" if query.get("paper") == "letter" else "a4"
        printing = partial(pdf, backs="backs" in query, save_ink="save_ink" in query)
        data = await pool.run(printing, cards, paper)
    elif suffix in SUFFIXES:
        data = await pool.run(export, cards, suffix)
    else:
        raise RequestRefused(404, UnknownFormat((".pdf", *SUFFIXES)))
    headers = {"content-disposition": f'attachment; filename="twisted-skies-cards{suffix}"'}
    return Response(data, headers=headers, media_type="application/octet-stream")


async def _starters(request: Request) -> Response:
    sets = request.query_params.get("sets", "").replace("+", " ").split()[:_MOST_SETS]
    return json_response(decks.starters(sets or files.FIRST_EDITION))


async def _read_deck(request: Request) -> Response:
    question = await document_of(request, DeckQuestion)
    pool = await _mixed(request, question.sets)
    return json_response(await run_in_threadpool(decks.read_deck, question.text, pool))


ROUTES = [
    Route("/api/cards", _upload, methods=["POST"]),
    Route("/api/cards/{sets}", _catalogue),
    Route("/api/cards/{sets}/cards.{suffix}", _download),
    Route("/api/decks", _starters),
    Route("/api/decks", _read_deck, methods=["POST"]),
]
