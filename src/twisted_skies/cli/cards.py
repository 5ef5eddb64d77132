"""`twisted-skies cards`."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from twisted_skies.cards.export import export
from twisted_skies.cards.files import read_file
from twisted_skies.cards.io.findings import SetError
from twisted_skies.cards.listing import face
from twisted_skies.cards.model import Card, Crew, Interrupt, Mission, Ship
from twisted_skies.lab import loops
from twisted_skies.printing.sheets import Paper, pdf

from .common import (
    Json,
    Sets,
    check_it_is_no_source,
    load_sets,
    print_json,
    refusing_bad_input,
    write_bytes,
)

app = typer.Typer(help="List, check, export and print card sets.", no_args_is_help=True)


@app.command("list")
def list_cards(sets: Sets = None, as_json: Json = False) -> None:
    """List the cards of a set."""
    with refusing_bad_input():
        card_set = load_sets(sets or [])
    if as_json:
        print_json([face(card) for card in card_set.cards])
        return
    table = Table("Card", "Type", "Printed", "Text", title=Text(card_set.name), show_lines=True)
    for card in card_set.cards:
        name = card.name + (f" ×{card.copies}" if card.copies > 1 else "")
        cells = (name, card.type.replace("_", " ").title(), _printed(card), _text(card))
        table.add_row(*map(Text, cells))
    Console().print(table)


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="A TOML, CSV, XLSX, XLS or ODS file.")],
    as_json: Json = False,
) -> None:
    """Read a set, try it out, and report every problem. Exits with 2 if it can't be played."""
    problems: Sequence[str] = ()
    warnings: list[str] = []
    copies = 0
    try:
        card_set, warnings = read_file(file)
        warnings += loops.warnings(card_set)
        copies = sum(card.copies for card in card_set.cards)
    except SetError as error:
        problems = error.problems
    if as_json:
        print_json({"cards": copies, "problems": problems, "warnings": warnings})
    elif not problems:
        typer.echo(
            "\n".join(
                [
                    *(f"Warning: {each}." for each in warnings),
                    f"{file}: {copies} cards, no problems.",
                ]
            )
        )
    for problem in problems:
        typer.echo(f"{file}: {problem}", err=True)
    raise typer.Exit(2 if problems else 0)


@app.command("export")
def export_cards(
    out: Annotated[Path, typer.Option(help="A .toml, .csv or .xlsx file.")], sets: Sets = None
) -> None:
    """Write a set to a file, as a template for your own."""
    with refusing_bad_input():
        check_it_is_no_source(out, sets)
        data = export(load_sets(sets or []), out.suffix)
        if out.is_file() and out.stat().st_size and out.read_bytes() != data:
            _keep_a_copy(out)
        write_bytes(out, data)


@app.command("print")
def print_cards(
    out: Annotated[Path, typer.Option(help="The PDF file to write.")],
    sets: Sets = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False)] = "a4",
    backs: Annotated[
        bool, typer.Option("--backs", help="Add backs, for long-edge duplex.")
    ] = False,
    save_ink: Annotated[bool, typer.Option("--save-ink", help="Dark lines on white.")] = False,
) -> None:
    """Make print-and-play sheets: nine cards of 63×88 mm to a page."""
    with refusing_bad_input():
        check_it_is_no_source(out, sets)
        write_bytes(out, pdf(load_sets(sets or []), paper, backs=backs, save_ink=save_ink))


def _keep_a_copy(path: Path) -> None:
    """A designer's file often has the very name of the template that it began as."""
    names = (path.with_stem(f"{path.stem}.before-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists())
    typer.echo(f"{path} was there already, and is kept as {copy}.", err=True)
    write_bytes(copy, path.read_bytes())


def _text(card: Card) -> str:
    shown = face(card)
    return f"{shown.text}\nPlays as: {shown.plays_as}" if card.typed else shown.text


def _printed(card: Card) -> str:
    match card:
        case Ship():
            ratings = (
                f"Crew {card.crew_rating}, Tech {card.tech_rating}, Total {card.victory_total}"
            )
            return f"{card.faction or 'Neutral'}; {ratings}"
        case Crew():
            return (
                f"{', '.join(card.keywords)}; {card.faction or 'Neutral'}; Tech {card.tech_rating}"
            )
        case Mission():
            return f"{', '.join(card.requires)}; {card.victory_points} VP"
        case Interrupt():
            return "May be kept" if card.keepable else "Played when drawn"
    return f"{', '.join(card.keywords)}; {card.coal} Coal"
