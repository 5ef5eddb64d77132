"""Options and helpers that the commands share."""

import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import Progress

from twisted_skies import languages
from twisted_skies.cards.files import (
    DEFAULT_SET,
    built_in,
    built_in_names,
    mixed,
    read_with_pictures,
)
from twisted_skies.cards.io import checks
from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.cards.model import CardSet

Sets = Annotated[
    list[str] | None,
    typer.Option("--set", help="A built-in set's name or a file. Give several to mix them."),
]
DATABASE_VARIABLE = "TWISTED_SKIES_DATABASE"

Json = Annotated[bool, typer.Option("--json", help="Print one JSON document and nothing else.")]


def _known_language(tag: str) -> str:
    with refusing_bad_input():
        if tag not in languages.available():
            known = ", ".join(languages.available())
            raise ValueError(f"There is no language '{tag}'. The languages are: {known}.")
    return tag


Language = Annotated[
    str, typer.Option(metavar="TAG", callback=_known_language, help="The cards' language.")
]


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
    return load_with_pictures(sources)[0]


def load_with_pictures(sources: Sequence[str]) -> tuple[CardSet, Pictures]:
    """A file's warnings go to standard error, so that they spoil no JSON."""
    sets, pictures = [], Pictures()
    for source in sources or [DEFAULT_SET]:
        if source in built_in_names():
            sets.append(built_in(source))
            continue
        (cards, warnings), own = read_with_pictures(source)
        alone = set(checks.warnings(cards)) if len(sources) > 1 else set()
        for warning in (each for each in warnings if each not in alone):
            typer.echo(f"Warning: {source}: {warning}.", err=True)
        sets.append(cards)
        pictures |= own
    return mixed(sets), pictures


@contextmanager
def progress_of(work: str, total: int) -> Iterator[Callable[[int], None]]:
    """Shown only on a terminal. Call what it gives with how much is done."""
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task(work, total=total)
        yield lambda done: progress.update(task, completed=done)


def check_it_is_no_source(out: Path | None, sources: Sequence[str | Path] | None) -> None:
    read = (Path(each) for each in sources or ())
    if out and out.exists() and any(each.exists() and out.samefile(each) for each in read):
        raise ValueError(f"{out} is a file that is being read. Write to another.")


def write_bytes(path: Path, data: bytes) -> None:
    write_quietly(path, data)
    typer.echo(f"Wrote {path}", err=True)


def write_quietly(path: Path, data: bytes) -> None:
    try:
        if path.is_file():
            _keep_a_copy(path, unless=data)
        path.write_bytes(data)
    except OSError as error:
        raise ValueError(f"{path} can't be written: {error.strerror}.") from None


def _keep_a_copy(path: Path, unless: bytes) -> None:
    """No command destroys a file, whether it is a designer's own or an earlier result."""
    if (old := path.read_bytes()) in (unless, b""):
        return
    if old.startswith(b"SQLite format 3"):  # A server may be using it.
        raise ValueError(f"{path} is a database. Write to another file.")
    copy = path.with_name(f"{path.name}.bak")
    if copy.exists() and copy.read_bytes() != old:
        earlier = (copy.with_name(f"{copy.name}.{number}") for number in count(1))
        copy.rename(next(name for name in earlier if not name.exists()))
    shutil.copy2(path, copy)
    typer.echo(f"{path} was there already, and is kept as {copy}.", err=True)
