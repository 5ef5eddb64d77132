from itertools import pairwise

import pytest

from tests.support.company import Company
from tests.support.rulebook import REVOLVER, Seat
from twisted_skies.cards.files import built_in
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.refusals import NobodyCanLend, NoCrewSlot
from twisted_skies.table import autopilot
from twisted_skies.table.model import intents, log
from twisted_skies.table.model.intents import Refused


def dropping(people=2):
    you = Seat(crew=["medic", "skipper"], hand=[REVOLVER, "pilot"])
    return Company(people, you, Seat(hand=["courtier"]))


def test_a_request_sent_twice_is_carried_out_once():
    company = dropping()
    for _ in range(2):
        company.send(0, intents.Act((PASS,)), request="the same")
    assert company.topic(0) == "open_trading"


def test_a_move_made_on_a_stale_view_is_refused():
    company = dropping()
    seen = company.scene(0).version
    company.passes(0)
    with pytest.raises(Refused, match="moved on"):
        company.send(0, intents.Act((PASS,)), version=seen)


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (1, intents.Act((PASS,)), "not your decision"),
        (0, intents.Act((PASS, PASS)), "more than one move"),
        (0, intents.Act(()), "at least one action"),
        (0, intents.Act((Action("drop", "courtier", Place("hand", 1)),)), "not one of the choices"),
        (0, intents.Embark("errand", (1,)), "not one of the choices"),
    ],
)
def test_a_bad_move_is_refused(seat, move, reason):
    with pytest.raises(Refused, match=reason):
        dropping().send(seat, move)


def test_a_drop_comes_with_its_bearers_so_that_nobody_sees_it_half_made():
    choice = next(
        c for c in dropping().scene(0).private.prompt.choices if c.action.card == REVOLVER
    )
    assert [each.action.card for each in choice.then] == ["medic", "skipper"]


def test_a_prompt_says_what_a_drop_would_discard_and_why_a_card_cannot_be_played():
    you = Seat(crew=[("skipper", "trinket")], hand=["duchess-araminta-vole", REVOLVER])
    prompt = Company(1, you, Seat()).scene(0).private.prompt
    assert prompt.choices[1].discards == ("trinket", "skipper")
    assert prompt.reasons == {REVOLVER: NoCrewSlot()}


def test_a_prospect_says_what_is_lacking_who_has_it_and_the_odds():
    you, rival = Seat(crew=[("bombardier", REVOLVER), "pilot"]), Seat(crew=["medic"])
    company = Company(1, you, rival, phase="mission_attempt", missions=["rescue", "brawl"])
    rescue, brawl = company.scene(0).private.prospects
    assert rescue.lacks == ("Doctor",)
    assert brawl.odds == pytest.approx(5 / 6)
    assert company.send(0, intents.TryParty("rescue", (1,))).helpers == (1,)


def test_the_mission_prompt_suggests_a_party_or_says_why_not():
    you, rival = Seat(crew=["pilot", "bombardier"]), Seat(crew=["skipper"])
    company = Company(1, you, rival, phase="mission_attempt", missions=["rescue", "brawl"])
    prompt = company.scene(0).private.prompt
    assert [(each.action.card, each.party) for each in prompt.choices[1:]] == [("brawl", (2,))]
    assert prompt.reasons == {"rescue": NobodyCanLend(("Doctor",))}


def test_a_preview_changes_nothing():
    company = Company(
        1, Seat(crew=["bombardier"]), Seat(), phase="mission_attempt", missions=["brawl"]
    )
    before = company.table.write()
    assert company.send(0, intents.Preview(intents.Embark("brawl", (1,)))).odds == pytest.approx(
        1 / 3
    )
    assert company.table.write() == before


def test_a_hint_is_the_bots_move_with_its_reason():
    company = Company(
        1, Seat(crew=["bombardier"], hand=["pilot", "medic"]), Seat(), missions=["rescue"]
    )
    advice = company.send(0, intents.Hint()).advice
    assert (advice.actions[0].card, advice.because, advice.missions) == (
        "medic",
        "brings",
        ("rescue",),
    )


@pytest.mark.parametrize(("people", "topic"), [(1, "pirate_trading"), (2, "drop")])
def test_a_step_with_no_choice_passes_by_itself_unless_that_would_show_a_hand(people, topic):
    assert Company(people, Seat(hand=[REVOLVER]), Seat()).topic(0) == topic


def test_a_bots_turn_can_be_followed_and_takes_under_ten_seconds():
    company = Company(1, settings={"seats": 6, "pace": "normal"}, cards=built_in())
    company.send(0, intents.SetAway(away=True))
    table, began = company.table, {}
    while table.playing:
        due = autopilot.carry_on(table)
        began.setdefault(table.status.turn, table.now)
        table.now = due
    times = sorted(began.values())
    turns = sorted(later - earlier for earlier, later in pairwise(times))
    assert turns[len(turns) // 2] > 2 and turns[-1] < 10


def test_with_no_clock_a_game_waits_for_weeks():
    company = dropping()
    company.wait(3_000_000)
    assert company.topic(0) == "drop"


def test_when_the_clock_runs_out_a_bot_stands_in_until_its_owner_returns():
    company = Company(2, Seat(hand=["pilot"]), Seat(hand=["medic"]), settings={"clock": "brisk"})
    company.wait(44)
    assert company.topic(0) == "drop"
    company.wait(2)
    assert company.position["seats"][0]["crew"][0]["card"] == "pilot"
    company.send(0, intents.SetAway(away=False))
    assert [each.change for each in company.told(log.Presence)] == ["stood_in", "returned"]
