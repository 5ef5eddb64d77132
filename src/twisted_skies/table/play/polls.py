"""Questions for several seats: all are asked at once, and the answers go in in rule order."""

from collections.abc import Sequence

from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.host import hosting
from twisted_skies.engine.host.hosting import EarlyAnswer
from twisted_skies.engine.look import Look
from twisted_skies.table.model import timing
from twisted_skies.table.model.log import NotPlayed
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
    game, moment = table.game, table.status.moment
    if ("phase" if moment == "resolved" else moment) not in chair.preferences.stops:
        return False
    if moment == "interrupt" and _chose_the_top_card(game.look(seat)):
        return False
    # In company the window opens whatever the hand holds, so that its length says nothing.
    return table.in_company or len(hosting.as_asked(game, seat).legal_actions()) > 1


def _chose_the_top_card(look: Look) -> bool:
    top = look.interrupts[-1]
    return top.seat == look.seat and look.box.interrupts[top.card].keepable


def deadline(table: Table, seat: int) -> float:
    chair = table.record.chairs[seat]
    waited_for = chair.claims_chance or chair.preferences.patient or not table.in_company
    if table.status.topic == "chance" and not waited_for:
        return table.clocks.asked_at + timing.WINDOW[table.record.settings.pace]
    return table.clocks.asked_at + table.patience


def answer(table: Table, seat: int, actions: Sequence[Action]) -> None:
    early = table.record.early.get(seat)
    if early and early.action == actions[0]:
        table.release_early(seat)  # Its player has found a better use for it.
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
    for later in asked[len(moves) :]:
        if later in given:
            table.claim_chance(later, on=False)
            if given[later] != (PASS,):
                table.hold_early(later, EarlyAnswer(given[later][0], game.look(later).interrupts))


def play_early_answers(table: Table) -> None:
    """An Interrupt that was beaten to it is played as soon as it would do what its player meant."""
    for seat, early in list(table.record.early.items()):
        when = hosting.when_playable(table.game, seat, early)
        if when != "later":
            table.release_early(seat)
        if when == "never":
            table.tell(NotPlayed(seat, early.action.card))
        elif when == "now":
            answer(table, seat, [early.action])
