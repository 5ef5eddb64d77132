"""When in Doubt (G1): the table votes, and the host breaks a deadlock. Bots abstain."""

from collections import Counter

from twisted_skies.engine.game import Game
from twisted_skies.engine.host import corrections, hosting
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import Rewound, TakenBack, VoteEnded
from twisted_skies.table.model.record import Motion, StandIn, TakeBack, Vote
from twisted_skies.table.model.refusals import (
    AlreadyABot,
    AlreadyVoting,
    NothingToTakeBack,
    NotPlaying,
    StandInPlaying,
    VoteOver,
)
from twisted_skies.table.table import Table

from .players import set_away


def halts_play(table: Table) -> bool:
    vote = table.record.vote
    return vote is not None and not isinstance(vote.motion, StandIn)


def voters(table: Table, vote: Vote) -> list[int]:
    subject = vote.motion.seat if isinstance(vote.motion, StandIn) else None
    chairs = enumerate(table.record.chairs)
    return [seat for seat, chair in chairs if not chair.automatic and seat != subject]


def ask(table: Table, seat: int, motion: Motion) -> None:
    record, undoes_chance = table.record, False
    if not table.playing:
        raise Refused(NotPlaying())
    if record.vote:
        raise Refused(AlreadyVoting())
    if isinstance(motion, TakeBack):
        undoes_chance = corrections.chance_since(_before(table, seat), table.game)
    elif isinstance(motion, StandIn):
        if motion.seat not in range(len(record.chairs)) or record.chairs[motion.seat].automatic:
            raise Refused(AlreadyABot())
    else:
        corrections.corrected(table.game, seat, motion)
    vote = Vote(table.new_serial(), seat, motion, undoes_chance, {seat: True})
    table.set_vote(vote)
    table.age(vote.id)


def cast(table: Table, seat: int, vote_id: int, *, aye: bool) -> None:
    vote = table.record.vote
    if vote is None or vote.id != vote_id:
        raise Refused(VoteOver())
    if isinstance(vote.motion, StandIn) and vote.motion.seat == seat:
        end(table, (False, False))  # Whoever answers is plainly here.
    elif seat not in voters(table, vote):
        raise Refused(StandInPlaying())
    else:
        vote.ballots[seat] = aye


def due(table: Table) -> float:
    vote = table.record.vote
    if vote is None:
        return float("inf")
    return table.now if _verdict(table, vote, final=False) else table.age(vote.id) + table.patience


def _verdict(table: Table, vote: Vote, *, final: bool) -> tuple[bool, bool] | None:
    """Whether the motion is carried and whether the host decided it, once that is known."""
    seats = voters(table, vote)
    ballots = [vote.ballots[seat] for seat in seats if seat in vote.ballots]
    ayes, noes = ballots.count(True), ballots.count(False)
    if 2 * max(ayes, noes) > len(seats):
        return ayes > noes, False
    if not final and len(ballots) < len(seats):
        return None
    if isinstance(vote.motion, StandIn) and ayes != noes:
        return ayes > noes, False  # Absent voters must not be able to keep an absent player's seat.
    host = next((seat for seat in seats if table.record.chairs[seat].host), -1)
    return vote.ballots.get(host, False), host in vote.ballots


def end(table: Table, verdict: tuple[bool, bool] | None = None) -> None:
    vote = table.record.vote
    assert vote
    carried, by_host = verdict or _verdict(table, vote, final=True) or (False, False)
    table.set_vote(None)
    table.restart_question_clock()
    table.tell(VoteEnded(vote.by, vote.motion, carried, by_host))
    if not carried:
        return
    if isinstance(vote.motion, StandIn):
        set_away(table, vote.motion.seat, away=True)
    elif isinstance(vote.motion, TakeBack):
        take_back(table, vote.by)
    else:
        table.install(corrections.corrected(table.game, vote.by, vote.motion))


def _before(table: Table, seat: int) -> Game:
    if seat not in table.record.checkpoints:
        raise Refused(NothingToTakeBack())
    return hosting.unpack(table.record.checkpoints[seat].game, table.cards)


def _aboard(game: Game, seat: int) -> Counter[str]:
    ship = game.look(seat).me
    crew = (card for member in ship.crew for card in (member.card, *member.tech))
    return Counter([*crew, *ship.ship_tech])


def take_back(table: Table, seat: int) -> None:
    record, game = table.record, corrections.rewound(_before(table, seat), table.game)
    mark = record.checkpoints[seat].entries
    table.forget_since(mark)
    returned = _aboard(table.game, seat) - _aboard(game, seat)
    table.tell(TakenBack(seat, tuple(returned.elements())), Rewound(mark))
    table.install(game)
    if table.status.polled:
        table.claim_chance(seat, on=True)
