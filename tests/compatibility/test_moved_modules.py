import subprocess
import sys

from tests.compatibility import snapshot
from twisted_skies._moved import MOVED

OLD_PROGRAM = """
from twisted_skies.engine import batches
from twisted_skies.engine.standing import Standing
from twisted_skies.table.thinking import Thinking
from twisted_skies.table import bot_jobs
from twisted_skies import Game

assert isinstance(Game.new(2, 0).look(0).standing(0), Standing)
assert Thinking is bot_jobs.Thinking and Thinking(puzzle=7).puzzle == 7
"""


def test_an_old_program_runs_and_is_warned_at_its_own_lines():
    ran = subprocess.run([sys.executable, "-c", OLD_PROGRAM], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert (
        "<string>:3: DeprecationWarning: twisted_skies.engine.standing is private, "
        "and has moved to twisted_skies.engine.model.ratings"
    ) in ran.stderr


def test_the_table_lists_only_released_modules():
    listed = {f"twisted_skies.{old}" for old in MOVED if not old.endswith(("ations", "versions"))}
    assert listed <= snapshot.read("names").keys()
