import pytest

from tests.support.company import Company
from tests.support.rulebook import JONAS, REVOLVER, WILL, Seat
from twisted_skies.engine import events as ev
from twisted_skies.engine.host.corrections import DealCard, MoveCard, TurnCard
from twisted_skies.engine.model.places import Place
from twisted_skies.table.model import intents, log, timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import ChangeClock, StandIn, TakeBack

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
        [log.TakenBack(0, ("medic",), undone=2)],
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
    assert company.scene(0).practice
    assert len({roll.tick for roll in rolls}) == 8 and len({roll.die for roll in rolls}) > 1


@pytest.mark.parametrize(
    ("by", "motion", "ballots", "carried"),
    [
        (1, DealCard(1, "manifest"), {"A": True, "C": False, "D": False}, True),
        (1, DealCard(1, "manifest"), {"A": False, "C": True, "D": False}, False),
        (0, DealCard(0, "manifest"), {"B": True, "C": False, "D": False}, False),
        (1, MoveCard("", Place("hand", 2), DISCARD), {"A": True, "C": False, "D": False}, False),
    ],
)
def test_g1_the_host_breaks_a_deadlock_unless_it_is_for_themselves_or_against_another(
    by, motion, ballots, carried
):
    company = at_rest(people=4)
    before = company.position
    vote(company, by, motion, **ballots)
    assert (company.scene(0).vote, company.position != before) == (None, carried)


@pytest.mark.parametrize("ballots", [{"B": False}, {}])
def test_the_host_cannot_roll_again_over_a_refusal_or_a_silence(ballots):
    company = Company(
        2, Seat(crew=["bombardier"]), Seat(), phase="mission_attempt", missions=["brawl"], dice=[1]
    )
    company.send(0, intents.Embark("brawl", (1,)))
    company.send(0, intents.Ask(TakeBack()))
    rewind = company.scene(1).vote.rewind
    assert (rewind.move.kind, rewind.move.card, rewind.die_seen) == ("attempt", "brawl", True)
    for aye in ballots.values():
        company.send(1, intents.Ballot(company.scene(1).vote.id, aye))
    company.wait(timing.PATIENCE["none"])
    assert (company.told(log.TakenBack), company.scene(0).vote) == ([], None)


def test_nobody_rolls_again_while_a_bot_stands_in_for_the_only_other_person():
    company = Company(
        2,
        Seat(crew=["bombardier"], hand=["medic"]),
        Seat(),
        phase="mission_attempt",
        missions=["brawl"],
    )
    company.send(1, intents.SetAway(away=True))
    company.send(0, intents.Embark("brawl", (1,)))
    with pytest.raises(Refused, match="consent of Bram"):
        company.send(0, intents.Ask(TakeBack()))


def pirating():
    seats = [
        Seat(crew=["bombardier"], hand=["medic"]),
        Seat(hand=["pilot"]),
        Seat(hand=["trinket"]),
    ]
    company = Company(3, *seats, phase="mission_attempt", missions=["errand"])
    company.send(0, intents.Embark("errand", (1,)))
    company.send(0, intents.Pirate(("medic",), 1))
    company.send(2, intents.Bid(("trinket",)))
    return company


def test_a_bid_that_nobody_has_seen_comes_back_without_a_vote():
    company = pirating()
    company.send(2, intents.Ask(TakeBack()))
    assert (company.scene(0).vote, company.topic(2)) == (None, "answer_pirate")


def test_taking_back_a_bid_undoes_that_bid_alone():
    company = pirating()
    company.send(1, intents.Bid(("pilot",)))
    company.send(2, intents.Ask(TakeBack()))
    rewind = company.scene(0).vote.rewind
    assert (rewind.move.topic, rewind.turns, rewind.seats) == ("answer_pirate", 0, ())
    company.send(1, intents.Ballot(company.scene(1).vote.id, aye=True))
    company.passes(2)
    assert company.position["seats"][0]["completed"] == ["errand"]
    assert [bid.by for bid in company.scene(0).private.prompt.question.bids] == [1]


def test_a_majority_cannot_take_back_another_players_move():
    company = at_rest(phase="second_drop")
    company.acts(0, "drop", "medic")
    company.passes(1)
    vote(company, 0, TakeBack(), C=True)
    shown = company.scene(2).vote
    assert (shown.needs, shown.rewind.turns, shown.rewind.card_seen) == ((1,), 1, True)
    assert [(each.leaving, each.hand) for each in shown.rewind.seats] == [(("medic",), 1), ((), -1)]
    company.send(1, intents.Ballot(shown.id, aye=False))
    assert (company.scene(0).vote, company.told(log.TakenBack)) == (None, [])


def test_a_take_back_names_its_move_so_that_it_cannot_undo_a_later_one():
    company = at_rest()
    company.acts(0, "drop", "medic")
    named = company.scene(0).private.last_move
    company.passes(0)
    with pytest.raises(Refused, match="moved on"):
        company.send(0, intents.Ask(TakeBack(named.version)))


def test_all_see_how_long_a_vote_has_and_only_its_maker_can_withdraw_it_thrice_in_a_turn():
    company = at_rest()
    for _ in range(3):
        vote(company, 1, DealCard(1, "manifest"), C=False)
        scene = company.scene(2)
        assert [(each.seat, each.at) for each in scene.deadlines] == [(0, timing.PATIENCE["none"])]
        with pytest.raises(Refused, match="Only the player who asked"):
            company.send(2, intents.Withdraw(scene.vote.id))
        company.send(1, intents.Withdraw(scene.vote.id))
    assert [each.ending for each in company.told(log.VoteEnded)] == ["withdrawn"] * 3
    with pytest.raises(Refused, match="limited to 3"):
        vote(company, 1, DealCard(1, "manifest"))
    company.closes(0)
    vote(company, 1, StandIn(0), C=True)
    company.wait(timing.NOTICE)
    assert company.scene(1).chairs[0].away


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
    company.closes(0)
    company.wait(timing.HOST_AWAY)
    vote(company, 1, StandIn(0), C=True)
    assert company.scene(1).chairs[0].away
    assert len(company.position["seats"][0]["crew"]) > 1


def test_a_player_who_answers_keeps_their_seat():
    company = at_rest()
    vote(company, 1, StandIn(0), A=False)
    assert (company.scene(0).vote, company.topic(0)) == (None, "drop")


@pytest.mark.parametrize("answers", [True, False])
def test_a_player_who_is_here_has_time_to_say_so_even_when_one_vote_is_a_majority(answers):
    company = at_rest(people=2)
    vote(company, 1, StandIn(0))
    company.wait(timing.NOTICE - 1)
    assert (company.scene(0).vote.until, company.topic(0)) == (timing.NOTICE, "drop")
    if answers:
        company.send(0, intents.Ballot(company.scene(0).vote.id, aye=False))
    company.wait(1)
    assert company.scene(1).chairs[0].away != answers


def test_a_take_back_that_shows_nothing_is_no_practice():
    company = at_rest(people=1)
    company.acts(0, "drop", "medic")
    vote(company, 0, TakeBack())
    assert (len(company.told(log.TakenBack)), company.scene(0).practice) == (1, False)


def test_a_majority_can_go_on_by_post_but_cannot_hurry_someone_who_is_asleep():
    company = at_rest()
    vote(company, 1, ChangeClock("day"), C=True)
    vote(company, 1, ChangeClock("brisk"), C=True)
    assert company.topic(0) == "drop"
    company.wait(timing.DAY - 1)
    assert company.scene(0).settings.clock == "day"


def test_a_take_back_says_that_it_undoes_a_trade():
    company = at_rest(people=2)
    company.passes(0)
    company.send(1, intents.Accept(company.offers(0, 1, "medic"), ("trinket",)))
    vote(company, 0, TakeBack())
    assert company.scene(1).vote.rewind.trades == 1
