"""Questions for several seats: all are asked at once, and the answers go in in rule order."""

from collections.abc import Sequence

from twisted_skies.bots.policies.missions import aid_for, objection_to_aid
from twisted_skies.bots.policies.trading import Haggler
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.host import hosting
from twisted_skies.engine.host.hosting import EarlyAnswer
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.deals import Promise
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.refusals import NotAnInterrupt
from twisted_skies.table.model import interim, timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import NotPlayed
from twisted_skies.table.model.record import NobodyAnswered, Order
from twisted_skies.table.table import Table

from . import orders, stops
from .bot_seats import bot_move, haggler, objection


def pending(table: Table) -> list[int]:
    """The people who have the question before them."""
    asked, answers = table.status.polled, table.record.answers
    return [seat for seat in asked if seat not in answers and _is_stopped(table, seat)]


def _is_stopped(table: Table, seat: int) -> bool:
    chair = table.record.chairs[seat]
    if chair.automatic:
        return False
    if table.status.topic != "chance":
        return _wants_the_offer(table, seat)
    if chair.claims_chance:
        return True
    game, preferences = table.game, chair.preferences
    look = game.look(seat)
    if chair.sits_out == table.status.turn or (chair.passing and not _would_win(look)):
        return False
    if _is_awaited_by_post(table, seat):
        return True
    if orders.is_out(table, seat):
        return False
    if _follows_the_cards(table, seat):
        if table.in_company and not _is_a_stop(table, seat):
            return False  # With no window for everyone, a stop would show what the seat holds.
        mattering = cards_that_matter(table, seat)
        return any(card not in preferences.not_for or _would_win(look) for card in mattering)
    # In company the window opens whatever the hand holds, so that its length says nothing.
    return _is_a_stop(table, seat) and (
        table.in_company or len(hosting.as_asked(game, seat).legal_actions()) > 1
    )


def _is_awaited_by_post(table: Table, seat: int) -> bool:
    if orders.in_force(table, seat) is None:
        return False
    look, moment = table.game.look(seat), table.status.moment
    attempt = look.attempt
    if (
        not attempt
        or attempt.doomed
        or look.would_lack(attempt)
        or not look.holds(seat, "catalyst")
    ):
        return False
    if orders.has(table, seat, "pass") and not _would_win(look):
        return False
    if moment == "interrupt":
        return not _chose_the_top_card(look)
    return moment == "roll" or (moment == "attempt" and not stops.in_the_party(look, seat))


def holders(table: Table) -> list[int]:
    """The people for whom a chance to Interrupt waits, as far as everyone may know."""
    held_up = table.clocks.held_up
    if not table.in_company or not (held_up or _anyone_by_post(table)):
        return []
    return [
        seat
        for seat in pending(table)
        if _is_awaited_by_post(table, seat)
        or (held_up and deadline(table, seat) > _window_end(table, seat))
    ]


def _anyone_by_post(table: Table) -> bool:
    return any(orders.in_force(table, seat) is not None for seat in table.status.polled)


def _order_for_the_question(table: Table) -> Order:
    return "decline_pirates" if table.status.topic == "answer_pirate" else "sell_aid"


def cards_that_matter(table: Table, seat: int) -> list[str]:
    asked = hosting.as_asked(table.game, seat)
    return stops.cards_that_matter(asked.look(seat), asked.legal_actions())


def _follows_the_cards(table: Table, seat: int) -> bool:
    """Not for a patient player in company: a long wait would show that they hold something."""
    preferences = table.record.chairs[seat].preferences
    return preferences.asks == "cards" and not (preferences.patient and table.in_company)


def _is_a_stop(table: Table, seat: int) -> bool:
    """Whether this is a moment at which the seat stops. It depends on nothing secret."""
    preferences, moment = table.record.chairs[seat].preferences, table.status.moment
    look = table.game.look(seat)
    if preferences.asks == "always":
        return True
    if moment == "interrupt" and _chose_the_top_card(look):
        return False
    if preferences.asks == "cards":
        if moment == "attempt":
            return not stops.in_the_party(look, seat)
        return moment in ("roll", "interrupt") or stops.is_a_moment_for_own_cards(look)
    return ("phase" if moment == "resolved" else moment) in preferences.stops


def _wants_the_offer(table: Table, seat: int) -> bool:
    """A Pirate offer or a Call for Aid. A lone player is spared those that offer them nothing."""
    chair, attempter = table.record.chairs[seat], table.status.attempter
    look, pirate = table.game.look(seat), table.status.topic == "answer_pirate"
    if not orders.patience(table, seat, _order_for_the_question(table)):
        return False
    if not pirate and Promise(seat, attempter, "aid") in look.promises:
        return True
    if chair.passing or (pirate and attempter in chair.preferences.shuns):
        return False
    if chair.preferences.asks != "cards" or table.in_company:
        return True
    if pirate:
        return Haggler().answer_pirate(look, []) != [PASS]
    question, aid = look.question, aid_for(look, 0, ())
    return aid.coal == question.coal and bool(question.lacking or aid.coal or aid.rolls)


def _would_win(look: Look) -> bool:
    return look.stakes is not None and look.stakes.wins


def _chose_the_top_card(look: Look) -> bool:
    top = look.interrupts[-1]
    return top.seat == look.seat and look.box.interrupts[top.card].keepable


def deadline(table: Table, seat: int) -> float:
    chair, asked_at = table.record.chairs[seat], table.clocks.asked_at
    if table.status.topic != "chance":
        return asked_at + orders.patience(table, seat, _order_for_the_question(table))
    if _is_awaited_by_post(table, seat):
        return asked_at + orders.patience(table, seat)
    if chair.claims_chance or chair.preferences.patient or not table.in_company:
        return asked_at + (
            timing.PATIENCE["none"] if table.by_post and table.in_company else table.patience
        )
    return _window_end(table, seat)


def _window_end(table: Table, seat: int) -> float:
    seconds = timing.WINDOW[table.record.settings.pace]
    preferences = table.record.chairs[seat].preferences
    if _would_win(table.game.look(seat)):
        seconds *= timing.WINNING_WINDOW
    elif preferences.asks == "cards":
        seconds *= timing.BRIEF_WINDOW
    return table.clocks.asked_at + seconds


def answer(table: Table, seat: int, actions: Sequence[Action]) -> None:
    early = table.record.early.get(seat)
    if early and early.action == actions[0]:
        interim.release_early(table.record, seat)  # Its player has found a better use for it.
    interim.note_answer(table.record, seat, actions)


def due(table: Table) -> float:
    ends = [deadline(table, seat) for seat in pending(table)]
    if table.status.topic == "chance" and table.in_company:
        # A quick pass, or not being asked, would show a hand with nothing to play. So a seat's
        # window runs whatever it does.
        ends += [
            _window_end(table, seat)
            for seat in table.status.polled
            if not (table.record.chairs[seat].automatic or orders.is_out(table, seat))
            and _is_a_stop(table, seat)
        ]
    return max(ends, default=table.now)


def held_up_at(table: Table) -> float:
    """When a chance to Interrupt will have outlasted every window."""
    if table.status.topic != "chance" or table.clocks.held_up or not table.in_company:
        return float("inf")
    return max(_window_end(table, seat) for seat in table.people)


def close(table: Table) -> None:
    game, record = table.game, table.record
    asked, given, chance = table.status.polled, record.answers, table.status.topic == "chance"
    moves: list[tuple[Action, ...]] = []
    # Nothing is changed until every bot has answered, since one may have to go away and think.
    for seat in asked:
        sells = table.status.topic == "answer_call" and orders.has(table, seat, "sell_aid")
        thinks = (record.chairs[seat].automatic or sells) and seat not in given
        moves.append(
            tuple(bot_move(table, hosting.as_asked(game, seat)))
            if thinks
            else given.get(seat, (PASS,))
        )
        if chance and moves[-1] != (PASS,):
            break
    for seat in asked[: len(moves)] if chance else ():
        interim.claim_chance(table.record, seat, on=False)
    if chance and moves[-1] == (PASS,):
        table.install(hosting.after_no_interrupt(game))
        return
    if table.status.topic == "answer_call":
        _explain_refusals(
            table, [s for s, move in zip(asked, moves, strict=True) if move == (PASS,)]
        )
    if not chance and all(move == (PASS,) for move in moves):
        _tell_of_no_answer(table)
    last, actions = asked[len(moves) - 1], [action for move in moves for action in move]
    if chance:
        table.play(actions, by=last if last in given else None)
    else:
        table.install(hosting.after(game, actions), answering=list(given))
    for later in asked[len(moves) :]:
        if later in given:
            interim.claim_chance(table.record, later, on=False)
            if given[later] != (PASS,):
                early = EarlyAnswer(given[later][0], game.look(later).interrupts)
                interim.hold_early(table.record, later, early)


def _tell_of_no_answer(table: Table) -> None:
    asker = table.status.attempter
    automatic = table.record.chairs[asker].automatic
    if table.status.topic in ("answer_call", "answer_pirate") and not automatic:
        news = NobodyAnswered(table.game.look(asker).question.card)
        interim.add_trade_news(table.record, asker, news)


def _explain_refusals(table: Table, seats: list[int]) -> None:
    caller, chairs = table.status.attempter, table.record.chairs
    for seat in seats if not chairs[caller].automatic else ():
        if chairs[seat].automatic:
            bot = haggler(table, seat)
            goodwill = bot.temperament.generosity + bot.memory.regard_for(caller)
            why = objection_to_aid(table.game.look(seat), goodwill)
            table.tell(objection(table, seat, caller, why))


def play_next(table: Table, seat: int, card: str | None) -> None:
    if card is None:
        if seat in table.record.early:
            interim.release_early(table.record, seat)
        return
    look = table.game.look(seat)
    if card not in look.hand or card not in look.box.interrupts:
        raise Refused(NotAnInterrupt())
    early = EarlyAnswer(Action("interrupt", card, Place("hand", seat)), (), waits=True)
    interim.hold_early(table.record, seat, early)


def play_early_answers(table: Table) -> None:
    """An Interrupt that was beaten to it is played as soon as it would do what its player meant."""
    for seat, early in list(table.record.early.items()):
        when = hosting.when_playable(table.game, seat, early)
        if when != "later":
            interim.release_early(table.record, seat)
        if when == "never" and not early.waits:
            table.tell(NotPlayed(seat, early.action.card))
        elif when == "now":
            answer(table, seat, [early.action])
