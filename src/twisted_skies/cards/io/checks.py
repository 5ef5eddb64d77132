"""Mistakes in a card or a set that its types alone do not catch."""

from collections import Counter
from collections.abc import Iterator

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import Card, CardSet, Crew, Interrupt, Mission, PersonalTech, Ship

_NEEDS_A_CREW = ("exhaust", "party")


def problems(card: Card) -> Iterator[str]:
    if isinstance(card, Mission) and not card.needs:
        yield "a Mission needs at least one keyword"
    for effect in card.effects:
        yield from _misplaced(effect, card)


def warnings(card_set: CardSet) -> Iterator[str]:
    """What would spoil a game of this set alone. Mixed with another, it may not matter."""
    supply: Counter[str] = Counter()
    for card in card_set.cards:
        granted = (effect.keyword for effect in card.effects if isinstance(effect, fx.Grant))
        supply.update(dict.fromkeys((*card.labels, *granted), card.copies))
    missions = [card for card in card_set.cards if isinstance(card, Mission)]
    points = 0
    for mission in missions:
        if short := Counter(mission.needs) - supply:
            yield f"no crew can meet {mission.name}: the set has too few {', '.join(short)} cards"
        else:
            points += mission.victory_points * mission.copies
    totals = [
        card.victory_total
        for card in card_set.cards
        if isinstance(card, Ship)
        for _ in range(card.copies)
    ]
    if len(totals) < 2:
        yield "it has fewer than two Ships, so it must be mixed with another set"
    if totals and points < min(totals):
        yield f"its Missions hold too few points for anyone to win: {points} of {min(totals)}"
    if manual := manual_cards(card_set):
        yield f"players carry these out, and bots ignore their text: {', '.join(manual)}"


def manual_cards(card_set: CardSet) -> list[str]:
    return list(dict.fromkeys(card.name for card in card_set.cards if card.manual))


def _misplaced(effect: fx.Effect, card: Card) -> Iterator[str]:
    has_crew = isinstance(card, Crew | PersonalTech)
    if isinstance(card, Mission):
        yield "a Mission has requirements and a Bounty, not effects"
    elif isinstance(effect, fx.Passive):
        if isinstance(card, Interrupt):
            yield "an Interrupt does not stay in play, so it can't have a lasting effect"
        elif isinstance(effect, fx.CrewPassive) and effect.crew is None and not has_crew:
            yield "say which Crew the effect is for"
    elif isinstance(card, Interrupt):
        answers = isinstance(effect, fx.Cancel | fx.ChangeRoll | fx.Reroll)
        if answers and effect is not card.effects[0]:
            yield "cancelling an Interrupt or changing a roll must be the card's first effect"
        if effect.when:
            yield "an Interrupt takes effect when it resolves, so it has no trigger"
        if not card.keepable and card.timing != "any":
            yield "an Interrupt that is played when drawn can't wait for a particular moment"
    elif not effect.when:
        yield "say when the effect happens"
    elif effect.when in _NEEDS_A_CREW and not has_crew:
        yield f"only Crew and Personal Tech can use the trigger '{effect.when}'"
    elif effect.when in ("drop", "discarded") and isinstance(card, Ship):
        yield "a Ship is never Dropped or discarded"
    elif isinstance(effect, fx.Cancel | fx.ChangeRoll | fx.Reroll):
        yield "only an Interrupt can cancel an Interrupt or change a roll"
    elif isinstance(effect, fx.Duel | fx.Steal) and not effect.who:
        yield "say whom the effect is aimed at"
    yield from _bad_outcomes(effect)


def _bad_outcomes(effect: fx.Effect) -> Iterator[str]:
    ship_roll = isinstance(effect, fx.Combat | fx.Duel) and effect.roll == "ship"
    if isinstance(effect, fx.Toll) and not effect.otherwise:
        yield "say what happens if the Coal is not paid: 'If not, ...'"
    for outcome in fx.outcomes(effect):
        if outcome.when or outcome.provided:
            yield "the outcome of a roll or a toll has no trigger or condition of its own"
        if ship_roll and isinstance(outcome, fx.Discard) and outcome.what == "hand":
            yield "the losses of a Ship Combat Roll come from the table, never from the hand"
