"""Everything that crosses the wire. The client's types are generated from these."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from twisted_skies.cards.decks import powers_of
from twisted_skies.cards.listing import Face, face, labels_of, mark
from twisted_skies.cards.model import CardSet, Faction, Mission
from twisted_skies.cards.wording import names
from twisted_skies.cards.wording.glossary import GlossaryTerm, terms_in
from twisted_skies.cards.wording.offers import offers
from twisted_skies.cards.wording.write import in_brief
from twisted_skies.engine.formats.replay import Mismatch
from twisted_skies.engine.model.box import box_of
from twisted_skies.engine.model.descriptions import Description
from twisted_skies.engine.rules.setup import most_seats
from twisted_skies.languages import ENGLISH
from twisted_skies.printing.art import unusual_emblems
from twisted_skies.table.dispatch import Answer
from twisted_skies.table.history.review import Frame
from twisted_skies.table.model.intents import Intent, Word
from twisted_skies.table.model.last_round import correct_the_ending
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.occasions import Occasion
from twisted_skies.table.model.record import Settings
from twisted_skies.table.scenes.scene import Scene, Stage

from .refusals import AnyRefusal


class _Message(Struct, tag_field="type"):
    pass


class Request(_Message, forbid_unknown_fields=True, tag="Request"):
    """`id` is the sender's own, and `version` that of the scene on which the intent was formed."""

    id: Annotated[str, Meta(min_length=1, max_length=40)]
    version: int
    intent: Intent


class Show(_Message, forbid_unknown_fields=True, tag="Show"):
    """On a shared device: whose hand to show, or None for the curtain."""

    seat: int | None


class Earlier(_Message, forbid_unknown_fields=True, tag="Earlier"):
    """Asks for the pages of the log before this one."""

    before: Annotated[int, Meta(ge=1, le=10**9)]


class Ping(_Message, tag="Ping"):
    pass


ClientMessage = Request | Show | Earlier | Ping


class Page(Struct):
    number: int
    entries: list[Entry]

    def __post_init__(self) -> None:
        correct_the_ending(self.entries)


class Welcome(_Message, tag="Welcome"):
    invite: str
    now: float
    client: str = ""
    """The script that this server's pages start from. A page that started from another reloads."""


class Update(_Message, tag="Update"):
    """With `afresh`, the pages replace the log instead of continuing it."""

    scene: Scene
    pages: list[Page]
    afresh: bool


class Changed(_Message, omit_defaults=True, tag="Changed"):
    """What to do to the last scene to get the next; see `patches.Patch`."""

    set: dict[str, Any] = {}
    splice: dict[str, list[Any]] = {}
    pages: list[Page] = []


class History(_Message, tag="History"):
    pages: list[Page]


class Reply(Changed, kw_only=True, tag="Reply"):
    """It brings whatever the request has changed on the screen that made it."""

    id: str
    refusal: str | None
    """For programs: `reason` in English. A page words `reason` itself."""
    answer: Answer
    reason: AnyRefusal | None = None


class Trouble(_Message, tag="Trouble"):
    """With `final`, connecting again will not help."""

    reason: AnyRefusal
    final: bool


class Failure(Struct):
    """The body of an HTTP request's refusal."""

    error: str
    """For programs: `reason` in English."""
    reason: AnyRefusal


class Pong(_Message, tag="Pong"):
    pass


ServerMessage = Welcome | Update | Changed | History | Reply | Trouble | Pong


class NewTable(Struct, forbid_unknown_fields=True):
    name: str = "Player"
    settings: Settings = Settings()
    ship: Word | None = None
    deck: str = ""
    start: bool = False
    voyage: bool = False


class Newcomer(Struct, forbid_unknown_fields=True):
    name: str = "Player"


class TableCode(Struct):
    """The table that a request has made."""

    code: str


class Summary(Struct):
    code: str
    stage: Stage
    names: list[str]
    round: int
    winner: int | None
    updated: float
    awaited: bool = False
    expires: float | None = None
    """With `--keep-days`, the earliest that an unfinished game is deleted if nobody plays on."""
    title: str = ""
    choosing_ships: bool = False
    """It has started and takes nobody new, though its stage is the lobby until the deal."""
    stood_in: bool = False
    """A bot is playing for whoever asked."""
    occasion: Occasion | None = None
    """What it is called, if it has no `title`."""


class PushKey(Struct):
    key: str


class PushKeys(Struct):
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class Subscription(Struct):
    """As a browser's `PushSubscription.toJSON()` gives it."""

    endpoint: Annotated[str, Meta(max_length=2048)]
    keys: PushKeys


class Price(Struct):
    coal: int
    roll: int
    ship_rolls: bool = False
    no_aid: bool = False
    sacrifice: str = ""
    """What else it costs, and below what it gives beside its Bounty, in a few words."""
    reward: str = ""


class Catalogue(Struct):
    """A set of cards in one language. Keywords and factions stay English, as ids."""

    name: str
    factions: tuple[Faction, ...]
    faces: list[Face]
    needs: dict[str, tuple[str, ...]]
    """Every label that each Mission asks for, factions and kinds of Tech included."""
    prices: dict[str, Price]
    marks: dict[str, str]
    powers: dict[str, str]
    """The power of each faction."""
    emperors: list[str]
    descriptions: dict[str, tuple[str, ...]]
    wants: tuple[str, ...]
    meanings: dict[str, Description] = {}
    """What each key in `descriptions`, `wants` or an offer stands for."""
    brings: dict[str, tuple[str, ...]] = {}
    """The labels that each Crew and Tech would add to a party."""
    emblems: dict[str, str] = {}
    """The outlines of those that no built-in card has."""
    most_seats: int = 6
    labels: dict[str, str] = {}
    """The name of each keyword, faction and power."""
    offers: dict[str, str] = {}
    """The words for each key that a choice `says`."""
    glossary: dict[str, list[GlossaryTerm]] = {}
    """The terms in each card's text."""


class Upload(Struct):
    """What came of reading a set. With problems, it has no `key`."""

    key: str | None
    name: str
    cards: int
    problems: list[str]
    warnings: list[str]


class DeckQuestion(Struct, forbid_unknown_fields=True):
    sets: str
    text: str


class Review(Struct):
    names: list[str]
    catalogue: Catalogue
    frames: list[Frame]
    faults: list[Mismatch]
    steps: int = 0
    """How many frames the whole game has."""


def _price(mission: Mission, language: str) -> Price:
    combat = mission.combat
    return Price(
        mission.coal,
        combat.number if combat else 0,
        bool(combat and combat.roll == "ship"),
        mission.no_aid,
        in_brief(mission, "price", language),
        in_brief(mission, "bounty", language),
    )


def catalogue_of(cards: CardSet, language: str = ENGLISH) -> Catalogue:
    box = box_of(cards)
    return Catalogue(
        names.set_name(cards.name, language),
        cards.factions,
        [face(card, language) for card in cards.cards],
        box.needs,
        {m.id: _price(m, language) for m in box.missions.values()},
        {names.set_name(card.origin, language): mark(card, cards) for card in cards.cards},
        powers_of(cards),
        sorted(box.emperors),
        box.descriptions,
        box.wants,
        box.meanings,
        {card: labels for card, labels in box.brings.items() if labels},
        unusual_emblems(cards),
        most_seats(box),
        {label: names.label(label, language) for label in labels_of(cards)},
        offers(cards, language),
        {card.id: terms for card in cards.cards if (terms := terms_in(card))},
    )
