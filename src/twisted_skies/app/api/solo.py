"""The HTTP API for what one person plays: the campaign, today's voyage and the puzzles."""

import secrets
from datetime import date, timedelta

from twisted_skies.app.content import Content
from twisted_skies.app.db import dailies, subscriptions
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Clock, Workers
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.messages import TableCode
from twisted_skies.app.protocol.modes import Board, PuzzleView, SetOut, SolutionStep, VoyageView
from twisted_skies.app.protocol.refusals import NoSuch, NotADay, NotToday
from twisted_skies.app.rooms.results import Results
from twisted_skies.app.rooms.rooms import Rooms
from twisted_skies.languages import ENGLISH
from twisted_skies.modes import daily
from twisted_skies.modes.campaign import setup, voyages
from twisted_skies.modes.logbook.book import Visit
from twisted_skies.modes.puzzles import book, search
from twisted_skies.modes.ship_names import ship_name
from twisted_skies.table.model.intents import LONGEST_NAME
from twisted_skies.table.model.record import Chair
from twisted_skies.table.play.names import tidy

from .asking import Asker
from .replies import Json
from .routing import Language, Later, Routes

routes = Routes()


def _player(asker: Asker, wanted: SetOut) -> Chair:
    asker.spend("new_tables")
    return Chair(wanted.name, asker.owner)


@routes.get("campaign")
async def campaign(asker: Asker, results: Results, content: Content) -> list[VoyageView]:
    visits = (await results.logbook_of(asker.owner)).voyages
    return [
        VoyageView(
            key,
            each.words,
            each.name,
            [*each.place],
            each.story,
            each.twist,
            each.harder.text,
            each.ending * bool(visit.stars),
            [rival.captain for rival in each.rivals],
            visit.tries,
            visit.stars,
        )
        for key, each in voyages.campaign(content.campaign).items()
        for visit in [visits.get(key, Visit())]
    ]


@routes.post("campaign/{key}", status=201)
async def set_sail(
    key: str,
    body: Later[SetOut],
    asker: Asker,
    results: Results,
    content: Content,
    workers: Workers,
    rooms: Rooms,
    now: Clock,
) -> TableCode:
    if not (voyage := voyages.campaign(content.campaign).get(key)):
        raise RequestRefused(404, NoSuch("voyage"))
    player = _player(asker, wanted := await body.read())
    carried = (await results.logbook_of(asker.owner)).voyages.get(voyage.crew_from, Visit()).crew
    start = await workers.games.run(setup.opening, voyage, secrets.token_hex(16), carried)
    return await rooms.add(setup.open_table(key, voyage, start, player, wanted.pace, now()))


def _players_date(given: str | None, now: float) -> date:
    """A browser gives its own. For a program that gives none, it is the date in UTC."""
    if given is None:
        return daily.today(now)
    try:
        day = date.fromisoformat(given)
    except ValueError:
        raise RequestRefused(400, NotADay()) from None
    if not daily.begins(day) <= now < daily.ends(day):
        raise RequestRefused(400, NotToday(day.isoformat()))
    return day


@routes.get("daily")
async def daily_board(
    asker: Asker,
    db: Database,
    results: Results,
    now: Clock,
    *,
    day: str | None = None,
    yesterday: bool,
    language: Language = ENGLISH,
) -> Board:
    await results.catch_up()
    shown = _players_date(day, now()) - timedelta(days=yesterday)
    board = await db.read(dailies.board, shown.isoformat(), asker.owner)
    board.link = asker.link("today")
    for line in board.lines:
        line.score.ship = ship_name(line.score.ship, language)
    return board


@routes.post("daily")
async def sail_today(
    body: SetOut,
    asker: Asker,
    content: Content,
    db: Database,
    rooms: Rooms,
    clock: Clock,
    *,
    day: str | None = None,
) -> Json[TableCode]:
    """It leads back to a first try that is unfinished."""
    player, now = _player(asker, body), clock()
    today = _players_date(day, now)
    first = await db.read(dailies.first_try, today.isoformat(), player.owner)
    if first and first.is_open:
        return Json(TableCode(first.code))
    key = content.daily_key or await db.write(
        subscriptions.keep_key, "daily", secrets.token_bytes(32)
    )
    table = daily.open_table(today, key, player, body.pace, now, counts=not first)
    laid = await rooms.add(table)
    if first:
        return Json(laid, 201)
    code = await db.write(dailies.begin, today.isoformat(), player.owner, table.code, table.name(0))
    if code != table.code:  # Another request came first, and this table would be a rehearsal.
        await db.writer.run(dailies.discard, db.store, table.code)
    return Json(TableCode(code), 201)


@routes.patch("daily", spends="edits")
async def rename_on_the_board(body: SetOut, asker: Asker, db: Database) -> None:
    name = tidy(body.name, "name", LONGEST_NAME)
    await db.write(dailies.rename, asker.owner, name)


@routes.get("puzzles")
async def puzzles(asker: Asker, results: Results, content: Content) -> list[PuzzleView]:
    solved = set((await results.logbook_of(asker.owner)).puzzles)
    every = book.book(content.puzzles)
    return [PuzzleView(key, each.grade, key in solved) for key, each in every.items()]


def _puzzle(content: Content, key: str) -> tuple[book.Puzzle, int]:
    if key not in (every := book.book(content.puzzles)):
        raise RequestRefused(404, NoSuch("puzzle"))
    return every[key], [*every].index(key) + 1


@routes.post("puzzles/{key}", status=201)
async def try_puzzle(
    key: str, body: SetOut, asker: Asker, content: Content, rooms: Rooms, now: Clock
) -> TableCode:
    player = _player(asker, body)
    return await rooms.add(book.open_table(*_puzzle(content, key), player, now()))


@routes.get("puzzles/{key}/solution", spends="edits")
async def puzzle_solution(key: str, content: Content) -> list[SolutionStep]:
    return [SolutionStep(*each) for each in search.told(_puzzle(content, key)[0])]
