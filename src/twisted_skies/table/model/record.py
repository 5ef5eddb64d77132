"""Everything about a table that outlives a restart, but for its log."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from twisted_skies.bots.policies.captains import CaptainId
from twisted_skies.bots.policies.memory import Memory
from twisted_skies.cards.files import DEFAULT_SET
from twisted_skies.engine.actions import Action
from twisted_skies.engine.host.corrections import Correction
from twisted_skies.engine.host.hosting import EarlyAnswer
from twisted_skies.engine.host.later_phases import LaterPhase
from twisted_skies.engine.model.deals import Offer, Terms
from twisted_skies.engine.model.pieces import HouseRules
from twisted_skies.engine.question import Topic

from .occasions import Occasion

FORMAT = 3

Pace = Literal["slow", "normal", "fast", "instant"]
Clock = Literal["none", "relaxed", "brisk", "day", "three_days", "week"]
Stop = Literal["attempt", "roll", "interrupt", "phase", "trading"]
Order = Literal["pass", "decline_offers", "decline_pirates", "sell_aid"]
"""Pass unless someone could win; decline open offers, or blind ones; let a bot answer calls."""
Fault = Literal["halted", "limping", "abandoned"]
"""After an error: waiting for a person; going on with failing bots passing; or given up."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    seats: int = 4
    choose_ships: bool = False
    fast_start: bool = False
    rules: HouseRules = HouseRules()
    clock: Clock = "none"
    pace: Pace = "normal"
    bot: str = "standard"
    variant: Literal["standard", "retribution"] = "standard"
    sets: Annotated[tuple[str, ...], Meta(min_length=1, max_length=6)] = (DEFAULT_SET,)
    """Built-in sets by name, a designer's by their ids, and uploaded ones by their digest."""
    ship_offers: Annotated[int, Meta(ge=0, le=3)] = 0
    """Unless Ships are chosen in the lobby, each person picks from this many, dealt blind."""


class Preferences(Struct, frozen=True, forbid_unknown_fields=True):
    stops: frozenset[Stop] = frozenset({"attempt", "roll", "interrupt"})
    patient: bool = False
    """In company, wait for this player's answer at their stops, not just for a few seconds."""
    shuns: frozenset[int] = frozenset()
    mutes: frozenset[int] = frozenset()
    asks: Literal["cards", "always", "listed"] = "cards"
    """When to ask about Interrupts: when a card in hand matters, at every chance, or at `stops`."""
    not_for: Annotated[frozenset[str], Meta(max_length=100)] = frozenset()
    """Cards to be asked about only when an attempt would win the game."""
    orders: frozenset[Order] | None = None
    """Standing orders, for when the page is closed. None is the usual ones under a clock in days,
    and otherwise means that the seat does not play by post.
    """


OfferFate = Literal[
    "accepted", "declined", "countered", "standing_order", "timed_out", "cards_gone", "closed"
]


class OfferEnded(Struct, frozen=True, tag_field="type", tag="OfferEnded"):
    terms: Terms
    why: OfferFate


class NobodyAnswered(Struct, frozen=True, tag_field="type", tag="NobodyAnswered"):
    """To a Call for Aid on this Mission; or, with none, to a Pirate offer."""

    mission: str = ""


TradeNews = OfferEnded | NobodyAnswered


class Chair(Struct, omit_defaults=True):
    """A seat as people know it. `owner` is a player's id, and a bot's chair has none."""

    name: str
    owner: str = ""
    bot: str = ""
    host: bool = False
    ship: str | None = None
    deck: str = ""
    away: bool = False
    ticket: str = ""
    """The hash of a link that moves this seat to another player's device."""
    preferences: Preferences = Preferences()
    claims_chance: bool = False
    claims_floor: bool = False
    passing: bool = False
    """It passes all that can be passed, until its own turn."""
    offered: tuple[str, ...] = ()
    """The Ships that it may pick from as the game starts."""
    id: int = 0
    """It stays the same when the chairs before it are removed, as its seat's number does not."""
    resting: bool = False
    """Its player asked for the stand-in, so coming back to the page does not send it away."""
    gone_at: float | None = None
    """When its player's last page closed."""
    alerted: str = ""
    """The reason of the alert that its player has been sent, while that holds."""
    alerted_at: dict[str, float] = {}
    """When they were last told each thing, since their last visit."""
    unlisted: bool = False
    sits_out: int = -1
    """A turn in which it has said not to wait for it at any more chances to Interrupt."""
    captain: CaptainId | None = None
    ticket_expires: float = 0.0
    moved_from: str = ""
    """The player who sat down here, if the seat has since moved. The result is theirs too."""
    admitted: bool = False
    """The table let its player in after the start, so they could be anybody's second device."""
    trade_news: tuple[TradeNews, ...] = ()
    """What has come of its player's offers and calls since their last move."""
    founder: bool = False
    """Its player laid the table, or was made host by the one who did."""

    @property
    def automatic(self) -> bool:
        return not self.owner or self.away

    @property
    def first_owner(self) -> str:
        return self.moved_from or self.owner


class Leaver(Struct, frozen=True):
    """Someone who gave up a game, with their chair as it was."""

    seat: int
    chair: Chair


class Removal(Struct, frozen=True):
    """A guest who was removed from a game that had started."""

    name: str
    owner: str
    by: str
    """The `first_owner` of the remover's chair."""
    ahead: bool
    """Whether the guest lacked fewer points than the remover."""


class LiveOffer(Struct, frozen=True):
    """Its terms never change, so accepting its id accepts exactly what was on screen."""

    id: int
    offer: Offer
    counters: bool = False


class Wish(Struct, frozen=True):
    seat: int
    want: str
    selling: bool = False
    """Then `want` names a card of the seat's own, for which it invites offers."""


class Market(Struct, omit_defaults=True):
    """One Open Trading phase. Offers stand here, and reach the engine when they are answered."""

    turn: int = -1
    offers: list[LiveOffer] = []
    wishes: list[Wish] = []
    made: list[Terms] = []
    consulted: list[Wish] = []
    """What each bot has had its chance to offer; an empty `want` is its own idea."""
    done: list[int] = []
    closed: dict[int, str] = {}
    """Why each offer that is gone went, for whoever answers it too late."""


class _Motion(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class TakeBack(_Motion, frozen=True, omit_defaults=True, tag="TakeBack"):
    """`move` is the `version` of a `NamedMove`. Without it, the move is the asker's last."""

    move: int | None = None


class ChangeClock(_Motion, frozen=True, tag="ChangeClock"):
    clock: Clock


class StandIn(_Motion, frozen=True, tag="StandIn"):
    seat: int


Motion = TakeBack | StandIn | ChangeClock | Correction


class NamedMove(Struct, frozen=True):
    """What everyone may know of a move: the question that it answered, and any card it showed."""

    version: int
    topic: Topic | None
    kind: Literal["drop", "interrupt", "attempt", "trade", "choice"] = "choice"
    card: str = ""


class Reversal(Struct, frozen=True):
    """What a take-back would do to one seat."""

    seat: int
    missions: tuple[str, ...]
    leaving: tuple[str, ...]
    returning: tuple[str, ...]
    readied: int
    hand: int
    """How many more cards it would hold."""


class Rewind(Struct, frozen=True):
    """All that a take-back would undo."""

    move: NamedMove
    turns: int
    seats: tuple[Reversal, ...]
    die_seen: bool
    card_seen: bool
    trades: int = 0


class Vote(Struct):
    id: int
    by: int
    motion: Motion
    undoes_chance: bool
    ballots: dict[int, bool]
    needs: tuple[int, ...] = ()
    """The people without whose consent it fails, whatever the others say."""
    rewind: Rewind | None = None


class SeatRequest(Struct, frozen=True):
    """A watcher who asks for a chair: one that they say is theirs, or a bot's."""

    id: int
    owner: str
    chair: int
    name: str
    made_at: float
    ballots: dict[int, bool] = {}
    """By chair id."""
    notice: float = 24 * 3600.0
    """How long the chair's player has to object, if only one person vouches for the asker."""


class Displaced(Struct, frozen=True):
    """Why a player no longer has a chair."""

    chair: int
    why: Literal["removed", "moved", "given_away"]
    at: float = 0.0


class Checkpoint(Struct, frozen=True):
    """The game before a seat's last move, and how many entries the log had then."""

    game: bytes
    entries: int
    move: NamedMove = NamedMove(0, None)
    answers: dict[int, tuple[Action, ...]] = {}
    """What other people had answered to the same question."""
    movers: frozenset[int] = frozenset()
    """The people who have moved since; and below, the seats whose cards have."""
    touched: frozenset[int] = frozenset()
    die_seen: bool = False
    card_seen: bool = False
    trades: int = 0
    public_events: int = 0


class Plan(Struct, frozen=True):
    """The Attempter passes until a phase, and makes any move there; with none, ends the turn."""

    turn: int
    phase: LaterPhase | None
    actions: tuple[Action, ...]
    missions: tuple[str, ...]
    """The Missions, and below the hand, that its maker saw."""
    hand: tuple[str, ...]


class Progress(Struct, frozen=True):
    """How far a table that teaches the game has got."""

    lesson: int
    status: Literal["open", "done", "missed"] = "open"


class Clocks(Struct, omit_defaults=True):
    """Seconds since 1970, so that every process that serves the table agrees on what is due."""

    asked_at: float = 0.0
    resume_at: float = 0.0
    stamps: dict[int, float] = {}
    """When each offer and vote was made."""
    paused: tuple[int, float] = (-1, 0.0)
    """A turn, and the beats of pause that it has had."""
    held_up: bool = False
    """A chance to Interrupt has outlasted its window, so whom it waits for is no secret."""


class Reminder(Struct, frozen=True):
    """A card whose text the players have to carry out, and the seat that it has come up for."""

    id: int
    card: str
    seat: int


class Ally(Struct, frozen=True):
    """A bot that begins in seat 0's debt. It turns when that seat is so few points from winning."""

    seat: int
    turns_at: int = 0


class Scenario(Struct, frozen=True):
    """What a table was laid for, if not for a plain game. Its maker gives it its meaning."""

    kind: Literal["try_out", "voyage", "daily", "puzzle", "practice", "club"]
    key: str
    title: str
    brief: tuple[str, ...] = ()
    """Both are users' own words; or the game's English, in a record from before `occasion`."""
    back: str = ""
    """The page to go back to."""
    last_round: int | None = None
    """Seat 0 loses unless it has won by the end of its turn in this round. It goes first."""
    ally: Ally | None = None
    rematches: bool = False
    """Whether a rematch is of the same scenario."""
    sealed_until: float = 0.0
    """Until then others may still play the same deal, so its seed stays secret."""
    occasion: Occasion | None = None
    harder: str = ""
    """The goal for a second star, in a voyage's own words."""


class Record(Struct, kw_only=True):
    format: int = FORMAT
    code: str
    cards: str
    seed: str
    settings: Settings
    chairs: list[Chair]
    game: bytes = b""
    version: int = 0
    """Counts changes that everyone can see. A secret answer leaves it alone."""
    entries: int = 0
    public_events: int = 0
    """How many of the entries are the engine's, for everyone, and have not been taken back."""
    pages: int = 0
    serials: int = 0
    answers: dict[int, tuple[Action, ...]] = {}
    market: Market = field(default_factory=Market)
    vote: Vote | None = None
    checkpoints: dict[int, Checkpoint] = {}
    served: dict[str, list[str]] = {}
    """The ids of each owner's latest requests, so that one sent twice is applied once."""
    rematch: str = ""
    progress: Progress | None = None
    clocks: Clocks = field(default_factory=Clocks)
    memories: dict[int, Memory] = {}
    remarked: int = -9
    """The turn of the bots' last remark."""
    fault: Fault | None = None
    early: dict[int, EarlyAnswer] = {}
    plan: Plan | None = None
    undoable: int | None = None
    """The seat whose last move has revealed nothing so far."""
    practice: bool = False
    """A lone player has taken back a roll or a draw."""
    requests: list[SeatRequest] = []
    displaced: dict[str, Displaced] = {}
    delays: dict[str, int] = {}
    """How often each seat has lately done each thing that could be used to stall the table."""
    reminders: list[Reminder] = []
    changes: int = 0
    """How many of the changes that `version` counts were in this turn."""
    scenario: Scenario | None = None
    leavers: list[Leaver] = []
    advertised: bool = False
    """Its host offers its free seats to strangers."""
    barred: list[str] = []
    """The players who have been removed for good, here or at a table that this is a rematch of."""
    removals: list[Removal] = []
