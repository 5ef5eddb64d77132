"""The HTTP API for cards: uploading, listing, exporting and printing sets, and checking decks."""

from functools import lru_cache, partial

import msgspec
from msgspec import Raw
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..cards import decks, files
from ..cards.export import SUFFIXES, export
from ..cards.model import CardSet
from ..printing.sheets import Paper, pdf
from ..table.lobby import sets_named
from . import chores
from .http import body_of, document_of, hall_of, json_response, ration_upload
from .limits import TurnedAway
from .messages import DeckQuestion, catalogue_of

_MOST_SETS = 6
_MOST_PRINTED = 1000


async def _mixed(request: Request, joined: str) -> CardSet:
    """Several sets are named as "imperial+overgrowth"."""
    hall, keys = hall_of(request), joined.split("+")
    if len(keys) > _MOST_SETS:
        raise TurnedAway(400, f"At most {_MOST_SETS} sets can be mixed.")
    return sets_named(keys, await hall.clerk.read(hall.store.shelf, keys))


async def _catalogue(request: Request) -> Response:
    cards = await _mixed(request, request.path_params["sets"])
    return json_response(_encoded_catalogue(cards), cache_control="no-cache")


@lru_cache(maxsize=16)
def _encoded_catalogue(cards: CardSet) -> Raw:
    return Raw(msgspec.json.encode(catalogue_of(cards)))


async def _upload(request: Request) -> Response:
    ration_upload(request)
    hall, name = hall_of(request), request.query_params.get("name", "My set.csv")[-120:]
    data = await body_of(request, files.LARGEST_FILE)
    cards, report = await hall.workshop.run(chores.read_set, data, name)
    if cards:
        report.key = await hall.clerk.write(hall.store.keep_cards, cards)
    return json_response(report)


async def _download(request: Request) -> Response:
    ration_upload(request)
    cards, query = await _mixed(request, request.path_params["sets"]), request.query_params
    workshop, suffix = hall_of(request).workshop, f".{request.path_params['suffix']}"
    if suffix == ".pdf":
        if sum(card.copies for card in cards.cards) > _MOST_PRINTED:
            raise TurnedAway(413, f"Print more than {_MOST_PRINTED} cards from the command line.")
        paper: Paper = "letter" if query.get("paper") == "letter" else "a4"
        printing = partial(pdf, backs="backs" in query, save_ink="save_ink" in query)
        data = await workshop.run(printing, cards, paper)
    elif suffix in SUFFIXES:
        data = await workshop.run(export, cards, suffix)
    else:
        raise TurnedAway(404, f"Cards are written as .pdf, {', '.join(SUFFIXES)}.")
    headers = {"content-disposition": f'attachment; filename="twisted-skies-cards{suffix}"'}
    return Response(data, headers=headers, media_type="application/octet-stream")


async def _starters(request: Request) -> Response:
    return json_response(decks.starters())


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
