import pytest

from tests.support.company import Company
from tests.support.rulebook import JONAS, REVOLVER, WILL, Seat
from twisted_skies.engine import events as ev
from twisted_skies.engine.host.corrections import DealCard, MoveCard, TurnCard
from twisted_skies.engine.model.places import Place
from twisted_skies.table.model import intents, log, timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import StandIn, TakeBack

HAND, DISCARD = Place("hand", 0), Place("discard")


def at_rest(people=3, **position):
    seats = [Seat(crew=[(JONAS, REVOLVER)], hand=["medic", "the-calculating-canary"])]
    seats += [Seat(hand=["trinket"]) for _ in range(max(people - 1, 1))]
    return Company(people, *seats, **position)


def vote(company, by, motion, **ballots):
    company.send(by, intents.Ask(motion))
    for name, aye in ballots.items():
        company.send("ABCD".index(name), intents.Ballot(company.table.record.vote.id, aye))


def test_a_majority_takes_a_move_back_and_the_log_shows_it():
    company = at_rest()
    before = company.position
    company.acts(0, "drop", "medic")
    company.send(0, intents.Ask(TakeBack()))
    assert not company.scene(1).vote.undoes_chance
    with pytest.raises(Refused, match="voting"):
        company.passes(0)
    company.send(2, intents.Ballot(company.scene(2).vote.id, aye=True))
    assert (company.position, company.told(log.TakenBack)) == (
        before,
        [log.TakenBack(0, ("medic",))],
    )


def test_undoing_a_draw_is_announced_and_foretells_nothing():
    company = at_rest(manifest_deck=[WILL])
    company.acts(0, "drop", "the-calculating-canary")
    foreseen = company.position["manifest_deck"]
    company.send(0, intents.Ask(TakeBack()))
    assert company.scene(1).vote.undoes_chance
    company.send(1, intents.Ballot(company.scene(1).vote.id, aye=True))
    deck = company.position["manifest_deck"]
    assert sorted(deck) == sorted([WILL, *foreseen]) and deck[0] != WILL and deck[1:] != foreseen


def test_a_roll_that_is_taken_back_is_rolled_afresh():
    company = Company(
        1,
        Seat(crew=["bombardier"], hand=["medic"]),
        Seat(),
        phase="mission_attempt",
        missions=["brawl"],
    )
    for _ in range(8):
        company.send(0, intents.Embark("brawl", (1,)))
        vote(company, 0, TakeBack())
    rolls = company.told(ev.Rolled)
    assert len({roll.tick for roll in rolls}) == 8 and len({roll.die for roll in rolls}) > 1


@pytest.mark.parametrize(
    ("by", "ballots", "carried"), [(0, {"B": False}, True), (1, {"A": False}, False)]
)
def test_g1_the_host_breaks_a_deadlock(by, ballots, carried):
    company = at_rest(people=2)
    vote(company, by, TurnCard(0, 1, exhausted=True), **ballots)
    assert (
        company.told(log.VoteEnded)[0].by_host,
        company.position["seats"][0]["crew"][0]["exhausted"],
    ) == (True, carried)


def test_a_majority_outvotes_the_host():
    company = at_rest()
    vote(company, 0, DealCard(0, "manifest"), B=False, C=False)
    assert len(company.hand(0)) == 2


def test_a_vote_that_is_ignored_lapses():
    company = at_rest()
    vote(company, 1, DealCard(1, "manifest"))
    company.wait(timing.PATIENCE["none"])
    assert (company.topic(0), company.hand(1)) == ("drop", ["trinket"])


@pytest.mark.parametrize(
    ("motion", "hand", "discards"),
    [
        (MoveCard(JONAS, Place("crew", 0, 1), DISCARD), 2, [JONAS, REVOLVER]),
        (MoveCard(REVOLVER, Place("tech", 0, 1), HAND), 3, []),
        (MoveCard("the-calculating-canary", HAND, Place("crew", 0)), 1, []),
        (MoveCard("", Place("hand", 1), DISCARD), 2, ["trinket"]),
        (DealCard(0, "manifest"), 3, []),
    ],
)
def test_the_table_can_be_corrected(motion, hand, discards):
    company = at_rest()
    vote(company, 0, motion, B=True)
    assert (len(company.hand(0)), company.position["manifest_discard"]) == (hand, discards)


@pytest.mark.parametrize(
    ("motion", "reason"),
    [
        (MoveCard("trinket", Place("hand", 1), HAND), "as far as you can see"),
        (MoveCard("pilot", Place("hand", 1), HAND), "as far as you can see"),
        (MoveCard(WILL, Place("deck"), HAND), "as far as you can see"),
        (MoveCard("medic", HAND, Place("missions")), "can't go there"),
        (TurnCard(0, 9, exhausted=True), "not on the table"),
        (DealCard(-1, "manifest"), "no such seat"),
        (TakeBack(), "no move to take back"),
    ],
)
def test_an_impossible_motion_is_refused_and_probes_no_secret(motion, reason):
    with pytest.raises(Refused, match=reason):
        vote(at_rest(), 0, motion)


def test_the_table_can_hand_an_absent_hosts_seat_to_a_bot():
    company = at_rest()
    vote(company, 1, StandIn(0), C=True)
    assert company.scene(1).chairs[0].away
    assert len(company.position["seats"][0]["crew"]) > 1


def test_a_player_who_answers_keeps_their_seat():
    company = at_rest()
    vote(company, 1, StandIn(0), A=False)
    assert (company.scene(0).vote, company.topic(0)) == (None, "drop")
