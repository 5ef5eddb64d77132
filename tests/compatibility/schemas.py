"""The shapes of all that is stored or sent, as JSON Schema, and the ways one can break another."""

import operator
from functools import reduce

import msgspec

from twisted_skies.app.protocol import messages, workshop
from twisted_skies.app.saved_file.format import Index, SavedVersion
from twisted_skies.cards.decks import DeckList
from twisted_skies.engine.core.state import Step
from twisted_skies.engine.formats import saves
from twisted_skies.engine.formats.positions import Position
from twisted_skies.modes.campaign.voyages import Voyage
from twisted_skies.modes.club.changes import ClubChange
from twisted_skies.modes.club.model import Club
from twisted_skies.modes.daily import DailyScore
from twisted_skies.modes.logbook.book import Logbook
from twisted_skies.modes.puzzles.book import Book
from twisted_skies.table.history.archive import GameFile
from twisted_skies.table.history.review import Story
from twisted_skies.table.model.record import Record
from twisted_skies.workshop.documents import Document, Edit
from twisted_skies.workshop.meanings import StoredCheck


def _without_raw(model):
    """JSON Schema has no form for a part that is decoded later. Those are listed on their own."""
    fields = [
        (each.name, each.type) if each.required else (each.name, each.type, each.default)
        for each in msgspec.structs.fields(model)
        if each.required or each.type is not msgspec.Raw
    ]
    return msgspec.defstruct(model.__name__, fields, kw_only=True)


# The program reads these, so a field that it newly requires would refuse what users already have.
READ = {
    "saved game": _without_raw(saves._Saved),
    "packed game": saves._Packed,
    "step": reduce(operator.or_, saves._kinds_of(Step)),
    "position": Position,
    "table record": Record,
    "downloaded game": _without_raw(GameFile),
    "summary": messages.Summary,
    "client message": messages.ClientMessage,
    "new table": messages.NewTable,
    "deck question": messages.DeckQuestion,
    "document": Document,
    "check of a set": StoredCheck,
    "edit": Edit,
    "logbook": Logbook,
    "club": Club,
    "club change": ClubChange,
    "voyage": Voyage,
    "puzzles": Book,
    "daily score": DailyScore,
    "output": workshop.Output,
    "index of a saved file": Index,
    "version in a saved file": SavedVersion,
}
# Other programs read these, so a field that they rely on must always be there.
SENT = {
    "server message": messages.ServerMessage,
    "refusal": messages.Failure,
    "catalogue": messages.Catalogue,
    "review": messages.Review,
    "story": Story,
    "upload": messages.Upload,
    "deck list": DeckList,
    "shelf": workshop.Shelf,
    "opened document": workshop.Opened,
}
_FIELD_ORDER = {
    each.__name__: list(each.__struct_fields__)
    for each in msgspec.Struct.__subclasses__()
    if each.__struct_config__.array_like
}
_LIMITS = {
    **dict.fromkeys(("maximum", "maxLength", "maxItems"), operator.lt),
    **dict.fromkeys(("minimum", "minLength", "minItems"), operator.gt),
}


def describe(roots):
    schemas, definitions = msgspec.json.schema_components(roots.values())
    for definition in definitions.values():
        definition.pop("description", None)
        if "prefixItems" in definition:  # Its fields are known by their order alone.
            definition["order"] = _FIELD_ORDER[definition["title"]]
        for field in definition.get("properties", {}).values():
            if field.get("uniqueItems") and "default" in field:
                field["default"] = sorted(field["default"])
    document = {"roots": dict(zip(roots, schemas, strict=True)), "$defs": definitions}
    return msgspec.json.decode(msgspec.json.encode(document))


def current():
    return describe(READ | SENT)


def breaks(old, new):
    """Each change from one description to the next that is not an addition."""
    return [
        problem
        for name, schema in old["roots"].items()
        for problem in _Comparison(old, new, sent=name in SENT).of(
            name, schema, new["roots"].get(name, {"type": "missing"})
        )
    ]


class _Comparison:
    """It follows structure and tags, so a class may be renamed or moved."""

    def __init__(self, old, new, *, sent):
        self.old, self.new, self.sent, self.seen = old, new, sent, set()

    def of(self, path, old, new):
        now = _alternatives(new, self.new)
        for kind, was in _alternatives(old, self.old).items():
            if kind not in now:
                yield f"{path}: {kind} is gone"
            elif (id(was), id(now[kind])) not in self.seen:
                self.seen.add((id(was), id(now[kind])))
                yield from self._within(f"{path}<{kind}>", was, now[kind])

    def _within(self, path, old, new):
        for limit, tighter in _LIMITS.items():
            if limit in new and (limit not in old or tighter(new[limit], old[limit])):
                yield f"{path}: {limit} is tighter"
        for part in ("items", "additionalProperties"):
            if isinstance(old.get(part), dict):
                yield from self.of(f"{path}[]", old[part], new.get(part) or {"type": "missing"})
        order = old.get("order", [])
        if new.get("order", [])[: len(order)] != order:
            yield f"{path}: its fields are in another order"
        was, now = _fields(old), _fields(new)
        for name, field in was.items():
            if name not in now:
                yield f"{path}.{name} is gone"
                continue
            if "default" in field and not _same(field["default"], now[name].get("default", ...)):
                yield f"{path}.{name} has another default"
            yield from self.of(f"{path}.{name}", field, now[name])
        before, after = set(old.get("required", ())), set(new.get("required", ()))
        for name in sorted(before - after if self.sent else after - before):
            yield f"{path}.{name} {'may be left out' if self.sent else 'is newly required'}"


def _alternatives(schema, document):
    """What a schema allows, each under its tag, its literal value or its JSON type."""
    if "$ref" in schema:
        return _alternatives(document["$defs"][schema["$ref"].rpartition("/")[2]], document)
    if "anyOf" in schema:
        return {k: v for each in schema["anyOf"] for k, v in _alternatives(each, document).items()}
    if "enum" in schema:
        return {repr(value): schema for value in schema["enum"]}
    fields = schema.get("properties", {})
    tags = [f"{name}={f['enum'][0]}" for name, f in fields.items() if len(f.get("enum", ())) == 1]
    return {tags[0] if tags else schema.get("type", "anything"): schema}


def _fields(schema):
    return schema.get("properties") or dict(enumerate(schema.get("prefixItems", ())))


def _same(old, new):
    """A default that is an object may have gained fields, and a set has no order."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(_same(value, new.get(name, ...)) for name, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return sorted(map(repr, old)) == sorted(map(repr, new))
    return old == new
