"""The web edition's size, and how long it keeps a player waiting. Run `make site` first."""

import argparse
import gzip
import json
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from typing import Any

import psutil
from browser_player import launch
from playwright.sync_api import Browser, Page, sync_playwright

SITE = Path(__file__).parents[1] / "dist" / "site"
_RUNNING_SECONDS = 0.005
_WATCH_FOR_FREEZES = """() => {
    let last = performance.now();
    window.longest = 0;
    setInterval(() => {
        window.longest = Math.max(window.longest, performance.now() - last);
        last = performance.now();
    }, 10);
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def compressed(file: Path) -> int:
    return min(file.stat().st_size, len(gzip.compress(file.read_bytes())))


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Chromium's own throttle leaves workers alone, so its pages are stopped and started."""
    done = threading.Event()

    def pulse() -> None:
        looked, pages = 0.0, []
        while times > 1 and not done.wait(_RUNNING_SECONDS):
            with suppress(psutil.Error):
                if time.monotonic() - looked > 0.5:
                    ours, looked = psutil.Process().children(recursive=True), time.monotonic()
                    pages = [each for each in ours if "type=renderer" in " ".join(each.cmdline())]
            for signal in ("suspend", "resume"):
                for each in pages:
                    with suppress(psutil.Error):
                        getattr(each, signal)()
                time.sleep(_RUNNING_SECONDS * (times - 1) * (signal == "suspend"))

    pulsing = threading.Thread(target=pulse)
    pulsing.start()
    try:
        yield
    finally:
        done.set()
        pulsing.join()


def deal(page: Page, url: str) -> tuple[float, float]:
    """Seconds until the first page can be used, and until a hand is on screen."""
    began = time.perf_counter()
    page.goto(url, wait_until="commit")
    play = page.get_by_role("button", name="Play against bots")
    play.wait_for()
    usable = time.perf_counter() - began
    play.click()
    page.get_by_role("button", name="Sail").first.click()
    page.get_by_role("region", name="Your hand").wait_for()
    return usable, time.perf_counter() - began


def longest_freeze(page: Page, url: str, seconds: float) -> float:
    """While three `hard` bots play, and the player passes whenever they can."""
    page.goto(url)
    page.get_by_text("Options:").click()
    page.get_by_role("combobox", name="Bots").select_option("hard")
    page.get_by_label("Pace").select_option("instant")
    deal(page, url)
    page.evaluate(_WATCH_FOR_FREEZES)
    answers = page.get_by_role("group", name="Your answers")
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        answers.locator("[data-passes], button:has-text('anyway')").evaluate_all(
            "all => all[0]?.click()"
        )
        page.wait_for_timeout(200)
    return float(page.evaluate("window.longest")) / 1000


def visit(browser: Browser, url: str, slowdown: int, playing: float) -> dict[str, float]:
    phone = browser.new_context(viewport={"width": 360, "height": 740}, is_mobile=True)
    phone.set_default_timeout(120_000)
    page = phone.new_page()
    with slowed(slowdown):
        usable, first = deal(page, url)
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        again = deal(page, url)[1]
        frozen = longest_freeze(page, url, playing)
    phone.close()
    return {
        "first_page_seconds": usable,
        "first_hand_seconds": first,
        "return_hand_seconds": again,
        "longest_freeze_seconds": frozen,
    }


def first_page_bytes(browser: Browser, url: str) -> int:
    """Without the workers, which load behind it."""
    alone = browser.new_context(service_workers="block")
    alone.add_init_script("window.Worker = class { postMessage() {} }")
    page, asked = alone.new_page(), set()
    page.on("request", lambda request: asked.add(request.url.removeprefix(url) or "index.html"))
    page.goto(url, wait_until="networkidle")
    alone.close()
    return sum(compressed(SITE / each) for each in asked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=3)
    parser.add_argument("--playing", type=float, default=15, help="seconds against hard bots")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if not SITE.exists():
        sys.exit("Build the site first: make site")
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=str(SITE)))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{host.server_port}/"
    files = [each for each in SITE.rglob("*") if each.is_file()]
    figures: dict[str, float] = {"whole_site_bytes": sum(map(compressed, files))}
    with sync_playwright() as playwright:
        browser = launch(playwright)
        figures["first_page_bytes"] = first_page_bytes(browser, url)
        for slowdown, prefix in ((1, ""), (4, "slowed_")):
            runs = [visit(browser, url, slowdown, options.playing) for _ in range(options.visits)]
            figures |= {prefix + k: round(median(run[k] for run in runs), 2) for k in runs[0]}
    table = "\n".join(f"{name:32}{value:>12,}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else table)


if __name__ == "__main__":
    main()
