"""Fetching the card sets that a lobby is about to need. A table knows only copies of them."""

from msgspec.structs import replace

from twisted_skies.app.db import documents, set_copies
from twisted_skies.app.db.database import Database
from twisted_skies.table import dispatch
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import Intent
from twisted_skies.table.table import Table


async def shelve(table: Table, owner: str, intent: Intent, db: Database) -> Intent:
    """Put its sets on the table's shelf, and return the intent as the table is to be given it."""
    wanted = dispatch.sets_wanted(table, intent)
    if table.started or not wanted:
        return intent
    if any(map(documents.KEY.fullmatch, wanted)):
        copies = await db.write(set_copies.made, wanted, owner)
        intent = _naming(intent, dict(zip(wanted, copies, strict=True)), table)
        wanted = dispatch.sets_wanted(table, intent)
    latest = wanted
    if isinstance(intent, intents.Start) and any(map(set_copies.alias_in, wanted)):
        # Only its own designer brings a set's later changes to the table.
        latest = await db.write(set_copies.renewed, wanted, [owner])
    found = await db.reader.run(db.store.shelf, latest)
    table.shelf |= {
        key: found[new] for key, new in zip(wanted, latest, strict=True) if new in found
    }
    return intent


def _naming(intent: Intent, copies: dict[str, str], table: Table) -> Intent:
    """A set that the table has already is named by the copy that it has."""
    held = {set_copies.alias_in(key): key for key in dispatch.sets_wanted(table, intents.Start())}
    held.pop("", None)

    def name(key: str) -> str:
        return held.get(set_copies.alias_in(copies[key]), copies[key])

    match intent:
        case intents.SetOption(value=str(key)):
            return replace(intent, value=name(key))
        case intents.SetOption(value=tuple(keys)):
            return replace(intent, value=tuple(map(name, keys)))
        case _:
            return intent
