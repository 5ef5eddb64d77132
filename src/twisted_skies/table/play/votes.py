"""When in Doubt (G1): the table votes, and the host settles an unclear rule. Bots abstain."""

from typing import Literal, NamedTuple, assert_never

from msgspec.structs import replace

from twisted_skies.engine.host import corrections
from twisted_skies.engine.host.corrections import Correction
from twisted_skies.table.model import intents, pacing, roster, timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import VoteEnded
from twisted_skies.table.model.record import ChangeClock, Motion, StandIn, TakeBack, Vote
from twisted_skies.table.model.refusals import (
    AlreadyABot,
    AlreadyVoting,
    ClockStandsIn,
    MovedOn,
    NeedsTheAbsent,
    NothingToTakeBack,
    NotPlaying,
    NotYourVote,
    StandInPlaying,
    VoteOver,
)
from twisted_skies.table.table import Table

from . import delays, orders, take_backs
from .players import set_away


class Verdict(NamedTuple):
    carried: bool
    by_host: bool = False
    ending: Literal["decided", "lapsed", "withdrawn"] = "decided"


WITHDRAWN = Verdict(carried=False, ending="withdrawn")


def handle(table: Table, seat: int, intent: intents.VoteIntent) -> None:
    match intent:
        case intents.Ask():
            ask(table, seat, intent.motion)
        case intents.Ballot():
            cast(table, seat, intent.vote, aye=intent.aye)
        case intents.Withdraw():
            if _standing(table, intent.vote).by != seat:
                raise Refused(NotYourVote())
            end(table, WITHDRAWN)
        case _:
            assert_never(intent)


def halts_play(table: Table) -> bool:
    vote = table.record.vote
    return vote is not None and not isinstance(vote.motion, StandIn | ChangeClock)


def subject(vote: Vote) -> int | None:
    """The person whose seat is at stake."""
    return vote.motion.seat if isinstance(vote.motion, StandIn) else None


def voters(table: Table, vote: Vote) -> list[int]:
    chairs = enumerate(table.record.chairs)
    return [seat for seat, chair in chairs if not chair.automatic and seat != subject(vote)]


def ask(table: Table, seat: int, motion: Motion) -> None:
    if not table.playing:
        raise Refused(NotPlaying())
    if table.record.vote:
        raise Refused(AlreadyVoting())
    if table.record.chairs[seat].away:
        raise Refused(StandInPlaying())
    if isinstance(motion, TakeBack):
        move = take_backs.last_move(table, seat)
        if move is None or motion.move not in (None, move.version):
            raise Refused(MovedOn() if move else NothingToTakeBack())
        if take_backs.is_unheard(table, seat):
            take_backs.take_back(table, seat)
            return
    vote = Vote(0, seat, motion, undoes_chance=False, ballots={seat: True})
    _examine(table, vote)
    # The turn may never end without a stand-in, so asking for one for the absent has no limit.
    if (gone := subject(vote)) is None or table.record.chairs[gone].gone_at is None:
        delays.check(table, seat, "failed_votes")
    if absent := [each for each in vote.needs if table.record.chairs[each].away]:
        raise Refused(NeedsTheAbsent(table.name(absent[0])))
    serial = table.new_serial()
    table.set_vote(replace(vote, id=serial))
    pacing.age(table.record, table.now, serial)


def _examine(table: Table, vote: Vote) -> None:
    """Refuse a motion that can't be carried out, and note what it would do and to whom."""
    motion, chairs = vote.motion, table.record.chairs
    others = [seat for seat in table.people if seat != vote.by]
    unopposed = voters(table, vote) == [vote.by]
    if isinstance(motion, TakeBack):
        vote.undoes_chance = take_backs.undoes_chance(table, vote.by)
        vote.rewind = take_backs.rewind(table, vote.by)
        rerolls = vote.undoes_chance and unopposed
        vote.needs = tuple(others if rerolls else take_backs.concerned(table, vote.by))
    elif isinstance(motion, StandIn):
        if motion.seat not in range(len(chairs)) or chairs[motion.seat].automatic:
            raise Refused(AlreadyABot())
        if table.by_post:
            raise Refused(ClockStandsIn())
    elif isinstance(motion, ChangeClock):
        hurries = table.by_post and timing.PATIENCE[motion.clock] < table.patience
        vote.needs = tuple(seat for seat in others if hurries and not chairs[seat].away)
    else:
        corrections.corrected(table.game, vote.by, motion)
        if take_backs.is_last_to_stay(table) and not table.game.look(0).box.manual:
            raise Refused(NeedsTheAbsent(roster.departed(table.record)[-1]))
        vote.needs = tuple(others if unopposed else ())


def _standing(table: Table, vote_id: int) -> Vote:
    vote = table.record.vote
    if vote is None or vote.id != vote_id:
        raise Refused(VoteOver())
    return vote


def cast(table: Table, seat: int, vote_id: int, *, aye: bool) -> None:
    vote = _standing(table, vote_id)
    if subject(vote) == seat:
        end(table, Verdict(carried=False))  # Whoever answers is plainly here.
    elif seat not in voters(table, vote):
        raise Refused(StandInPlaying())
    else:
        vote.ballots[seat] = aye


def deadline(table: Table, vote: Vote) -> float:
    seat = subject(vote)
    return pacing.age(table.record, table.now, vote.id) + max(
        table.patience, 0 if seat is None else orders.notice(table, seat)
    )


def due(table: Table) -> float:
    vote = table.record.vote
    if vote is None:
        return float("inf")
    verdict, seat = _verdict(table, vote, final=False), subject(vote)
    if verdict is None:
        return deadline(table, vote)
    if seat is None or not verdict.carried:
        return table.now
    # Someone who went long before the vote needs no notice, unless they play by post.
    gone_at = table.record.chairs[seat].gone_at
    asked_at = pacing.age(table.record, table.now, vote.id)
    if gone_at is None or orders.is_out(table, seat):
        return asked_at + orders.notice(table, seat)
    return min(asked_at + timing.NOTICE, gone_at + timing.HOST_AWAY)


def _verdict(table: Table, vote: Vote, *, final: bool) -> Verdict | None:
    seats = voters(table, vote)
    ballots = [vote.ballots[seat] for seat in seats if seat in vote.ballots]
    ayes, noes = ballots.count(True), ballots.count(False)
    consents = [vote.ballots.get(seat) for seat in vote.needs]
    if False in consents or 2 * noes > len(seats):
        return Verdict(carried=False)
    if 2 * ayes > len(seats) and all(consents):
        return Verdict(carried=True)
    if not final and len(ballots) < len(seats):
        return None
    if isinstance(vote.motion, StandIn):
        return Verdict(ayes > noes)  # Absent voters must not keep an absent player's seat.
    if (host := _judge(table, vote)) in vote.ballots and all(consents):
        return Verdict(vote.ballots[host], by_host=True)
    return Verdict(carried=False, ending="decided" if noes else "lapsed")


def _judge(table: Table, vote: Vote) -> int:
    """The host, for another's correction that changes no third player's cards; or else -1."""
    host = next((seat for seat in table.people if table.record.chairs[seat].host), -1)
    if host == vote.by or not isinstance(vote.motion, Correction):
        return -1
    return host if corrections.seats_touched(vote.motion) <= {vote.by, host} else -1


def end(table: Table, verdict: tuple[bool, bool] | Verdict | None = None) -> None:
    vote = table.record.vote
    assert vote
    settled = Verdict(*verdict) if verdict else _verdict(table, vote, final=True)
    assert settled
    if halts_play(table):
        table.wind_clocks()
    table.set_vote(None)
    move = vote.rewind.move if vote.rewind else None
    table.tell(
        VoteEnded(vote.by, vote.motion, settled.carried, settled.by_host, settled.ending, move)
    )
    if not settled.carried:
        delays.note(table, vote.by, "failed_votes")
    elif isinstance(vote.motion, StandIn):
        set_away(table, vote.motion.seat, away=True)
    elif isinstance(vote.motion, TakeBack):
        if vote.undoes_chance and not (table.in_company or roster.departed(table.record)):
            table.mark_as_practice()
        take_backs.take_back(table, vote.by)
    elif isinstance(vote.motion, ChangeClock):
        table.arrange(table.record.chairs, replace(table.record.settings, clock=vote.motion.clock))
        table.wind_clocks()
    else:
        table.install(corrections.corrected(table.game, vote.by, vote.motion))
