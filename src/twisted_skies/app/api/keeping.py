"""Opening and saving a set or a deck, for the routes that do either."""

import secrets
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Engine
from starlette.requests import Request

from twisted_skies.app.db import documents as db
from twisted_skies.app.db import set_copies
from twisted_skies.app.db.storage import Store
from twisted_skies.app.db.versions import Blobs
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.refusals import NoSuchDocument, NotStored, NotYourDocument
from twisted_skies.app.protocol.workshop import Opened
from twisted_skies.cards import decks, files
from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.cards.model import CardSet
from twisted_skies.server.addresses import site_of
from twisted_skies.table.table import digest
from twisted_skies.workshop import documents, renaming
from twisted_skies.workshop.documents import Deck, Document, Sheet

from . import workshop_jobs as jobs
from .http import read, refusing_bad_input, registry_of, write
from .identity import owner_of

MOST_TRIES = 8


class Changed(NamedTuple):
    document: Document
    apart: bool = True
    """Whether it must be a version of its own."""
    like: Blobs | None = None
    """The version whose cards stay as they are, if that is not the latest."""


def address(request: Request, kind: str, link: str) -> str:
    page = "workshop" if kind == "set" else "decks"
    return f"{site_of(request, registry_of(request).lan_url)}/{page}/{link}"


async def open_document(request: Request, key: str, *, own: bool = False) -> Opened:
    with refusing_bad_input():
        found = await read(request, db.opened, key, owner_of(request))
    if found is None:
        raise RequestRefused(404, NoSuchDocument())
    if own and not found.own:
        raise RequestRefused(403, NotYourDocument())
    if isinstance(deck := found.document, Deck):
        if not found.own:
            sets = await write(request, set_copies.made_for_a_shared_deck, deck.sets, found.link)
            found.document = deck = replace(deck, sets=sets)
        found.missing_sets = await read(request, set_copies.missing, deck.sets, owner_of(request))
    found.link = address(request, "deck" if isinstance(deck, Deck) else "set", found.link)
    return found


def sets_for(store: Store, keys: Iterable[str], reader: str) -> dict[str, CardSet]:
    """Of these, in their order, each set that the reader may have. It blocks."""
    keys = list(keys)
    found = store.shelf(keys) | db.cards_of(store.engine, filter(db.KEY.fullmatch, keys), reader)
    found |= {name: files.built_in(name) for name in files.built_in_names() if name in keys}
    return {key: found[key] for key in keys if key in found}


async def create(
    request: Request,
    document: Document,
    note: str,
    *,
    fresh: Pictures | None = None,
    source: str = "",
    like: Blobs | None = None,
) -> str:
    """With a `source`, the same player gets the same id, so doing it twice makes one document."""
    owner = owner_of(request)
    key = digest(f"{owner}:{source or secrets.token_hex(16)}")[: db.ID_LENGTH]
    changed = Changed(replace(document, format=documents.FORMAT), like=like)
    await _save(request, db.Saving(key, owner, 0, time.time(), note), None, changed, fresh or {})
    return key


async def change(
    request: Request,
    key: str,
    work: Callable[[Opened], Awaitable[Changed]],
    note: str,
    *,
    fresh: Pictures | None = None,
    editor: tuple[str, int] = ("", 0),
) -> Opened:
    for _ in range(MOST_TRIES):
        found = await open_document(request, key[: db.ID_LENGTH], own=True)
        with refusing_bad_input():
            changed = await work(found)
        how = db.Saving(
            found.id, owner_of(request), found.revision, time.time(), note, changed.apart, *editor
        )
        if await _save(request, how, found, changed, fresh or {}):
            return await open_document(request, found.id)
    raise RequestRefused(503, NotStored())


async def _save(
    request: Request, how: db.Saving, old: Opened | None, changed: Changed, fresh: Pictures
) -> bool:
    registry, kind = registry_of(request), "set" if isinstance(changed.document, Sheet) else "deck"
    with refusing_bad_input():
        taken = await read(request, db.names, how.owner, kind, how.id)
        document = documents.named_apart(changed.document, taken)
    if isinstance(document, Deck):
        before = await read(request, db.contents, how.id)
        loose = renaming.still_listed(document.text, before.loose)
        saves = [(how, jobs.prepare_deck(document, loose))]
    else:
        like = changed.like or await read(request, db.set_version, how.id, how.owner)
        prepared, names = await registry.editor.run(jobs.prepare_set, document, like)
        saves = [(how, prepared)]
        if old and isinstance(old.document, Sheet):
            renamed = renaming.Change(how.id, renaming.names_in(old.document, old.check), names)
            if renamed.before != renamed.after:
                saves += await read(request, _decks_following, registry.store, how, renamed)
    return await write(request, db.save, saves, fresh, registry.limiter.limits)


def _decks_following(
    engine: Engine, store: Store, how: db.Saving, renamed: renaming.Change
) -> list[tuple[db.Saving, db.Prepared]]:
    @cache
    def names_in(keys: tuple[str, ...]) -> set[str]:
        sets: Mapping[str, CardSet] = sets_for(store, keys, how.owner)
        return {name for cards in sets.values() for name in decks.cards_by_name(cards)}

    saves = []
    for kept in db.decks_using(engine, how.owner, how.id):
        sets, text, loose = kept.contents.sets, kept.contents.text, kept.contents.loose
        place = sets.index(how.id)
        earlier, later = names_in(sets[:place]), names_in(sets[place + 1 :])
        now, still_loose = renaming.followed(text, loose, renamed, earlier, later)
        if (now, still_loose) != (text, loose):
            saving = db.Saving(kept.id, how.owner, kept.revision, how.now, apart=False)
            deck = Deck(name=kept.name, text=now, sets=sets)
            saves.append((saving, jobs.prepare_deck(deck, still_loose)))
    return saves
