"""From a voyage to its cards, its opening position and its table."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random
from typing import Any

import msgspec
import tomlkit
from msgspec.structs import replace

from twisted_skies.bots.policies.captains import CAPTAINS
from twisted_skies.cards import files
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.formats.positions import CrewPosition
from twisted_skies.engine.host import set_positions
from twisted_skies.engine.model.box import CATALYST_PILE, MANIFEST_PILE, box_of
from twisted_skies.engine.rules.setup import OPENING_HAND, OPENING_MISSIONS
from twisted_skies.table.model.occasions import BuiltInVoyage
from twisted_skies.table.model.record import Ally, Chair, Pace, Scenario, Settings
from twisted_skies.table.play import scenarios
from twisted_skies.table.table import Table

from .voyages import BUILT_IN, Side, Voyage


class OwnCards(msgspec.Struct):
    """The cards of a built-in voyage, as `make cards` stores them."""

    words: dict[str, Any]
    cards: CardSet


def read_own_cards(voyage: Voyage) -> CardSet:
    return _read(tomlkit.dumps({"name": voyage.name, **voyage.cards}))


@lru_cache(maxsize=32)
def _read(document: str) -> CardSet:
    return files.read(document.encode(), "Its cards.toml").cards


@cache
def stored_cards() -> dict[str, OwnCards]:
    """By the names of their voyages."""
    return msgspec.json.decode((BUILT_IN / files.STORED).read_bytes(), type=dict[str, OwnCards])


def _own_cards(voyage: Voyage) -> CardSet:
    stored = stored_cards().get(voyage.name)
    return stored.cards if stored and stored.words == voyage.cards else read_own_cards(voyage)


def cards_of(voyage: Voyage) -> CardSet:
    own = [_own_cards(voyage)] if voyage.cards else []
    cards = files.mixed([*map(files.built_in, voyage.sets), *own])
    totals = {side.ship: side.total for side in (voyage.you, *voyage.rivals)}
    return scenarios.with_totals(cards, totals)


def _members(side: Side) -> list[CrewPosition]:
    return [CrewPosition(each) if isinstance(each, str) else each for each in side.crew]


def _named(sides: Sequence[Side]) -> Counter[str]:
    aboard = (card for side in sides for each in _members(side) for card in (each.card, *each.tech))
    return Counter([*aboard, *(card for side in sides for card in (*side.hand, *side.ship_tech))])


def _with_crew(voyage: Voyage, cards: CardSet, carried: Sequence[str]) -> Side:
    """Those who are needed elsewhere stay behind, as does an Emperor."""
    box, taken = box_of(cards), _named([replace(voyage.you, crew=()), *voyage.rivals])
    free = [
        c
        for c in dict.fromkeys(carried)
        if c in box.crew and c not in box.emperors and not taken[c]
    ]
    return replace(voyage.you, crew=tuple(free[: len(voyage.you.crew)])) if free else voyage.you


def opening(voyage: Voyage, seed: str, carried: Sequence[str] = ()) -> tuple[CardSet, bytes]:
    """Raises `ValueError` if its position is impossible."""
    cards, random = cards_of(voyage), Random(seed)
    box, sides = box_of(cards), [_with_crew(voyage, cards, carried), *voyage.rivals]
    deck = [*(Counter(box.contents(MANIFEST_PILE)) - _named(sides)).elements()]
    missions = [
        c for c in box.contents(CATALYST_PILE) if c in box.missions and c not in voyage.missions
    ]
    random.shuffle(deck)
    random.shuffle(missions)
    position: dict[str, Any] = {
        "missions": [
            *voyage.missions,
            *missions[: max(OPENING_MISSIONS - len(voyage.missions), 0)],
        ],
        "seats": [
            {
                "ship": side.ship,
                "crew": msgspec.to_builtins(_members(side)),
                "ship_tech": side.ship_tech,
                "hand": [*side.hand, *(deck.pop() for _ in range(OPENING_HAND - len(side.hand)))],
            }
            for side in sides
        ],
    }
    return cards, set_positions.packed_as_a_new_game(position, cards, seed)


def check(key: str, voyage: Voyage) -> None:
    try:
        opening(voyage, "")
    except ValueError as error:
        raise ValueError(f"The voyage {key}: {error}") from None


def ally_in(voyage: Voyage) -> Ally | None:
    allies = (Ally(seat, each.turns_at) for seat, each in enumerate(voyage.rivals, 1) if each.ally)
    return next(allies, None)


def open_table(
    key: str,
    voyage: Voyage,
    start: tuple[CardSet, bytes],
    player: Chair,
    pace: Pace,
    now: float,
    seed: str = "",
) -> Table:
    scenario = Scenario(
        "voyage",
        key,
        title="",
        back=f"campaign?after={key}",
        last_round=voyage.last_round,
        ally=ally_in(voyage),
    )
    if voyage.words:
        scenario = replace(scenario, occasion=BuiltInVoyage(voyage.words))
    else:
        scenario = replace(
            scenario, title=voyage.name, brief=(voyage.twist,), harder=voyage.harder.text
        )
    rivals = [
        Chair(CAPTAINS[r.captain].name, bot=r.skill, captain=r.captain) for r in voyage.rivals
    ]
    settings = Settings(len(rivals) + 1, pace=pace, sets=voyage.sets)
    return scenarios.open_at(start[1], start[0], settings, scenario, player, now, rivals, seed=seed)
