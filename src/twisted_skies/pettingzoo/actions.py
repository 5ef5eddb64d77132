"""A number for every action that a set of cards allows. Seats are counted from the one that acts.

Each has a name, such as `("drop", "hand", 0, "heavy-armor", 0)`: its kind, the zone and the seat
where its card lies, the card, and which copy of that card it is.
"""

from collections.abc import Collection, Hashable, Iterator
from typing import get_args

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import PersonalTech
from twisted_skies.engine.actions import Action, Kind
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.box import Box
from twisted_skies.engine.model.deals import PROMISE_KINDS
from twisted_skies.engine.model.descriptions import Named
from twisted_skies.engine.model.places import NOBODY, Zone

_PLAIN: tuple[Kind, ...] = (
    *("pass", "agree"),
    *("offer", "listen", "propose", "counter"),
    *("launch", "call", "share", "coal", "roll", "honour"),
)
_ON_OWN_CARDS: dict[Zone, tuple[Kind, ...]] = {
    "hand": ("drop", "give", "swap", "pay", "interrupt"),
    "crew": ("use", "resurrect", "send"),
    "tech": ("move", "pay"),
    "ship_tech": ("pay",),
    "completed": (),
}
_ON_SHARED_CARDS: dict[Zone, tuple[Kind, ...]] = {
    "missions": ("attempt", "pick"),
    "deck": ("pick",),
    "discard": ("pick",),
}


def every_name(box: Box, players: int) -> Iterator[Hashable]:
    yield from _PLAIN
    yield from ((kind, each) for kind in ("promise", "demand") for each in PROMISE_KINDS)
    yield from ((kind, deck) for kind in ("share", "honour") for deck in get_args(fx.Deck))
    yield from ((kind, "seat", seat) for kind in ("pick", "accept") for seat in range(players))
    yield from (("pick", word) for word in box.crew_keywords)
    yield from ((kind, said) for kind in ("want", "tell") for said in box.wants)
    yield "tell", "card"
    yield from (("name", card) for cards in box.named_under.values() for card in cards)
    for zone, kinds in _ON_SHARED_CARDS.items():
        yield from ((kind, zone, card) for kind in kinds for card in _cards_in(box, zone))
    for zone, kinds in _ON_OWN_CARDS.items():
        uses = [*((kind, 0) for kind in kinds), *(("pick", seat) for seat in range(players))]
        yield from ((kind, zone, seat, *copy) for kind, seat in uses for copy in copies(box, zone))
    for card in box.cards.values():
        abilities = sum(isinstance(e, fx.Ability) and e.when == "use" for e in card.effects)
        yield from (("activate", card.id, number) for number in range(abilities * card.copies))
        for effect in fx.within(card.effects):
            if isinstance(effect, fx.ChooseOne):
                yield from (("option", str(number)) for number in range(len(effect.options)))


def _cards_in(box: Box, zone: Zone) -> Collection[str]:
    personal = [card for card, tech in box.tech.items() if isinstance(tech, PersonalTech)]
    match zone:
        case "crew":
            return box.crew
        case "tech":
            return personal
        case "ship_tech":
            return [*box.ships, *(card for card in box.tech if card not in personal)]
        case "missions" | "completed":
            return box.missions
    return box.home


def copies(box: Box, zone: Zone) -> list[tuple[str, int]]:
    """Copies are told apart only among Crew and what they bear. Elsewhere any one will do."""
    apart = zone in ("crew", "tech")
    return [
        (card, copy)
        for card in _cards_in(box, zone)
        for copy in range(box.cards[card].copies if apart else 1)
    ]


def name_of(look: Look, action: Action) -> Hashable:
    kind, card, place, players = action.kind, action.card, action.place, len(look.seats)
    if kind == "activate":
        earlier = look.ratings(look.seat).abilities["use"][: int(action.value)]
        return kind, card, sum(each.card == card for each in earlier)
    if place and place.zone in _ON_SHARED_CARDS:
        return kind, place.zone, card
    if place:
        crew = look.seats[place.seat].crew
        holders = [each.serial for each in crew if card in (each.card, *each.tech)]
        copy = holders.index(place.crew) if place.crew else 0
        return kind, place.zone, (place.seat - look.seat) % players, card, copy
    if action.seat != NOBODY:
        return kind, "seat", (action.seat - look.seat) % players
    if isinstance(look.box.meanings.get(action.value), Named):
        return kind, "card"
    return (kind, card or action.value) if card or action.value else kind
