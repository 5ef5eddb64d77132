"""Whether a party meets a Mission (M1 to M3), and which party to suggest."""

from collections.abc import Collection, Iterable, Sequence

from .losses import purse
from .state import State


def unmet(needs: Sequence[str], brought: Iterable[Collection[str]]) -> tuple[str, ...]:
    """M2: each Crew meets one need of each label that it has."""
    left = list(needs)
    for labels in brought:
        for need in needs:
            if need in labels:
                left = _less_one_of_each(left, labels)
                break
    return tuple(left)


def _less_one_of_each(needs: list[str], labels: Collection[str]) -> list[str]:
    return [need for i, need in enumerate(needs) if need not in labels or need in needs[:i]]


def labels_of(state: State, seat: int, crew: Collection[int]) -> list[set[str]]:
    return [each.labels for serial, each in state.standing(seat).crew.items() if serial in crew]


def lacking(state: State, seat: int, mission: str, party: Collection[int]) -> tuple[str, ...]:
    """What a seat's Ship and its own Crew in the party leave unmet."""
    brought = [state.standing(seat).ship_labels, *labels_of(state, seat, party)]
    return unmet(state.box.needs[mission], brought)


def ready_serials(state: State, seat: int) -> list[int]:
    return [serial for serial in state.standing(seat).crew if serial not in state.exhausted]


def helpers(state: State, seat: int, needs: Sequence[str]) -> list[int]:
    """The other seats whose Ready Crew could meet these needs. In Retribution, none (R4)."""
    if state.box.retribution:
        return []
    able, exhausted = [], state.exhausted
    for other in state.rivals(seat):
        crew = state.standing(other).crew
        ready = [crew[serial].labels for serial in crew if serial not in exhausted]
        # Most rivals lack some need altogether, which is quicker to see than counting.
        if ready and set().union(*ready).issuperset(needs) and not unmet(needs, ready):
            able.append(other)
    return able


def can_afford(state: State, seat: int, mission: str) -> bool:
    coal = state.box.missions[mission].coal
    return not coal or purse(state, seat) >= coal


def fewest_for(state: State, seat: int, needs: Sequence[str]) -> tuple[int, ...]:
    """Ready Crew that meet all they can of the needs, none to spare, the best armed kept."""
    fitness = state.standing(seat).crew
    party = sorted(
        ready_serials(state, seat), key=lambda s: fitness[s].offense + fitness[s].defense
    )
    best = len(unmet(needs, labels_of(state, seat, party)))
    for serial in list(party):
        rest = [other for other in party if other != serial]
        if rest and len(unmet(needs, labels_of(state, seat, rest))) == best:
            party = rest
    return tuple(sorted(party))


def suggested_party(state: State, seat: int, mission: str) -> tuple[int, ...]:
    """The fewest Crew that will do, and the best fighter if the Mission has a Personal roll."""
    party = fewest_for(state, seat, lacking(state, seat, mission, ()))
    combat, fitness = state.box.missions[mission].combat, state.standing(seat).crew
    if party and combat and combat.roll == "personal":
        candidates = (*party, *ready_serials(state, seat))
        fighter = max(candidates, key=lambda s: fitness[s].offense + fitness[s].defense)
        party = tuple(sorted({*party, fighter}))
    return party
