"""`twisted-skies cards print`, `images` and `tabletop`."""

from pathlib import Path
from typing import Annotated

import typer

from twisted_skies.cards.files import built_in_names, load
from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.cards.model import CardSet
from twisted_skies.languages import ENGLISH
from twisted_skies.printing import images as drawn
from twisted_skies.printing.sheets import Paper, chosen, pdf
from twisted_skies.printing.tabletop import tabletop as saved_object

from .common import (
    Language,
    Sets,
    check_it_is_no_source,
    load_sets,
    load_with_pictures,
    progress_of,
    refusing_bad_input,
    write_bytes,
    write_quietly,
)

Folder = Annotated[Path, typer.Option(help="The folder to write to.")]
Only = Annotated[
    list[str] | None, typer.Option("--card", help="Only the card with this id. Give several.")
]
Since = Annotated[
    str | None, typer.Option(help="An earlier set: only cards that are new or changed since.")
]


def print_cards(
    out: Annotated[Path, typer.Option(help="The PDF file to write.")],
    sets: Sets = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False)] = "a4",
    backs: Annotated[
        bool, typer.Option("--backs", help="Add backs, for long-edge duplex.")
    ] = False,
    save_ink: Annotated[bool, typer.Option("--save-ink", help="Dark lines on white.")] = False,
    only: Only = None,
    since: Since = None,
    language: Language = ENGLISH,
) -> None:
    """Make print-and-play sheets: nine cards of 63×88 mm to a page."""
    with refusing_bad_input():
        check_it_is_no_source(out, [*(sets or ()), *filter(None, [since])])
        cards, pictures = _wanted(sets, only, since)
        with progress_of("Drawing", sum(card.copies for card in cards.cards)) as progress:
            sheets = pdf(
                cards,
                paper,
                backs=backs,
                save_ink=save_ink,
                pictures=pictures,
                aids=not (only or since),
                language=language,
                on_progress=progress,
            )
        write_bytes(out, sheets)


def images(
    out: Folder,
    sets: Sets = None,
    bleed: Annotated[
        float, typer.Option(min=0, max=drawn.MOST_BLEED, help="Millimetres on every side.")
    ] = drawn.USUAL_BLEED,
    dpi: Annotated[int, typer.Option(min=drawn.LEAST_DPI, max=drawn.MOST_DPI)] = drawn.USUAL_DPI,
    only: Only = None,
    since: Since = None,
    language: Language = ENGLISH,
) -> None:
    """Make a PNG of each different card, named by its id, and of each back."""
    with refusing_bad_input():
        cards, pictures = _wanted(sets, only, since)
        _check_it_holds_no_originals(out, sets or [])
        files = drawn.images(cards, pictures, bleed, dpi, language)
        _write_all(out, files, len(cards.cards) + len(drawn.BACKS))


def tabletop(
    out: Folder,
    sets: Sets = None,
    url: Annotated[
        str | None,
        typer.Option(
            help="Where you will put the pictures online, for friends to see them.",
            show_default="the folder itself",
        ),
    ] = None,
    language: Language = ENGLISH,
) -> None:
    """Make a saved object for Tabletop Simulator, and its sheets of pictures."""
    with refusing_bad_input():
        cards, pictures = load_with_pictures(sets or [])
        # The program takes a path as it is written, with no percent signs for its spaces.
        address = url or f"file:///{out.resolve().as_posix().lstrip('/')}"
        _write_all(out, saved_object(cards, pictures, address, language), 2 * len(drawn.BACKS) + 1)


def _wanted(sets: Sets, only: Only, since: Since) -> tuple[CardSet, Pictures]:
    cards, pictures = load_with_pictures(sets or [])
    return chosen(cards, only or (), load_sets([since]) if since else None), pictures


def _check_it_holds_no_originals(folder: Path, sets: list[str]) -> None:
    """A designer's own picture of a card may well be called ID.png too."""
    for source in (Path(each) for each in sets if each not in built_in_names()):
        for card in load(source).cards:
            if card.picture and (source.parent / card.picture).parent.resolve() == folder.resolve():
                raise ValueError(
                    f"{folder} holds the pictures that {source} uses. Write to another."
                )


def _write_all(folder: Path, files: drawn.Files, expected: int) -> None:
    written = 0
    with progress_of("Drawing", expected) as progress:
        for written, (name, data) in enumerate(files, start=1):
            try:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise ValueError(f"The folder {folder} can't be made: {error.strerror}.") from None
            write_quietly(folder / name, data)
            progress(written)
    typer.echo(f"Wrote {written} files in {folder}", err=True)
