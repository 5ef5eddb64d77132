"""Write the client's message types from the Python ones: `make types`."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect as mi
from starlette.responses import Response

from twisted_skies.app import application as app
from twisted_skies.app.api.routing import wire_type
from twisted_skies.app.protocol import messages, refusals, workshop
from twisted_skies.browser import hosting
from twisted_skies.engine.model.descriptions import Description
from twisted_skies.engine.question import Topic
from twisted_skies.modes.club.changes import ClubChange
from twisted_skies.server import application as server
from twisted_skies.table.model import intents, log, record
from twisted_skies.workshop import documents

WEB = Path(__file__).parents[1] / "web"
TARGET = WEB / "src" / "wire" / "types.ts"
_UNIONS = {
    "ClientMessage": messages.ClientMessage,
    "ServerMessage": messages.ServerMessage,
    "Intent": intents.Intent,
    "Move": intents.Move,
    "Entry": log.Entry,
    "Motion": record.Motion,
    "Topic": Topic,
    "ClubChange": ClubChange,
    "Column": documents.Column,
    "Description": Description,
    "Reason": refusals.AnyRefusal,
}
_REASON = {"$ref": "#/$defs/Reason"}
_ENDPOINTS = [*app.ENDPOINTS, *server.ENDPOINTS, *hosting.routes]
_FROM_THE_SERVER = (
    messages.ServerMessage,
    messages.Failure,
    workshop.LabNews,
    *(wire_type(each.reply) for each in _ENDPOINTS if each.reply is not Response),
)
_TO_THE_SERVER = (
    workshop.LabRun,
    *(wire_type(each.body.annotation) for each in _ENDPOINTS if each.body),
)


def _structs(part: Any, seen: set[type]) -> Iterator[type[msgspec.Struct]]:
    if isinstance(part, mi.StructType):
        if part.cls in seen:
            return
        seen.add(part.cls)
        yield part.cls
    inner = msgspec.structs.astuple(part) if isinstance(part, mi.Type | mi.Field) else part
    for each in inner if isinstance(inner, tuple) else ():
        yield from _structs(each, seen)


def _referred_to(roots: object, definitions: dict[str, Any]) -> set[str]:
    found, waiting = set[str](), [roots]
    while waiting:
        fresh = set(re.findall(r"#/\$defs/(\w+)", json.dumps(waiting.pop()))) - found
        found |= fresh
        waiting += [definitions[name] for name in fresh]
    return found


def schema() -> dict[str, Any]:
    roots = [*_UNIONS.values(), *_FROM_THE_SERVER, *_TO_THE_SERVER]
    schemas, definitions = msgspec.json.schema_components(roots)
    # A field with a default is optional to read, but the server writes it all the same.
    for struct in _structs(mi.multi_type_info(_FROM_THE_SERVER), set()):
        if not struct.__struct_config__.omit_defaults:
            fields = msgspec.structs.fields(struct)
            written = [each.encode_name for each in fields if each.default is not msgspec.UNSET]
            definition = definitions[struct.__name__]
            definition["required"] = sorted({*definition.get("required", ()), *written})
    definitions["Deck"]["required"].remove("format")  # The client sends decks that have none.
    # No seat is sent this event, and its marks would bring in the whole vocabulary of effects.
    definitions["Marked"]["properties"].pop("marks")
    definitions["Marked"]["required"].remove("marks")
    definitions = {name: definitions[name] for name in _referred_to(schemas, definitions)}
    for definition in definitions.values():
        for field in definition.get("properties", {}).values():
            if field.get("type") == "object":
                field.setdefault("additionalProperties", True)
            field.pop("default", None)  # With one, a field's type would be declared a second time.
    # Each field that holds a refusal would otherwise list them all.
    for name, field in (("Failure", "reason"), ("Trouble", "reason")):
        definitions[name]["properties"][field] = _REASON
    definitions["Reply"]["properties"]["reason"] = {"anyOf": [_REASON, {"type": "null"}]}
    definitions["Prompt"]["properties"]["reasons"]["additionalProperties"] = _REASON
    for name, union in zip(_UNIONS, schemas, strict=False):
        definitions[name] = {"title": name, **union}
    every = [{"$ref": f"#/$defs/{name}"} for name in sorted(definitions)]
    return {"title": "Wire", "anyOf": every, "$defs": definitions}


def typescript() -> str:
    banner = "// Generated from the Python message types by `make types`. Do not edit."
    options = ["--no-additionalProperties", "--ignoreMinAndMaxItems", "--bannerComment", banner]
    command = [str(WEB / "node_modules" / ".bin" / "json2ts"), *options]
    return subprocess.check_output(command, input=json.dumps(schema()), encoding="utf-8")


if __name__ == "__main__":
    TARGET.write_text(typescript(), "utf-8")
