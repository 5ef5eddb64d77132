import pytest

from twisted_skies.table import autopilot
from twisted_skies.table.model import pacing
from twisted_skies.table.play import moves
from twisted_skies.table.teaching import lessons


@pytest.mark.parametrize("number", range(len(lessons.LESSONS)))
def test_a_lesson_never_waits_out_a_pause_from_before_it(number):
    def wait_for_the_question(pause):
        table = lessons.open_tutorial("owner", "Ada", 0.0)
        pacing.resume_at(table.record, table.now + pause)
        lessons.turn_to(table, number)
        while (due := autopilot.carry_on(table)) < autopilot.NEVER and not moves.asked(table):
            table.now = due
        assert moves.asked(table) == [0]
        return table.now

    assert wait_for_the_question(60) == wait_for_the_question(0) == 0
