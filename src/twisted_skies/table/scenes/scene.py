"""A scene: all that one screen is told of a table."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from twisted_skies.bots.policies.captains import CaptainId
from twisted_skies.engine.actions import Action
from twisted_skies.engine.formats.views import View
from twisted_skies.engine.host.prompts import Prompt
from twisted_skies.engine.host.prospects import Prospect, Supply
from twisted_skies.engine.model.deals import Aid, Offer, Terms
from twisted_skies.table.dispatch import Caller
from twisted_skies.table.model.record import (
    Displaced,
    Fault,
    Motion,
    NamedMove,
    Order,
    Preferences,
    Reminder,
    Rewind,
    Scenario,
    Settings,
    TradeNews,
    Wish,
)
from twisted_skies.table.teaching.lessons import LessonView

Stage = Literal["lobby", "playing", "over"]


class ChairView(Struct):
    name: str
    bot: bool
    host: bool
    connected: bool
    away: bool
    ship: str | None
    deck: str | None
    offered: tuple[str, ...] = ()
    id: int = 0
    captain: CaptainId | None = None
    owes: tuple[int, ...] = ()
    """The seats to which a bot owes a favour; and below, those that it has a grudge against."""
    resents: tuple[int, ...] = ()
    gave_up: bool = False
    """Its player left or conceded, and nobody has taken their place."""


class Deadline(Struct):
    seat: int
    at: float


class RequestView(Struct):
    """`name` is that of someone who would take over a bot. It is granted or dropped at `until`."""

    id: int
    seat: int
    name: str
    answered: list[int]
    granted: bool
    until: float


class OfferView(Struct):
    """`cards` is for its maker; `usable` and `payment` are for its receiver."""

    id: int
    terms: Terms
    counters: bool
    cards: tuple[str, ...]
    usable: list[str]
    payment: list[str]


class VoteView(Struct):
    id: int
    by: int
    motion: Motion
    undoes_chance: bool
    voters: list[int]
    ballots: dict[int, bool]
    needs: tuple[int, ...] = ()
    rewind: Rewind | None = None
    until: float | None = None
    halts_play: bool = True


class Guide(Struct):
    """What lets a person decide at a glance, and in few presses."""

    supplies: dict[str, tuple[Supply, ...]]
    known: list[tuple[str, ...]]
    """The cards that this seat knows to be in each other hand."""
    can_undo: bool
    passing: bool
    waiting_card: str | None
    """An Interrupt that will be played as soon as it can be."""
    attempt: Prompt | None = None
    """The Missions that could be attempted by skipping ahead; and below, the Second Drop."""
    second_drop: Prompt | None = None
    can_end_turn: bool = False
    mattering: list[str] = []
    """The Interrupts in hand that are worth playing at this chance."""
    suggested: list[Action] = []
    """The cards to burn for Coal, the Crew to roll, or the cards to bid in a Pirate trade."""
    parties: dict[str, list[int]] = {}
    """For each Mission that can be attempted, a party with one Crew to spare if that is wise."""
    ideas: list[Offer] = []
    """Offers that would bring a Mission nearer, for cards that the seat can spare."""
    aid: Aid | None = None
    """A fair answer to the Call for Aid."""
    pirate: Literal["offer", "swap"] | None = None
    """What the seat could begin with by skipping ahead to Pirate Trading."""
    would_trade: list[int] = []
    """The people who have asked to trade in this seat's Open Trading, and have made no offer."""


class Private(Struct):
    """What is for the seat on this screen alone."""

    preferences: Preferences
    claims_chance: bool
    claims_floor: bool
    can_take_back: bool
    lingering: bool
    prompt: Prompt | None
    prospects: list[Prospect]
    deadline: float | None
    guide: Guide | None = None
    """Only while the game is being played."""
    last_move: NamedMove | None = None
    chance_since: bool = False
    """Whether a die or a card has been seen since that move."""
    more_time: bool = False
    orders: frozenset[Order] | None = None
    """The standing orders in force, if the seat plays by post."""
    trade_news: tuple[TradeNews, ...] = ()


class Scene(Struct, kw_only=True):
    code: str
    version: int
    stage: Stage
    cards: str
    settings: Settings
    most_seats: int
    chairs: list[ChairView]
    mine: list[int]
    seat: int | None
    hosting: bool
    awaited: list[int]
    """Those of this device's seats that the table is waiting for."""
    waiting_for: list[int]
    """Everyone it is waiting for, except that a chance to Interrupt keeps that secret at first."""
    view: View | None
    private: Private | None
    market_open: bool
    offers: list[OfferView]
    wishes: list[Wish]
    vote: VoteView | None
    commitment: str
    seed: str | None
    rematch: str
    lesson: LessonView | None
    fault: Fault | None
    deadlines: list[Deadline] = []
    practice: bool = False
    requests: list[RequestView] = []
    request: int | None = None
    """The id of this device's own request for a seat."""
    displaced: Displaced | None = None
    reminders: list[Reminder] = []
    at_rest: bool = False
    """With reminders: whether the table has stopped for them, so that cards can be corrected."""
    scenario: Scenario | None = None
    advertised: bool = False
    removable: list[int] = []
    """The seats whose players this device may remove for good."""


class Personal(Struct):
    """The fields of a scene that differ from screen to screen, named by their paths in it."""

    mine: list[int]
    hosting: bool
    awaited: list[int]
    offers: list[OfferView]
    private: Private | None = None
    hand: tuple[str, ...] = field(default=(), name="view.hand")
    request: int | None = None
    displaced: Displaced | None = None
    removable: list[int] = []


class SceneParts(Struct):
    """A scene in two parts, so that what all screens share is built and compared only once."""

    caller: Caller
    shared: Scene
    personal: Personal

    def whole(self) -> Scene:
        seat, view, own = self.caller.seat, self.shared.view, asdict(self.personal)
        hand = own.pop("hand")
        view = view and replace(view, seat=seat, hand=hand)
        return replace(self.shared, seat=seat, view=view, **own)
