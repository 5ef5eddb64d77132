"""Exporting a deck as a file, and importing one."""

from starlette.responses import Response

from twisted_skies.app.db import documents as kept
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Runner, Workers
from twisted_skies.app.protocol.workshop import Listed, Opened
from twisted_skies.cards import decks, files
from twisted_skies.cards.model import CardSet
from twisted_skies.workshop import deck_files, documents
from twisted_skies.workshop.deck_files import NamedSet
from twisted_skies.workshop.documents import Deck

from . import keeping
from .asking import Asker
from .keeping import Keeper
from .replies import attachment
from .routing import Routes

routes = Routes()

_OWN_SETS_TRIED = 12


async def _sets(db: Database, asker: Asker, keys: list[str]) -> dict[str, CardSet]:
    return await db.reader.run(keeping.sets_for, db.store, keys, asker.owner)


async def _own_sets(keeper: Keeper, asker: Asker) -> list[Listed]:
    return [each for each in (await keeper.shelf(asker)).documents if each.kind == "set"]


@routes.post("decks/export", spends="edits", largest=deck_files.LARGEST_FILE)
async def export_deck(body: Deck, asker: Asker, db: Database, keeper: Keeper) -> Response:
    """Files are passed around, so one names its exporter's sets by their aliases."""
    aliases = {each.id: each.alias for each in await _own_sets(keeper, asker)}
    named = [
        NamedSet(key)
        if key in files.built_in_names()
        else NamedSet(cards.name, aliases.get(key, "") if kept.KEY.fullmatch(key) else key)
        for key, cards in (await _sets(db, asker, [*body.sets])).items()
    ]
    return attachment(deck_files.written(body.text, named).encode(), "deck.txt")


@routes.post("decks/import", status=201, spends="uploads", largest=deck_files.LARGEST_FILE)
async def import_deck(
    body: bytes, asker: Asker, db: Database, keeper: Keeper, workers: Workers, *, sets: str = ""
) -> Opened:
    """`sets` are those to try first, for a list that names none."""
    own = await _own_sets(keeper, asker)
    text, named = deck_files.parted(deck_files.text_in(body))
    keys = {each: await _key_of(db, asker, each, own) for each in named[: decks.MOST_SETS]}
    found = await _sets(db, asker, [*filter(None, keys.values())])
    found = found or await _likeliest_sets(db, asker, workers.editor, text, own, sets.split())
    deck_files.check_is_a_deck(text, [*found.values()])
    if lacking := [each for each, key in keys.items() if not key]:
        text = deck_files.written(text, lacking)
    deck = Deck(name=documents.name_in(text) or "Unnamed deck", text=text, sets=tuple(found))
    key = await keeper.create(asker, deck, "Imported")
    return await keeper.open(asker, key)


async def _key_of(db: Database, asker: Asker, named: NamedSet, own: list[Listed]) -> str:
    """The very set, if it is to be had here; or else the importer's own set of the same name."""
    if not named.key and named.name in files.built_in_names():
        return named.name
    same = [each.id for each in own if each.alias == named.key]
    copied = [] if kept.KEY.fullmatch(named.key) else await _sets(db, asker, [named.key])
    alike = [e.id for e in own if e.name.casefold() == named.name.casefold() and not e.removed]
    return next(iter([*same, *copied, *alike]), "")


async def _likeliest_sets(
    db: Database, asker: Asker, editor: Runner, text: str, own: list[Listed], first: list[str]
) -> dict[str, CardSet]:
    listed = decks.names_listed(text).keys()
    all_own = await _sets(db, asker, [each.id for each in own if not each.removed])
    useful = [each for each in all_own.items() if listed & decks.cards_by_name(each[1]).keys()]
    ticked = await _sets(db, asker, first[: decks.MOST_SETS])
    editions = [*map(deck_files.edition, (files.SECOND_EDITION, files.FIRST_EDITION))]
    keys = await editor.run(
        deck_files.likeliest_sets,
        text,
        dict(useful[:_OWN_SETS_TRIED]),
        [ticked, *editions] if ticked else editions,
    )
    return await _sets(db, asker, [*keys])
