"""`twisted-skies cards`."""

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..cards.files import load_mixed
from ..cards.listing import face
from ..cards.model import Card, Crew, Interrupt, Mission, Ship
from .common import Json, Sets, print_json, refusing_bad_input

app = typer.Typer(help="Look at card sets.", no_args_is_help=True)


@app.command("list")
def list_cards(sets: Sets = None, as_json: Json = False) -> None:
    """List the cards of a set."""
    with refusing_bad_input():
        card_set = load_mixed(sets or [])
    if as_json:
        print_json([face(card) for card in card_set.cards])
        return
    table = Table("Card", "Type", "Printed", "Text", title=Text(card_set.name), show_lines=True)
    for card in card_set.cards:
        name = card.name + (f" ×{card.copies}" if card.copies > 1 else "")
        cells = (name, card.type.replace("_", " ").title(), _printed(card), face(card).text)
        table.add_row(*map(Text, cells))
    Console().print(table)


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
