"""The lab's socket. A test runs, a few games at a time, for as long as its socket stays open."""

import asyncio
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

import msgspec
from sqlalchemy.exc import SQLAlchemyError
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from twisted_skies.app.protocol.decoding import decode_message
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.refusals import DatabaseAway
from twisted_skies.app.protocol.workshop import LabNews, LabRun
from twisted_skies.cards.changes import changes
from twisted_skies.cards.model import CardSet
from twisted_skies.lab import comparison, experiments, simulation
from twisted_skies.lab.report import report
from twisted_skies.table.model.intents import Refused

from .cards import sets_of
from .http import registry_of
from .identity import address_of

Progress = Callable[[int, int], None]
_SECONDS_TO_ASK = 10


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
    trial = simulation.plan(comparison.playable(cards), comparison.SEATS, ["standard"], 0)
    total = games + experiments.games_needed(trial, games) * run.experiments
    summary = simulation.simulate(trial, games, 1, lambda done: progress(done, total), play)
    if run.experiments:
        tested = experiments.suspects(cards, summary)
        summary["experiments"] = experiments.run(
            trial, games, tested, 1, lambda done: progress(games + done, total), play
        )
    return report(summary, trial.cards)


async def _run(socket: WebSocket, run: LabRun) -> LabNews:
    """A thread adds up the results, and waits while the lab's process plays each batch."""
    loop, pool = asyncio.get_running_loop(), registry_of(socket).lab
    cards = await sets_of(socket, run.sets)
    old = await sets_of(socket, run.against) if run.against else None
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


async def _attend(socket: WebSocket) -> None:
    limiter = registry_of(socket).limiter
    with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
        await socket.accept()
        try:
            with limiter.socket(address_of(socket)):
                asked = await asyncio.wait_for(socket.receive(), _SECONDS_TO_ASK)
                run = decode_message((asked.get("text") or "").encode(), LabRun, limiter.limits)
                with limiter.lab_run(address_of(socket)):
                    news = await _run(socket, run)
        except (RequestRefused, Refused) as error:
            news = LabNews(error=str(error.refusal))
        except SQLAlchemyError:
            news = LabNews(error=str(DatabaseAway()))
        await _send(socket, news)
        await socket.close()


ROUTES = [WebSocketRoute("/api/lab/socket", _attend)]
