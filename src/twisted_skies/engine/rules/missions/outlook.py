"""What setting out on a Mission, and completing it, are sure to bring about."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.engine.core import lasting
from twisted_skies.engine.core.moving import turn_crew
from twisted_skies.engine.core.selecting import holds
from twisted_skies.engine.core.state import State
from twisted_skies.engine.model.pieces import Attempt, Cue
from twisted_skies.engine.model.places import NOBODY
from twisted_skies.engine.model.ratings import Ratings

Parties = Mapping[int, Collection[int]]
"""The Crew that each seat sends: the Attempter's, and a helper's."""
_OF_SETTING_OUT = frozenset({"attempt", "sent", "lent", "gets_aid", "gives_aid", "exhausted"})


def trigger_setting_out(state: State, seat: int, sent: Parties) -> None:
    state.trigger(seat, "attempt")
    for owner, crew in sent.items():
        state.trigger(owner, "sent", crew)
        if owner != seat:
            state.trigger(owner, "lent", crew)
    for helper in sent.keys() - {seat}:
        state.trigger(seat, "gets_aid")
        state.trigger(helper, "gives_aid")


def as_set_out(state: State, seat: int, mission: str, sent: Parties) -> State:
    """The state as it will be for a roll: the party is Exhausted, and has its sure bonuses."""
    if not state.box.conditional and _OF_SETTING_OUT.isdisjoint(state.box.triggers):
        return state
    later = state.copy()
    aboard = {owner: [s for s in state.ratings(owner).crew if s in sent[owner]] for owner in sent}
    later.attempt = Attempt(mission, tuple(serial for crew in aboard.values() for serial in crew))
    later.attempter, later.cues = seat, ()
    for owner, crew in aboard.items():
        turn_crew(later, owner, crew, exhausted=True)
    trigger_setting_out(later, seat, aboard)
    for cue in _sure_changes(later, later.cues):
        assert isinstance(cue.deed, fx.Modify)
        lasting.modify(later, cue, cue.deed)
    return later


def would_win(state: State, seat: int, mission: str, party: Collection[int]) -> bool:
    """It counts the Mission's points, and those that the seat's cards give for completing it."""
    box, ratings = state.box, state.ratings(seat)
    short = ratings.short - ratings.points_for(box, mission)
    if ratings.counts_missions:
        cards = replace(ratings.cards, completed=(*ratings.cards.completed, mission))
        short = Ratings(box, cards, state.exhausted).short
    if short <= 0 or not may_earn_more(state, seat):
        return short <= 0
    cues = [Cue(deed, mission, seat, seat) for deed in box.missions[mission].deeds("bounty")]
    cues += state.abilities(seat, "mission") + state.abilities(seat, "party", party)
    sure = _sure_changes(state, cues)
    return short <= sum(fx.points_gained(cue.deed) for cue in sure if cue.subject == seat)


def may_earn_more(state: State, seat: int) -> bool:
    """A quick first test of whether a Mission could bring the seat more than it prints."""
    box, ratings = state.box, state.ratings(seat)
    for ability in (*ratings.abilities.get("mission", ()), *ratings.abilities.get("party", ())):
        if ability.card in box.scorers:
            return True
    return ratings.counts_missions or box.rewards_points


def _sure_changes(state: State, cues: Iterable[Cue]) -> Iterator[Cue]:
    """The lasting effects that these will leave with no choice, cost or roll."""
    for cue in cues:
        deed = cue.deed
        seat = {None: cue.subject, "you": cue.you, "them": cue.them}.get(deed.who, NOBODY)
        if deed.per or seat == NOBODY or not holds(state, cue, deed.provided):
            continue
        if isinstance(deed, fx.Modify):
            yield replace(cue, subject=seat)
        elif isinstance(deed, fx.Ability) and not (deed.optional or deed.costs):
            inner = () if lasting.is_spent(state, cue, deed) else deed.deeds
            yield from _sure_changes(state, (replace(cue, deed=d, subject=seat) for d in inner))
