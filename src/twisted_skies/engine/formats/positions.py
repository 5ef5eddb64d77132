"""A position: where every card lies, as data that a game can start from."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from twisted_skies.cards.model import CAPTAIN, EMPEROR
from twisted_skies.engine.core.dice import mix
from twisted_skies.engine.core.limits import excess
from twisted_skies.engine.core.state import State
from twisted_skies.engine.model.box import CATALYST_PILE, Box
from twisted_skies.engine.model.pieces import HouseRules, Member, Phase, Seat
from twisted_skies.engine.refusals import SecondEmperor
from twisted_skies.engine.rules.entering_play import MARKER_KEYWORDS
from twisted_skies.engine.rules.setup import check_seats, empty_state
from twisted_skies.engine.rules.turn import BeginPhase, BeginTurn

Cards = tuple[str, ...]


class CrewPosition(Struct, forbid_unknown_fields=True):
    card: str
    exhausted: bool = False
    tech: Cards = ()
    keywords: Cards = ()
    tech_rating: int = 0


class SeatPosition(Struct, forbid_unknown_fields=True):
    ship: str
    ship_tech: Cards = ()
    hand: Cards = ()
    completed: Cards = ()
    crew: tuple[CrewPosition, ...] = ()
    victory_points: int = 0
    victory_total: int = 0
    crew_rating: int = 0
    tech_rating: int = 0


class Position(Struct, kw_only=True, forbid_unknown_fields=True):
    attempter: int = 0
    phase: Phase = "ready"
    manifest_deck: Cards = ()
    manifest_discard: Cards = ()
    catalyst_deck: Cards = ()
    catalyst_discard: Cards = ()
    missions: Cards = ()
    resolving: Cards = ()
    seats: tuple[SeatPosition, ...]


def plain(value: object) -> Any:
    """JSON data, with lists where `msgspec.to_builtins` would leave tuples."""
    return msgspec.json.decode(msgspec.json.encode(value))


def position_of(state: State) -> Position:
    return Position(
        attempter=state.attempter,
        phase=state.phase,
        manifest_deck=_manifest(state, state.decks),
        manifest_discard=_manifest(state, state.discards),
        catalyst_deck=state.decks[CATALYST_PILE][::-1],
        catalyst_discard=state.discards[CATALYST_PILE][::-1],
        missions=state.missions,
        resolving=tuple(each.card for each in state.interrupts),
        seats=tuple(_photograph_seat(state, seat) for seat in range(len(state.seats))),
    )


def _manifest(state: State, piles: list[Cards]) -> Cards:
    """In Retribution, one seat's pile and then the other's."""
    decks = zip(piles, state.box.piles, strict=True)
    return tuple(card for pile, deck in decks if deck == "manifest" for card in reversed(pile))


def _photograph_seat(state: State, number: int) -> SeatPosition:
    seat, ratings = state.seats[number], state.ratings(number)
    crew = tuple(
        CrewPosition(
            member.card,
            member.serial in state.exhausted,
            member.tech,
            ratings.crew[member.serial].keywords,
            ratings.crew[member.serial].tech_rating,
        )
        for member in seat.crew
    )
    return SeatPosition(
        seat.ship,
        seat.ship_tech,
        state.hands[number],
        seat.completed,
        crew,
        ratings.victory_points,
        ratings.victory_total,
        ratings.crew_rating,
        ratings.tech_rating,
    )


def lay_out(
    box: Box, data: object, dice: Sequence[int], seed: int | str | None, rules: HouseRules
) -> State:
    try:
        position = msgspec.convert(data, Position)
    except msgspec.ValidationError as error:
        raise ValueError(f"This is not a position: {error}") from None
    players = len(position.seats)
    check_seats(box, players, [seat.ship for seat in position.seats])
    if not 0 <= position.attempter < players:
        raise ValueError(f"There is no seat {position.attempter} to be the Attempter.")
    if not all(type(die) is int and 1 <= die <= 6 for die in dice):
        raise ValueError("A die shows a whole number from 1 to 6.")

    state = empty_state(box, players, seed, rules)
    _lay_piles(state, position, _count_cards(box, position))
    state.hands = [seat.hand for seat in position.seats]
    state.seats = [_lay_seat(state, seat) for seat in position.seats]
    for number, seat in enumerate(position.seats):
        _mark_emperors(state, number, seat)
    _check_table_rules(state)
    state.missions, state.attempter, state.dice = position.missions, position.attempter, tuple(dice)
    state.phase, state.unsettled = position.phase, frozenset(range(players))
    state.push(BeginTurn() if position.phase == "ready" else BeginPhase(position.phase))
    return state


def _count_cards(box: Box, position: Position) -> Counter[str]:
    """Count the cards named, checking that each exists and could lie where it is."""
    named: Counter[str] = Counter()

    def place(cards: Iterable[str], allowed: Container[str], where: str) -> None:
        for card in cards:
            if card not in box.cards:
                raise ValueError(f"There is no card with the id {card!r}.")
            if card not in allowed:
                raise ValueError(f"{box.name(card)} ({card}) can't be {where}.")
            named[card] += 1
            if named[card] > box.cards[card].copies:
                copies = box.cards[card].copies
                raise ValueError(f"The set has only {copies} of {box.name(card)} ({card}).")

    catalyst = set(box.contents(CATALYST_PILE))
    manifest = box.home.keys() - catalyst
    holdable = manifest | {card.id for card in box.interrupts.values() if card.keepable}
    ship_tech = {card.id for card in box.tech.values() if card.type == "ship_tech"}
    place(position.manifest_deck + position.manifest_discard, manifest, "in a Manifest pile")
    place(position.catalyst_deck + position.catalyst_discard, catalyst, "in a Catalyst pile")
    place(position.missions, box.missions, "among the Missions")
    place(position.resolving, box.interrupts, "resolving")
    for seat in position.seats:
        place(seat.hand, holdable, "in a hand")
        place(seat.completed, box.missions, "completed")
        place(seat.ship_tech, ship_tech, "Equipped to a Ship")
        for member in seat.crew:
            place([member.card], box.crew, "among the Crew")
            place(member.tech, box.tech.keys() - ship_tech, "Equipped to a Crew")
    return named


def _lay_piles(state: State, position: Position, named: Counter[str]) -> None:
    # A phase begins with nothing on the stack, so whatever was resolving counts as resolved.
    top = position.manifest_deck + position.catalyst_deck
    discards = position.manifest_discard + position.resolving + position.catalyst_discard
    home = state.box.home
    for pile in range(len(state.decks)):
        rest = mix(state, pile, (Counter(state.box.contents(pile)) - named).elements())
        state.decks[pile] = rest + tuple(card for card in reversed(top) if home[card] == pile)
        state.discards[pile] = tuple(card for card in reversed(discards) if home[card] == pile)


def _lay_seat(state: State, seat: SeatPosition) -> Seat:
    crew = []
    for member in seat.crew:
        state.serials += 1
        crew.append(Member(state.serials, member.card, member.tech))
        if member.exhausted:
            state.exhausted |= {state.serials}
    return Seat(seat.ship, tuple(crew), seat.ship_tech, seat.completed)


def _mark_emperors(state: State, number: int, seat: SeatPosition) -> None:
    crew = list(state.seats[number].crew)
    for index, (member, shown) in enumerate(zip(crew, seat.crew, strict=True)):
        if member.card not in state.box.emperors:
            continue
        has = state.ratings(number).crew[member.serial].keywords
        chosen = tuple(word for word in dict.fromkeys(shown.keywords) if word not in has)
        for word in chosen:
            if word not in (*state.box.crew_keywords, EMPEROR):
                raise ValueError(f"{word!r} is not a Crew keyword.")
        crew[index] = msgspec.structs.replace(member, chosen=_picked(state, number, member, chosen))
    state.change_seat(number, crew=tuple(crew))


def _picked(state: State, number: int, emperor: Member, extra: Cards) -> Cards:
    """Of an Emperor's extra keywords, leave out those that the others bring with them."""
    for count in range(min(len(extra), MARKER_KEYWORDS), -1, -1):
        trial = state.copy()
        marked = msgspec.structs.replace(emperor, chosen=extra[:count])
        crew = tuple(marked if each == emperor else each for each in state.seats[number].crew)
        trial.change_seat(number, crew=crew)
        if set(extra) <= set(trial.ratings(number).crew[emperor.serial].keywords):
            return extra[:count]
    raise ValueError(f"An Emperor has at most {MARKER_KEYWORDS} chosen keywords.")


def _check_table_rules(state: State) -> None:
    crew = [member.card for seat in state.seats for member in seat.crew]
    if sum(card in state.box.emperors for card in crew) > 1 and not state.box.retribution:
        raise ValueError(SecondEmperor())
    reasons = {
        "no_room": "has more Tech Equipped than its bearer has slots for",
        "captain": f"has more than one {CAPTAIN}",
        "overboard": "has more Crew than its Ship's Crew rating",
    }
    for seat in range(len(state.seats)):
        why, cards = excess(state, seat)
        if cards:
            raise ValueError(f"Seat {seat} {reasons[why]}.")
