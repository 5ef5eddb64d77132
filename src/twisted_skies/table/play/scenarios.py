"""A table for one person that begins at a set position."""

from twisted_skies.cards.model import CardSet
from twisted_skies.engine.host import hosting, set_positions
from twisted_skies.table.model.log import Laid
from twisted_skies.table.model.record import Scenario, Settings
from twisted_skies.table.table import Table

from . import captains, lobby


def open_at(
    game: bytes,
    cards: CardSet,
    settings: Settings,
    scenario: Scenario,
    owner: str,
    name: str,
    now: float,
) -> Table:
    """The person has seat 0, and bots the rest."""
    table = lobby.open_table(cards, settings, owner, name, now)
    while len(table.names) < settings.seats:
        table.arrange([*table.record.chairs, captains.new_chair(table)])
    table.set_scenario(scenario)
    begin_at(table, game)
    return table


def begin_at(table: Table, game: bytes) -> None:
    laid = set_positions.reseeded(game, table.cards, table.record.seed)
    table.tell(Laid(laid))
    table.install(hosting.unpack(laid, table.cards))
