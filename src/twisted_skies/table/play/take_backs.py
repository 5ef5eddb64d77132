"""Taking back a seat's last move: what that would undo, whom it concerns, and doing it."""

from collections import Counter

from twisted_skies.engine.actions import PASS
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import corrections, hosting
from twisted_skies.table.model import interim, roster
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import Rewound, TakenBack
from twisted_skies.table.model.record import NamedMove, Reversal, Rewind
from twisted_skies.table.model.refusals import NothingToTakeBack
from twisted_skies.table.table import Table


def is_unheard(table: Table, seat: int) -> bool:
    """Whether its last move is an answer that still waits for the others', unseen by anyone."""
    answer = table.record.answers.get(seat)
    return answer is not None and (table.status.topic != "chance" or answer != (PASS,))


def last_move(table: Table, seat: int) -> NamedMove | None:
    if is_unheard(table, seat):
        return NamedMove(table.version, table.status.topic)
    checkpoint = table.record.checkpoints.get(seat)
    if not checkpoint or (is_last_to_stay(table) and (checkpoint.die_seen or checkpoint.card_seen)):
        return None
    return checkpoint.move


def is_last_to_stay(table: Table) -> bool:
    """One person is left. The game still counts for those who went, so it can't become practice."""
    return bool(roster.departed(table.record)) and not table.in_company


def _before(table: Table, seat: int) -> Game:
    if seat not in table.record.checkpoints:
        raise Refused(NothingToTakeBack())
    return hosting.unpack(table.record.checkpoints[seat].game, table.cards)


def undoes_chance(table: Table, seat: int) -> bool:
    return corrections.chance_since(_before(table, seat), table.game)


def concerned(table: Table, seat: int) -> list[int]:
    """The other people who would lose a move, or see their cards change."""
    checkpoint, chairs = table.record.checkpoints[seat], table.record.chairs
    if checkpoint.move.topic is None:  # Records of format 1 don't note who had moved.
        return [other for other in table.people if other != seat]
    return [
        other
        for other in table.people
        if other != seat
        and (other in checkpoint.movers or (other in checkpoint.touched and not chairs[other].away))
    ]


def rewind(table: Table, seat: int) -> Rewind:
    before, checkpoint = _before(table, seat), table.record.checkpoints[seat]
    reversals = [_reversal(before, table.game, each) for each in range(len(table.names))]
    return Rewind(
        checkpoint.move,
        table.status.turn - hosting.status(before).turn,
        tuple(
            each
            for each in reversals
            if each.seat in checkpoint.touched or each != Reversal(each.seat, (), (), (), 0, 0)
        ),
        checkpoint.die_seen,
        checkpoint.card_seen,
        checkpoint.trades,
    )


def _reversal(before: Game, now: Game, seat: int) -> Reversal:
    looks = before.look(seat), now.look(seat)
    then_aboard, aboard = _aboard(before, seat), _aboard(now, seat)
    tired = {member.serial for member in looks[1].me.crew} - set(looks[1].ready(seat))
    return Reversal(
        seat,
        tuple((Counter(looks[1].me.completed) - Counter(looks[0].me.completed)).elements()),
        tuple((aboard - then_aboard).elements()),
        tuple((then_aboard - aboard).elements()),
        len(tired.intersection(looks[0].ready(seat))),
        len(looks[0].hand) - len(looks[1].hand),
    )


def _aboard(game: Game, seat: int) -> Counter[str]:
    ship = game.look(seat).me
    crew = (card for member in ship.crew for card in (member.card, *member.tech))
    return Counter([*crew, *ship.ship_tech])


def take_back(table: Table, seat: int) -> None:
    if is_unheard(table, seat):
        interim.withdraw_answer(table.record, seat)
    else:
        _go_back(table, seat)
    if table.status.topic == "chance":
        interim.claim_chance(table.record, seat, on=True)


def _go_back(table: Table, seat: int) -> None:
    game = corrections.rewound(_before(table, seat), table.game)
    checkpoint = table.record.checkpoints[seat]
    undone = table.record.public_events - checkpoint.public_events
    table.forget_since(checkpoint.entries, checkpoint.public_events)
    returned = _aboard(table.game, seat) - _aboard(game, seat)
    table.tell(TakenBack(seat, tuple(returned.elements()), undone), Rewound(checkpoint.entries))
    table.install(game)
    for other, answer in checkpoint.answers.items():
        interim.note_answer(table.record, other, answer)
