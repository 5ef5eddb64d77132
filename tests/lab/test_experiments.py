import json

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from twisted_skies.cards import effects as fx
from twisted_skies.cards.files import built_in
from twisted_skies.cards.model import Crew, ShipTech
from twisted_skies.cli import app
from twisted_skies.lab import experiments
from twisted_skies.lab.composition import composition
from twisted_skies.lab.intervals import interval, paired_interval
from twisted_skies.lab.report import report
from twisted_skies.lab.simulation import plan, simulate

BLANK = Crew(id="nobody", name="Nobody", copies=3, keywords=(), tech_rating=0)
BROKEN = ShipTech(id="sceptre", name="Sceptre", effects=(fx.Points(20),))
PLANTED = replace(built_in("imperial-2"), cards=(*built_in("imperial-2").cards, BLANK, BROKEN))


@pytest.mark.long
def test_a_planted_blank_and_a_planted_broken_card_are_each_called_what_they_are():
    trial = plan(PLANTED, 2, ["standard"], 0)
    summary = simulate(trial, 60)
    assert "sceptre" in experiments.suspects(PLANTED, summary)
    found = experiments.card_effects(trial, 160, ["nobody", "sceptre"])
    blank, broken = found["nobody"], found["sceptre"]
    assert blank["games"] > 100 and blank["low"] < blank["gain"] == 0 < blank["high"]
    assert broken["low"] > 0.2
    page = report(summary | {"experiments": {"by_card": found}}, PLANTED)
    assert "Sceptre is too strong" in page and "Nobody does next to nothing" in page
    assert "Nobody is too strong" not in page


def test_a_paired_interval_agrees_with_agresti_and_mins_formula():
    # 17.5 and 6.5 of 102: a change of 11/102, with a variance of (24 - 11**2 / 102) / 102**2.
    assert paired_interval(17, 6, 100) == pytest.approx((0.0161, 0.1996), abs=1e-4)


def test_intervals_widen_with_the_number_compared():
    assert paired_interval(17, 6, 100, compared=90)[0] < 0 < paired_interval(17, 6, 100)[0]
    assert interval(25, 100, compared=16)[1] > interval(25, 100)[1]


def test_the_first_editions_composition():
    assert composition(built_in("imperial")) == {
        "victory_totals": {"least": 14, "most": 23},
        "ships": {"different": 16, "only_fetch": 10},
        "crew": {"different": 42, "only_fetch": 23},
        "outright_failures": 4,
    }


def test_the_figures_of_play_agree_with_each_other():
    summary = simulate(plan(built_in("imperial-2"), 3, ["standard"], 0), 12)
    turns, kept, offers = summary["turns"], summary["interrupts"], summary["offers"]
    assert 0 < turns["with_an_attempt"] <= min(turns["played"], summary["attempts"])
    assert 0 < kept["played_in_the_first_half"] < kept["played"] <= kept["kept"]
    assert 0 < offers["accepted"] < offers["made"]
    assert (
        0
        < summary["first_to_try_for_the_win"]["wins"]
        <= summary["first_to_try_for_the_win"]["games"]
        <= 12
    )


def run(*arguments):
    options = ["simulate", "--set", "imperial-2", "--games", "2", "--players", "2", *arguments]
    return CliRunner().invoke(app, options)


@pytest.mark.long
def test_experiments_give_the_same_document_whatever_the_jobs():
    options = ["--experiments", "3", "--card", "heavy-revolver", "--json", "--jobs"]
    one, two = (json.loads(run(*options, jobs).stdout)["experiments"] for jobs in "12")
    assert one == two
    assert one.keys() == {"by_card", "late_starter", "loner", "by_players"}
    assert ([*one["by_card"]], [*one["by_players"]]) == (["heavy-revolver"], [*"3456"])


@pytest.mark.parametrize("card", ["no-such-card", "the-vigil", "review-the-fleet"])
def test_a_card_that_cannot_be_tested_is_refused_before_any_game(card):
    result = run("--card", card)
    assert result.exit_code == 2 and card in result.stderr
