"""What can be had of a finished game: its file, its story, its replay, and playing on from it."""

import asyncio
import gzip
import io

import msgspec
from msgspec import Raw
from msgspec.structs import asdict
from starlette.responses import Response

from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Clock, Runner, Workers
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.messages import Review, TableCode
from twisted_skies.app.protocol.modes import PlayOn
from twisted_skies.app.rooms.rooms import Rooms
from twisted_skies.engine.refusals import NoSuchSeat
from twisted_skies.languages import ENGLISH
from twisted_skies.modes import debrief
from twisted_skies.refusals import RefusalError
from twisted_skies.table.history import archive
from twisted_skies.table.history.archive import GameFile
from twisted_skies.table.history.review import Story
from twisted_skies.table.model.refusals import BadGameFile

from . import jobs, sealed
from .asking import Asker
from .replies import Gzipped, Json, refusing_bad_input
from .routing import Count, Language, Routes

routes = Routes()

_FRAMES_AT_A_TIME = 500


class FinishedGames:
    def __init__(self, db: Database, now: Clock, rooms: Rooms) -> None:
        self._db, self._now, self._rooms = db, now, rooms
        self._stories: dict[str, asyncio.Task[bytes]] = {}

    async def find(self, asker: Asker, code: str, *, only_the_public: bool = False) -> GameFile:
        """Without its log. With `only_the_public`, the answer will hold nothing that was hidden."""
        asker.spend("replays")
        async with self._rooms.visit(code, asker.address, asker.identity) as room:
            await room.check_is_welcome(asker.owner)
            table = await room.settled()
            game = archive.file_of(table, [])
            if only_the_public:
                await sealed.check_may_watch(self._db, asker, room, self._now())
            else:
                sealed.check_it_is_unsealed(table, self._now())
        return game

    async def with_its_log(self, game: GameFile) -> bytes:
        return b"".join(await self._db.reader.run(self._in_parts, game))

    async def gzipped(self, game: GameFile) -> bytes:
        def pack() -> bytes:
            packed = io.BytesIO()
            with gzip.GzipFile(mode="wb", compresslevel=3, fileobj=packed) as file:
                file.writelines(self._in_parts(game))
            return packed.getvalue()

        return await self._db.reader.run(pack)

    async def story(self, game: GameFile, worker: Runner) -> bytes:
        """Every screen at a table asks at the same moment, so they share one job."""

        async def job() -> bytes:
            return await worker.run(jobs.story, await self.with_its_log(game))

        if game.code not in self._stories:
            task = self._stories[game.code] = asyncio.create_task(job())
            task.add_done_callback(lambda _: self._stories.pop(game.code))
        return await asyncio.shield(self._stories[game.code])

    def _in_parts(self, game: GameFile) -> list[bytes | Raw]:
        fields = {name: value for name, value in asdict(game).items() if name != "entries"}
        log = self._db.store.log(game.code)
        return [msgspec.json.encode(fields)[:-1], b',"entries":', log, b"}"]


def _frames(first: int | None) -> range:
    return jobs.EVERY_FRAME if first is None else range(first, first + _FRAMES_AT_A_TIME)


@routes.get("tables/{code}/game.json")
async def game_file(code: str, asker: Asker, games: FinishedGames) -> Response:
    game = await games.find(asker, code)
    disposition = f'attachment; filename="twisted-skies-{game.code}.json"'
    return Gzipped(await games.gzipped(game), disposition)


@routes.get("tables/{code}/story")
async def story(code: str, asker: Asker, games: FinishedGames, workers: Workers) -> Json[Story]:
    game = await games.find(asker, code, only_the_public=True)
    return Json(Raw(await games.story(game, workers.games)))


@routes.get("tables/{code}/review")
async def review(
    code: str,
    asker: Asker,
    games: FinishedGames,
    workers: Workers,
    *,
    from_: Count = None,
    language: Language = ENGLISH,
) -> Gzipped[Review]:
    packed = await games.gzipped(await games.find(asker, code))
    return Gzipped(await workers.replays.run(jobs.review_gzipped, packed, _frames(from_), language))


@routes.post("review", spends="uploads", largest=archive.LARGEST_FILE)
async def review_file(
    body: bytes, workers: Workers, *, from_: Count = None, language: Language = ENGLISH
) -> Gzipped[Review]:
    try:
        return Gzipped(
            await workers.replays.run(jobs.review_uploaded, body, _frames(from_), language)
        )
    except RefusalError:
        raise
    except ValueError as error:
        raise RequestRefused(400, BadGameFile(str(error))) from None


@routes.get("tables/{code}/moments/{seat:int}")
async def moments(
    code: str, seat: int, asker: Asker, games: FinishedGames, workers: Workers
) -> Json[list[debrief.Moment]]:
    game = await games.find(asker, code)
    if seat >= len(game.names):
        raise RequestRefused(404, NoSuchSeat())
    return Json(Raw(await workers.games.run(jobs.moments, await games.with_its_log(game), seat)))


@routes.post("tables/{code}/play-on", status=201)
async def play_on(
    code: str,
    body: PlayOn,
    asker: Asker,
    games: FinishedGames,
    workers: Workers,
    rooms: Rooms,
    now: Clock,
) -> TableCode:
    game = await games.find(asker, code)
    asker.spend("new_tables")
    if body.seat not in range(len(game.names)):
        raise RequestRefused(404, NoSuchSeat())
    with refusing_bad_input():
        start = await workers.games.run(jobs.game_at, await games.with_its_log(game), body.turn)
    async with rooms.visit(code, asker.address, asker.identity) as room:
        table = debrief.open_table(await room.settled(), start, body.seat, asker.owner, now())
    return await rooms.add(table)
