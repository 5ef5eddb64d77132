"""Which captain sits in each bot's chair, and the Ship that it takes."""

from random import Random

from msgspec.structs import replace

from twisted_skies.bots.policies.captains import CAPTAINS, CaptainId
from twisted_skies.cards.files import FIRST_EDITION
from twisted_skies.engine.model.box import box_of
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import Chair
from twisted_skies.table.model.refusals import ChairGone
from twisted_skies.table.table import Table, digest

from .names import fresh_name


def _random(table: Table, purpose: str) -> Random:
    return Random(digest(f"{table.record.seed}:{purpose}"))


def new_chair(table: Table) -> Chair:
    """A captain who is not here yet, and if possible has a name that nobody has taken."""
    seated = {chair.captain for chair in table.record.chairs}
    free = [key for key in CAPTAINS if key not in seated]
    _random(table, "captains").shuffle(free)
    if table.record.settings.sets == FIRST_EDITION[:1]:
        free.sort(key=lambda key: key != "sprocket")  # The first bot's name in release 0.1.
    captain = min(free, key=lambda key: fresh_name(table, CAPTAINS[key].name) != CAPTAINS[key].name)
    name = fresh_name(table, CAPTAINS[captain].name)
    return Chair(name, bot=table.record.settings.bot, captain=captain)


def choose(table: Table, chair_id: int, captain: CaptainId) -> None:
    chairs = table.record.chairs
    chair = next((each for each in chairs if each.id == chair_id and each.bot), None)
    if chair is None:
        raise Refused(ChairGone())
    other = next((each for each in chairs if each.captain == captain), None)
    name = other.name if other else fresh_name(table, CAPTAINS[captain].name, but=chair)
    changed = {other.id: replace(other, name=chair.name, captain=chair.captain)} if other else {}
    changed[chair.id] = replace(chair, name=name, captain=captain)
    table.arrange([changed.get(each.id, each) for each in chairs])


def ships(table: Table) -> list[str | None]:
    """Each chair's Ship. A captain who has none takes one of its own faction, if any is left."""
    chairs, fleet, random = table.record.chairs, box_of(table.cards).ships, _random(table, "fleet")
    taken = [chair.ship for chair in chairs]
    for seat, chair in enumerate(chairs):
        if chair.captain and not chair.ship:
            faction = CAPTAINS[chair.captain].temperament.faction
            liked = [key for key in fleet if fleet[key].faction == faction and key not in taken]
            taken[seat] = random.choice(liked) if liked else None
    return taken
