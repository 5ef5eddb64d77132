"""Questions for several seats: all are asked at once, and the answers go in in rule order."""

from collections.abc import Sequence

from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.host import hosting
from twisted_skies.table.model import timing
from twisted_skies.table.table import Table

from .bot_seats import bot_move


def pending(table: Table) -> list[int]:
    """The people who have the question before them."""
    asked, answers = table.status.polled, table.record.answers
    return [seat for seat in asked if seat not in answers and _is_stopped(table, seat)]


def _is_stopped(table: Table, seat: int) -> bool:
    chair = table.record.chairs[seat]
    if chair.automatic:
        return False
    if table.status.topic == "answer_pirate":
        return table.status.attempter not in chair.preferences.shuns
    if table.status.topic != "chance" or chair.claims_chance:
        return True
    if table.status.moment not in chair.preferences.stops:
        return False
    game = table.game
    if table.status.moment == "interrupt" and game.look(seat).interrupts[-1].seat == seat:
        return False
    # In company the window opens whatever the hand holds, so that its length says nothing.
    return table.in_company or len(hosting.as_asked(game, seat).legal_actions()) > 1


def deadline(table: Table, seat: int) -> float:
    chair = table.record.chairs[seat]
    waited_for = chair.claims_chance or chair.preferences.patient or not table.in_company
    if table.status.topic == "chance" and not waited_for:
        return table.clocks.asked_at + timing.WINDOW[table.record.settings.pace]
    return table.clocks.asked_at + table.patience


def answer(table: Table, seat: int, actions: Sequence[Action]) -> None:
    table.note_answer(seat, actions)


def due(table: Table) -> float:
    return max((deadline(table, seat) for seat in pending(table)), default=table.now)


def close(table: Table) -> None:
    game, record = table.game, table.record
    asked, given, chance = table.status.polled, record.answers, table.status.topic == "chance"
    moves: list[tuple[Action, ...]] = []
    # Nothing is changed until every bot has answered, since one may have to go away and think.
    for seat in asked:
        thinks = record.chairs[seat].automatic and seat not in given
        moves.append(
            tuple(bot_move(table, hosting.as_asked(game, seat)))
            if thinks
            else given.get(seat, (PASS,))
        )
        if chance and moves[-1] != (PASS,):
            break
    for seat in asked[: len(moves)] if chance else ():
        table.claim_chance(seat, on=False)
    if chance and moves[-1] == (PASS,):
        table.install(hosting.after_no_interrupt(game))
        return
    last, actions = asked[len(moves) - 1], [action for move in moves for action in move]
    table.play(actions, by=last if chance and last in given else None)
    if chance:
        _carry_over(table, {later: given[later] for later in asked[len(moves) :] if later in given})


def _carry_over(table: Table, answers: dict[int, tuple[Action, ...]]) -> None:
    """An Interrupt that was beaten to it goes on top of the first, if it still can."""
    for seat in table.status.polled:
        move = answers.get(seat, (PASS,))
        if seat in answers:
            table.claim_chance(seat, on=False)
        if move != (PASS,) and move[0] in hosting.as_asked(table.game, seat).legal_actions():
            answer(table, seat, move)
