"""What is counted in one game, from its events and from how the seats stood at each turn."""

from collections import Counter
from collections.abc import Iterator, Sequence

from twisted_skies.cards.decks import printed_id
from twisted_skies.engine import events as ev

_USES = ("drop", "resurrect", "play", "completed", "coal")

Standing = tuple[int, int]
"""A seat's Victory Points and its Total."""


def uses(events: Sequence[ev.Event]) -> Iterator[tuple[str, int]]:
    for event in events:
        if type(event) is ev.Moved and event.card and event.why in _USES:
            yield printed_id(event.card), max(event.source.seat, event.target.seat)


def fate_of_the_best(figures: Sequence[float], winner: int) -> str:
    """Whether the one seat with the highest figure "won" or "lost", or two were "level"."""
    best = max(figures)
    return "level" if figures.count(best) > 1 else "won" if figures[winner] == best else "lost"


def counts(events: Sequence[ev.Event], winner: int) -> Counter[str]:
    """Figures that add up over games."""
    turns = sum(type(event) is ev.TurnBegan for event in events)
    found, attempted, phase = Counter[str](), 0, ""
    for event in events:
        if type(event) is ev.Moved:
            found.update(_interrupt_moves(event, early=found["turns"] <= turns // 2))
        elif type(event) is ev.PhaseBegan:
            phase = event.phase
        elif type(event) is ev.TurnBegan:
            found["turns"] += 1
        elif type(event) is ev.TurnSkipped:
            found["skipped_turns"] += 1
        elif type(event) is ev.Offered and phase == "open_trading":
            found["offers"] += 1
        elif type(event) is ev.Traded:
            found["pirate_trades" if event.pirate else "accepted_offers"] += 1
        elif type(event) is ev.AttemptBegan:
            found["turns_with_an_attempt"] += attempted != found["turns"]
            attempted = found["turns"]
            if event.stakes and event.stakes.wins and not found["first_tries"]:
                found.update(first_tries=1, first_tries_won=int(event.seat == winner))
    return found


def _interrupt_moves(event: ev.Moved, *, early: bool) -> Iterator[str]:
    if event.back == "catalyst" and event.source.zone == "hand" and event.why == "play":
        yield "interrupts_played"
        if early:
            yield "interrupts_played_early"
    elif event.back == "catalyst" and event.target.zone == "hand" != event.source.zone:
        yield "interrupts_kept"
