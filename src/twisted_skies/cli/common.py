"""Options and helpers that the commands share."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from twisted_skies.cards.files import DEFAULT_SET, built_in, built_in_names, mixed, read_file
from twisted_skies.cards.io import checks
from twisted_skies.cards.model import CardSet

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


def load_sets(sources: Sequence[str]) -> CardSet:
    """A file's warnings go to standard error, so that they spoil no JSON."""
    sets = []
    for source in sources or [DEFAULT_SET]:
        cards, warnings = (
            (built_in(source), []) if source in built_in_names() else read_file(source)
        )
        alone = set(checks.warnings(cards)) if len(sources) > 1 else set()
        for warning in (each for each in warnings if each not in alone):
            typer.echo(f"Warning: {source}: {warning}.", err=True)
        sets.append(cards)
    return mixed(sets)


def check_it_is_no_source(out: Path | None, sources: Sequence[str | Path] | None) -> None:
    read = (Path(each) for each in sources or ())
    if out and out.exists() and any(each.exists() and out.samefile(each) for each in read):
        raise ValueError(f"{out} is a file that is being read. Write to another.")


def write_bytes(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise ValueError(f"{path} can't be written: {error.strerror}.") from None
    typer.echo(f"Wrote {path}", err=True)
