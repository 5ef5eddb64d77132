"""Exporting a deck as a file, and importing one."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.app.db import documents as db
from twisted_skies.app.protocol.workshop import Listed
from twisted_skies.cards import decks, files
from twisted_skies.cards.model import CardSet
from twisted_skies.workshop import deck_files, documents
from twisted_skies.workshop.deck_files import NamedSet
from twisted_skies.workshop.documents import Deck

from . import keeping
from .http import (
    attachment,
    body_of,
    count_edit,
    count_upload,
    document_of,
    json_response,
    read,
    refusing_bad_input,
    registry_of,
)
from .identity import owner_of

_OWN_SETS_TRIED = 12


async def _sets(request: Request, keys: list[str]) -> dict[str, CardSet]:
    registry = registry_of(request)
    return await registry.commit_queue.read(
        keeping.sets_for, registry.store, keys, owner_of(request)
    )


async def _own_sets(request: Request) -> list[Listed]:
    shelf = await read(request, db.shelf, owner_of(request), registry_of(request).limiter.limits)
    return [each for each in shelf.documents if each.kind == "set"]


async def _export(request: Request) -> Response:
    """Files are passed around, so one names its exporter's sets by their aliases."""
    count_edit(request)
    deck = await document_of(request, Deck, deck_files.LARGEST_FILE)
    aliases = {each.id: each.alias for each in await _own_sets(request)}
    named = [
        NamedSet(key)
        if key in files.built_in_names()
        else NamedSet(cards.name, aliases.get(key, "") if db.KEY.fullmatch(key) else key)
        for key, cards in (await _sets(request, [*deck.sets])).items()
    ]
    return attachment(deck_files.written(deck.text, named).encode(), "deck.txt")


async def _import(request: Request) -> Response:
    """`sets` are those to try first, for a list that names none."""
    count_upload(request)
    data, own = await body_of(request, deck_files.LARGEST_FILE), await _own_sets(request)
    with refusing_bad_input("That file {}."):
        text, named = deck_files.parted(deck_files.text_in(data))
        keys = {each: await _key_of(request, each, own) for each in named[: decks.MOST_SETS]}
        sets = await _sets(request, [*filter(None, keys.values())])
        sets = sets or await _likeliest_sets(request, text, own)
        deck_files.check_is_a_deck(text, [*sets.values()])
    if lacking := [each for each, key in keys.items() if not key]:
        text = deck_files.written(text, lacking)
    deck = Deck(name=documents.name_in(text) or "Unnamed deck", text=text, sets=tuple(sets))
    key = await keeping.create(request, deck, "Imported")
    return json_response(await keeping.open_document(request, key), 201)


async def _key_of(request: Request, named: NamedSet, own: list[Listed]) -> str:
    """The very set, if it is to be had here; or else the importer's own set of the same name."""
    if not named.key and named.name in files.built_in_names():
        return named.name
    same = [each.id for each in own if each.alias == named.key]
    copied = [] if db.KEY.fullmatch(named.key) else await _sets(request, [named.key])
    alike = [e.id for e in own if e.name.casefold() == named.name.casefold() and not e.removed]
    return next(iter([*same, *copied, *alike]), "")


async def _likeliest_sets(request: Request, text: str, own: list[Listed]) -> dict[str, CardSet]:
    listed = decks.names_listed(text).keys()
    all_own = await _sets(request, [each.id for each in own if not each.removed])
    useful = [each for each in all_own.items() if listed & decks.cards_by_name(each[1]).keys()]
    ticked = await _sets(request, request.query_params.get("sets", "").split()[: decks.MOST_SETS])
    editions = [*map(deck_files.edition, (files.SECOND_EDITION, files.FIRST_EDITION))]
    keys = await registry_of(request).editor.run(
        deck_files.likeliest_sets,
        text,
        dict(useful[:_OWN_SETS_TRIED]),
        [ticked, *editions] if ticked else editions,
    )
    return await _sets(request, [*keys])


ROUTES = [
    Route("/api/decks/export", _export, methods=["POST"]),
    Route("/api/decks/import", _import, methods=["POST"]),
]
