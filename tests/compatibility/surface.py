"""What programs can call: Python names and signatures, commands, routes, PettingZoo's spaces."""

import ast
import importlib
import inspect
from hashlib import sha256
from itertools import product
from pathlib import Path

import msgspec
import typer.main
from sqlalchemy import create_engine

from twisted_skies import cli
from twisted_skies.cards.files import built_in, built_in_names
from twisted_skies.cards.listing import face
from twisted_skies.pettingzoo import env
from twisted_skies.server.app import create_app

_ANY_NUMBER = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)


def parameters(function):
    """Each by name, with "=" if it has a default and "*" if it can only be given by name."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        "*" * (each.kind >= each.KEYWORD_ONLY)
        + each.name
        + "=" * (each.default is not each.empty or each.kind in _ANY_NUMBER)
        for each in found
    ]


def names_of(module_name):
    """The names that a module defines, and those of its classes, each with its parameters."""
    module, names = importlib.import_module(module_name), {}
    for node in ast.parse(Path(module.__file__).read_text("utf-8")).body:
        for name in _defined_by(node):
            value = getattr(module, name)
            is_definition = isinstance(node, ast.FunctionDef | ast.ClassDef)
            names[name] = parameters(value) if is_definition else None
            for member in node.body if isinstance(node, ast.ClassDef) else ():
                for each in _defined_by(member) if isinstance(member, ast.FunctionDef) else ():
                    names[f"{name}.{each}"] = parameters(getattr(value, each))
    return names | dict.fromkeys(set(getattr(module, "__all__", ())) - names.keys())


def _defined_by(node):
    if isinstance(node, ast.Assign | ast.AnnAssign):
        targets = getattr(node, "targets", None) or [node.target]
        names = [n.id for each in targets for n in ast.walk(each) if isinstance(n, ast.Name)]
    else:
        names = [node.name] if hasattr(node, "name") else []
    return [name for name in names if not name.startswith("_")]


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
    for route in create_app(create_engine("sqlite://")).routes:
        lines += [f"{verb} {route.path}" for verb in getattr(route, "methods", None) or ["ANY"]]
    for players, edition in product(range(2, 7), ("imperial", "imperial-2")):
        encoding = env(players, cards=built_in(edition)).unwrapped.encoding
        lines += [
            f"PettingZoo, {edition}, {players} seats: {len(keys)} {name}, {_digest(list(keys))}"
            for name, keys in (("actions", encoding.actions), ("features", encoding.features))
        ]
    for name in built_in_names():
        printed = [(each.id, each.copies, face(each).text) for each in built_in(name).cards]
        lines.append(f"set {name}: {len(printed)} cards, {_digest(printed)}")
    return sorted(lines)
