"""The bot captains. Their faces and voices are in the client, under the same ids."""

from random import Random
from typing import Literal, NamedTuple

from .temperaments import GREEDY, HONEST, TREACHEROUS, Temperament, temperament_of

CaptainId = Literal[
    "thrale", "lumen", "sprocket", "grubb", "marchpane", "bombast", "vesper", "meg", "sallow"
]


class Captain(NamedTuple):
    name: str
    temperament: Temperament


CAPTAINS: dict[CaptainId, Captain] = {
    "thrale": Captain("Thrale", HONEST._replace(faction="Admiralty", missions="combat")),
    "lumen": Captain("Lumen", HONEST._replace(faction="Lantern Synod", generosity=2, spite=0.1)),
    "sprocket": Captain("Sprocket", HONEST._replace(faction="Foundry", missions="coal")),
    "grubb": Captain("Grubb", GREEDY._replace(faction="Foundry", missions="small", generosity=-1)),
    "marchpane": Captain("Marchpane", GREEDY._replace(faction="Velvet Court", generosity=2)),
    "bombast": Captain(
        "Bombast", GREEDY._replace(faction="Admiralty", missions="grand", spite=0.6)
    ),
    "vesper": Captain("Vesper", TREACHEROUS._replace(faction="Night Office", patience=1.3)),
    "meg": Captain(
        "Meg",
        TREACHEROUS._replace(faction="Night Office", missions="combat", spite=0.8, patience=0.7),
    ),
    "sallow": Captain("Sallow", TREACHEROUS._replace(faction="Lantern Synod", missions="grand")),
}


def captain_of(seed: str) -> CaptainId:
    """One with the seed's temper, so that a bot keeps its manner in a game stored without one."""
    temper = temperament_of(seed).name
    return Random(f"{seed}:captain").choice(
        [key for key, each in CAPTAINS.items() if each.temperament.name == temper]
    )


def character(seed: str) -> Temperament:
    return CAPTAINS[captain_of(seed)].temperament if seed else HONEST
