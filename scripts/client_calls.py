"""Write the client's call for each route from the route's own declaration: `make types`."""

import re
import subprocess
from inspect import Parameter
from pathlib import Path
from typing import Any, get_args, get_origin

from starlette.responses import Response

from twisted_skies.app import application as app
from twisted_skies.app.api.replies import Reported
from twisted_skies.app.api.routing import Endpoint, wire_type
from twisted_skies.browser import hosting
from twisted_skies.modes.club.changes import ClubChange
from twisted_skies.server import application as server

WEB = Path(__file__).parents[1] / "web"
TARGET = WEB / "src" / "wire" / "routes.ts"
ENDPOINTS = [*app.ENDPOINTS, *server.ENDPOINTS, *hosting.routes]
_NAMES: dict[Any, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "Blob | string",
    ClubChange: "wire.ClubChange",
}


def name_of(endpoint: Endpoint) -> str:
    return re.sub(r"_(\w)", lambda found: found[1].upper(), endpoint.handler.__name__)


def typescript() -> str:
    lines = [
        "// Generated from the Python routes by `make types`. Do not edit.",
        'import { address, fetchFile, fetchJson, fetchReported, openSocket } from "./api";',
        'import type { Connection } from "./connection";',
        'import type * as wire from "./types";',
    ]
    command = [str(WEB / "node_modules" / ".bin" / "prettier"), "--stdin-filepath", str(TARGET)]
    source = "\n".join([*lines, "", *map(_call, ENDPOINTS)])
    return subprocess.check_output(command, input=source, cwd=WEB, encoding="utf-8")


def _type(kind: Any) -> str:
    kind = wire_type(kind)
    if get_origin(kind) is list:
        return f"{_type(get_args(kind)[0])}[]"
    if get_origin(kind) is dict:
        return f"Record<string, {_type(get_args(kind)[1])}>"
    return "void" if kind is None else _NAMES.get(kind) or f"wire.{kind.__name__}"


def _is_optional(parameter: Parameter) -> bool:
    return parameter.annotation is bool or parameter.default is not parameter.empty


def _call(endpoint: Endpoint) -> str:
    def typed(each: Parameter) -> str:
        name = each.name.removesuffix("_") + "?" * _is_optional(each)
        return f"{name}: {_type(each.annotation)}"

    body, query = endpoint.body, endpoint.in_query
    parameters = [typed(each) for each in (*endpoint.in_path, body) if each]
    path = re.sub(r"\{(\w+)(:\w+)?\}", r"${encodeURIComponent(\1)}", endpoint.path)
    where = f"address(`{path}`{', query' * bool(query)})"
    if query:
        optional = "?" * all(map(_is_optional, query))
        parameters.append(f"query{optional}: {{ {'; '.join(map(typed, query))} }}")
    sent = f'"{endpoint.method}", {where}'
    if body and wire_type(body.annotation) is bytes:
        sent += ", body"
    elif body:
        parameters.append("options?: RequestInit")
        sent += ", JSON.stringify(body), options"
    if endpoint.method == "SOCKET":
        parameters.append("through?: Connection")
        result = f"openSocket({where}, through)"
    elif endpoint.reply is Response:  # A link or a picture needs only the address.
        result = where if endpoint.method == "GET" else f"fetchFile({sent})"
    elif get_origin(endpoint.reply) is Reported:
        result = f"fetchReported<{_type(endpoint.reply)}>({sent})"
    else:
        result = f"fetchJson<{_type(endpoint.reply)}>({sent})"
    return f"export const {name_of(endpoint)} = ({', '.join(parameters)}) => {result};"


if __name__ == "__main__":
    TARGET.write_text(typescript(), "utf-8")
