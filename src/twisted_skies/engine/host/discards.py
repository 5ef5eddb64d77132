"""The cards that a pick would cost its seat, so that a player can be told before they go."""

from twisted_skies.engine.actions import Action
from twisted_skies.engine.core.moving import given_up_for, is_spared, leaving_with
from twisted_skies.engine.core.state import State
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.question import Question


def discarded_by_pick(state: State, question: Question, pick: Action) -> tuple[str, ...]:
    """The Tech that a Crew gives up for the Will, or that is discarded when that Crew goes."""
    place = pick.place
    if place is None or place.zone != "crew":
        return ()
    if question.topic == "will":
        return given_up_for(state, question.card, Place("tech", place.seat, place.crew))
    discarded = question.topic in ("loss", "restore") or question.verb == "discard"
    if not (discarded or question.verb == "shuffle"):
        return ()
    tech = tuple(card for card in leaving_with(state, place) if not is_spared(state, card))
    return (*tech, pick.card) if tech and discarded else tech
