"""Options and helpers that the commands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
import typer

Sets = Annotated[
    list[str] | None,
    typer.Option("--set", help="A built-in set's name or a file. Give several to mix them."),
]
DATABASE_VARIABLE = "TWISTED_SKIES_DATABASE"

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


def read_bytes(path: Path, most: int) -> bytes:
    """One byte more than `most` is enough to show that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise ValueError(f"{path} can't be read: {error.strerror}.") from None


def write_bytes(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise ValueError(f"{path} can't be written: {error.strerror}.") from None
    typer.echo(f"Wrote {path}", err=True)
