"""Opening and saving a set or a deck, for the routes that do either."""

import secrets
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Engine

from twisted_skies.app.db import documents as kept
from twisted_skies.app.db import set_copies
from twisted_skies.app.db.database import Database
from twisted_skies.app.db.storage import Store
from twisted_skies.app.db.versions import Blobs
from twisted_skies.app.machine import Clock, Runner
from twisted_skies.app.protocol.limits import Limits, RequestRefused
from twisted_skies.app.protocol.refusals import NoSuchDocument, NotStored, NotYourDocument
from twisted_skies.app.protocol.workshop import Opened, Shelf
from twisted_skies.cards import decks, files
from twisted_skies.cards.io.pictures import Pictures, name_of
from twisted_skies.cards.model import CardSet
from twisted_skies.table.table import digest
from twisted_skies.workshop import documents, renaming
from twisted_skies.workshop.documents import Deck, Document, Sheet

from . import workshop_jobs as jobs
from .asking import Asker
from .replies import refusing_bad_input

MOST_TRIES = 8


class Changed(NamedTuple):
    document: Document
    apart: bool = True
    """Whether it must be a version of its own."""
    like: Blobs | None = None
    """The version whose cards stay as they are, if that is not the latest."""


def address(asker: Asker, kind: str, link: str) -> str:
    page = "workshop" if kind == "set" else "decks"
    return asker.link(f"{page}/{link}")


def sets_for(store: Store, keys: Iterable[str], reader: str) -> dict[str, CardSet]:
    """Of these, in their order, each set that the reader may have. It blocks."""
    keys = list(keys)
    found = store.shelf(keys) | kept.cards_of(
        store.engine, filter(kept.KEY.fullmatch, keys), reader
    )
    found |= {name: files.built_in(name) for name in files.built_in_names() if name in keys}
    return {key: found[key] for key in keys if key in found}


class Keeper:
    def __init__(self, db: Database, now: Clock, editor: Runner, limits: Limits) -> None:
        self._db, self._now, self._editor, self._limits = db, now, editor, limits

    async def shelf(self, asker: Asker) -> Shelf:
        return await self._db.read(kept.shelf, asker.owner, self._limits)

    async def open(self, asker: Asker, key: str, *, own: bool = False) -> Opened:
        with refusing_bad_input():
            found = await self._db.read(kept.opened, key, asker.owner)
        if found is None:
            raise RequestRefused(404, NoSuchDocument())
        if own and not found.own:
            raise RequestRefused(403, NotYourDocument())
        if isinstance(deck := found.document, Deck):
            if not found.own:
                sets = await self._db.write(
                    set_copies.made_for_a_shared_deck, deck.sets, found.link
                )
                found.document = deck = replace(deck, sets=sets)
            found.missing_sets = await self._db.read(set_copies.missing, deck.sets, asker.owner)
        found.link = address(asker, "deck" if isinstance(deck, Deck) else "set", found.link)
        return found

    async def create(
        self,
        asker: Asker,
        document: Document,
        note: str,
        *,
        fresh: Pictures | None = None,
        source: str = "",
        like: Blobs | None = None,
    ) -> str:
        """With a `source`, a player gets the same id, so doing it twice makes one document."""
        owner = asker.owner
        key = digest(f"{owner}:{source or secrets.token_hex(16)}")[: kept.ID_LENGTH]
        changed = Changed(replace(document, format=documents.FORMAT), like=like)
        await self._save(kept.Saving(key, owner, 0, self._now(), note), None, changed, fresh or {})
        return key

    async def change(
        self,
        asker: Asker,
        key: str,
        work: Callable[[Opened], Awaitable[Changed]],
        note: str,
        *,
        fresh: Pictures | None = None,
        editor: tuple[str, int] = ("", 0),
    ) -> Opened:
        for _ in range(MOST_TRIES):
            found = await self.open(asker, key[: kept.ID_LENGTH], own=True)
            with refusing_bad_input():
                changed = await work(found)
            how = kept.Saving(
                found.id, asker.owner, found.revision, self._now(), note, changed.apart, *editor
            )
            if await self._save(how, found, changed, fresh or {}):
                return await self.open(asker, found.id)
        raise RequestRefused(503, NotStored())

    async def _save(
        self, how: kept.Saving, old: Opened | None, changed: Changed, fresh: Pictures
    ) -> bool:
        kind = "set" if isinstance(changed.document, Sheet) else "deck"
        with refusing_bad_input():
            taken = await self._db.read(kept.names, how.owner, kind, how.id)
            document = documents.named_apart(changed.document, taken)
        if isinstance(document, Deck):
            before = await self._db.read(kept.contents, how.id)
            loose = renaming.still_listed(document.text, before.loose)
            saves = [(how, jobs.prepare_deck(document, loose))]
        else:
            like = changed.like or await self._db.read(kept.set_version, how.id, how.owner)
            prepared, names = await self._editor.run(jobs.prepare_set, document, like)
            saves = [(how, prepared)]
            if old and isinstance(old.document, Sheet):
                renamed = renaming.Change(how.id, renaming.names_in(old.document, old.check), names)
                if renamed.before != renamed.after:
                    saves += await self._db.read(_decks_following, self._db.store, how, renamed)
        return await self._db.write(kept.save, saves, fresh, self._limits)

    async def add_picture(self, asker: Asker, key: str, picture: bytes) -> str:
        fresh = {name_of(picture): picture}
        await self._db.write(kept.add_pictures, key, asker.owner, fresh, self._limits)
        return name_of(picture)


def _decks_following(
    engine: Engine, store: Store, how: kept.Saving, renamed: renaming.Change
) -> list[tuple[kept.Saving, kept.Prepared]]:
    @cache
    def names_in(keys: tuple[str, ...]) -> set[str]:
        sets: Mapping[str, CardSet] = sets_for(store, keys, how.owner)
        return {name for cards in sets.values() for name in decks.cards_by_name(cards)}

    saves = []
    for found in kept.decks_using(engine, how.owner, how.id):
        sets, text, loose = found.contents.sets, found.contents.text, found.contents.loose
        place = sets.index(how.id)
        earlier, later = names_in(sets[:place]), names_in(sets[place + 1 :])
        now, still_loose = renaming.followed(text, loose, renamed, earlier, later)
        if (now, still_loose) != (text, loose):
            saving = kept.Saving(found.id, how.owner, found.revision, how.now, apart=False)
            deck = Deck(name=found.name, text=now, sets=sets)
            saves.append((saving, jobs.prepare_deck(deck, still_loose)))
    return saves
