"""A player's sets and decks. Anyone who has its link can read one, and only its owner change it."""

import time

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.app.db import documents as db
from twisted_skies.app.db import pictures as kept_pictures
from twisted_skies.app.db import set_copies, versions
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.refusals import BadInput, NoSuchDocument, NotRemoved, NotStored
from twisted_skies.app.protocol.workshop import FromTheBrowser, NewDocument, Opened, Restore
from twisted_skies.cards.decks import LONGEST_LIST
from twisted_skies.cards.files import FIRST_EDITION, SECOND_EDITION
from twisted_skies.cards.io import bundle, pictures
from twisted_skies.cards.io.findings import tidied
from twisted_skies.workshop import documents, row_keys, sheets
from twisted_skies.workshop.deck_files import edition, likeliest_sets
from twisted_skies.workshop.documents import Deck, Document, Edit, Sheet

from . import deck_files, keeping
from . import workshop_jobs as jobs
from .cards import sets_of
from .http import (
    body_of,
    count_edit,
    count_upload,
    document_of,
    json_response,
    read,
    refusing_bad_input,
    registry_of,
    write,
)
from .identity import owner_of
from .keeping import Changed, open_document

_LARGEST_EDIT = 5_000_000
_SETS_COMPARED = 12


async def _shelf(request: Request) -> Response:
    owner = owner_of(request)
    shelf = await read(request, db.shelf, owner, registry_of(request).limiter.limits)
    named = {key for each in shelf.documents for key in each.contents.sets}
    missing = await read(request, set_copies.missing, named, owner)
    for each in shelf.documents:
        each.link = keeping.address(request, each.kind, each.link)
        each.contents.sets = tuple(key for key in each.contents.sets if key not in missing)
    return json_response(shelf)


async def _new(request: Request) -> Response:
    count_edit(request)
    wanted = await document_of(request, NewDocument, _LARGEST_EDIT)
    document, note, like = wanted.document or Sheet(name="New set"), "Started", None
    if wanted.copy and db.KEY.fullmatch(wanted.copy):
        document, note = (await open_document(request, wanted.copy)).document, "Copied"
        like = await read(request, db.set_version, wanted.copy, owner_of(request))
    elif wanted.copy:
        cards = await sets_of(request, wanted.copy)
        document, like = await registry_of(request).editor.run(jobs.rows_for, cards)
        document, note = documents.named(document, f"My {document.name}"), "Copied"
    key = await keeping.create(request, document, note, source=wanted.once or "", like=like)
    return json_response(await open_document(request, key), 201)


async def _open(request: Request) -> Response:
    return json_response(await open_document(request, request.path_params["key"]))


async def _edit(request: Request) -> Response:
    count_edit(request)
    sent = await document_of(request, Edit, _LARGEST_EDIT)

    async def work(found: Opened) -> Changed:
        edit, behind, old = sent, found.revision - sent.revision, found.document
        if behind > 0 and isinstance(old, Sheet) and (keys := row_keys.unknown_to(old, edit)):
            # Each revision adds at most one version.
            gone = await read(request, versions.rows_once_held, found.id, keys, behind + 1)
            edit = row_keys.aimed_at(old, edit, gone)
        # After another tab's change, the version with that change must stay as it is.
        return Changed(documents.edited(old, edit), bool(behind) or documents.loses_work(old, edit))

    key, editor = request.path_params["key"], (sent.editor or "", sent.serial)
    return json_response(await keeping.change(request, key, work, tidied(sent.note), editor=editor))


def _in_place_of(old: Document, new: Document) -> Document:
    if isinstance(old, Sheet) and isinstance(new, Sheet):
        return row_keys.with_the_keys_of(old, new)
    return new


async def _restore(request: Request) -> Response:
    count_edit(request)
    key, number = request.path_params["key"], (await document_of(request, Restore)).version
    wanted = await open_document(request, f"{key}v{number}" if number else key, own=True)
    await write(request, db.set_removed, wanted.id, None)

    async def work(latest: Opened) -> Changed:
        if not number:
            return Changed(latest.document)
        like = await read(request, db.set_version, f"{wanted.id}v{number}", owner_of(request))
        return Changed(_in_place_of(latest.document, wanted.document), like=like)

    note = f"Version {number} again" if number else ""
    return json_response(await keeping.change(request, wanted.id, work, note))


def _number(request: Request, name: str) -> int:
    text = request.query_params.get(name, "")
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise RequestRefused(400, BadInput(f"`{name}` must be the number of a version."))
    return int(text)


async def _earlier_versions(request: Request) -> Response:
    key, before = request.path_params["key"], _number(request, "before")
    if not (document := await read(request, db.id_of, key, owner_of(request))):
        raise RequestRefused(404, NoSuchDocument())
    return json_response(await read(request, versions.page, document, before))


async def _delete_versions(request: Request) -> Response:
    """From `first` to `last`, with the pictures that only they show."""
    count_edit(request)
    numbers = range(_number(request, "first"), _number(request, "last") + 1)
    found = await open_document(request, request.path_params["key"][: db.ID_LENGTH], own=True)
    if found.versions[0].number < numbers.stop:
        raise RequestRefused(409, BadInput("Only versions before the latest can be deleted."))
    while await write(request, versions.remove_some, found.id, numbers):
        pass
    for _ in range(keeping.MOST_TRIES):
        found = await open_document(request, found.id)
        spare = await read(request, versions.spare_pictures, found.id)
        if await write(request, versions.release_pictures, found.id, found.revision, spare):
            return json_response(found)
    raise RequestRefused(503, NotStored())


async def _remove(request: Request) -> Response:
    found = await open_document(request, request.path_params["key"], own=True)
    if "for_good" not in request.query_params:
        await write(request, db.set_removed, found.id, time.time())
    elif found.removed:
        await write(request, db.delete_for_good, found.id)
    else:
        raise RequestRefused(409, NotRemoved())
    return json_response({})


async def _replace_link(request: Request) -> Response:
    count_edit(request)
    found = await open_document(request, request.path_params["key"], own=True)
    await write(request, db.replace_link, found.id)
    return json_response(await open_document(request, found.id))


async def _dismiss_withdrawal(request: Request) -> Response:
    count_edit(request)
    found = await open_document(request, request.path_params["key"], own=True)
    await write(request, db.dismiss_withdrawal, found.id)
    return json_response(await open_document(request, found.id))


async def _upload(request: Request) -> Response:
    """With no `keep`, it only tells what the file holds. `keep` is "new", or the id of a set."""
    count_upload(request)
    registry, query, owner = registry_of(request), request.query_params, owner_of(request)
    data, name = await body_of(request, bundle.LARGEST_FILE), query.get("name", "My set.csv")[-120:]
    keep = query.get("keep")
    own = (await read(request, db.shelf, owner, registry.limiter.limits)).documents
    likely = [query.get("like", ""), *(e.id for e in own if e.kind == "set" and not e.removed)]
    earlier = await read(request, db.cards_of, [] if keep else likely[: _SETS_COMPARED + 1], owner)
    have = await read(request, kept_pictures.of, owner)
    found, report = await registry.editor.run(jobs.read_file, data, name, have, earlier)
    note = tidied(f"Uploaded {name}").replace(", ", " ")
    if found and keep == "new":
        report.id = await keeping.create(request, found.sheet, note, fresh=found.pictures)
    elif found and keep:

        async def work(old: Opened) -> Changed:
            if not isinstance(old.document, Sheet):
                raise ValueError("A set can't be a version of a deck.")
            sheet = row_keys.with_the_keys_of(old.document, found.sheet)
            return Changed(documents.named(sheet, old.document.name))

        report.id = (await keeping.change(request, keep, work, note, fresh=found.pictures)).id
    return json_response(report)


async def _add_picture(request: Request) -> Response:
    count_edit(request)
    registry = registry_of(request)
    found = await open_document(request, request.path_params["key"], own=True)
    data = await body_of(request, pictures.LARGEST_FILE)
    with refusing_bad_input():
        x, y, zoom = (
            float(request.query_params.get(*each)) for each in (("x", 0.5), ("y", 0.5), ("zoom", 1))
        )
        if not (0 <= x <= 1 and 0 <= y <= 1 and 1 <= zoom <= 10):
            raise ValueError("A crop's x and y are 0 to 1, and its zoom is 1 to 10.")
    with refusing_bad_input("That file {}."):
        picture = await registry.editor.run(pictures.prepared, data, pictures.Crop(x, y, zoom))
    fresh = {pictures.name_of(picture): picture}
    await write(
        request, db.add_pictures, found.id, owner_of(request), fresh, registry.limiter.limits
    )
    return json_response({"picture": pictures.name_of(picture)}, 201)


async def _picture(request: Request) -> Response:
    name = request.path_params["name"]
    if not (found := await read(request, kept_pictures.read, [name])):
        return Response(status_code=404)
    headers = {"cache-control": "max-age=31536000, immutable", "content-encoding": "identity"}
    return Response(found[name], 200, headers, "image/jpeg")


async def _move_in(request: Request) -> Response:
    """Answers with the id that each upload now has."""
    count_upload(request)
    registry, old = registry_of(request), await document_of(request, FromTheBrowser, _LARGEST_EDIT)
    ids, own = {}, {}
    for key, cards in (await registry.commit_queue.read(registry.store.shelf, old.uploads)).items():
        sheet, like = await registry.editor.run(jobs.rows_for, cards)
        sheet, note = sheets.named_as_its_own(sheet, f"My {cards.name}"), "Moved from this browser"
        ids[key] = await keeping.create(request, sheet, note, source=key, like=like)
        own[ids[key]] = cards
    editions = [*map(edition, (FIRST_EDITION, SECOND_EDITION))]
    for text in old.decks:
        sets = await registry.editor.run(likeliest_sets, text, own, editions)
        name = documents.name_in(text) or "Unnamed deck"
        # Release 0.1 read no list that was too long, and one that nearly is needs room for a name.
        deck = Deck(name=name, text=text[: LONGEST_LIST - 2 * documents.LONGEST_NAME], sets=sets)
        await keeping.create(request, deck, "Moved from this browser", source=text)
    return json_response(ids)


ROUTES = [
    Route("/api/documents", _shelf),
    Route("/api/documents", _new, methods=["POST"]),
    Route("/api/documents/upload", _upload, methods=["POST"]),
    Route("/api/documents/move-in", _move_in, methods=["POST"]),
    Route("/api/documents/{key}", _open),
    Route("/api/documents/{key}", _edit, methods=["PATCH"]),
    Route("/api/documents/{key}", _remove, methods=["DELETE"]),
    Route("/api/documents/{key}/restore", _restore, methods=["POST"]),
    Route("/api/documents/{key}/link", _replace_link, methods=["POST"]),
    Route("/api/documents/{key}/link-notice", _dismiss_withdrawal, methods=["DELETE"]),
    Route("/api/documents/{key}/pictures", _add_picture, methods=["POST"]),
    Route("/api/documents/{key}/versions", _earlier_versions),
    Route("/api/documents/{key}/versions", _delete_versions, methods=["DELETE"]),
    Route("/api/pictures/{name}", _picture),
    *deck_files.ROUTES,
]
