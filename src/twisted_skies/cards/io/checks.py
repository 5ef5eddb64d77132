"""Mistakes in a card or a set that its types alone do not catch."""

from collections import Counter
from collections.abc import Iterator

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import (
    ANY_CREW,
    Card,
    CardSet,
    Crew,
    Interrupt,
    Mission,
    PersonalTech,
    Ship,
)
from twisted_skies.cards.selectors import Ahead, Behind, Cards, Is, Not, SmallHand

_NEEDS_A_CREW = ("exhaust", "party", "sent", "lent")
_OF_A_MISSION = ("price", "bounty", "roll_failed", "mission_failed")
_ANSWERS = fx.Cancel | fx.ChangeRoll | fx.Reroll
_ABOUT_OTHER_THINGS = Behind | Ahead | SmallHand


def problems(card: Card) -> Iterator[str]:
    if isinstance(card, Mission) and not card.needs:
        yield "a Mission needs at least one keyword"
    for effect in card.effects:
        yield from _misplaced(effect, card)


def warnings(card_set: CardSet) -> Iterator[str]:
    """What would spoil a game of this set alone. Mixed with another, it may not matter."""
    supply: Counter[str] = Counter()
    for card in card_set.cards:
        granted = (
            effect.keyword
            for effect in fx.within(card.effects)
            if isinstance(effect, fx.Grant | fx.ShipKeyword)
        )
        supply[ANY_CREW] += card.copies * isinstance(card, Crew)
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
    if isinstance(card, Mission):
        if not isinstance(effect, fx.Deed) or effect.when not in _OF_A_MISSION:
            yield "a Mission has only requirements, a Bounty and a price of failure"
    elif isinstance(effect, fx.Passive):
        yield from _misplaced_passive(effect, card)
    elif isinstance(card, Interrupt):
        if isinstance(fx.leading(effect), _ANSWERS) and effect is not card.effects[0]:
            yield "cancelling an Interrupt or changing a roll must be the card's first effect"
        if effect.when:
            yield "an Interrupt takes effect when it resolves, so it has no trigger"
        if not card.keepable and (card.timing != "any" or card.turn or card.phase):
            yield "an Interrupt that is played when drawn can't wait for a particular moment"
    else:
        yield from _misplaced_deed(effect, card)
    for each in fx.within((effect,)):
        yield from _bad_outcomes(each)


def _misplaced_passive(effect: fx.Passive, card: Card) -> Iterator[str]:
    if isinstance(effect, fx.Protect) and effect.once and not effect.costs + effect.instead:
        yield "a protection that is limited to once a turn or a game needs a cost"
    condition = effect.provided.condition if isinstance(effect.provided, Not) else effect.provided
    counted = (effect.per, getattr(condition, "cards", None))
    if isinstance(card, Interrupt):
        yield "an Interrupt does not stay in play, so say for how long its effect lasts"
    elif isinstance(effect, fx.CrewPassive) and effect.crew is None and not _has_a_crew(card):
        yield "say which Crew the effect is for"
    elif isinstance(effect, fx.Fits) and not isinstance(card, PersonalTech):
        yield "only Personal Tech is Equipped to a Crew"
    elif isinstance(condition, Is) and (
        condition.state == "in_party" or condition.card in ("it", "roller")
    ):
        yield "a lasting effect can't depend on a party or a roll"
    elif not all(map(_is_on_its_ship, filter(None, counted))) or isinstance(
        condition, _ABOUT_OTHER_THINGS
    ):
        yield "a lasting effect can depend only on your own Ship, and your completed Missions"


def _is_on_its_ship(cards: Cards) -> bool:
    own = cards.whose in ("own", "yours") and not cards.rank
    return own and (
        cards.where == "completed" or (cards.where == "table" and cards.kind != "mission")
    )


def _misplaced_deed(effect: fx.AnyDeed, card: Card) -> Iterator[str]:
    if not effect.when:
        yield "say when the effect happens"
    elif effect.when in _OF_A_MISSION:
        yield "that can only be on a Mission"
    elif effect.when in _NEEDS_A_CREW and not _has_a_crew(card):
        yield f"only Crew and Personal Tech can use the trigger '{effect.when}'"
    elif effect.when in ("drop", "discarded", "burned") and isinstance(card, Ship):
        yield "a Ship is never Dropped or discarded"
    elif effect.when == "game_start" and not isinstance(card, Ship):
        yield "only a Ship is in play at the start of the game"
    elif effect.when == "use" and not isinstance(effect, fx.Ability):
        yield "only an 'ability' can be used at will"
    elif effect.when != "use" and any(isinstance(each, _ANSWERS) for each in fx.within((effect,))):
        yield "a trigger can't cancel an Interrupt or change a roll; say 'You may Exhaust…'"
    elif isinstance(effect, fx.Duel | fx.Steal) and not effect.who:
        yield "say whom the effect is aimed at"
    elif (
        isinstance(effect, fx.Ability)
        and effect.when == "use"
        and not (effect.costs or effect.once)
    ):
        yield "it could be used without end; give it a cost, or say 'once per turn'"


def _has_a_crew(card: Card) -> bool:
    return isinstance(card, Crew | PersonalTech)


def _bad_outcomes(effect: fx.Effect) -> Iterator[str]:
    ship_roll = isinstance(effect, fx.Combat | fx.Duel) and effect.roll == "ship"
    if isinstance(effect, fx.Toll) and not effect.otherwise:
        yield "say what happens if the Coal is not paid: 'If not, ...'"
    for outcome in fx.outcomes(effect):
        if outcome.when:
            yield "a part of an effect has no trigger of its own"
        if ship_roll and isinstance(outcome, fx.Discard) and outcome.what == "hand":
            yield "the losses of a Ship Combat Roll come from the table, never from the hand"
