"""`twisted-skies cards`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace
from rich.console import Console
from rich.table import Table
from rich.text import Text

from twisted_skies.cards.export import export
from twisted_skies.cards.files import read_with_pictures
from twisted_skies.cards.io.findings import SetError
from twisted_skies.cards.listing import Face, face
from twisted_skies.cards.model import Card, Crew, Interrupt, Mission, Ship
from twisted_skies.cards.wording import names
from twisted_skies.lab import loops
from twisted_skies.languages import ENGLISH, say

from .common import (
    Json,
    Language,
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
def list_cards(sets: Sets = None, as_json: Json = False, language: Language = ENGLISH) -> None:
    """List the cards of a set."""
    with refusing_bad_input():
        card_set = load_sets(sets or [])
    if as_json:
        print_json([_for_scripts(card, language) for card in card_set.cards])
        return
    title = Text(names.set_name(card_set.name, language))
    table = Table("Card", "Type", "Printed", "Text", title=title, show_lines=True)
    for card in card_set.cards:
        shown = face(card, language)
        name = shown.name + (f" ×{card.copies}" if card.copies > 1 else "")
        cells = (
            name,
            say(language, f"common-type-{card.type}"),
            _printed(card, language),
            _text(shown),
        )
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


def _for_scripts(card: Card, language: str) -> Face:
    """What the game can read back, such as `plays_as`, stays in English."""
    shown = face(card, language)
    return replace(face(card), name=shown.name, text=shown.text, flavour=shown.flavour)


def _text(shown: Face) -> str:
    is_plain = shown.text == shown.plays_as
    return shown.text if is_plain else f"{shown.text}\nPlays as: {shown.plays_as}"


def _printed(card: Card, language: str) -> str:
    def named(*labels: str) -> str:
        return ", ".join(names.label(each, language) for each in labels)

    match card:
        case Ship():
            ratings = (
                f"Crew {card.crew_rating}, Tech {card.tech_rating}, Total {card.victory_total}"
            )
            return f"{named(card.faction or 'Neutral')}; {ratings}"
        case Crew():
            faction = named(card.faction or "Neutral")
            return f"{named(*card.keywords)}; {faction}; Tech {card.tech_rating}"
        case Mission():
            return f"{named(*card.requires)}; {card.victory_points} VP"
        case Interrupt():
            return "May be kept" if card.keepable else "Played when drawn"
    return f"{named(*card.keywords)}; {card.coal} Coal"
