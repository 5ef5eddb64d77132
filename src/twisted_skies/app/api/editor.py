"""What the card editor asks as its user types, and trying a card at a table."""

import secrets
from typing import get_args

from msgspec import Raw

from twisted_skies.app.db import documents
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Clock, Workers
from twisted_skies.app.protocol.messages import TableCode
from twisted_skies.app.protocol.refusals import UnfinishedCard
from twisted_skies.app.protocol.workshop import CardPreview, Pasted, Sentence, TryOut
from twisted_skies.app.rooms.rooms import Rooms
from twisted_skies.cards.files import LARGEST_FILE
from twisted_skies.cards.model import CardType
from twisted_skies.lab.playable import playable
from twisted_skies.languages import say
from twisted_skies.printing.art import find_emblems
from twisted_skies.refusals import RefusalError
from twisted_skies.workshop import parts, sheets, try_out
from twisted_skies.workshop.preview import Typing

from . import workshop_jobs as jobs
from .asking import Asker
from .cards import sets_of
from .keeping import Keeper
from .replies import Json, refusing_bad_input
from .routing import Routes

routes = Routes()

_LARGEST_CARD = 100_000
_EMBLEMS_SHOWN = 60
_WARNINGS_SHOWN = 8


@routes.post("editor/preview", spends="edits", largest=_LARGEST_CARD)
async def preview_card(
    body: Typing, asker: Asker, db: Database, workers: Workers
) -> Json[CardPreview]:
    key = body.document
    kept = await db.read(documents.set_version, key, asker.owner) if key else None
    return Json(Raw(await workers.editor.run(jobs.preview, body, kept)))


@routes.get("editor/parts")
async def card_parts() -> dict[str, parts.Parts]:
    return {kind: parts.parts(kind) for kind in get_args(CardType)}


@routes.post("editor/sentence", spends="edits")
async def sentence_of(body: parts.Picked, workers: Workers) -> Sentence:
    with refusing_bad_input():
        return Sentence(await workers.editor.run(parts.sentence, body))


@routes.get("editor/emblems", spends="edits")
async def emblems(workers: Workers, *, search: str = "") -> dict[str, str]:
    return await workers.editor.run(find_emblems, search[:80], _EMBLEMS_SHOWN)


@routes.post("editor/paste", spends="edits", largest=LARGEST_FILE)
async def read_paste(body: bytes, workers: Workers) -> Pasted:
    """Cells copied from a spreadsheet together with their header."""
    with refusing_bad_input():
        found = await workers.editor.run(sheets.imported, body, "What was pasted")
    return Pasted(found.sheet.rows, found.warnings[:_WARNINGS_SHOWN])


@routes.post("editor/try", status=201)
async def try_card(
    body: TryOut,
    asker: Asker,
    db: Database,
    keeper: Keeper,
    workers: Workers,
    rooms: Rooms,
    now: Clock,
) -> TableCode:
    asker.spend("new_tables")
    cards = playable(await sets_of(db, asker, body.set))
    with refusing_bad_input():
        if all(card.id != body.card for card in cards.cards):
            raise RefusalError(UnfinishedCard())
        found = await workers.games.run(try_out.situation, cards, body.card, secrets.token_hex(4))
    back = body.back
    if documents.KEY.fullmatch(body.set):  # Watchers are shown the way back.
        kept = await keeper.open(asker, body.set)
        back = documents.KEY.sub(kept.alias, back)
    name = body.name or say(asker.language, "naming-designer")
    table = try_out.open_table(found, cards, body.card, back, asker.owner, name, now())
    return await rooms.add(table)
