"""What a well-typed card can still get wrong."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from . import effects as fx
from .model import Card, CardSet, Crew, Interrupt, Mission, PersonalTech, Ship, Tech
from .text import NOUNS

_NEEDS_A_CREW = ("exhaust", "party")


def problems(card_set: CardSet) -> Iterator[str]:
    for card_id, count in Counter(card.id for card in card_set.cards).items():
        if count > 1:
            yield f"{count} cards have the id '{card_id}'"
    factions = {faction.name for faction in card_set.factions}
    labels = factions.union(*(card.labels for card in card_set.cards))
    for card in card_set.cards:
        found = list(_unknown_labels(card, factions, labels))
        for effect in card.effects:
            found += _misplaced(effect, card)
        yield from (f"{card.name}: {problem}" for problem in found)


def _unknown_labels(card: Card, factions: set[str], labels: set[str]) -> Iterator[str]:
    if not isinstance(card, Tech | Interrupt) and card.faction and card.faction not in factions:
        yield _unknown("faction", card.faction, factions)
    for effect in card.effects:
        for part in (effect, *fx.outcomes(effect)):
            if isinstance(part, fx.Search | fx.Salvage) and part.find not in labels | set(NOUNS):
                yield _unknown("card type, keyword or faction", part.find, labels)


def _unknown(what: str, name: str, known: set[str]) -> str:
    close = get_close_matches(name, sorted(known), n=1)
    return f"there is no {what} '{name}'" + (f"; did you mean {close[0]}?" if close else "")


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
    for outcome in fx.outcomes(effect):
        if outcome.when:
            yield "the outcome of a roll or a toll has no trigger of its own"
        if ship_roll and isinstance(outcome, fx.Discard) and outcome.what == "hand":
            yield "the losses of a Ship Combat Roll come from the table, never from the hand"
