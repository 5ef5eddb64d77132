"""The lab's socket. A test runs, a few games at a time, for as long as its socket stays open."""

import asyncio
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

import msgspec
from sqlalchemy.exc import SQLAlchemyError
from starlette.websockets import WebSocket, WebSocketDisconnect

from twisted_skies.app.api.asking import Asker
from twisted_skies.app.api.cards import sets_of
from twisted_skies.app.api.routing import Routes
from twisted_skies.app.db.database import Database
from twisted_skies.app.protocol.decoding import decode_message
from twisted_skies.app.protocol.limits import Limiter, RequestRefused
from twisted_skies.app.protocol.refusals import DatabaseAway
from twisted_skies.app.protocol.workshop import LabNews, LabRun
from twisted_skies.cards.changes import changes
from twisted_skies.cards.model import CardSet
from twisted_skies.lab import comparison, experiments, simulation
from twisted_skies.lab.playable import SEATS, playable
from twisted_skies.lab.report import report
from twisted_skies.server.process_pool import ProcessPool
from twisted_skies.table.model.intents import Refused

routes = Routes()

Progress = Callable[[int, int], None]
_SECONDS_TO_ASK = 10


class Laboratory(ProcessPool):
    """Where the games of a test are played."""


def _test(
    run: LabRun, cards: CardSet, old: CardSet | None, progress: Progress, play: simulation.Scheduler
) -> str:
    games = run.games
    if old and not changes(old, cards).names:
        raise ValueError("No card is different, so there is nothing to compare.")
    if old:
        total = comparison.games_needed(games)
        return comparison.report(
            comparison.compare(old, cards, games, 0, 1, lambda done: progress(done, total), play)
        )
    trial = simulation.plan(playable(cards), SEATS, ["standard"], 0)
    total = games + experiments.games_needed(trial, games) * run.experiments
    summary = simulation.simulate(trial, games, 1, lambda done: progress(done, total), play)
    if run.experiments:
        tested = experiments.suspects(cards, summary)
        summary["experiments"] = experiments.run(
            trial, games, tested, 1, lambda done: progress(games + done, total), play
        )
    return report(summary, trial.cards)


async def _run(
    socket: WebSocket, run: LabRun, asker: Asker, db: Database, pool: Laboratory
) -> LabNews:
    """A thread adds up the results, and waits while the lab's process plays each batch."""
    loop = asyncio.get_running_loop()
    cards = await sets_of(db, asker, run.sets)
    old = await sets_of(db, asker, run.against) if run.against else None
    closed = asyncio.ensure_future(socket.receive())

    def play(work: Callable[[range], Any], numbers: range) -> Any:
        if closed.done():
            raise CancelledError
        return asyncio.run_coroutine_threadsafe(pool.run(work, numbers), loop).result()

    def progress(done: int, total: int) -> None:
        asyncio.run_coroutine_threadsafe(_send(socket, LabNews(done, total)), loop).result()

    try:
        return LabNews(report=await asyncio.to_thread(_test, run, cards, old, progress, play))
    except ValueError as error:
        return LabNews(error=str(error))
    except asyncio.CancelledError:
        if not closed.done():
            raise
        return LabNews()
    finally:
        closed.cancel()


async def _send(socket: WebSocket, news: LabNews) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(msgspec.json.encode(news).decode())


@routes.socket("lab/socket")
async def lab_socket(
    socket: WebSocket, asker: Asker, db: Database, limiter: Limiter, pool: Laboratory
) -> None:
    with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
        await socket.accept()
        try:
            with limiter.socket(asker.address):
                asked = await asyncio.wait_for(socket.receive(), _SECONDS_TO_ASK)
                run = decode_message((asked.get("text") or "").encode(), LabRun, limiter.limits)
                with limiter.lab_run(asker.address):
                    news = await _run(socket, run, asker, db, pool)
        except (RequestRefused, Refused) as error:
            news = LabNews(error=str(error.refusal))
        except SQLAlchemyError:
            news = LabNews(error=str(DatabaseAway()))
        await _send(socket, news)
        await socket.close()
