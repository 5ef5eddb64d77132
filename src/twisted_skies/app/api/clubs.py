"""The HTTP API for clubs. Anyone who has a club's invitation can look, and join."""

from msgspec.structs import replace

from twisted_skies.app.db import clubs, documents, set_copies
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Clock
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.messages import TableCode
from twisted_skies.app.protocol.modes import (
    ClubName,
    ClubView,
    LeagueView,
    MemberView,
    NewClub,
    SeatedTable,
)
from twisted_skies.app.protocol.refusals import NoSuch, NotInvited
from twisted_skies.app.rooms.results import Results
from twisted_skies.app.rooms.rooms import Rooms
from twisted_skies.cards.model import CardSet
from twisted_skies.modes.club import changes, league
from twisted_skies.modes.club.model import Club, League
from twisted_skies.modes.club.ratings import rating
from twisted_skies.table.model.record import Settings
from twisted_skies.table.play import lobby
from twisted_skies.table.table import Table

from .asking import Asker
from .cards import naming_copies, sets_of
from .routing import Later, Routes

routes = Routes()

_GAMES_SHOWN, _NIGHTS_SHOWN = 100, 10


async def _load(db: Database, asker: Asker, key: str) -> clubs.Found:
    if not (key.isalnum() and (found := await db.read(clubs.find, key))):
        raise RequestRefused(404, NoSuch("club"))
    if key != found.invitation and found.club.member_of(asker.owner) is None:
        raise RequestRefused(404, NotInvited())
    return found


def _league_view(club: Club, night: League) -> LeagueView:
    places = {
        game.league_table: {each.member: each.place for each in game.placings if each.member}
        for game in club.games
        if game.league_table and game.league_table[0] == night.number
    }
    rounds = [
        [
            SeatedTable(
                table.members,
                table.points is not None,
                max(len(table.members), league.LEAST_SEATS),
                {m: ended.get(m, at) for at, m in enumerate(table.members, start=1)},
                table.entered_by,
            )
            for place, table in enumerate(seated)
            for ended in [places.get((night.number, round_, place), {})]
        ]
        for round_, seated in enumerate(night.rounds)
    ]
    standings, over = league.standings(club, night), league.is_over(night)
    return LeagueView(
        night.number, night.begun, night.planned, night.closed, rounds, standings, over
    )


async def _view(db: Database, asker: Asker, found: clubs.Found, whole: bool) -> ClubView:
    owner, club = asker.owner, found.club
    members = [
        MemberView(k, m.name, m.organiser, rating(m), m.games, m.wins)
        for k, m in club.members.items()
    ]
    games = club.games if whole else club.games[:_GAMES_SHOWN]
    nights = club.leagues if whole else club.leagues[:_NIGHTS_SHOWN]
    you = club.member_of(owner)
    return ClubView(
        found.invitation,
        club.name,
        asker.link(f"club/{found.invitation}"),
        you,
        club.settings,
        sorted(members, key=lambda each: (not each.games, -each.rating)),
        await db.read(clubs.open_tables, found.id, owner),
        games,
        [_league_view(club, night) for night in nights],
        len(games) + len(nights) < len(club.games) + len(club.leagues),
        found.link_withdrawn and you is not None and club.members[you].organiser,
    )


async def _cards(db: Database, asker: Asker, settings: Settings) -> CardSet:
    return await sets_of(db, asker, "+".join(settings.sets))


async def _with_the_latest_cards(db: Database, club: Club) -> Settings:
    """A lent set follows its designer's changes for as long as they are a member."""
    lent = [key for key in club.settings.sets if set_copies.alias_in(key) in club.lent_sets]
    if not lent:
        return club.settings
    members = [each.owner for each in club.members.values()]
    latest = dict(zip(lent, await db.write(set_copies.renewed, lent, members), strict=True))
    return replace(club.settings, sets=tuple(latest.get(key, key) for key in club.settings.sets))


@routes.get("clubs")
async def my_clubs(asker: Asker, db: Database) -> list[ClubName]:
    return await db.read(clubs.of, asker.owner)


@routes.post("clubs", status=201)
async def found_club(body: NewClub, asker: Asker, db: Database) -> ClubView:
    asker.spend("new_tables")
    await db.read(clubs.check_room, asker.owner)
    club = changes.found(body.name, asker.owner, body.founder)
    return await _view(db, asker, await db.write(clubs.add, clubs.new_id(), club), whole=False)


@routes.get("clubs/{key}")
async def show_club(
    key: str, asker: Asker, db: Database, results: Results, *, whole: bool
) -> ClubView:
    await results.catch_up()
    return await _view(db, asker, await _load(db, asker, key), whole)


@routes.patch("clubs/{key}", spends="edits")
async def change_club(
    key: str,
    body: Later[changes.ClubChange],
    asker: Asker,
    db: Database,
    rooms: Rooms,
    clock: Clock,
    *,
    whole: bool,
) -> ClubView:
    found = await _load(db, asker, key)
    key, club, change = found.id, found.club, await body.read()
    owner, now = asker.owner, clock()
    cards, own_sets = None, set[str]()
    if isinstance(change, changes.SetUpClub):
        change = replace(change, settings=await naming_copies(db, asker, change.settings))
        own_sets = await db.read(documents.aliases, owner)
        lobby.open_table(
            await _cards(db, asker, change.settings), change.settings, owner, "Host", now
        )
    elif isinstance(change, changes.SeatRound):
        asker.spend("new_tables")
        cards = await _cards(db, asker, await _with_the_latest_cards(db, club))

    def work(club: Club) -> list[Table]:
        """A round's tables are made here, so that if one can't be, the round is not seated."""
        changes.apply(club, owner, change, now)
        chosen = map(set_copies.alias_in, club.settings.sets)
        club.lent_sets = tuple(each for each in chosen if each in {*club.lent_sets, *own_sets})
        return changes.tables_of_the_round(key, club, cards, now) if cards else []

    if isinstance(change, changes.JoinClub):
        await db.read(clubs.check_room, owner, key)
    club, tables = await db.write(clubs.change, key, work) or (club, [])
    for table in tables:
        await rooms.add(table)
    return await _view(db, asker, found._replace(club=club), whole)


async def _load_as_organiser(db: Database, asker: Asker, key: str) -> clubs.Found:
    found = await _load(db, asker, key)
    changes.organiser(found.club, asker.owner)
    return found


@routes.post("clubs/{key}/link", spends="edits")
async def replace_club_link(key: str, asker: Asker, db: Database, *, whole: bool) -> ClubView:
    found = await _load_as_organiser(db, asker, key)
    return await _view(db, asker, await db.write(clubs.replace_link, found), whole)


@routes.delete("clubs/{key}/notice", spends="edits")
async def dismiss_club_notice(key: str, asker: Asker, db: Database, *, whole: bool) -> ClubView:
    """Put away the notice that an upgrade replaced the club's link."""
    found = await _load_as_organiser(db, asker, key)
    return await _view(db, asker, await db.write(clubs.dismiss_notice, found), whole)


@routes.post("clubs/{key}/tables", status=201)
async def open_club_table(
    key: str, asker: Asker, db: Database, rooms: Rooms, now: Clock
) -> TableCode:
    key, _, _, club = await _load(db, asker, key)
    asker.spend("new_tables")
    club.settings = await _with_the_latest_cards(db, club)
    cards = await _cards(db, asker, club.settings)
    table = changes.open_table(key, club, cards, asker.owner, now())
    return await rooms.add(table)
