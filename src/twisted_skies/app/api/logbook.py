"""The HTTP API for the captain's log."""

import msgspec
from starlette.responses import Response

from twisted_skies.app.db import logbooks
from twisted_skies.app.db.database import Database
from twisted_skies.app.protocol.modes import AchievementView, LogView
from twisted_skies.app.rooms.results import Results
from twisted_skies.languages import ENGLISH
from twisted_skies.modes.logbook.achievements import FEATS, MILESTONES
from twisted_skies.modes.ship_names import ship_name

from .asking import Asker
from .replies import attachment
from .routing import Language, Routes

routes = Routes()


@routes.get("log")
async def my_log(asker: Asker, results: Results, *, language: Language = ENGLISH) -> LogView:
    book = await results.logbook_of(asker.owner)
    feats = [AchievementView(key, book.achievements.get(key)) for key in FEATS]
    milestones = [
        AchievementView(key, book.achievements.get(key), m.progress(book), m.needed)
        for key, m in MILESTONES.items()
    ]
    for game in book.games:
        game.ship = ship_name(game.ship, language)
    for line in book.ships.values():
        line.name = ship_name(line.name, language)
    return LogView(book, feats + milestones)


@routes.get("log/log.json")
async def log_file(asker: Asker, results: Results) -> Response:
    book = await results.logbook_of(asker.owner)
    return attachment(msgspec.json.format(msgspec.json.encode(book)), "twisted-skies-log.json")


@routes.delete("log")
async def erase_log(asker: Asker, db: Database, results: Results) -> None:
    await results.catch_up()  # Or a game just over would begin a new one.
    await db.write(logbooks.erase, asker.owner)
