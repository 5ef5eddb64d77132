"""Cards as files: PDF sheets, images, Tabletop Simulator and spreadsheets."""

from starlette.responses import Response

from twisted_skies.app.db import documents, pictures
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Workers
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.refusals import TooManyToPrint, WouldLoseRows
from twisted_skies.app.protocol.workshop import Output
from twisted_skies.languages import ENGLISH
from twisted_skies.printing.sheets import chosen
from twisted_skies.workshop.documents import Sheet
from twisted_skies.workshop.sheets import exported, left_out

from . import workshop_jobs as jobs
from .asking import Asker
from .cards import sets_of
from .keeping import Keeper
from .replies import attachment, refusing_bad_input
from .routing import Language, Routes

routes = Routes()

_MOST_DRAWN = {"pdf": 1000, "images": 400, "tabletop": 1000}
_LARGEST_CHOICE = 200_000


@routes.post("cards/{sets}/output", largest=_LARGEST_CHOICE)
async def output_cards(
    sets: str,
    body: Output,
    asker: Asker,
    db: Database,
    keeper: Keeper,
    workers: Workers,
    *,
    language: Language = ENGLISH,
) -> Response:
    asker.spend("uploads")
    kind = body.format
    name = (
        f"twisted-skies-{kind}.zip"
        if kind in ("images", "tabletop")
        else f"twisted-skies-cards.{kind}"
    )
    if kind in ("xlsx", "csv", "zip") and documents.KEY.fullmatch(sets):
        sheet = (await keeper.open(asker, sets)).document
        if isinstance(sheet, Sheet):
            own = await db.read(pictures.read, jobs.pictures_in(sheet) if kind == "zip" else ())
            return attachment(await workers.printer.run(exported, sheet, f".{kind}", own), name)
    if kind == "toml" and documents.KEY.fullmatch(sets) and not (body.only or body.since):
        kept = await keeper.open(asker, sets)
        if isinstance(kept.document, Sheet) and (count := left_out(kept.document, kept.check)):
            raise RequestRefused(409, WouldLoseRows(count))
    cards = await sets_of(db, asker, sets)
    since = await sets_of(db, asker, body.since) if body.since else None
    with refusing_bad_input():
        if since or body.only:
            cards = await workers.editor.run(chosen, cards, body.only, since)
        count = sum(card.copies if kind == "pdf" else 1 for card in cards.cards)
        if count > _MOST_DRAWN.get(kind, count):
            raise RequestRefused(413, TooManyToPrint(_MOST_DRAWN[kind]))
        own = await db.read(pictures.read, {card.picture for card in cards.cards})
        return attachment(await workers.printer.run(jobs.output, body, cards, own, language), name)
