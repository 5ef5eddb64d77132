"""Build a wheel, install it outside the checkout, and make a move in the game that it serves."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from .browsing import Person, launch
from .serving import Server


def check(folder, source, python):
    if source is None:
        subprocess.run(
            [sys.executable, "-m", "build", "--no-isolation", "-o", folder],
            check=True,
            capture_output=True,
        )
        (source,) = folder.glob("*.whl")
    subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
    subprocess.run([folder / "venv/bin/pip", "install", "--quiet", source], check=True)
    server = Server(folder / "games.sqlite", [folder / "venv/bin/twisted-skies"])
    try:
        with sync_playwright() as playwright:
            you = Person(launch(playwright), server)
            you.page.goto("/")
            you.press("Learn in ten minutes")
            you.play("Jonas Merriweather", "Drop")
            expect(you.log).to_contain_text("You brought aboard Jonas Merriweather")
            you.page.goto("/")
            you.press("Play against bots")
            you.sail()
            expect(you.hand.get_by_role("button").first).to_be_visible()
            assert you.errors == []
    finally:
        server.kill()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", help="a wheel or a git URL, instead of a new wheel")
    parser.add_argument("--python", default=sys.executable)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch), options.source, options.python)
    print("The installed command serves a playable game.")
