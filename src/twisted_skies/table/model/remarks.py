"""When bots make remarks. They remark only on public events, so they give nothing away."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, assert_never

from twisted_skies.bots.evaluation.regard import Dealing, dealings
from twisted_skies.bots.policies.captains import CaptainId
from twisted_skies.bots.policies.memory import Memory
from twisted_skies.engine import events as ev
from twisted_skies.engine.game import Game
from twisted_skies.engine.look import Look

from .log import MinorEvent, Remarked, Subject
from .record import Record

_NEVER_HELD_BACK = ("repaying", "avenging", "betrayed", "betraying", "winning", "losing")
_SELDOM_HELD_BACK = ("greeting", "attacked", "closing_in")


class Remark(NamedTuple):
    seat: int
    subject: Subject
    about: int = -1
    card: str = ""


def memory_of(record: Record, seat: int, fresh: Memory) -> Memory:
    return record.memories.setdefault(seat, fresh)


def react(
    record: Record, game: Game, events: Sequence[ev.Event], captain_in: Callable[[int], CaptainId]
) -> list[Remarked]:
    """The bots take note of what has happened, and one of them may speak of it."""
    seats = (seat for seat, chair in enumerate(record.chairs) if chair.bot)
    if not (bots := {seat: memory_of(record, seat, Memory()) for seat in seats}):
        return []
    look, said = game.look(0), []
    for seat, subject, about, card in _possible(look, events, bots)[:1]:
        if look.turn - record.remarked >= _turns_of_silence(subject):
            said.append(Remarked(seat, look.turn, captain_in(seat), subject, about, card))
            record.remarked = look.turn
    for seat, memory in bots.items():
        memory.observe(game.look(seat), events)
    return said


def _possible(look: Look, events: Iterable[ev.Event], bots: Mapping[int, Memory]) -> list[Remark]:
    """What the bots could say, the most pressing first. They have yet to observe these events."""
    found: list[Remark] = []
    for event in events:
        for dealing in dealings(event, look.box, look.attempter):
            regard = bots[dealing.by].regard_for(dealing.to) if dealing.by in bots else 0
            found += _on_a_dealing(dealing, regard)
        found += _on_an_event(event)
        if isinstance(event, ev.GameEnded):
            by_grudge = sorted(bots, key=lambda seat: bots[seat].regard_for(event.winner))
            found += [Remark(seat, "losing", event.winner) for seat in by_grudge]
    spoken = (each for each in found if each.seat in bots)
    return sorted(spoken, key=lambda each: _turns_of_silence(each.subject))


def _on_a_dealing(dealing: Dealing, regard: int) -> list[Remark]:
    act, by, to, card = dealing
    match act:
        case "aid":
            return [Remark(by, "repaying" if regard > 0 else "helping", to, card)]
        case "kept_promise":
            return [Remark(to, "thanking", by)]
        case "attack":
            subject: Subject = "avenging" if regard < 0 else "attacking"
            return [Remark(by, subject, to, card), Remark(to, "attacked", by, card)]
        case "broken_promise":
            return [Remark(to, "betrayed", by), Remark(by, "betraying", to)]
    assert_never(act)


def _on_an_event(event: ev.Event) -> list[Remark]:
    if isinstance(event, MinorEvent):
        return []
    match event:
        case ev.TurnBegan():
            return [Remark(event.seat, "greeting")] * (event.round == 1)
        case ev.GameEnded():
            return [Remark(event.winner, "winning")]
        case ev.Traded(terms=terms):
            return [Remark(terms.to, "trading", terms.by), Remark(terms.by, "trading", terms.to)]
        case ev.AttemptBegan():
            wins = event.stakes is not None and event.stakes.wins
            return [Remark(event.seat, "closing_in", card=event.mission)] * wins
        case ev.AttemptFailed():
            return [Remark(event.seat, "thwarted", card=event.mission)] * (event.why == "thwarted")
        case ev.MissionCompleted(helper=helper):
            thanks = [] if helper is None else [Remark(event.seat, "thanking", helper)]
            return [*thanks, Remark(event.seat, "scoring", card=event.mission)]
        case ev.Moved() | ev.Rolled() | ev.CombatSettled() | ev.PromiseNoted():
            return []
        case ev.CrewTurned() | ev.AidCalled():
            return []
    assert_never(event)


def _turns_of_silence(subject: Subject) -> int:
    """How long the table must have gone without a remark, so that bots don't chatter."""
    return 0 if subject in _NEVER_HELD_BACK else 1 if subject in _SELDOM_HELD_BACK else 3
