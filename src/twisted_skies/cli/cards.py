"""`twisted-skies cards`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from twisted_skies.cards.export import export
from twisted_skies.cards.files import read_with_pictures
from twisted_skies.cards.io.findings import SetError
from twisted_skies.cards.listing import face
from twisted_skies.cards.model import Card, Crew, Interrupt, Mission, Ship
from twisted_skies.lab import loops

from .common import (
    Json,
    Sets,
    check_it_is_no_source,
    load_sets,
    load_with_pictures,
    print_json,
    refusing_bad_input,
    write_bytes,
)
from .compare import compare
from .printing import images, print_cards, tabletop

app = typer.Typer(help="List, check, compare, export and print card sets.", no_args_is_help=True)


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
    file: Annotated[Path, typer.Argument(help="A TOML, CSV, XLSX, XLS, ODS or ZIP file.")],
    as_json: Json = False,
) -> None:
    """Read a set, try it out, and report every problem. Exits with 2 if it can't be played."""
    problems: Sequence[str] = ()
    warnings: list[str] = []
    copies = 0
    try:
        (card_set, warnings), _ = read_with_pictures(file)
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
    out: Annotated[Path, typer.Option(help="A .toml, .csv or .xlsx file; or .zip, with pictures.")],
    sets: Sets = None,
) -> None:
    """Write a set to a file, as a template for your own."""
    with refusing_bad_input():
        check_it_is_no_source(out, sets)
        cards, pictures = load_with_pictures(sets or [])
        write_bytes(out, export(cards, out.suffix, pictures))
    if pictures and out.suffix.lower() != ".zip":
        typer.echo("Warning: only a .zip file holds the pictures.", err=True)


app.command("print")(print_cards)
app.command()(images)
app.command()(tabletop)
app.command()(compare)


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
