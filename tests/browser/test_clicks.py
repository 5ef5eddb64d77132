import json
import subprocess
import sys
from pathlib import Path

import pytest

BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "clicks.py"


@pytest.mark.long
def test_the_clicks_benchmark_plays_a_whole_game_on_a_laptop():
    command = [sys.executable, BENCHMARK, "--games", "1", "--pace", "instant", "--json"]
    figures = json.loads(subprocess.check_output(command, timeout=600))
    assert figures["minutes"]["n"] == 1
    assert figures["own_turn"]["median"] >= 1 and figures["presses_a_game"]["own: mission"] >= 2
