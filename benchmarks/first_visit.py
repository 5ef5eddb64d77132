"""From a phone's first visit to its first move, on a slow 4G line, with an empty cache."""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from browser_player import launch
from playwright.sync_api import Browser, sync_playwright
from server import started

# Lighthouse's "slow 4G": a round trip of 150 ms, 1.6 Mbit/s down and 750 kbit/s up.
LINE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}


def visit(browser: Browser, port: int, reading: float) -> dict[str, float]:
    """Seconds spent waiting, which leaves out the time for `reading` the first page."""
    phone = browser.new_context(viewport={"width": 360, "height": 740}, is_mobile=True)
    page, marks = phone.new_page(), {}
    network = phone.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", LINE)
    began = time.perf_counter()
    page.goto(f"http://127.0.0.1:{port}/", wait_until="commit")
    play = page.get_by_role("button", name="Play against bots")
    play.wait_for()
    marks["first page"] = time.perf_counter() - began
    page.wait_for_timeout(1000 * reading)
    began += reading
    play.click()
    page.get_by_role("button", name="Sail").first.click()
    marks["Ship chosen"] = time.perf_counter() - began
    page.get_by_role("region", name="Your hand").wait_for()
    marks["hand dealt"] = time.perf_counter() - began
    phone.close()
    return marks


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=7)
    parser.add_argument("--reading", type=float, default=0, help="seconds on the first page")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        database = str(Path(folder) / "games.sqlite")
        with started("-m", "twisted_skies", "serve", "--port", "0", "--database", database) as up:
            browser = launch(playwright)
            visits = [visit(browser, up[0], options.reading) for _ in range(options.visits)]
    for mark in visits[0]:
        print(f"{mark:14}{median(each[mark] for each in visits):6.1f} s")
