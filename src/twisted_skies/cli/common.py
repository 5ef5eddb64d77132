"""Options and manners that the commands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import msgspec
import typer

Sets = Annotated[
    list[str] | None,
    typer.Option("--set", help="A built-in set's name or a file. Give several to mix them."),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document and nothing else.")]


@contextmanager
def refusing_bad_input() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        typer.echo(f"twisted-skies: {error}", err=True)
        raise typer.Exit(2) from None


def print_json(document: object) -> None:
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(document)) + b"\n")
