"""What a seat can do now and why not, worked out so that no interface has to know a rule."""

from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from ..cards.effects import Combat, Duel, RollKind
from . import hosting
from .actions import Action
from .combat import CallRoll, armed, best_armed, opposed_odds
from .deals import Terms
from .events import Event, Moved
from .exchange import fits, manifest_hand, unspent
from .game import Game
from .losses import purse
from .mustering import why_not_attempt
from .picks import exposed
from .pieces import Roll
from .places import Place
from .question import Question
from .requirements import helpers, lacking, ready_serials, suggested_party
from .runner import advance
from .state import Decision, State


class Choice(Struct, omit_defaults=True):
    """An action, what it would discard, and the choices that would complete it."""

    action: Action
    discards: tuple[str, ...] = ()
    odds: float | None = None
    coal: int = 0
    question: Question | None = None
    then: "tuple[Choice, ...]" = ()


class Prompt(Struct):
    question: Question
    choices: tuple[Choice, ...]
    reasons: dict[str, str]
    """Why each card in hand that can't be played now can't be."""
    placing: str
    suggested: tuple[int, ...]
    """The fewest Crew that would answer a Call for Aid."""


class Prospect(Struct):
    """How a Mission stands for one seat: by its Ready Crew in its turn, else by all its Crew."""

    mission: str
    lacks: tuple[str, ...]
    helpers: list[int]
    party: tuple[int, ...]
    odds: float | None
    points: int
    wins: bool
    why_not: str | None


def prompt(game: Game, seat: int) -> Prompt:
    game = hosting.as_asked(game, seat)
    question, look, choices = hosting.question(game), game.look(seat), _choices(game, seat)
    usable = {choice.action.card for choice in choices}
    reasons = {card: _reason(game, seat, card) for card in look.hand if card not in usable}
    return Prompt(
        question,
        choices,
        {card: reason for card, reason in reasons.items() if reason},
        look.placing,
        look.fewest_for(question.lacking) if question.topic == "answer_call" else (),
    )


def _choices(game: Game, seat: int) -> tuple[Choice, ...]:
    question, look = hosting.question(game), game.look(seat)
    choices = []
    for action in game.legal_actions():
        choice = Choice(action)
        if action.kind in ("drop", "move") or look.placing:
            choice = _placement(hosting.state_of(game), action)
        elif question.topic == "roller" and question.count:
            choice.odds = look.odds(seat, "personal", question.count, [action.at.crew])
        elif question.topic == "roller":
            choice.odds = _odds_in_duel(hosting.state_of(game), seat, action.at.crew)
        elif action.kind == "interrupt":
            choice.odds = _odds_against(game, seat, action.card)
        elif action.kind == "pay":
            choice.coal = look.coal_value(action.card)
        choices.append(choice)
    return tuple(choices)


def _placement(before: State, action: Action) -> Choice:
    """Try a step of putting a card into play, only as far as the card's arrival."""
    state = before.copy()
    decision = state.steps.pop()
    assert isinstance(decision, Decision)
    decision.choose(state, action)
    options = advance(state, until_told=True)
    following = state.steps[-1]
    if options and isinstance(following, Decision) and following.midway():
        then = tuple([_placement(state, option) for option in options])
        return Choice(action, question=following.question(state), then=then)
    return Choice(action, _displaced(state.events))


def _champion(state: State, seat: int, kind: RollKind) -> Roll | None:
    """The roll that a seat would do best to make, if it has anyone to make it."""
    owner, members = exposed(state, seat, hits_party=True)
    serials = [member.serial for member in members]
    return best_armed(state, seat if kind == "ship" else owner, kind, 0, serials)


def _odds_in_duel(state: State, seat: int, crew: int) -> float | None:
    """The challenger rolls first, against the other side's best; the other knows the first die."""
    following = state.steps[-2]
    if isinstance(following, CallRoll):
        other = _champion(state, following.seat, "personal")
    else:
        other = state.rolls[-1] if state.rolls[-1].die else None
    own = armed(state, seat, "personal", 0, crew)
    return opposed_odds(own, other, state.rules) if other else None


def _odds_against(game: Game, seat: int, card: str) -> float | None:
    """The Attempter's chance in the roll that an Interrupt would force on them."""
    state, look = hosting.state_of(game), game.look(seat)
    crew = look.attempt.party if look.attempt else tuple(look.standing(look.attempter).crew)
    for effect in look.box.cards[card].effects:
        if isinstance(effect, Combat) and effect.who in (None, "attempter"):
            return look.odds(look.attempter, effect.roll, effect.number, crew)
        if (
            isinstance(effect, Duel)
            and effect.who in (None, "attempter")
            and seat != look.attempter
        ):
            theirs, yours = (_champion(state, each, effect.roll) for each in (look.attempter, seat))
            return opposed_odds(theirs, yours, look.rules) if theirs and yours else None
    return None


def _displaced(events: list[Event]) -> tuple[str, ...]:
    """What leaves the table before the card arrives. What comes after may be secret."""
    moves = (event for event in events if isinstance(event, Moved))
    before = takewhile(lambda move: move.target.zone == "discard", moves)
    return tuple(move.card for move in before if move.card)


def _reason(game: Game, seat: int, card: str) -> str | None:
    state, decision = hosting.state_of(game), game._decision
    topic, hand = decision.question(state).topic, Place("hand", seat)
    if topic == "chance":
        return decision.why_not(state, Action("interrupt", card, hand))
    if topic in ("drop", "extra_drop") and card not in state.box.interrupts:
        return decision.why_not(state, Action("drop", card, hand))
    return None


def prospects(game: Game, seat: int) -> list[Prospect]:
    state = hosting.state_of(game)
    return [_prospect(game, state, seat, mission) for mission in dict.fromkeys(state.missions)]


class Prospector:
    """Works a seat's prospects out again only when something that they rest on has changed."""

    def __init__(self) -> None:
        self._last: dict[int, tuple[object, object, dict[str, Prospect]]] = {}

    def prospects(self, game: Game, seat: int) -> list[Prospect]:
        state = hosting.state_of(game)
        own, choosing = state.standing(seat).crew.keys(), _is_choosing(state, seat)
        mine = (state.seats[seat], choosing and state.exhausted.intersection(own))
        theirs = (
            [each.crew for each in state.seats],
            [each.ship_tech for each in state.seats],
            state.exhausted.difference(own),
            state.direction,
            choosing and (purse(state, seat), state.notes.called),
        )
        was_mine, was_theirs, known = self._last.get(seat, (None, None, {}))
        found, stale = {}, theirs != was_theirs
        known = known if mine == was_mine else {}
        for mission in state.missions:
            prospect = known.get(mission)
            if prospect is None:
                prospect = _prospect(game, state, seat, mission)
            elif stale:
                prospect = replace(
                    prospect,
                    helpers=helpers(state, seat, prospect.lacks) if prospect.lacks else [],
                    why_not=why_not_attempt(state, seat, mission) if choosing else None,
                )
            found[mission] = prospect
        self._last[seat] = (mine, theirs, found)
        return list(found.values())


def _is_choosing(state: State, seat: int) -> bool:
    return seat == state.attempter and state.attempt is None


def _prospect(game: Game, state: State, seat: int, mission: str) -> Prospect:
    standing = state.standing(seat)
    choosing = _is_choosing(state, seat)
    crew = ready_serials(state, seat) if choosing else list(standing.crew)
    lacks, points = lacking(state, seat, mission, crew), standing.points_for(state.box, mission)
    return Prospect(
        mission,
        lacks,
        helpers(state, seat, lacks) if lacks else [],
        suggested_party(state, seat, mission) if choosing else (),
        odds(game, seat, mission, tuple(crew)),
        points,
        points >= standing.short,
        why_not_attempt(state, seat, mission) if choosing else None,
    )


def odds(game: Game, seat: int, mission: str, party: tuple[int, ...]) -> float | None:
    """The chance that this party passes the Mission's own Combat Roll, if it has one."""
    look = game.look(seat)
    combat = look.box.missions[mission].combat
    return look.odds(seat, combat.roll, combat.number, party) if combat else None


def payments(game: Game, terms: Terms) -> tuple[list[str], list[str]]:
    """The cards with which an offer's receiver could meet it, and one way of doing so."""
    state = hosting.state_of(game)
    hand, wants = manifest_hand(state, terms.to), terms.wants
    turned = (wants[index:] + wants[:index] for index in range(len(wants)))
    usable = list(dict.fromkeys(card for order in turned for card in fits(state.box, hand, order)))
    payment: list[str] = []
    for index in range(len(wants) if usable else 0):
        payment.append(fits(state.box, unspent(hand, payment), wants[index:])[0])
    return usable, payment
