"""What a seat can do now and why not, worked out so that no interface has to know a rule."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.cards.effects import Ability, ChooseOne, Combat, Deck, Duel, RollKind
from twisted_skies.cards.wording.offers import offer_key
from twisted_skies.engine import refusals
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.options import cards_at, exposed
from twisted_skies.engine.core.state import Decision, State
from twisted_skies.engine.game import Game
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.deals import Terms
from twisted_skies.engine.model.pieces import Roll
from twisted_skies.engine.model.places import MISSIONS, Place
from twisted_skies.engine.question import Question
from twisted_skies.engine.rules.combat import CallRoll, armed, best_armed, odds, opposed_odds
from twisted_skies.engine.rules.drops import arrival
from twisted_skies.engine.rules.entering_play import Arrival, Equip, Landing, MarkEmperor
from twisted_skies.engine.rules.missions.party import has_personal_roll, most_coal
from twisted_skies.engine.rules.missions.requirements import suggested_party
from twisted_skies.engine.rules.trading.exchange import fits, manifest_hand, unspent
from twisted_skies.refusals import Refusal

from . import hosting, prospects
from .discards import discarded_by_pick

if TYPE_CHECKING:
    WhyNot = Refusal
else:
    WhyNot = reduce(or_, (e for e in Refusal.__subclasses__() if e.__module__ == refusals.__name__))


class Choice(Struct, omit_defaults=True, gc=False):
    """An action, what it would discard, and the choices that would complete it."""

    action: Action
    discards: tuple[str, ...] = ()
    odds: float | None = None
    coal: int = 0
    party: tuple[int, ...] = ()
    """The Crew to suggest for an attempt."""
    question: Question | None = None
    then: "tuple[Choice, ...]" = ()
    lacks_coal: int = 0
    """How much of the Mission's Coal would still be missing with this aid."""
    target: Place | None = None
    """Where the card that is being played would land."""
    says: str = ""
    """What an ability or an option would do, as a key of the catalogue's `offers`."""


class Prompt(Struct, omit_defaults=True):
    question: Question
    choices: tuple[Choice, ...]
    reasons: dict[str, WhyNot] = {}
    """Why a card in hand can't be played now, or a Mission attempted."""
    suggested: tuple[int, ...] = ()
    """The fewest Crew that would answer a Call for Aid."""
    most_coal: int = 0
    """How much of that Mission's Coal this seat could offer."""
    may_roll: bool = False
    """Whether this seat could offer to make that Mission's roll."""
    bounty: tuple[Deck, ...] = ()
    """The deck of each card of that Mission's Bounty."""
    shown: tuple[str, ...] = ()
    """Hidden cards that this seat is looking at."""


def prompt(game: Game, seat: int) -> Prompt:
    game = hosting.as_asked(game, seat)
    look = game.look(seat)
    step, question = game._decision, look.question
    choices = [_choice(game, step, question, action) for action in game.legal_actions()]
    usable = {choice.action.card for choice in choices}
    asked = Prompt(question, tuple(choices), _reasons(game, seat, question, usable))
    asked.shown = step.shown(hosting.state_of(game))
    if question.topic == "answer_call":
        state = hosting.state_of(game)
        asked.suggested = look.fewest_for(question.lacking)
        asked.most_coal = most_coal(state, seat, question.card)
        asked.bounty = state.box.bounties[question.card]
        asked.may_roll = has_personal_roll(state, question.card)
    return asked


def _choice(game: Game, step: Decision, question: Question, action: Action) -> Choice:
    state, seat = hosting.state_of(game), step.seat
    if action.kind in ("drop", "move"):
        return _onward(state, action, arrival(state, seat, action))
    if isinstance(step, MarkEmperor):
        # What his Drop discards was told as he was Dropped. Only "Captain" can add to that.
        told = _placement(state, PASS, step, PASS).discards
        discards = _placement(state, action, step, action).discards
        return Choice(action, () if discards == told else discards)
    if isinstance(step, Arrival):
        return _placement(state, action, step, action)
    if _puts_into_play(state, question, action):
        return Choice(action, _onward(state, action, arrival(state, seat, action)).discards)
    choice = Choice(action, discarded_by_pick(state, question, action))
    choice.says = _says(game.look(seat), action)
    if question.topic == "roller" and question.number:
        choice.odds = game.look(seat).odds(seat, "personal", question.number, [action.at.crew])
    elif question.topic == "roller":
        choice.odds = _odds_in_duel(state, seat, action.at.crew)
    elif action.kind == "interrupt":
        choice.odds = _odds_against(game, seat, action.card)
    elif action.kind == "pay":
        choice.coal = game.look(seat).coal_value(action.card)
    elif action.kind == "attempt":
        choice.party = suggested_party(state, seat, action.card)
    elif question.topic == "pick_aid" and action != PASS:
        aid = next(each for each in question.aids if each.seat == action.seat)
        look = game.look(seat)
        choice.lacks_coal = max(look.coal_short(question.card) - aid.coal, 0)
        choice.odds = prospects.odds_with_aid(state, question.card, question.party, aid)
    return choice


def _puts_into_play(state: State, question: Question, action: Action) -> bool:
    """A Crew that only changes Ship is not placed anew."""
    if action == PASS or not (question.topic == "resurrect" or question.verb == "play"):
        return False
    return action.card not in state.box.missions and action.at.zone != "crew"


def _says(look: Look, action: Action) -> str:
    if action.kind not in ("activate", "option", "agree"):
        return ""
    deed = look.cue.deed if look.cue else look.ability(action)
    if isinstance(deed, ChooseOne):
        return offer_key(deed.options[int(action.value)])
    assert isinstance(deed, Ability)
    return offer_key(deed.costs + deed.deeds)


def _placement(state: State, chosen: Action, step: Arrival, option: Action) -> Choice:
    """What comes of `chosen`, given that it has led to this option of this step."""
    if isinstance(step, Landing):
        target = step.target if isinstance(step, Equip) else Place("crew", step.seat)
        return Choice(chosen, step.displaced(state, option), target=target)
    return _onward(state, chosen, step.leads_to(option))


def _onward(state: State, chosen: Action, step: Arrival) -> Choice:
    options = step.options(state)
    if len(options) == 1:
        return _placement(state, chosen, step, options[0])
    if not step.midway():
        return Choice(chosen, _placement(state, chosen, step, PASS).discards)
    then = tuple([_placement(state, option, step, option) for option in options])
    return Choice(chosen, question=step.question(state), then=then)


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
    for effect in look.box.cards[card].effects:
        if isinstance(effect, Combat) and effect.who in (None, "attempter"):
            roll = _champion(state, look.attempter, effect.roll)
            return odds(replace(roll, number=effect.number), look.rules) if roll else 0.0
        if (
            isinstance(effect, Duel)
            and effect.who in (None, "attempter")
            and seat != look.attempter
        ):
            theirs, yours = (_champion(state, each, effect.roll) for each in (look.attempter, seat))
            return opposed_odds(theirs, yours, look.rules) if theirs and yours else None
    return None


def _reasons(game: Game, seat: int, question: Question, usable: set[str]) -> dict[str, Refusal]:
    state, hand = hosting.state_of(game), Place("hand", seat)
    if question.topic == "mission":
        tried = cards_at(MISSIONS, state.missions, "attempt")
    elif question.topic == "chance":
        tried = cards_at(hand, state.hands[seat], "interrupt")
    elif question.topic in ("drop", "extra_drop"):
        tried = cards_at(hand, manifest_hand(state, seat), "drop")
    else:
        return {}
    why_not = game._decision.why_not
    return {a.card: why for a in tried if a.card not in usable and (why := why_not(state, a))}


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
