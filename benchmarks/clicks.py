"""How many presses a game against bots takes, how long it lasts, and how long its log is.

Whole games are played in a browser with the default settings, making the `standard` bot's choices.
The page counts the presses, and times each from the press to the first frame that shows a change.
"""

import argparse
import asyncio
import json
import socket
import statistics
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unittest.mock import patch

import uvicorn
from browser_player import BrowserPlayer, launch
from playwright.sync_api import Page, sync_playwright

from twisted_skies.app.db.connection import connect
from twisted_skies.app.rooms.rooms import Rooms
from twisted_skies.server.application import create_app
from twisted_skies.table.play import lobby
from twisted_skies.table.table import Table

_STALLED_SECONDS = 45
_COUNT_PRESSES = """
window.presses = 0; window.delays = [];
let pressed = 0;
addEventListener("pointerdown", () => window.presses++, true);
addEventListener("pointerup", (event) => (pressed = event.timeStamp), true);
new MutationObserver((changes) => {
  const since = pressed;
  if (!since || changes.every((each) => each.target === document.body)) return;
  pressed = 0;
  requestAnimationFrame(() => window.delays.push(performance.now() - since));
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
"""


@dataclass
class Tally:
    own_turn: list[float] = field(default_factory=list)
    rival_turn: list[float] = field(default_factory=list)
    interrupt_prompts: list[float] = field(default_factory=list)
    tap_ms: list[float] = field(default_factory=list)
    minutes: list[float] = field(default_factory=list)
    log_lines: int = 0
    rounds: int = 0
    purposes: Counter[str] = field(default_factory=Counter)


@dataclass
class Server:
    url: str
    rooms: Rooms
    loop: asyncio.AbstractEventLoop

    def table(self, code: str) -> Table:
        """A copy, made on the server's thread, which may be in the middle of a move."""

        async def copy() -> Table:
            table = await self.rooms.open[code].settled()
            return Table(table.read(table.write()), table.cards, table.now)

        return asyncio.run_coroutine_threadsafe(copy(), self.loop).result()


@contextmanager
def serving() -> Iterator[Server]:
    """In this process, so that the bot can be shown the game that the page is showing."""
    with tempfile.TemporaryDirectory() as scratch, socket.create_server(("127.0.0.1", 0)) as port:
        app = create_app(connect(str(Path(scratch) / "games.sqlite")))
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
        runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        loop = runner.get_loop()
        thread = threading.Thread(target=runner.run, args=(server.serve([port]),))
        thread.start()
        try:
            while thread.is_alive() and not server.started:
                time.sleep(0.05)
            yield Server(f"http://127.0.0.1:{port.getsockname()[1]}", app.state.rooms, loop)
        finally:
            server.should_exit = True
            thread.join()
            runner.close()


@contextmanager
def dealing(seed: str) -> Iterator[None]:
    """Tables get this seed in place of a secret one, so that a game can be played again."""
    unseeded = lobby.open_table

    def open_table(*arguments: Any) -> Table:
        table = unseeded(*arguments)
        table.take_seed(seed)
        return table

    with patch.object(lobby, "open_table", open_table):
        yield


def play(page: Page, server: Server, tally: Tally, *, pace: str | None, drags: bool) -> None:
    page.add_init_script(_COUNT_PRESSES)
    page.goto("/")
    if pace:
        page.get_by_text("Options:").click()
        page.get_by_label("Pace").select_option(pace)
    page.get_by_role("button", name="Play against bots").click()
    page.get_by_role("button", name="Sail").first.click()
    code = page.url.split("/")[-1]
    player = BrowserPlayer(page, 0, drags=drags)
    presses: Counter[int] = Counter()
    own_turns: set[int] = set()
    began = moved = time.monotonic()
    answered, prompts = -1, 0
    page.wait_for_selector("[data-version]")
    while not (table := server.table(code)).ended:
        page.wait_for_timeout(20)
        if time.monotonic() - moved > _STALLED_SECONDS:
            raise SystemExit(f"The game stalled at: {page.get_by_role('status').inner_text()}")
        version, status = table.version, table.status
        if version == answered or player.version != version or not (move := player.decide(table)):
            continue
        before = page.evaluate("presses")
        move()
        made = page.evaluate("presses") - before
        presses[status.turn] += made
        own = status.attempter == player.seat
        own_turns |= {status.turn} if own else set()
        tally.purposes[f"{'own' if own else 'rival'}: {player.purpose}"] += made
        answered, moved, prompts = version, time.monotonic(), prompts + (status.topic == "chance")
    page.get_by_role("button", name="The figures").wait_for()
    tally.minutes.append((time.monotonic() - began) / 60)
    tally.interrupt_prompts.append(prompts)
    tally.tap_ms += page.evaluate("delays")
    for turn in range(table.status.turn + 1):
        (tally.own_turn if turn in own_turns else tally.rival_turn).append(presses[turn])
    tally.log_lines += _lines_of_the_log(page)
    tally.rounds += table.status.round


def _lines_of_the_log(page: Page) -> int:
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Log, decks and chat").click()
    log = page.get_by_role("log").last
    log.get_by_role("heading", name="Round 1", exact=True).wait_for()
    return log.locator("p").count()


def spread(values: list[float]) -> dict[str, float]:
    ordered = sorted(values)
    p90 = ordered[int(0.9 * (len(ordered) - 1) + 0.5)]
    return {"median": round(statistics.median(ordered), 1), "p90": round(p90, 1), "n": len(values)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--seed", default="0")
    parser.add_argument("--pace", choices=("slow", "normal", "fast", "instant"))
    parser.add_argument("--taps", action="store_true", help="tap a card and then its place")
    parser.add_argument("--json", action="store_true")
    options, tally = parser.parse_args(), Tally()
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for number in range(options.games):
            page = browser.new_page(base_url=server.url, viewport={"width": 1440, "height": 900})
            with page, dealing(f"{options.seed}:{number}"):
                play(page, server, tally, pace=options.pace, drags=not options.taps)
    figures = {
        **{name: spread(each) for name, each in vars(tally).items() if isinstance(each, list)},
        "log_lines_a_round": round(tally.log_lines / tally.rounds, 1),
        "presses_a_game": {
            purpose: round(presses / options.games, 1)
            for purpose, presses in tally.purposes.most_common(12)
        },
    }
    lines = (f"{name}: {value}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))


if __name__ == "__main__":
    main()
