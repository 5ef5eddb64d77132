"""Which cards a selector points at, and whether a condition holds."""

from collections.abc import Collection, Iterator
from typing import assert_never

from twisted_skies.cards import selectors as sel
from twisted_skies.cards.model import CardType, Crew, Mission, Tech
from twisted_skies.engine.model.pieces import Cue, Spent
from twisted_skies.engine.model.places import DECK, DISCARD, MISSIONS, NOBODY, Place
from twisted_skies.engine.model.ratings import has_labels

from .state import State


def them(cue: Cue) -> int:
    return cue.subject if cue.them == NOBODY else cue.them


def select(state: State, cue: Cue, target: sel.Target) -> list[Spent]:
    """Every card that could be picked, copies included. A Ship lies with its Ship Tech."""
    if isinstance(target, str):
        found = _referred_to(state, cue, target)
        return [found] if found and is_there(state, found) else []
    source = _referred_to(state, cue, "bearer" if target.kind == "crew" else "this")
    pool = [each for each in _lying(state, cue, target) if _matches(state, target, each)]
    if target.other and source in pool:
        pool.remove(source)
    if target.rank and pool:
        best = (max if target.rank == "highest" else min)(_figure(state, each) for each in pool)
        pool = [each for each in pool if _figure(state, each) == best]
    return pool


def _referred_to(state: State, cue: Cue, ref: sel.Ref) -> Spent | None:
    seat, kind = state.seats[cue.you], state.box.cards[cue.card].type
    match ref:
        case "it":
            return cue.it
        case "ship":
            return Spent(seat.ship, Place("ship_tech", cue.you))
        case "roller" | "bearer":
            serial = cue.roller if ref == "roller" else cue.this
            members = ((n, each) for n, cards in enumerate(state.seats) for each in cards.crew)
            found = (
                Spent(m.card, Place("crew", n, serial)) for n, m in members if m.serial == serial
            )
            return next(found, None)
        case "this":
            aboard = Spent(cue.card, place_in_play(kind, cue.you, cue.this))
            return aboard if is_there(state, aboard) else Spent(cue.card, DISCARD)
    assert_never(ref)


def place_in_play(kind: CardType, seat: int, serial: int) -> Place:
    if kind in ("crew", "personal_tech"):
        return Place("crew" if kind == "crew" else "tech", seat, serial)
    return Place("ship_tech", seat)


def is_there(state: State, card: Spent) -> bool:
    place = card.place
    match place.zone:
        case "crew" | "tech":
            members = (each for each in state.seats[place.seat].crew if each.serial == place.crew)
            return any(card.card in (each.card, *each.tech) for each in members)
        case "ship_tech":
            return card.card in (state.seats[place.seat].ship, *state.seats[place.seat].ship_tech)
        case "hand":
            return card.card in state.hands[place.seat]
        case "deck" | "discard":
            piles = state.decks if place.zone == "deck" else state.discards
            return any(card.card in pile for pile in piles)
    return place.zone == "missions" and card.card in state.missions


def owners(state: State, cue: Cue, whose: sel.Whose) -> list[int]:
    match whose:
        case "own":
            return [cue.subject]
        case "yours":
            return [cue.you]
        case "theirs":
            return [them(cue)]
        case "attempter":
            return [state.attempter]
        case "rivals":
            return state.rivals(cue.you)
        case "anyone":
            return state.everyone()


def _lying(state: State, cue: Cue, cards: sel.Cards) -> Iterator[Spent]:
    where, attempt = cards.where, state.attempt
    if where in ("deck", "discard"):
        catalyst = cards.kind in ("mission", "interrupt", "catalyst")
        pile = state.box.pile_for(cue.subject, "catalyst" if catalyst else "manifest")
        # Sorted, so that the options say nothing of a deck's order.
        lying = sorted((state.decks if where == "deck" else state.discards)[pile])
        yield from (Spent(card, DECK if where == "deck" else DISCARD) for card in lying)
        return
    if cards.kind == "mission" and where == "table":
        missions = list(state.missions)
        if attempt:
            missions.remove(attempt.mission)
        yield from (Spent(card, MISSIONS) for card in missions)
        return
    for seat in owners(state, cue, cards.whose):
        aboard = state.seats[seat]
        if where == "completed":
            yield from (Spent(card, Place("completed", seat)) for card in aboard.completed)
        if where in ("hand", "table_or_hand"):
            yield from (Spent(card, Place("hand", seat)) for card in sorted(state.hands[seat]))
        if where in ("table", "table_or_hand"):
            yield from (Spent(card, Place("ship_tech", seat)) for card in aboard.ship_tech)
        for member in () if where in ("hand", "completed") else aboard.crew:
            if where != "party" or (attempt and member.serial in attempt.party):
                yield Spent(member.card, Place("crew", seat, member.serial))
                yield from (Spent(card, Place("tech", seat, member.serial)) for card in member.tech)


def labels_of(state: State, card: Spent) -> Collection[str]:
    if card.place.zone == "crew":
        return state.ratings(card.place.seat).crew[card.place.crew].labels
    return state.box.needs.get(card.card) or state.box.cards[card.card].labels


def is_exhausted(state: State, card: Spent) -> bool:
    place = card.place
    marked = place.zone in ("tech", "ship_tech") and card.card in state.marks(place.seat).exhausted
    return marked or place.crew in state.exhausted


def _matches(state: State, wanted: sel.Cards, card: Spent) -> bool:
    if not state.box.is_a(card.card, wanted.kind):
        return False
    if wanted.state and is_exhausted(state, card) != (wanted.state == "exhausted"):
        return False
    return has_labels(wanted, labels_of(state, card))


def _figure(state: State, card: Spent) -> int:
    match printed := state.box.cards[card.card]:
        case Crew():
            aboard = card.place.zone == "crew"
            rated = state.ratings(card.place.seat).crew[card.place.crew] if aboard else printed
            return rated.tech_rating
        case Tech():
            return printed.coal
    return printed.victory_points if isinstance(printed, Mission) else 0


def holds(state: State, cue: Cue, condition: sel.Condition | None) -> bool:
    seat = cue.you
    match condition:
        case None:
            return True
        case sel.HasCrew():
            crew = state.ratings(seat).crew.values()
            return sum(condition.crew in each.labels for each in crew) >= condition.count
        case sel.Behind() | sel.Ahead():
            best = max(state.ratings(each).victory_points for each in state.rivals(seat))
            points = state.ratings(seat).victory_points
            return points < best if isinstance(condition, sel.Behind) else points > best
        case sel.SmallHand():
            return len(state.hands[seat]) <= condition.count
        case sel.ThereAre(most=most):
            found = len(select(state, cue, condition.cards))
            return found >= condition.least and (most is None or found <= most)
        case sel.Is():
            return any(_is(state, condition, card) for card in select(state, cue, condition.card))
        case sel.Not():
            return not holds(state, cue, condition.condition)
    assert_never(condition)


def _is(state: State, condition: sel.Is, card: Spent) -> bool:
    if condition.state == "in_party":
        return state.attempt is not None and card.place.crew in state.attempt.party
    if condition.state:
        return is_exhausted(state, card) == (condition.state == "exhausted")
    return any(label in labels_of(state, card) for label in condition.labels)
