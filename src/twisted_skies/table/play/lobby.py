"""Getting to the table: chairs, options and the start."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from typing import assert_never

from msgspec.structs import replace

from twisted_skies.bots import make_bot
from twisted_skies.cards import decks
from twisted_skies.cards.files import built_in, built_in_names, mixed
from twisted_skies.cards.io.checks import manual_cards
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.formats.saves import pack_cards
from twisted_skies.engine.game import Game
from twisted_skies.engine.model.box import box_of
from twisted_skies.engine.refusals import NoSuchSeat
from twisted_skies.engine.rules.setup import check_seats, most_seats
from twisted_skies.refusals import RefusalError
from twisted_skies.table.model import intents, pacing, roster
from twisted_skies.table.model.changes import changed
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.log import ByHand
from twisted_skies.table.model.record import Chair, Displaced, Record, Settings
from twisted_skies.table.model.refusals import (
    AdvertGone,
    AlreadyStarted,
    BadSetup,
    ChairGone,
    HostMustStay,
    NeedsDeck,
    NotOver,
    NotYourSeat,
    SeatsTaken,
    ShipNotOffered,
    TableFull,
    UnknownSet,
)
from twisted_skies.table.table import Table, digest

from . import adverts, captains, hosts
from .names import fresh_name, same_name

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def _record(cards: str, settings: Settings, chairs: list[Chair]) -> Record:
    return Record(
        code=new_code(),
        cards=cards,
        seed=secrets.token_hex(32),
        settings=settings,
        chairs=chairs,
    )


def open_table(cards: CardSet, settings: Settings, owner: str, name: str, now: float) -> Table:
    """`cards` are the sets that `settings` names, mixed."""
    table = Table(_record(digest(pack_cards(cards)), settings, []), cards, now)
    table.arrange([Chair(fresh_name(table, name), owner, host=True, founder=True)])
    _configure(table, settings)
    return table


def most_seats_at(table: Table) -> int:
    return 2 if table.record.settings.variant == "retribution" else most_seats(box_of(table.cards))


def rematch(table: Table) -> None:
    """The same company, options and cards, already under way. Whoever asks second joins it."""
    if not table.ended:
        raise Refused(NotOver())
    if table.record.rematch:
        return
    chairs = [
        Chair(
            each.name,
            each.owner,
            each.bot,
            each.host,
            each.ship,
            preferences=each.preferences,
            captain=each.captain,
            moved_from=each.moved_from,
            admitted=each.admitted,
            founder=each.founder,
        )
        for each in table.record.chairs
        if not each.unlisted
    ]
    # The key is kept, not worked out again: equal cards need not encode to the same bytes.
    again = Table(_record(table.record.cards, table.record.settings, []), table.cards, table.now)
    again.arrange(chairs)
    roster.bar(again.record, table.record.barred)
    if (scenario := table.scenario) and scenario.rematches:
        again.set_scenario(scenario)
    start(again)
    table.record.rematch, table.successor = again.code, again


def handle(table: Table, owner: str, intent: intents.LobbyIntent) -> None:
    if choosing_ships(table) and isinstance(intent, intents.ChooseShip):
        pick_ship(table, _chair(table, owner, intent), intent.ship)
        return
    if isinstance(intent, intents.Sit) and intent.advertised:
        if table.seats_of(owner):
            return
        if not adverts.stands(table):
            raise Refused(AdvertGone())
    if not is_open(table):
        raise Refused(AlreadyStarted())
    match intent:
        case intents.Sit():
            own = [table.name(seat) for seat in table.seats_of(owner)]
            if not own or (intent.another and not any(same_name(n, intent.name) for n in own)):
                roster.note_displaced(table.record, owner, None)
                _seat(table, Chair(fresh_name(table, intent.name), owner))
        case intents.Rename():
            chair = _chair(table, owner, intent)
            chair.name = fresh_name(table, intent.name, but=chair)
        case intents.ChooseShip():
            _choose_ship(table, _chair(table, owner, intent), intent.ship)
        case intents.ChooseDeck():
            _choose_deck(table, _chair(table, owner, intent), intent.deck)
        case intents.ChooseCaptain():
            hosts.require(table, owner)
            captains.choose(table, intent.chair, intent.captain)
        case intents.Unseat():
            unseat(table, _chair(table, owner, intent), owner)
        case intents.AddBot():
            hosts.require(table, owner)
            if intent.chairs is None or intent.chairs >= len(table.record.chairs):
                _seat(table, captains.new_chair(table))
        case intents.SetOption():
            hosts.require(table, owner)
            _configure(table, changed(table.record.settings, intent))
        case intents.Advertise():
            hosts.require(table, owner)
            adverts.advertise(table, on=intent.on)
        case intents.Start():
            hosts.require(table, owner)
            copies = set(table.record.settings.sets) - set(built_in_names())
            if copies and copies <= table.shelf.keys():
                _take_up(table, table.record.settings.sets)  # Its designer may have changed one.
            start(table)
        case _:
            assert_never(intent)


def start(table: Table) -> None:
    """Fill the empty seats and deal; or first offer each person some Ships, if that is the way."""
    record, settings = table.record, table.record.settings
    _check(table, settings.seats, [])
    table.set_advertised(on=False)
    while len(record.chairs) < settings.seats:
        table.arrange([*record.chairs, captains.new_chair(table)])
    if settings.variant == "retribution" and not table.cards.powers:
        table.use(decks.head_to_head(table.cards, _deck_lists(table)))
        if not set(settings.sets) <= set(built_in_names()):
            # A designer's cards that are in neither deck are no part of this game.
            table.arrange(record.chairs, replace(settings, sets=(table.cards_key,)))
    fleet = sorted(box_of(table.cards).ships)
    offers = min(settings.ship_offers, len(fleet) // len(table.people))
    if settings.variant == "retribution" or settings.choose_ships or offers < 2:
        chosen = settings.choose_ships and settings.variant == "standard"
        _deal(table, [chair.ship if chosen else None for chair in record.chairs])
        return
    Random(digest(f"{record.seed}:ships")).shuffle(fleet)
    for chair in record.chairs:
        chair.ship = None
        chair.offered = tuple(fleet.pop() for _ in range(offers if chair.owner else 0))
    pacing.restart_question(table.record, table.now)


def is_open(table: Table) -> bool:
    """Whether people can still sit down."""
    return not (table.started or choosing_ships(table))


def choosing_ships(table: Table) -> list[int]:
    """The people who have been offered Ships, and have yet to pick one."""
    return [n for n, chair in enumerate(table.record.chairs) if chair.offered and not chair.ship]


def pick_ships_for_the_slow(table: Table) -> None:
    for seat in choosing_ships(table):
        pick_ship(table, table.record.chairs[seat], table.record.chairs[seat].offered[0])


def pick_ship(table: Table, chair: Chair, ship: str | None) -> None:
    if ship not in chair.offered:
        raise Refused(ShipNotOffered())
    chair.ship = ship
    if not choosing_ships(table):
        _deal(table, captains.ships(table))


def _deal(table: Table, ships: Sequence[str | None]) -> None:
    record, settings = table.record, table.record.settings
    game = Game.new(
        settings.seats,
        record.seed,
        ships=ships,
        fast_start=settings.fast_start,
        rules=settings.rules,
        cards=table.cards,
    )
    if manual := manual_cards(table.cards):
        table.tell(ByHand(tuple(manual)))
    table.install(game)
    pacing.pause(record, table.status, table.now, beats=2)


def _deck_lists(table: Table) -> list[str]:
    """Whoever brought no deck gets a starter, of another power than their rival's if possible."""
    pool, lists = table.cards, [chair.deck for chair in table.record.chairs]
    starters = decks.starters_for(pool, table.record.settings.sets)
    for seat in range(len(lists)):
        if not lists[seat] and not starters:
            raise Refused(NeedsDeck(table.name(seat)))
        taken = decks.read_deck(lists[1 - seat], pool).power
        lists[seat] = lists[seat] or starters[min(starters, key=lambda power: power == taken)]
        with _refusing():
            decks.legal_deck(lists[seat], pool)
    return lists


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except RefusalError as error:
        raise Refused(error.refusal) from None
    except ValueError as error:
        raise Refused(BadSetup(str(error))) from None


def _chair(
    table: Table,
    owner: str,
    intent: intents.Rename | intents.ChooseShip | intents.ChooseDeck | intents.Unseat,
) -> Chair:
    """A chair that this owner may change: their own or, for the host, any."""
    seat = intent.seat if intent.chair is None else table.seat_of_chair(intent.chair)
    if seat is None or seat not in range(len(table.record.chairs)):
        raise Refused(NoSuchSeat() if intent.chair is None else ChairGone())
    if table.owner_of(seat) != owner and not hosts.is_host(table, owner):
        raise Refused(NotYourSeat())
    return table.record.chairs[seat]


def _choose_ship(table: Table, chair: Chair, ship: str | None) -> None:
    ships = [ship, *(other.ship for other in table.record.chairs if other is not chair)]
    _check(table, table.record.settings.seats, [each for each in ships if each])
    chair.ship = ship


def _choose_deck(table: Table, chair: Chair, deck: str) -> None:
    if deck:
        with _refusing():
            decks.legal_deck(deck, table.cards)
    chair.deck = deck


def unseat(table: Table, chair: Chair, by: str) -> None:
    if chair.host and not table.in_company:
        raise Refused(HostMustStay())
    if chair.owner not in ("", by):
        roster.note_displaced(table.record, chair.owner, Displaced(chair.id, "removed"))
    table.arrange([other for other in table.record.chairs if other is not chair])


def _seat(table: Table, chair: Chair) -> None:
    """A person takes a bot's place before the table grows."""
    # Release 66fd385 kept the chair of a host who had taken the lobby off their list.
    chairs = [each for each in table.record.chairs if not each.unlisted]
    settings = table.record.settings
    bots = [each for each in chairs if each.bot]
    if chair.owner and bots and len(chairs) >= settings.seats:
        chairs = [each for each in chairs if each is not bots[-1]]
    elif len(chairs) >= most_seats_at(table):
        raise Refused(TableFull())
    table.arrange([*chairs, chair], replace(settings, seats=max(settings.seats, len(chairs) + 1)))


def _configure(table: Table, settings: Settings) -> None:
    record = table.record
    if settings.variant == "retribution":
        settings = replace(settings, seats=2)
    if settings.seats < len(record.chairs) > 1:
        raise Refused(SeatsTaken(len(record.chairs)))
    if settings.sets != record.settings.sets:
        _take_up(table, settings.sets)
    _check(table, settings.seats, [])
    with _refusing():
        make_bot(settings.bot, "")
    table.arrange(record.chairs, settings)
    for chair in record.chairs:
        chair.bot = chair.bot and settings.bot


def _take_up(table: Table, sets: Sequence[str]) -> None:
    table.use(sets_named(sets, table.shelf))
    ships = box_of(table.cards).ships
    for chair in table.record.chairs:
        chair.ship = chair.ship if chair.ship in ships else None


def sets_named(keys: Sequence[str], shelf: Mapping[str, CardSet]) -> CardSet:
    if not all(key in shelf or key in built_in_names() for key in keys):
        raise Refused(UnknownSet())
    return mixed([shelf.get(key) or built_in(key) for key in keys])


def _check(table: Table, seats: int, ships: list[str]) -> None:
    blind = [None] * (min(seats, 99) - len(ships))
    with _refusing():
        check_seats(box_of(table.cards), seats, [*ships, *blind])
