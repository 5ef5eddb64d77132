"""What programs can call: commands, routes and built-in sets."""

from hashlib import sha256

import msgspec
import typer.main
from sqlalchemy import create_engine

from twisted_skies import cli
from twisted_skies.app.db import schema
from twisted_skies.cards.files import built_in, built_in_names
from twisted_skies.cards.listing import face
from twisted_skies.server.application import create_app


def _flags(command, path):
    yield path
    for each in command.params:
        yield from (f"{path} {flag} = {each.default}" for flag in each.opts)
    for name, inner in getattr(command, "commands", {}).items():
        yield from _flags(inner, f"{path} {name}")


def _digest(value):
    return sha256(msgspec.json.encode(value)).hexdigest()[:12]


def interfaces():
    """One line for each thing that is promised."""
    lines = list(_flags(typer.main.get_command(cli.app), "twisted-skies"))
    schema.metadata.create_all(engine := create_engine("sqlite://"))
    for route in create_app(engine).routes:
        lines += [f"{verb} {route.path}" for verb in getattr(route, "methods", None) or ["ANY"]]
    for name in built_in_names():
        printed = [(each.id, each.copies, face(each).text) for each in built_in(name).cards]
        lines.append(f"set {name}: {len(printed)} cards, {_digest(printed)}")
    return sorted(lines)
