"""The HTTP API for cards: uploading and listing sets, and checking decks."""

from functools import lru_cache

import msgspec
from msgspec import Raw

from twisted_skies.app.db import documents, set_copies
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Workers
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.messages import Catalogue, DeckQuestion, Upload, catalogue_of
from twisted_skies.cards import decks, files
from twisted_skies.cards.changes import Changes, changes
from twisted_skies.cards.model import CardSet
from twisted_skies.languages import ENGLISH
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import Settings
from twisted_skies.table.model.refusals import TooManySets, UnknownSet
from twisted_skies.table.play.lobby import sets_named

from . import jobs
from .asking import Asker
from .replies import Json
from .routing import Language, Routes

routes = Routes()

_MOST_SETS = 6


async def sets_of(db: Database, asker: Asker, joined: str) -> CardSet:
    """Several sets are named as "imperial+overgrowth"."""
    keys = joined.split("+")
    if len(keys) > _MOST_SETS:
        raise RequestRefused(400, TooManySets(_MOST_SETS))
    shelf = await db.reader.run(db.store.shelf, keys)
    if kept := [key for key in keys if documents.KEY.fullmatch(key)]:
        shelf |= await db.read(documents.cards_of, kept, asker.owner)
    return sets_named(keys, shelf)


async def naming_copies(db: Database, asker: Asker, settings: Settings) -> Settings:
    """Settings are shown to others, so they name a designer's set only by a copy of its cards."""
    if not any(map(documents.KEY.fullmatch, settings.sets)):
        return settings
    sets = await db.write(set_copies.made, settings.sets, asker.owner)
    if any(map(documents.KEY.fullmatch, sets)):
        raise Refused(UnknownSet())
    return msgspec.structs.replace(settings, sets=sets)


@routes.get("cards/{sets}")
async def catalogue(
    sets: str, asker: Asker, db: Database, *, language: Language = ENGLISH
) -> Json[Catalogue]:
    return Json(_encoded_catalogue(await sets_of(db, asker, sets), language), caching="no-cache")


@lru_cache(maxsize=32)
def _encoded_catalogue(cards: CardSet, language: str) -> Raw:
    return Raw(msgspec.json.encode(catalogue_of(cards, language)))


@routes.get("cards/{sets}/changes/{since}", spends="edits")
async def changes_since(
    sets: str, since: str, asker: Asker, db: Database, workers: Workers
) -> Changes:
    old, new = [await sets_of(db, asker, each) for each in (since, sets)]
    return await workers.editor.run(changes, old, new)


@routes.post("cards", spends="uploads", largest=files.LARGEST_FILE)
async def upload_cards(
    body: bytes, db: Database, workers: Workers, *, name: str = "My set.csv"
) -> Upload:
    """For programs. The client keeps its sets as documents."""
    cards, report = await workers.editor.run(jobs.read_set, body, name[-120:])
    if cards:
        report.key = await db.writer.run(db.store.keep_cards, cards)
    return report


@routes.get("decks")
async def starter_decks(*, sets: str = "") -> list[str]:
    return decks.starters(sets.replace("+", " ").split()[:_MOST_SETS] or files.SECOND_EDITION)


@routes.post("decks", spends="edits", largest=4 * decks.LONGEST_LIST)
async def read_deck(
    body: DeckQuestion, asker: Asker, db: Database, workers: Workers
) -> decks.DeckList:
    return await workers.editor.run(decks.read_deck, body.text, await sets_of(db, asker, body.sets))
