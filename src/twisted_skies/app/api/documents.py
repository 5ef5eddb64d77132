"""A player's sets and decks. Anyone who has its link can read one, and only its owner change it."""

from typing import Annotated

from starlette.responses import Response

from twisted_skies.app.db import documents as kept
from twisted_skies.app.db import pictures as kept_pictures
from twisted_skies.app.db import set_copies, versions
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Clock, Workers
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.refusals import (
    BadInput,
    LatestVersion,
    NoSuchDocument,
    NotASet,
    NotRemoved,
    NotStored,
)
from twisted_skies.app.protocol.workshop import (
    AddedPicture,
    FileReport,
    FromTheBrowser,
    NewDocument,
    Opened,
    Restore,
    Shelf,
    Version,
)
from twisted_skies.cards.decks import LONGEST_LIST
from twisted_skies.cards.files import FIRST_EDITION, SECOND_EDITION
from twisted_skies.cards.io import bundle, pictures
from twisted_skies.cards.io.findings import tidied
from twisted_skies.languages import say
from twisted_skies.refusals import RefusalError
from twisted_skies.workshop import documents, row_keys, sheets
from twisted_skies.workshop.deck_files import edition, likeliest_sets
from twisted_skies.workshop.documents import Deck, Document, Edit, Sheet

from . import keeping
from . import workshop_jobs as jobs
from .asking import Asker
from .cards import sets_of
from .keeping import Changed, Keeper
from .replies import refusing_bad_input
from .routing import Later, Routes

routes = Routes()

_LARGEST_EDIT = 5_000_000
_SETS_COMPARED = 12


def _version(name: str, text: str | None) -> int:
    if not (text and text.isascii() and text.isdecimal() and len(text) < 10):
        raise RequestRefused(400, BadInput(f"`{name}` must be the number of a version."))
    return int(text)


def _number(name: str, text: str) -> float:
    with refusing_bad_input():
        return float(text)


VersionNumber = Annotated[int, _version]
Number = Annotated[float, _number]


@routes.get("documents")
async def my_documents(asker: Asker, db: Database, keeper: Keeper) -> Shelf:
    shelf = await keeper.shelf(asker)
    named = {key for each in shelf.documents for key in each.contents.sets}
    missing = await db.read(set_copies.missing, named, asker.owner)
    for each in shelf.documents:
        each.link = keeping.address(asker, each.kind, each.link)
        each.contents.sets = tuple(key for key in each.contents.sets if key not in missing)
    return shelf


@routes.post("documents", status=201, spends="edits", largest=_LARGEST_EDIT)
async def new_document(
    body: NewDocument, asker: Asker, db: Database, keeper: Keeper, workers: Workers
) -> Opened:
    document = body.document or Sheet(name=say(asker.language, "naming-new-set"))
    note, like = "Started", None
    if body.copy and kept.KEY.fullmatch(body.copy):
        document, note = (await keeper.open(asker, body.copy)).document, "Copied"
        like = await db.read(kept.set_version, body.copy, asker.owner)
    elif body.copy:
        cards = await sets_of(db, asker, body.copy)
        document, like = await workers.editor.run(jobs.rows_for, cards)
        name = say(asker.language, "naming-copy", name=document.name)
        document, note = documents.named(document, name), "Copied"
    key = await keeper.create(asker, document, note, source=body.once or "", like=like)
    return await keeper.open(asker, key)


@routes.get("documents/{key}")
async def open_document(key: str, asker: Asker, keeper: Keeper) -> Opened:
    return await keeper.open(asker, key)


@routes.patch("documents/{key}", spends="edits", largest=_LARGEST_EDIT)
async def edit_document(key: str, body: Edit, asker: Asker, db: Database, keeper: Keeper) -> Opened:
    async def work(found: Opened) -> Changed:
        edit, behind, old = body, found.revision - body.revision, found.document
        if behind > 0 and isinstance(old, Sheet) and (keys := row_keys.unknown_to(old, edit)):
            # Each revision adds at most one version.
            gone = await db.read(versions.rows_once_held, found.id, keys, behind + 1)
            edit = row_keys.aimed_at(old, edit, gone)
        # After another tab's change, the version with that change must stay as it is.
        return Changed(documents.edited(old, edit), bool(behind) or documents.loses_work(old, edit))

    editor = (body.editor or "", body.serial)
    return await keeper.change(asker, key, work, tidied(body.note), editor=editor)


def _in_place_of(old: Document, new: Document) -> Document:
    if isinstance(old, Sheet) and isinstance(new, Sheet):
        return row_keys.with_the_keys_of(old, new)
    return new


@routes.post("documents/{key}/restore", spends="edits")
async def restore_document(
    key: str, body: Restore, asker: Asker, db: Database, keeper: Keeper
) -> Opened:
    number = body.version
    wanted = await keeper.open(asker, f"{key}v{number}" if number else key, own=True)
    await db.write(kept.set_removed, wanted.id, None)

    async def work(latest: Opened) -> Changed:
        if not number:
            return Changed(latest.document)
        like = await db.read(kept.set_version, f"{wanted.id}v{number}", asker.owner)
        return Changed(_in_place_of(latest.document, wanted.document), like=like)

    note = f"Version {number} again" if number else ""
    return await keeper.change(asker, wanted.id, work, note)


@routes.get("documents/{key}/versions")
async def earlier_versions(
    key: str, asker: Asker, db: Database, *, before: VersionNumber
) -> list[Version]:
    if not (document := await db.read(kept.id_of, key, asker.owner)):
        raise RequestRefused(404, NoSuchDocument())
    return await db.read(versions.page, document, before)


@routes.delete("documents/{key}/versions", spends="edits")
async def delete_versions(
    key: str,
    asker: Asker,
    db: Database,
    keeper: Keeper,
    *,
    first: VersionNumber,
    last: VersionNumber,
) -> Opened:
    """From `first` to `last`, with the pictures that only they show."""
    numbers = range(first, last + 1)
    found = await keeper.open(asker, key[: kept.ID_LENGTH], own=True)
    if found.versions[0].number < numbers.stop:
        raise RequestRefused(409, LatestVersion())
    while await db.write(versions.remove_some, found.id, numbers):
        pass
    for _ in range(keeping.MOST_TRIES):
        found = await keeper.open(asker, found.id)
        spare = await db.read(versions.spare_pictures, found.id)
        if await db.write(versions.release_pictures, found.id, found.revision, spare):
            return found
    raise RequestRefused(503, NotStored())


@routes.delete("documents/{key}")
async def remove_document(
    key: str, asker: Asker, db: Database, keeper: Keeper, now: Clock, *, for_good: bool
) -> None:
    found = await keeper.open(asker, key, own=True)
    if not for_good:
        await db.write(kept.set_removed, found.id, now())
    elif found.removed:
        await db.write(kept.delete_for_good, found.id)
    else:
        raise RequestRefused(409, NotRemoved())


@routes.post("documents/{key}/link", spends="edits")
async def replace_document_link(key: str, asker: Asker, db: Database, keeper: Keeper) -> Opened:
    found = await keeper.open(asker, key, own=True)
    await db.write(kept.replace_link, found.id)
    return await keeper.open(asker, found.id)


@routes.delete("documents/{key}/link-notice", spends="edits")
async def dismiss_document_notice(key: str, asker: Asker, db: Database, keeper: Keeper) -> Opened:
    found = await keeper.open(asker, key, own=True)
    await db.write(kept.dismiss_withdrawal, found.id)
    return await keeper.open(asker, found.id)


@routes.post("documents/upload", spends="uploads", largest=bundle.LARGEST_FILE)
async def upload_set(
    body: bytes,
    asker: Asker,
    db: Database,
    keeper: Keeper,
    workers: Workers,
    *,
    name: str = "My set.csv",
    keep: str = "",
    like: str = "",
) -> FileReport:
    """With no `keep`, it only tells what the file holds. `keep` is "new", or the id of a set."""
    owner, name, own = asker.owner, name[-120:], (await keeper.shelf(asker)).documents
    likely = [like, *(e.id for e in own if e.kind == "set" and not e.removed)]
    earlier = await db.read(kept.cards_of, [] if keep else likely[: _SETS_COMPARED + 1], owner)
    have = await db.read(kept_pictures.of, owner)
    found, report = await workers.editor.run(jobs.read_file, body, name, have, earlier)
    note = tidied(f"Uploaded {name}").replace(", ", " ")
    if found and keep == "new":
        report.id = await keeper.create(asker, found.sheet, note, fresh=found.pictures)
    elif found and keep:

        async def work(old: Opened) -> Changed:
            if not isinstance(old.document, Sheet):
                raise RefusalError(NotASet())
            sheet = row_keys.with_the_keys_of(old.document, found.sheet)
            return Changed(documents.named(sheet, old.document.name))

        report.id = (await keeper.change(asker, keep, work, note, fresh=found.pictures)).id
    return report


@routes.post("documents/{key}/pictures", status=201, spends="edits", largest=pictures.LARGEST_FILE)
async def add_picture(
    key: str,
    body: Later[bytes],
    asker: Asker,
    keeper: Keeper,
    workers: Workers,
    *,
    x: Number = 0.5,
    y: Number = 0.5,
    zoom: Number = 1,
) -> AddedPicture:
    found, data = await keeper.open(asker, key, own=True), await body.read()
    if not (0 <= x <= 1 and 0 <= y <= 1 and 1 <= zoom <= 10):
        raise RequestRefused(400, BadInput("A crop's x and y are 0 to 1, and its zoom is 1 to 10."))
    prepared = await workers.editor.run(pictures.prepared, data, pictures.Crop(x, y, zoom))
    return AddedPicture(await keeper.add_picture(asker, found.id, prepared))


@routes.get("pictures/{name}")
async def picture(name: str, db: Database) -> Response:
    if not (found := await db.read(kept_pictures.read, [name])):
        return Response(status_code=404)
    headers = {"cache-control": "max-age=31536000, immutable", "content-encoding": "identity"}
    return Response(found[name], 200, headers, "image/jpeg")


@routes.post("documents/move-in", spends="uploads", largest=_LARGEST_EDIT)
async def move_in(
    body: FromTheBrowser, asker: Asker, db: Database, keeper: Keeper, workers: Workers
) -> dict[str, str]:
    """Answers with the id that each upload now has."""
    ids, own = {}, {}
    for key, cards in (await db.reader.run(db.store.shelf, body.uploads)).items():
        sheet, like = await workers.editor.run(jobs.rows_for, cards)
        name = say(asker.language, "naming-copy", name=cards.name)
        sheet, note = sheets.named_as_its_own(sheet, name), "Moved from this browser"
        ids[key] = await keeper.create(asker, sheet, note, source=key, like=like)
        own[ids[key]] = cards
    editions = [*map(edition, (FIRST_EDITION, SECOND_EDITION))]
    for text in body.decks:
        sets = await workers.editor.run(likeliest_sets, text, own, editions)
        name = documents.name_in(text) or "Unnamed deck"
        # Release 0.1 read no list that was too long, and one that nearly is needs room for a name.
        deck = Deck(name=name, text=text[: LONGEST_LIST - 2 * documents.LONGEST_NAME], sets=sets)
        await keeper.create(asker, deck, "Moved from this browser", source=text)
    return ids
