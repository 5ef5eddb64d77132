import json
import os
import re
import subprocess
from pathlib import Path

import dask
import psutil
import pytest
from distributed import LocalCluster
from msgspec.structs import replace

from tests.support.serving import COMMAND
from twisted_skies.cards.files import built_in
from twisted_skies.lab.cluster import on_cluster
from twisted_skies.lab.intervals import interval
from twisted_skies.lab.report import report
from twisted_skies.lab.simulation import plan, simulate


def test_wilsons_interval():
    assert interval(25, 100) == pytest.approx((0.1755, 0.3430), abs=1e-4)


def test_the_report_names_what_is_too_strong_and_keeps_names_as_text():
    rigged = replace(built_in("imperial").cards[0], name="<b>Rigged</b>", victory_total=4)
    cards = replace(
        built_in("imperial"),
        cards=(rigged, built_in("imperial").cards[1], *built_in("imperial").cards[16:]),
    )
    page = report(simulate(plan(cards, 2, ["standard"], 0), 40), cards)
    assert "&lt;b&gt;Rigged&lt;/b&gt; looks too strong" in page
    assert "The Dividend looks too weak" in page
    assert not re.search("<b>|<script|https?:", page)


def test_card_figures_are_consistent():
    summary = simulate(plan(built_in("imperial"), 2, ["standard"], 0), 10)
    assert sum(summary["by_rounds"].values()) == 10
    for each in summary["by_card"].values():
        assert (
            each["used"] <= each["drawn"] <= 10
            and each["user_wins"] <= each["used"] <= each["users"]
        )
    assert sum(each["used"] for each in summary["by_card"].values()) > 200


def test_standard_beats_easy():
    summary = simulate(plan(built_in("imperial"), 2, ["standard", "easy"], 0), 60)
    assert summary["by_bot"][0]["wins"] > 36


@pytest.mark.long
def test_a_cluster_gives_the_same_result_though_it_loses_a_worker():
    trial = plan(built_in("imperial"), 2, ["standard"], 0)
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        victims = [psutil.Process(next(iter(cluster.workers.values())).pid)]

        def kill_one(done):
            while victims:
                victims.pop().kill()

        summary = simulate(trial, 100, scheduler=cluster.scheduler_address, on_progress=kill_one)
    assert not victims
    assert summary | {"seconds": 0} == simulate(trial, 100) | {"seconds": 0}


def test_work_that_keeps_killing_workers_is_given_up_in_plain_words():
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as cluster,
        pytest.raises(ValueError, match="lost with several workers"),
    ):
        list(on_cluster(cluster.scheduler_address, os._exit, iter([1])))


def run(folder, bots):
    arguments = [
        "simulate",
        "--games",
        "8",
        "--bots",
        bots,
        "--json",
        "--report",
        "report.html",
        "--experiments",
        "0",
    ]
    return subprocess.run([*COMMAND, *arguments], cwd=folder, capture_output=True, text=True)


def test_the_documented_bot_loads_and_beats_random(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "bots.md").read_text("utf-8")
    (tmp_path / "greedy.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL).group(1))
    assert json.loads(run(tmp_path, "greedy:Greedy,random").stdout)["by_bot"][0]["wins"] > 4
    assert "balance report" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("bot", "reason"), [("lost:Bot", "No module named 'lost'"), ("cheat:Cheat", "chose badly")]
)
def test_a_bad_bot_is_refused_with_its_cause(tmp_path, bot, reason):
    (tmp_path / "cheat.py").write_text(
        "class Cheat(str):\n    def choose(self, look, actions): return 'win'"
    )
    result = run(tmp_path, bot)
    assert result.returncode == 2 and reason in result.stderr
