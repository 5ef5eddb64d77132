"""Building the part of a scene that helps a person to decide."""

from twisted_skies.bots.policies import crew
from twisted_skies.engine.actions import PASS
from twisted_skies.engine.host import later_phases, prompts, prospects
from twisted_skies.table.play import own_turn, polls
from twisted_skies.table.table import Table

from .scene import Guide


def guide_for(table: Table, seat: int, *, asked: bool) -> Guide:
    game, record = table.game, table.record
    look, early, answer = game.look(seat), record.early.get(seat), record.answers.get(seat, (PASS,))
    played = early.action if early else answer[0]
    guide = Guide(
        prospects.supplies(game, seat),
        [() if other == seat else look.known(other) for other in range(len(record.chairs))],
        own_turn.can_undo(table, seat),
        record.chairs[seat].passing,
        played.card if played.kind == "interrupt" else None,
    )
    if not asked:
        return guide
    if table.status.topic == "chance":
        guide.mattering = polls.cards_that_matter(table, seat)
    elif table.status.topic == "coal":
        guide.suggested = crew.payment(look, game.legal_actions(), look.question.coal)
    elif table.status.topic == "roller":
        guide.suggested = [crew.roller(look, game.legal_actions())]
    elif later_phases.waiting_in(game) and not record.progress:
        guide.can_end_turn = True
        if later_phases.is_before(game, "mission_attempt"):
            guide.attempt = prompts.prompt(later_phases.as_in(game, "mission_attempt"), seat)
        if later_phases.is_before(game, "second_drop") and table.status.topic != "drop":
            guide.second_drop = prompts.prompt(later_phases.as_in(game, "second_drop"), seat)
    return guide
