import pytest

from tests.support.company import Company
from tests.support.rulebook import Seat
from twisted_skies.engine import events as ev
from twisted_skies.table.model import intents, timing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import NotPlayed

WINDOW = timing.WINDOW["instant"]


def with_stops(people, *seats, **position):
    """They stop at every attempt, roll and Interrupt, whatever they hold."""
    company = Company(people, *seats, **position)
    for seat in range(people):
        company.prefers(seat, asks="listed")
    return company


def attempted(people, *hands, **options):
    seats = Seat(crew=["bombardier"], hand=["medic"]), *(Seat(hand=hand) for hand in hands)
    company = with_stops(people, *seats, phase="mission_attempt", missions=["errand"], **options)
    company.send(0, intents.Embark("errand", (1,)))
    return company


def played(company):
    return [move.card for move in company.told(ev.Moved) if move.why == "play"]


@pytest.mark.parametrize(("card", "topic"), [("windfall", "chance"), ("deja-vu", "pirate_trading")])
def test_alone_you_are_stopped_at_an_attempt_only_with_a_playable_card(card, topic):
    company = with_stops(
        1,
        Seat(crew=["bombardier"], hand=[card]),
        Seat(),
        phase="mission_attempt",
        missions=["errand"],
    )
    assert company.topic(0) == "mission"
    company.send(0, intents.Embark("errand", (1,)))
    company.wait(10_000)
    assert company.topic(0) == topic


def test_the_interrupt_button_claims_the_next_chance_and_only_that():
    company = Company(1, Seat(hand=["windfall", "medic"]), Seat())
    company.send(0, intents.Claim("chance"))
    company.passes(0)
    assert (company.topic(0), company.position["phase"]) == ("chance", "open_trading")
    company.passes(0)
    assert company.topic(0) == "pirate_trading"


def test_all_are_asked_at_once_and_answers_go_in_in_rule_order():
    company = attempted(3, ["windfall"], ["orders-countermanded"])
    assert [company.topic(seat) for seat in range(3)] == [None, "chance", "chance"]
    company.acts(2, "interrupt", "orders-countermanded")
    assert played(company) == []
    company.acts(1, "interrupt", "windfall")
    company.wait(WINDOW * 2)
    assert played(company) == ["windfall", "orders-countermanded"]


def test_neither_the_pause_nor_the_scene_shows_who_could_play():
    def watched(card):
        company, seen = attempted(2, [card]), []
        company.table.record.code = "SAME"
        for _ in range(30):
            seen.append(company.shown(0))
            company.wait(WINDOW / 20)
        return seen

    seen = watched("orders-countermanded")
    assert seen == watched("deja-vu")
    assert seen[0] == seen[18] != seen[22]


def test_an_answer_stays_secret_until_all_are_in():
    company = attempted(3, ["windfall"], ["windfall"])
    before = company.shown(0), company.shown(2)
    company.acts(1, "interrupt", "windfall")
    assert (company.shown(0), company.shown(2)) == before


def test_a_claim_holds_the_window_open_but_not_for_ever():
    company = attempted(2, ["windfall"])
    company.send(1, intents.Claim("chance"))
    company.wait(WINDOW * 10)
    assert company.topic(1) == "chance"
    company.wait(timing.PATIENCE["none"])
    assert company.topic(0) == "pirate_trading"


def test_each_player_sets_their_own_stops():
    company = Company(2, Seat(hand=["medic"]), Seat(hand=["windfall"]))
    company.prefers(1, asks="listed", stops=frozenset({"phase"}))
    company.passes(0)
    assert company.topic(1) == "chance"


def calling():
    seats = Seat(crew=["bombardier"], hand=["pilot"]), Seat(crew=["medic"]), Seat(crew=["chaplain"])
    company = Company(3, *seats, phase="mission_attempt", missions=["rescue"])
    company.send(0, intents.Embark("rescue", (1,), call=True))
    return company


def test_the_call_for_aid_goes_to_the_whole_table():
    company = calling()
    company.send(2, intents.Help((3,), share=2))
    company.send(1, intents.Help((2,), demands=("aid",)))
    aids = company.scene(0).private.prompt.question.aids
    assert [(aid.seat, aid.share, aid.demands) for aid in aids] == [(1, 0, ("aid",)), (2, 2, ())]


def test_a_call_that_someone_never_answers_times_out():
    company = calling()
    company.send(2, intents.Help((3,)))
    company.wait(timing.PATIENCE["none"])
    assert company.topic(0) == "pick_aid"


@pytest.mark.parametrize(
    ("cards", "reason"), [(("medic",), "not complete"), (("medic",) * 3, "more than one")]
)
def test_a_pirate_bid_must_be_of_the_size_asked(cards, reason):
    company = Company(2, Seat(hand=["pilot"]), Seat(hand=["medic"] * 3), phase="pirate_trading")
    company.send(0, intents.Pirate(("pilot",), 2))
    with pytest.raises(Refused, match=reason):
        company.send(1, intents.Bid(cards))


def test_an_interrupt_shows_the_odds_of_its_roll_before_it_is_played():
    choices = attempted(2, ["becalmed-between-worlds", "windfall"]).scene(1).private.prompt.choices
    assert [choice.odds for choice in choices] == [None, pytest.approx(1 / 6), None]


def test_both_sides_of_an_opposed_roll_see_their_odds():
    def odds(seat):
        return [choice.odds for choice in company.scene(seat).private.prompt.choices]

    challenger = Seat(crew=["medic", ("pilot", "heavy-revolver")], hand=["pistols-at-dawn"])
    you = Seat(crew=["bombardier", ("skipper", "regulation-sabre")])
    company = with_stops(2, you, challenger, phase="mission_attempt", missions=["errand"], dice=[3])
    company.send(0, intents.Embark("errand", (1, 2)))
    assert odds(1) == [None, pytest.approx(11 / 36)]
    company.acts(1, "interrupt", "pistols-at-dawn")
    company.wait(WINDOW * 2)
    assert odds(1) == pytest.approx([8 / 36, 20 / 36])
    company.send(1, intents.Act((company.scene(1).private.prompt.choices[0].action,)))
    assert odds(0) == pytest.approx([3 / 6, 5 / 6])


def answering_orders(you, third):
    seats = (
        Seat(crew=["bombardier"], hand=you),
        Seat(hand=["orders-countermanded"]),
        Seat(hand=third),
    )
    company = with_stops(3, *seats, phase="mission_attempt", missions=["errand"])
    company.send(0, intents.Embark("errand", (1,)))
    company.acts(1, "interrupt", "orders-countermanded")
    company.passes(0, 2)
    company.wait(WINDOW)
    company.acts(0, "interrupt", "strongly-worded-objection")
    company.acts(2, "interrupt", third[0])
    company.wait(WINDOW * 5)
    return company


def test_an_early_objection_cancels_the_card_that_its_player_saw():
    company = answering_orders(["strongly-worded-objection"], ["tea-is-served"])
    assert company.told(ev.Cancelled) == [ev.Cancelled("orders-countermanded")]
    assert (company.hand(2), len(company.told(ev.MissionCompleted))) == (["deckhand"], 1)


def test_an_early_answer_with_nothing_left_to_answer_is_kept_and_its_player_told():
    company = answering_orders(["strongly-worded-objection"], ["retort"])
    assert company.hand(0) == ["strongly-worded-objection"]
    (notice,) = company.told(NotPlayed)
    assert (notice.card, notice.audience) == ("strongly-worded-objection", (0,))


def test_two_changes_to_one_die_both_count():
    seats = Seat(crew=["bombardier"], hand=["stiff-upper-lip"]), Seat(hand=["spanner-in-the-works"])
    company = with_stops(2, *seats, phase="mission_attempt", missions=["brawl"], dice=[4])
    company.send(0, intents.Embark("brawl", (1,)))
    company.passes(0, 1)
    company.wait(WINDOW)
    company.acts(0, "interrupt", "stiff-upper-lip")
    company.acts(1, "interrupt", "spanner-in-the-works")
    company.wait(WINDOW * 5)
    assert company.told(ev.CombatSettled)[0].scores[0].total == 5


def test_an_early_answer_outlasts_a_question_that_comes_between():
    rival = Seat(crew=["the-understudy"], exhausted=["medic", "pilot"], hand=["windfall"])
    seats = Seat(crew=["bombardier"]), rival, Seat(hand=["orders-countermanded"])
    company = with_stops(3, *seats, phase="mission_attempt", missions=["errand"])
    company.send(0, intents.Embark("errand", (1,)))
    company.acts(2, "interrupt", "orders-countermanded")
    company.acts(1, "interrupt", "windfall")
    company.wait(WINDOW * 2)
    company.send(1, intents.Act((company.scene(1).private.prompt.choices[0].action,)))
    company.wait(WINDOW * 2)
    assert played(company) == ["windfall", "orders-countermanded"]


def test_you_are_asked_about_an_interrupt_that_you_drew_and_had_to_play():
    you = Seat(hand=["strongly-worded-objection"])
    company = Company(1, you, Seat(), phase="draw_catalyst", catalyst_deck=["aether-squall"])
    assert company.scene(0).private.prompt.question.moment == "interrupt"


def test_an_answer_of_aid_shows_the_coal_that_it_leaves_and_the_odds_that_it_brings():
    seats = Seat(crew=["bombardier"]), Seat(crew=[("medic", "heavy-revolver")])
    shown = {}
    for mission, answer in {"haul": {"coal": 2}, "brawl": {"rolls": True}}.items():
        company = Company(2, *seats, phase="mission_attempt", missions=[mission])
        company.send(0, intents.Embark(mission, (1,), call=True))
        company.send(1, intents.Help((2,), **answer))
        choice = company.scene(0).private.prompt.choices[1]
        shown[mission] = choice.lacks_coal, choice.odds
    assert shown == {"haul": (1, None), "brawl": (0, pytest.approx(5 / 6))}


def test_whoever_holds_an_early_objection_is_still_asked_about_the_card_that_came_first():
    you = Seat(crew=["bombardier"], hand=["strongly-worded-objection"])
    seats = you, Seat(hand=["tea-is-served"]), Seat(hand=["court-martial"])
    company = with_stops(3, *seats, phase="mission_attempt", missions=["errand"])
    company.send(0, intents.Embark("errand", (1,)))
    company.acts(1, "interrupt", "tea-is-served")
    company.passes(0, 2)
    company.wait(WINDOW)
    company.acts(0, "interrupt", "strongly-worded-objection")
    company.acts(2, "interrupt", "court-martial")
    company.wait(WINDOW)
    company.acts(0, "interrupt", "strongly-worded-objection")
    company.wait(WINDOW * 3)
    assert (company.told(ev.Cancelled), company.told(NotPlayed)) == (
        [ev.Cancelled("court-martial")],
        [],
    )
