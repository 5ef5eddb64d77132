"""Whether a party meets a Mission (M1 to M3), and which party to suggest."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from twisted_skies.engine.core.state import State
from twisted_skies.engine.rules.coal import purse


@lru_cache(maxsize=4096)
def _numbered(needs: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    """Each need, with how many of its label come before it."""
    return tuple([(need, needs[:place].count(need)) for place, need in enumerate(needs)])


def beyond(needs: tuple[str, ...], labels: list[str]) -> tuple[str, ...]:
    """M2: each Crew meets one need of each label that it has."""
    return tuple([need for need, before in _numbered(needs) if labels.count(need) <= before])


def unmet(
    state: State, seat: int, crew: Collection[int], needs: tuple[str, ...]
) -> tuple[str, ...]:
    """The needs that these of a seat's Crew leave unmet."""
    return beyond(needs, state.ratings(seat).labels(crew))


def brought(state: State, seat: int, party: Collection[int]) -> list[str]:
    ratings = state.ratings(seat)
    return [*ratings.ship_labels, *ratings.labels(party)]


def lacking(state: State, seat: int, mission: str, party: Collection[int]) -> tuple[str, ...]:
    """What a seat's Ship and its own Crew in the party leave unmet."""
    return beyond(state.box.needs[mission], brought(state, seat, party))


def ready_serials(state: State, seat: int) -> list[int]:
    return [serial for serial in state.ratings(seat).crew if serial not in state.exhausted]


def helpers(state: State, seat: int, needs: Sequence[str]) -> list[int]:
    """The other seats whose Ready Crew could meet these needs. In Retribution, none (R4)."""
    if state.box.retribution:
        return []
    able = []
    for other in state.rivals(seat):
        # Most rivals lack some need altogether, which is quicker to see than counting.
        if state.ratings(other).all_labels.issuperset(needs):
            ready = ready_serials(state, other)
            if ready and not unmet(state, other, ready, tuple(needs)):
                able.append(other)
    return able


def within_reach(state: State, seat: int) -> list[str]:
    """Missions whose labels a seat and one rival have between them: a quick first test."""
    own = brought(state, seat, ready_serials(state, seat))
    pooled = [state.ratings(other).all_labels.union(own) for other in state.rivals(seat)]
    found = []
    for mission in state.missions:
        needs = state.box.needs[mission]
        for labels in pooled:
            if labels.issuperset(needs):
                found.append(mission)
                break
    return found


def coal_short(state: State, seat: int, mission: str) -> int:
    """How much of a Mission's Coal a seat can't raise. Only that seat may be told."""
    coal = state.box.missions[mission].coal
    return coal and max(coal - purse(state, seat), 0)


def can_afford(state: State, seat: int, mission: str) -> bool:
    return not coal_short(state, seat, mission)


def fewest_for(state: State, seat: int, needs: Sequence[str]) -> tuple[int, ...]:
    """Ready Crew that meet all they can of the needs, none to spare, the best armed kept."""
    rated = state.ratings(seat).crew
    party = sorted(ready_serials(state, seat), key=lambda s: rated[s].offense + rated[s].defense)
    labels = state.ratings(seat).labels(party)
    to_spare = {need: labels.count(need) - needs.count(need) for need in needs}
    for serial in party.copy():
        meets = rated[serial].labels.intersection(to_spare)
        if len(party) > 1 and all(to_spare[need] > 0 for need in meets):
            party.remove(serial)
            for need in meets:
                to_spare[need] -= 1
    return tuple(sorted(party))


def suggested_party(state: State, seat: int, mission: str) -> tuple[int, ...]:
    """The fewest Crew that will do, and the best fighter if the Mission has a Personal roll."""
    party = fewest_for(state, seat, lacking(state, seat, mission, ()))
    combat, rated = state.box.missions[mission].combat, state.ratings(seat).crew
    if party and combat and combat.roll == "personal":
        candidates = (*party, *ready_serials(state, seat))
        fighter = max(candidates, key=lambda s: rated[s].offense + rated[s].defense)
        party = tuple(sorted({*party, fighter}))
    return party
