"""Building the part of a scene that helps a person to decide."""

from twisted_skies.bots.policies import crew, missions
from twisted_skies.bots.policies.temperaments import HONEST
from twisted_skies.bots.policies.trading import Haggler
from twisted_skies.engine.actions import OFFER, PASS
from twisted_skies.engine.host import hosting, later_phases, prompts, prospects
from twisted_skies.table.play import market, own_turn, polls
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
    if seat == table.status.attempter and table.status.phase in ("first_drop", "open_trading"):
        guide.would_trade = market.asking_to_trade(table)
    if table.status.topic == "chance":
        guide.mattering = polls.cards_that_matter(table, seat)
    elif table.status.topic == "coal":
        guide.suggested = crew.payment(look, game.legal_actions(), look.question.coal)
    elif table.status.topic == "roller":
        guide.suggested = [crew.roller(look, game.legal_actions())]
    elif table.status.topic == "answer_pirate" and not record.progress:
        bid = Haggler().answer_pirate(hosting.as_asked(game, seat).look(seat), [])
        guide.suggested = [each for each in bid if each.kind == "give"]
    elif table.status.topic == "answer_call" and not record.progress:
        guide.aid = missions.priced_aid(HONEST, hosting.as_asked(game, seat).look(seat))
    elif later_phases.waiting_in(game) and not record.progress:
        _look_ahead(table, seat, guide)
    return guide


def _look_ahead(table: Table, seat: int, guide: Guide) -> None:
    game, topic, look = table.game, table.status.topic, table.game.look(seat)
    guide.can_end_turn = True
    attempts = game.legal_actions() if topic == "mission" else []
    if later_phases.can_skip_to(game, "mission_attempt"):
        guide.attempt = prompts.prompt(later_phases.as_in(game, "mission_attempt"), seat)
        attempts = [choice.action for choice in guide.attempt.choices]
    guide.parties = {a.card: missions.party_for(look, a.card) for a in attempts if a != PASS}
    if later_phases.can_skip_to(game, "pirate_trading") and topic != "drop":
        actions = later_phases.as_in(game, "pirate_trading").legal_actions()
        guide.pirate = "offer" if OFFER in actions else "swap" if actions != [PASS] else None
    if later_phases.can_skip_to(game, "second_drop") and topic != "drop":
        guide.second_drop = prompts.prompt(later_phases.as_in(game, "second_drop"), seat)
    if topic == "open_trading":
        chairs, made = table.record.chairs, table.record.market.made
        guide.ideas = [
            offer
            for offer in Haggler().ideas(look)
            if offer.terms not in made and seat not in chairs[offer.terms.to].preferences.shuns
        ]
