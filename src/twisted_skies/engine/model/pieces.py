"""The immutable parts of a game's state. All but known cards and receipts are public knowledge."""

from typing import Literal, get_args

from msgspec import Struct

from twisted_skies.cards.effects import AnyDeed, AnyPassive, Deck, RollKind, Until
from twisted_skies.cards.selectors import Phase as Phase

from .deals import Terms
from .places import NOBODY, Place

PHASES: tuple[Phase, ...] = get_args(Phase)
Ending = Literal["victory", "emperors", "missions_gone", "idle", "concession", "out_of_time"]


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    make_room: bool = False
    """D2: discard an Equipped Tech to make room for another."""
    six_succeeds: bool = False
    """K7: a natural 6 always succeeds."""
    emperor_returns: bool = False
    """E4: the next Emperor goes straight into play."""


class Member(Struct, frozen=True):
    """A Crew in play. `chosen` are the keywords on the Emperor marker."""

    serial: int
    card: str
    tech: tuple[str, ...] = ()
    chosen: tuple[str, ...] = ()


class Lasting(Struct, frozen=True):
    """An effect that a card has given a seat for a while; with `crew`, to that one of its Crew."""

    effect: AnyPassive
    until: Until
    card: str
    crew: int = 0


class PhaseChange(Struct, frozen=True):
    phase: Phase
    extra: bool
    this_turn: bool


class Marks(Struct, frozen=True, omit_defaults=True):
    """What abilities have left on a seat's cards."""

    exhausted: tuple[str, ...] = ()
    """Its Ship or Tech that are Exhausted by themselves."""
    used: tuple[str, ...] = ()
    """The keys of its abilities that are spent for the game."""
    lasting: tuple[Lasting, ...] = ()
    phases: tuple[PhaseChange, ...] = ()


NO_MARKS = Marks()


class Seat(Struct, frozen=True):
    """What lies face up in front of a player."""

    ship: str
    crew: tuple[Member, ...] = ()
    ship_tech: tuple[str, ...] = ()
    completed: tuple[str, ...] = ()
    skips: int = 0
    marks: Marks | None = None

    def member(self, serial: int) -> Member:
        for member in self.crew:
            if member.serial == serial:
                return member
        raise KeyError(serial)


class Spent(Struct, frozen=True):
    """A Tech that has left play for the sake of a Mission, and where it was Equipped."""

    card: str
    place: Place


class Roll(Struct, frozen=True):
    """A Combat Roll. `die` is 0 if there was no Crew to make it; `number` is 0 if opposed."""

    seat: int
    kind: RollKind
    number: int
    die: int = 0
    card: str = ""
    crew: int = 0
    offense: int = 0
    defense: int = 0
    change: int = 0


class Attempt(Struct, frozen=True):
    mission: str
    party: tuple[int, ...]
    helper: int = NOBODY
    share: int = 0
    doomed: bool = False
    helper_pays: int = 0
    helper_rolls: bool = False
    spent: tuple[Spent, ...] | None = None
    """M4. None until the Interrupts are over, and after them in early saves of format 1."""
    natural_one: bool = False
    """Whether a natural 1 or 6 has cost the party a card, or the Mission (W4)."""
    shared_decks: tuple[Deck, ...] = ()
    """As in `Aid.decks`."""
    last_effect: str = ""
    """The card whose effect was last carried out."""
    stopped_by: str = ""
    """The card that has doomed it, or left the party short; and below, the roll that did."""
    lost_roll: Roll | None = None


class Stacked(Struct, frozen=True):
    card: str
    seat: int
    cancelled: bool = False


class Cue(Struct, frozen=True):
    """A deed about to be done: whose it is, whom it falls on, and how losses are to be paid."""

    deed: AnyDeed
    card: str
    you: int
    subject: int
    hits_party: bool = False
    roller: int = 0
    ship_roll: bool = False
    natural_one: bool = False
    this: int = 0
    """The serial of the Crew that has the ability, or bears the Tech that has."""
    them: int = NOBODY
    it: Spent | None = None
    """The card that was last picked, or that set the trigger off."""
    roll: Roll | None = None
    """The roll that it is an outcome of."""


class TurnNotes(Struct, frozen=True):
    """What has happened this turn that the rules or the bots need to know."""

    offers: tuple[Terms, ...] = ()
    declined: tuple[Terms, ...] = ()
    heard: tuple[int, ...] = ()
    called: tuple[str, ...] = ()
    used: tuple[int, ...] = ()
    traders: tuple[int, ...] = ()
    pirates: tuple[int, ...] = ()
    no_taker: bool = False
    abilities: tuple[str, ...] = ()
    """The keys of those that are spent for the turn."""


class KnownCard(Struct, frozen=True, array_like=True, gc=False):
    """A card known to be in a hand: to one other seat, or with no `seer` to everyone."""

    holder: int
    card: str
    seer: int = NOBODY


class Peek(Struct, frozen=True, array_like=True):
    """A seat, or with no `seer` everyone, knows so many cards from the top of a deck."""

    pile: int
    seer: int
    cards: int


class Receipt(Struct, frozen=True, array_like=True):
    """The last cards that a seat took unseen in a trade, and what it was told of each."""

    number: int
    giver: int
    taker: int
    told: tuple[str, ...]
    cards: tuple[str, ...]
