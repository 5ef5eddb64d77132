"""A table that begins at a set position, and the twists that a scenario can have."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from twisted_skies.bots.policies.memory import STRONGEST_REGARD, Memory
from twisted_skies.cards.model import CardSet, Ship
from twisted_skies.engine.host import hosting, set_positions
from twisted_skies.engine.look import Look
from twisted_skies.table.model import remarks
from twisted_skies.table.model.last_round import is_too_late
from twisted_skies.table.model.log import Laid, Remarked
from twisted_skies.table.model.record import Ally, Chair, Scenario, Settings
from twisted_skies.table.table import Table

from . import captains, lobby
from .names import fresh_name

UNLISTED = ("try_out", "puzzle")
"""These are too brief to be worth a place among a person's games."""


def open_at(
    game: bytes,
    cards: CardSet,
    settings: Settings,
    scenario: Scenario,
    player: Chair,
    now: float,
    rivals: Sequence[Chair] = (),
    seat: int = 0,
    seed: str = "",
) -> Table:
    """One person against bots. Captains fill the seats that `rivals` leaves."""
    table = lobby.open_table(cards, settings, player.owner, player.name, now)
    table.take_seed(seed or table.record.seed)
    table.arrange([*rivals])
    own = replace(
        player, name=fresh_name(table, player.name), host=True, unlisted=scenario.kind in UNLISTED
    )
    table.arrange([*rivals[:seat], own, *rivals[seat:]])
    while len(table.names) < settings.seats:
        table.arrange([*table.record.chairs, captains.new_chair(table)])
    table.set_scenario(scenario)
    if scenario.ally:
        befriend(remarks.memory_of(table.record, scenario.ally.seat, Memory()))
    laid = set_positions.reseeded(game, cards, table.record.seed)
    table.tell(Laid(laid))
    table.install(hosting.unpack(laid, cards))
    return table


def with_totals(cards: CardSet, totals: Mapping[str, int | None]) -> CardSet:
    """The same cards, but that these Ships have other Victory Totals."""
    changed = (
        replace(card, victory_total=total)
        if isinstance(card, Ship) and (total := totals.get(card.id))
        else card
        for card in cards.cards
    )
    return replace(cards, cards=tuple(changed))


def befriend(memory: Memory) -> None:
    memory.regard[0] = STRONGEST_REGARD


def turns(ally: Ally, memory: Memory, look: Look) -> bool:
    """Have the ally turn, if its time has come. Until then nothing shakes it."""
    if memory.regard_for(0) < 0 and look.ratings(0).short <= ally.turns_at:
        return False
    if look.ratings(0).short > ally.turns_at:
        befriend(memory)
        return False
    memory.regard[0] = -STRONGEST_REGARD
    return True


def mark(table: Table) -> None:
    if not (table.playing and (scenario := table.scenario)):
        return
    look, ally = table.game.look(0), scenario.ally
    if is_too_late(scenario.last_round, look):
        table.install(hosting.out_of_time(table.game, 0))
    elif ally and turns(ally, remarks.memory_of(table.record, ally.seat, Memory()), look):
        table.tell(Remarked(ally.seat, look.turn, table.captain(ally.seat), "betraying", 0))
