"""Cards as files: PDF sheets, images, Tabletop Simulator and spreadsheets."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.app.db import documents, pictures
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.refusals import TooManyToPrint, UnknownFormat, WouldLoseRows
from twisted_skies.app.protocol.workshop import Output
from twisted_skies.cards.export import SUFFIXES
from twisted_skies.printing.sheets import chosen
from twisted_skies.workshop.documents import Sheet
from twisted_skies.workshop.sheets import exported, left_out

from . import workshop_jobs as jobs
from .cards import sets_of
from .http import attachment, count_upload, document_of, read, refusing_bad_input, registry_of
from .keeping import open_document

_MOST_DRAWN = {"pdf": 1000, "images": 400, "tabletop": 1000}
_LARGEST_CHOICE = 200_000


async def _make(request: Request, wanted: Output) -> Response:
    count_upload(request)
    registry, sets, kind = registry_of(request), request.path_params["sets"], wanted.format
    name = (
        f"twisted-skies-{kind}.zip"
        if kind in ("images", "tabletop")
        else f"twisted-skies-cards.{kind}"
    )
    if kind in ("xlsx", "csv", "zip") and documents.KEY.fullmatch(sets):
        sheet = (await open_document(request, sets)).document
        if isinstance(sheet, Sheet):
            own = await read(
                request, pictures.read, jobs.pictures_in(sheet) if kind == "zip" else ()
            )
            return attachment(await registry.printer.run(exported, sheet, f".{kind}", own), name)
    if kind == "toml" and documents.KEY.fullmatch(sets) and not (wanted.only or wanted.since):
        kept = await open_document(request, sets)
        if isinstance(kept.document, Sheet) and (count := left_out(kept.document, kept.check)):
            raise RequestRefused(409, WouldLoseRows(count))
    cards = await sets_of(request, sets)
    since = await sets_of(request, wanted.since) if wanted.since else None
    with refusing_bad_input():
        if since or wanted.only:
            cards = await registry.editor.run(chosen, cards, wanted.only, since)
        count = sum(card.copies if kind == "pdf" else 1 for card in cards.cards)
        if count > _MOST_DRAWN.get(kind, count):
            raise RequestRefused(413, TooManyToPrint(_MOST_DRAWN[kind]))
        own = await read(request, pictures.read, {card.picture for card in cards.cards})
        return attachment(await registry.printer.run(jobs.output, wanted, cards, own), name)


async def _by_its_address(request: Request) -> Response:
    suffix, query = request.path_params["suffix"], request.query_params
    if f".{suffix}" not in (".pdf", *SUFFIXES):
        raise RequestRefused(404, UnknownFormat((".pdf", *SUFFIXES)))
    paper = "letter" if query.get("paper") == "letter" else "a4"
    options = {
        "format": suffix,
        "paper": paper,
        **{flag: flag in query for flag in ("backs", "save_ink")},
    }
    return await _make(request, msgspec.convert(options, Output))


async def _as_asked(request: Request) -> Response:
    return await _make(request, await document_of(request, Output, _LARGEST_CHOICE))


ROUTES = [
    Route("/api/cards/{sets}/cards.{suffix}", _by_its_address),
    Route("/api/cards/{sets}/output", _as_asked, methods=["POST"]),
]
