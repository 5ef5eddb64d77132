"""What a person can ask of a table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from twisted_skies.bots.policies.captains import CaptainId
from twisted_skies.cards.effects import Deck
from twisted_skies.engine.actions import Action
from twisted_skies.engine.model.deals import PromiseKind
from twisted_skies.refusals import RefusalError

from .log import Phrase
from .record import Motion, Pace

LONGEST_NAME = 24
LONGEST_CHAT = 300

Word = Annotated[str, Meta(max_length=200)]
Words = Annotated[tuple[Word, ...], Meta(max_length=8)]
Serials = Annotated[tuple[int, ...], Meta(max_length=40)]
Promises = Annotated[tuple[PromiseKind, ...], Meta(max_length=2)]
Coal = Annotated[int, Meta(ge=0, le=99)]
Few = Annotated[int, Meta(ge=0, le=20)]


class Refused(RefusalError):
    """The table will not do this, and says why. Nothing has changed."""


class _Intent(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


# In the lobby


class Sit(_Intent, frozen=True, tag="Sit"):
    """`another` adds a second person on the same device. With `advertised`, it takes only a seat
    that is still on offer to strangers.
    """

    name: str
    another: bool = False
    advertised: bool = False


class Rename(_Intent, frozen=True, tag="Rename"):
    """Here and below, a program may give the number of a `seat` in place of the id of a `chair`.

    The id is safer, since seats are numbered afresh when someone is removed.
    """

    seat: int | None = None
    name: str = ""
    chair: int | None = None


class ChooseShip(_Intent, frozen=True, tag="ChooseShip"):
    seat: int | None = None
    ship: Word | None = None
    chair: int | None = None


class ChooseCaptain(_Intent, frozen=True, tag="ChooseCaptain"):
    """For a bot's chair. If another bot is that captain, the two change places."""

    chair: int
    captain: CaptainId


class ChooseDeck(_Intent, frozen=True, tag="ChooseDeck"):
    """`deck` is a deck list; with none, a starter is dealt."""

    seat: int | None = None
    deck: str = ""
    chair: int | None = None


class AddBot(_Intent, frozen=True, tag="AddBot"):
    """`chairs` is how many the host saw. If there are more by now, no bot is added."""

    chairs: int | None = None


class Unseat(_Intent, frozen=True, tag="Unseat"):
    seat: int | None = None
    chair: int | None = None


class _Change(_Intent, frozen=True):
    """One field. With `on`, the value is one item, to put in that field's list or take out."""

    name: Word
    value: bool | int | Word | Words | None
    on: bool | None = None


class SetOption(_Change, frozen=True, tag="SetOption"):
    """A field of the settings, or of their house rules."""


class Advertise(_Intent, frozen=True, tag="Advertise"):
    """Offer the free seats to strangers, on the first page."""

    on: bool = True


class Start(_Intent, frozen=True, tag="Start"):
    pass


# Moves, which are made on a version of the game


class Act(_Intent, frozen=True, tag="Act"):
    actions: Annotated[tuple[Action, ...], Meta(max_length=4)]


class Embark(_Intent, frozen=True, tag="Embark"):
    mission: Word
    party: Serials
    call: bool = False
    coal: Coal = 0
    """How much the call asks a helper for."""


class Help(_Intent, frozen=True, tag="Help"):
    crew: Serials
    share: Few = 0
    demands: Promises = ()
    coal: Coal = 0
    rolls: bool = False
    decks: Annotated[tuple[Deck, ...], Meta(max_length=20)] = ()
    """Where the Bounty has two kinds of card, the kind of each card in the share."""


class Pirate(_Intent, frozen=True, tag="Pirate"):
    cards: Words
    wants: Few


class Bid(_Intent, frozen=True, tag="Bid"):
    cards: Words


Move = Act | Embark | Help | Pirate | Bid


class SkipTo(_Intent, frozen=True, tag="SkipTo"):
    """Pass the phases before an attempt or a Second Drop, and make it; with None, end the turn."""

    move: Embark | Act | None
    pirate_trading: bool = False
    """With no move, stop at Pirate Trading."""


class Haggle(_Intent, frozen=True, tag="Haggle"):
    """Ask a bot that has offered aid to take less of the Bounty."""

    seat: int


class Undo(_Intent, frozen=True, tag="Undo"):
    pass


TurnIntent = SkipTo | Haggle | Undo


# Open Trading


class Propose(_Intent, frozen=True, tag="Propose"):
    to: int
    cards: Words
    gives: Words
    wants: Words
    promises: Promises = ()
    demands: Promises = ()
    counters: int | None = None


class Accept(_Intent, frozen=True, tag="Accept"):
    offer: int
    cards: Words


class Dismiss(_Intent, frozen=True, tag="Dismiss"):
    """Decline an offer, or withdraw one's own."""

    offer: int


class Want(_Intent, frozen=True, tag="Want"):
    want: Word | None


class Sell(_Intent, frozen=True, tag="Sell"):
    """Show a card, and ask what the table would give for it."""

    card: Word


# At any time


class Claim(_Intent, frozen=True, omit_defaults=True, tag="Claim"):
    """`seat` lets one of several people on a device claim without showing their hand."""

    what: Literal["chance", "floor"]
    on: bool = True
    seat: int | None = None


class PlayNext(_Intent, frozen=True, tag="PlayNext"):
    """Play an Interrupt at the first chance that allows it; with None, don't after all."""

    card: Word | None


class PassUntilTurn(_Intent, frozen=True, tag="PassUntilTurn"):
    on: bool = True


class SitOut(_Intent, frozen=True, tag="SitOut"):
    """Pass every chance to Interrupt in the rest of this turn, even against a win."""

    version: int


class Hurry(_Intent, frozen=True, tag="Hurry"):
    """Cut short the pause that lets a bot's move be followed."""


class Say(_Intent, frozen=True, tag="Say"):
    text: str = ""
    phrase: Phrase | None = None

    def __post_init__(self) -> None:
        if self.text and self.phrase:
            raise ValueError("Give `text` or `phrase`, not both")


class SetPreference(_Change, frozen=True, tag="SetPreference"):
    pass


class MoreTime(_Intent, frozen=True, tag="MoreTime"):
    """Start one's own clock again, once in a turn."""


class CarriedOut(_Intent, frozen=True, tag="CarriedOut"):
    """The players have dealt with a card's manual text."""

    reminder: int


class SetPace(_Intent, frozen=True, tag="SetPace"):
    pace: Pace


class Ask(_Intent, frozen=True, tag="Ask"):
    motion: Motion


class Ballot(_Intent, frozen=True, tag="Ballot"):
    vote: int
    aye: bool


class Withdraw(_Intent, frozen=True, tag="Withdraw"):
    vote: int


class SetAway(_Intent, frozen=True, tag="SetAway"):
    away: bool


class AfterFault(_Intent, frozen=True, tag="AfterFault"):
    """Go on after an error; or give the game up, which lets everyone download it."""

    give_up: bool = False


class IssueTicket(_Intent, frozen=True, tag="IssueTicket"):
    pass


class Redeem(_Intent, frozen=True, tag="Redeem"):
    ticket: Word


class Rematch(_Intent, frozen=True, tag="Rematch"):
    pass


class TakeLesson(_Intent, frozen=True, tag="TakeLesson"):
    lesson: int


# Who has which chair


class AskForSeat(_Intent, frozen=True, tag="AskForSeat"):
    """By a watcher, who gives a name for a bot's chair. With no chair, the request is withdrawn."""

    chair: int | None
    name: str = ""


class Admit(_Intent, frozen=True, tag="Admit"):
    request: int
    aye: bool


class HandOver(_Intent, frozen=True, tag="HandOver"):
    """Make another person the host."""

    chair: int


class Remove(_Intent, frozen=True, tag="Remove"):
    """For good: that player can't come back, even to watch. In a game, a bot takes the seat."""

    chair: int


class Leave(_Intent, frozen=True, tag="Leave"):
    """For good: a bot takes the seat. The game ends if the last person leaves, or one of two seats
    concedes.
    """

    chair: int
    concede: bool = False


class Forget(_Intent, frozen=True, tag="Forget"):
    """Take the game off this device's list, leaving it first if it is not over."""


# Questions, which change nothing


class Preview(_Intent, frozen=True, tag="Preview"):
    move: Move | Propose | Accept


class WhereTo(_Intent, frozen=True, tag="WhereTo"):
    card: Word


class TryParty(_Intent, frozen=True, tag="TryParty"):
    mission: Word
    party: Serials


class Hint(_Intent, frozen=True, tag="Hint"):
    pass


LobbyIntent = (
    Sit
    | Rename
    | ChooseShip
    | ChooseCaptain
    | ChooseDeck
    | AddBot
    | Unseat
    | SetOption
    | Advertise
    | Start
)
SeatIntent = AskForSeat | Admit | HandOver | Remove | Leave | Forget | Redeem
VoteIntent = Ask | Ballot | Withdraw
TradeIntent = Propose | Accept | Dismiss | Want | Sell
CompanyIntent = (
    Claim
    | Say
    | SetPace
    | SetAway
    | AfterFault
    | PlayNext
    | PassUntilTurn
    | Hurry
    | SetPreference
    | MoreTime
    | SitOut
    | CarriedOut
)
Playing = Move | TurnIntent | TradeIntent | Ballot
"""Those that move the game on, so that an error in one may leave it with no way forward."""
Query = Preview | WhereTo | TryParty | Hint
Intent = (
    LobbyIntent
    | Move
    | TurnIntent
    | TradeIntent
    | CompanyIntent
    | Query
    | VoteIntent
    | SeatIntent
    | IssueTicket
    | Rematch
    | TakeLesson
)
