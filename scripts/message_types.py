"""Write the client's message types from the Python ones: `make types`."""

import json
from pathlib import Path
from typing import get_args

import msgspec
from msgspec import inspect as mi

from twisted_skies.cards import decks
from twisted_skies.engine.question import Topic
from twisted_skies.server.protocol import messages
from twisted_skies.table.history import review
from twisted_skies.table.model import intents, log, record

TARGET = Path(__file__).parents[1] / "web" / "src" / "wire" / "types.ts"
_UNIONS = {
    "ClientMessage": messages.ClientMessage,
    "ServerMessage": messages.ServerMessage,
    "Intent": intents.Intent,
    "Move": intents.Move,
    "Entry": log.Entry,
    "Motion": record.Motion,
    "Topic": Topic,
}
_DOCUMENTS = (
    messages.NewTable,
    messages.Summary,
    messages.Catalogue,
    messages.Review,
    review.Story,
    messages.Upload,
    decks.DeckList,
)


class Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}
        self._classes: dict[str, type] = {}
        self._unions = {frozenset(get_args(union)): name for name, union in _UNIONS.items()}

    def define(self, name: str, union: object) -> None:
        self.definitions[name] = f"type {name} = {self._spell(mi.type_info(union))};"

    def name(self, kind: mi.Type) -> str:
        if isinstance(kind, mi.UnionType):
            members = frozenset(getattr(each, "cls", None) for each in kind.types)
            return self._unions.get(members) or self._spell(kind)
        if isinstance(kind, mi.LiteralType):
            return self._unions.get(frozenset(kind.values)) or self._spell(kind)
        return self._spell(kind)

    def _spell(self, kind: mi.Type) -> str:
        match kind:
            case mi.StructType():
                return self._struct(kind)
            case mi.UnionType():
                return " | ".join(map(self.name, kind.types))
            case mi.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case mi.CollectionType():
                item = self.name(kind.item_type)
                return f"({item})[]" if " " in item else f"{item}[]"
            case mi.DictType():
                return f"Record<string, {self.name(kind.value_type)}>"
            case mi.IntType() | mi.FloatType():
                return "number"
            case mi.StrType():
                return "string"
            case mi.BoolType():
                return "boolean"
            case mi.AnyType():
                return "unknown"
            case mi.NoneType():
                return "null"
        raise TypeError(f"No TypeScript for {kind}")

    def _struct(self, kind: mi.StructType) -> str:
        name = kind.cls.__name__
        if self._classes.setdefault(name, kind.cls) is not kind.cls:
            raise TypeError(f"Two message types are called {name}")
        if name not in self.definitions:
            self.definitions[name] = ""
            omits = kind.cls.__struct_config__.omit_defaults
            defaults = zip(kind.fields, msgspec.structs.fields(kind.cls), strict=True)
            fields = [f'{kind.tag_field}: "{kind.tag}"'] if kind.tag_field else []
            for field, source in defaults:
                optional = source.default is msgspec.UNSET or (omits and not field.required)
                fields.append(f"{field.name}{'?' * optional}: {self.name(field.type)}")
            self.definitions[name] = f"type {name} = {{ {'; '.join(fields)} }};"
        return name


def typescript() -> str:
    writer = Writer()
    for name, union in _UNIONS.items():
        writer.define(name, union)
    for document in _DOCUMENTS:
        writer.name(mi.type_info(document))
    lines = (f"export {line}\n" for _, line in sorted(writer.definitions.items()))
    return "// Generated from the Python message types by `make types`. Do not edit.\n" + "".join(
        lines
    )


if __name__ == "__main__":
    TARGET.write_text(typescript(), "utf-8")
