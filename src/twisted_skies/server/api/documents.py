"""A player's sets and decks. Anyone who has its link can read one, and only its owner change it."""

import secrets
import time
from collections.abc import Callable

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.cards.decks import LONGEST_LIST
from twisted_skies.cards.io import bundle, pictures
from twisted_skies.cards.io.findings import tidied
from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.server.addresses import site_of
from twisted_skies.server.db import documents as db
from twisted_skies.server.db import pictures as kept_pictures
from twisted_skies.server.db import set_copies
from twisted_skies.server.protocol.limits import RequestRefused
from twisted_skies.server.protocol.refusals import (
    NoSuchDocument,
    NotRemoved,
    NotStored,
    NotYourDocument,
)
from twisted_skies.server.protocol.workshop import FromTheBrowser, NewDocument, Opened, Restore
from twisted_skies.table.table import digest
from twisted_skies.workshop import documents, sheets
from twisted_skies.workshop.documents import Deck, Document, Edit, Sheet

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

_LARGEST_EDIT = 5_000_000
_MOST_TRIES = 8
_SETS_COMPARED = 12


async def open_document(request: Request, key: str, *, own: bool = False) -> Opened:
    with refusing_bad_input():
        found = await read(request, db.opened, key, owner_of(request))
    if found is None:
        raise RequestRefused(404, NoSuchDocument())
    if own and not found.own:
        raise RequestRefused(403, NotYourDocument())
    if isinstance(deck := found.document, Deck) and not found.own:
        sets = await write(request, set_copies.made_for_a_shared_deck, deck.sets, found.link)
        found.document = msgspec.structs.replace(deck, sets=sets)
    found.link = _address(request, "deck" if isinstance(deck, Deck) else "set", found.link)
    return found


def _address(request: Request, kind: str, link: str) -> str:
    page = "workshop" if kind == "set" else "decks"
    return f"{site_of(request, registry_of(request).lan_url)}/{page}/{link}"


async def _save(request: Request, how: db.Saving, document: Document, fresh: Pictures) -> bool:
    registry, kind = registry_of(request), "set" if isinstance(document, Sheet) else "deck"
    document = documents.named_apart(
        document, await read(request, db.names, how.owner, kind, how.id)
    )
    prepared = (
        jobs.prepare(document)
        if kind == "deck"
        else await registry.editor.run(jobs.prepare, document)
    )
    return await write(request, db.save, how, prepared, fresh, registry.limiter.limits)


async def _create(
    request: Request, document: Document, note: str, fresh: Pictures, source: str = ""
) -> str:
    """With a `source`, the same device gets the same id, so doing it twice makes one document."""
    owner = owner_of(request)
    key = digest(f"{owner}:{source or secrets.token_hex(16)}")[: db.ID_LENGTH]
    document = msgspec.structs.replace(document, format=documents.FORMAT)
    await _save(request, db.Saving(key, owner, 0, time.time(), note), document, fresh)
    return key


async def _change(
    request: Request,
    key: str,
    change: Callable[[Opened], tuple[Document, bool]],
    note: str,
    fresh: Pictures,
) -> Opened:
    """`change` gives the new document, and whether it must be a version of its own."""
    for _ in range(_MOST_TRIES):
        found = await open_document(request, key[: db.ID_LENGTH], own=True)
        with refusing_bad_input():
            document, apart = change(found)
        how = db.Saving(found.id, owner_of(request), found.revision, time.time(), note, apart)
        if await _save(request, how, document, fresh):
            return await open_document(request, found.id)
    raise RequestRefused(503, NotStored())


async def _shelf(request: Request) -> Response:
    shelf = await read(request, db.shelf, owner_of(request), registry_of(request).limiter.limits)
    for each in shelf.documents:
        each.link = _address(request, each.kind, each.link)
    return json_response(shelf)


async def _new(request: Request) -> Response:
    count_edit(request)
    wanted = await document_of(request, NewDocument, _LARGEST_EDIT)
    document, note = wanted.document or Sheet(name="New set"), "Started"
    if wanted.copy and db.KEY.fullmatch(wanted.copy):
        document, note = (await open_document(request, wanted.copy)).document, "Copied"
    elif wanted.copy:
        cards = await sets_of(request, wanted.copy)
        document, note = await registry_of(request).editor.run(sheets.sheet_of, cards), "Copied"
        document = documents.named(document, f"My {document.name}")
    return json_response(
        await open_document(request, await _create(request, document, note, {})), 201
    )


async def _open(request: Request) -> Response:
    return json_response(await open_document(request, request.path_params["key"]))


async def _edit(request: Request) -> Response:
    count_edit(request)
    edit = await document_of(request, Edit, _LARGEST_EDIT)

    def change(found: Opened) -> tuple[Document, bool]:
        # After another tab's change, the version with that change must stay as it is.
        apart = found.revision != edit.revision or documents.loses_work(found.document, edit)
        return documents.edited(found.document, edit), apart

    return json_response(
        await _change(request, request.path_params["key"], change, tidied(edit.note), {})
    )


async def _restore(request: Request) -> Response:
    count_edit(request)
    key, number = request.path_params["key"], (await document_of(request, Restore)).version
    found = await open_document(request, f"{key}v{number}" if number else key, own=True)
    await write(request, db.set_removed, found.id, None)
    note = f"Version {number} again" if number else ""
    return json_response(
        await _change(request, found.id, lambda _: (found.document, True), note, {})
    )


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
        report.id = await _create(request, found.sheet, note, found.pictures)
    elif found and keep:

        def change(old: Opened) -> tuple[Document, bool]:
            if not isinstance(old.document, Sheet):
                raise ValueError("A set can't be a version of a deck.")
            return documents.named(found.sheet, old.document.name), True

        report.id = (await _change(request, keep, change, note, found.pictures)).id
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
        sheet = sheets.named_as_its_own(
            await registry.editor.run(sheets.sheet_of, cards), f"My {cards.name}"
        )
        ids[key] = await _create(request, sheet, "Moved from this browser", {}, key)
        own[ids[key]] = cards
    for text in old.decks:
        sets = await registry.editor.run(jobs.sets_for, text, own)
        deck = Deck(
            name=documents.name_in(text) or "Unnamed deck", text=text[:LONGEST_LIST], sets=sets
        )
        await _create(request, deck, "Moved from this browser", {}, text)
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
    Route("/api/pictures/{name}", _picture),
]
