"""The chance that the attempt under way succeeds, if nobody plays or uses anything more.

Copies of the game are played on for every fall of the dice. At each choice the Attempter and a
helper take what is best for the attempt, and the others what is worst. The copies are made from
what everyone can see, with a stand-in for each hidden card, so the answer gives nothing away.
"""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.cards import effects as fx

from .actions import PASS, Action
from .core.state import Decision, State, Step
from .effects.picking import PickCards
from .events import CombatSettled, Plucked, Rolled
from .model.box import Box
from .model.pieces import Attempt, Cue, HouseRules, Phase, Roll, Seat, Stacked, TurnNotes
from .model.places import HIDDEN
from .rules.abilities import UseAbility
from .rules.combat import Designate, score
from .rules.drops import Drop
from .rules.entering_play import Arrival
from .rules.interrupts import Chance, OpenChance, PlayOrKeep
from .rules.missions.attempt import CheckParty, Conclude, MissionCombat, TakeMission
from .rules.missions.outlook import would_win
from .runner import advance

_MOST_COPIES = 200
_DECISIVE = ("combat", "effect")
_UNDECIDED_DICE = (5, 4, 3, 2)
"""These are tried first, as a 1 or a 6 sets off more work."""
_OF_THE_ATTEMPT = (CheckParty, MissionCombat, Conclude, TakeMission)
_LOSSES = (fx.Discard, fx.Recall, fx.Steal, fx.OnCards)
_DECLINED = (Chance, OpenChance, UseAbility, PlayOrKeep, Drop)


class Forecast(Struct, frozen=True):
    chance: float
    wins: bool
    """Whether success would win the game. Then `chance` is that of winning it."""
    if_paid: bool
    """Whether the chance counts on Coal from a hand, which only its holder knows to be there."""


class _Public(Struct, frozen=True):
    box: Box
    steps: tuple[Step, ...]
    rules: HouseRules
    seats: tuple[Seat, ...]
    held: tuple[tuple[int, int], ...]
    """How many Manifest and how many Catalyst cards each seat holds."""
    decks: tuple[int, ...]
    discards: tuple[tuple[str, ...], ...]
    missions: tuple[str, ...]
    exhausted: frozenset[int]
    serials: int
    attempter: int
    direction: int
    phase: Phase
    notes: TurnNotes
    attempt: Attempt
    interrupts: tuple[Stacked, ...]
    rolls: tuple[Roll, ...]
    scores: tuple[int, ...]
    chain: int


def forecast(state: State) -> Forecast | None:
    """None with no attempt, and when the answer rests on hidden cards or is too long to find."""
    if not state.attempt:
        return None
    first = next((n for n, s in enumerate(state.steps) if isinstance(s, _OF_THE_ATTEMPT)), None)
    steps = tuple(step for step in state.steps[first:] if not isinstance(step, _DECLINED))
    if first is None or any(map(_names_a_hidden_card, steps)):
        return None
    seats = range(len(state.seats))
    return _forecast(
        _Public(
            state.box,
            steps,
            state.rules,
            tuple(state.seats),
            tuple((state.holds(seat, "manifest"), state.holds(seat, "catalyst")) for seat in seats),
            tuple(map(len, state.decks)),
            tuple(state.discards),
            state.missions,
            state.exhausted,
            state.serials,
            state.attempter,
            state.direction,
            state.phase,
            state.notes,
            state.attempt,
            state.interrupts,
            state.rolls,
            state.scores,
            state.chain,
        )
    )


def _names_a_hidden_card(step: Step) -> bool:
    cue: Cue | None = getattr(step, "cue", None)
    cards = [cue.it] if cue and cue.it else []
    if isinstance(step, PickCards):
        cards += step.picked
    elif step.holds_secrets or isinstance(step, Arrival):
        return True
    return any(card.place.zone in HIDDEN for card in cards)


@lru_cache(maxsize=256)
def _forecast(public: _Public) -> Forecast | None:
    state, attempt = _with_stand_ins(public), public.attempt
    for seat in state.everyone():
        state.ratings(seat)  # Worked out once, they serve every copy.
    try:
        if would_win(state, state.attempter, attempt.mission, attempt.party):
            winning = _Search(state, to_win=True).outcome(state)
            if winning.chance:
                return Forecast(winning.chance, True, winning.if_paid)
        completing = _Search(state, to_win=False).outcome(state)
    except _Unknown:
        return None
    return Forecast(completing.chance, False, completing.if_paid)


def _with_stand_ins(public: _Public) -> State:
    """A hidden Manifest card is the richest Tech, and a Catalyst card one that is kept unplayed."""
    box = public.box
    tech = sorted(box.tech, key=lambda card: -box.tech[card].coal)
    kept = [card.id for card in box.interrupts.values() if card.keepable]
    stand_ins = {"manifest": (*tech, *box.crew)[:1], "catalyst": tuple(kept[:1])}
    piles = [
        tuple(card for card in (*tech, *box.crew, *kept) if box.home[card] == pile)[:1]
        for pile in range(len(box.piles))
    ]
    return State(
        box=box,
        steps=list(public.steps),
        rules=public.rules,
        key=bytes(32),
        seats=list(public.seats),
        hands=[stand_ins["manifest"] * m + stand_ins["catalyst"] * c for m, c in public.held],
        decks=[card * size for card, size in zip(piles, public.decks, strict=True)],
        # A natural 1 shuffles the Catalyst discards in, and what is drawn then is hidden too.
        discards=[
            card * len(pile) if deck == "catalyst" else pile
            for card, pile, deck in zip(piles, public.discards, box.piles, strict=True)
        ],
        missions=public.missions,
        exhausted=public.exhausted,
        serials=public.serials,
        attempter=public.attempter,
        direction=public.direction,
        phase=public.phase,
        notes=public.notes,
        attempt=public.attempt,
        interrupts=public.interrupts,
        rolls=public.rolls,
        scores=public.scores,
        chain=public.chain,
    )


class _Unknown(Exception):
    pass


class _Outcome(NamedTuple):
    chance: float
    if_paid: bool = False


class _Search:
    def __init__(self, state: State, *, to_win: bool) -> None:
        assert state.attempt
        self._seat, self._to_win = state.attempter, to_win
        self._allies = (state.attempter, state.attempt.helper)
        self._skipped = _DECLINED if to_win else (*_DECLINED, TakeMission)
        self._copies = 0
        self._known: dict[object, _Outcome] = {}

    def outcome(
        self, state: State, action: Action | None = None, dice: tuple[int, ...] = ()
    ) -> _Outcome:
        """What comes of an action, if its first dice are these."""
        self._copies += 1
        if self._copies > _MOST_COPIES:
            raise _Unknown
        later = state.copy()
        later.dice = dice + _UNDECIDED_DICE
        if action:
            step = later.steps.pop()
            assert isinstance(step, Decision)
            step.choose(later, action)
        options = advance(later, self._skipped)
        return self._for_every_die(state, action, len(dice), later, options)

    def _for_every_die(
        self, state: State, action: Action | None, decided: int, later: State, options: list[Action]
    ) -> _Outcome:
        """`later` is one way in which the undecided dice could fall. This adds the others."""
        rolls = [event for event in later.events if isinstance(event, Rolled)]
        open_rolls = (n for n in range(decided, len(rolls)) if rolls[n].purpose in _DECISIVE)
        if (number := next(open_rolls, None)) is None:
            return self._judge(later, options)
        before, falls = tuple(each.die for each in rolls[:number]), []
        for alike in _faces(later, rolls[number]):
            if rolls[number].die in alike:
                fall = self._for_every_die(state, action, number + 1, later, options)
            else:
                fall = self.outcome(state, action, (*before, alike[0]))
            falls += [fall] * len(alike)
        return _Outcome(sum(each.chance for each in falls) / 6, any(e.if_paid for e in falls))

    def _judge(self, state: State, options: list[Action]) -> _Outcome:
        blind_picks = (set(e.hand) for e in state.events if isinstance(e, Plucked))
        if any(len(cards - state.box.interrupts.keys()) > 1 for cards in blind_picks):
            raise _Unknown
        if state.winner is not None or (self._to_win and not options):
            return _Outcome(float(state.winner == self._seat))
        stands = state.attempt is not None and not state.attempt.doomed
        if not self._to_win and not (stands and options):
            return _Outcome(float(stands))
        key = (*state.steps, *state.seats, *state.hands, state.attempt, state.rolls, state.notes)
        if key not in self._known:
            self._known[key] = self._best(state, options)
        return self._known[key]

    def _best(self, state: State, options: list[Action]) -> _Outcome:
        step = state.steps[-1]
        assert isinstance(step, Decision)
        allied = step.seat in self._allies
        found = []
        for action in _worth_trying(state, step, options) if allied else options:
            chance, if_paid = self.outcome(state, action)
            from_hand = action.kind == "pay" and action.at.zone == "hand"
            found.append(_Outcome(chance, if_paid or from_hand))
            if chance == float(allied):
                break
        return (max if allied else min)(found, key=lambda each: round(each.chance, 9))


def _faces(state: State, rolled: Rolled) -> list[list[int]]:
    """In groups that come to the same thing. A plain Combat Roll's 2 to 5 only pass or fail."""
    following = state.events[[each is rolled for each in state.events].index(True) + 1 :]
    settled = following[0] if following else None
    if rolled.purpose != "combat" or not isinstance(settled, CombatSettled) or settled.scores[1:]:
        return [[die] for die in range(1, 7)]
    roll = settled.scores[0].roll
    passing = [die for die in range(2, 6) if score(replace(roll, die=die), state.rules).won]
    failing = [die for die in range(2, 6) if die not in passing]
    return [alike for alike in ([1], failing, passing, [6]) if alike]


def _worth_trying(state: State, step: Decision, options: list[Action]) -> list[Action]:
    if isinstance(step, Designate):
        return [action for action in options if action.at.crew in _rollers(state, step)]
    from_hand = [each for each in options if each.kind == "pay" and each.at.zone == "hand"]
    return [each for each in options if each == PASS] + from_hand if from_hand else options


def _rollers(state: State, step: Designate) -> list[int]:
    """A weaker Crew is worth sending only to spare a better one, or its Tech, for what follows."""
    rated, cards = state.ratings(step.seat).crew, state.seats[step.seat]
    crew = sorted(step.crew, key=lambda serial: -rated[serial].offense - rated[serial].defense)
    if step.card in state.box.missions:
        return crew[:1]
    if any(isinstance(each, _LOSSES) for each in fx.within(state.box.cards[step.card].effects)):
        return crew
    unarmed = (place for place, serial in enumerate(crew) if not cards.member(serial).tech)
    return crew[: next(unarmed, len(crew)) + 1]
