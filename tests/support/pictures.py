"""Retake the README's pictures: `make pictures`."""

import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from benchmarks.random_player import random_intent
from twisted_skies.cards.files import built_in

from .browsing import LAPTOP, PHONE, Person, launch
from .serving import Server
from .wire import Client

DOCS = Path(__file__).parents[2] / "docs"
SET = "imperial-2"


def mid_game(server, seed=0):
    """Play until some Mission is open and there are two rows of them, trying seed after seed."""
    code, random = (
        server.lay(["Ada"], seats=4, seed=f"portrait {seed}", cards=built_in(SET), sets=(SET,)),
        Random(2),
    )
    player = Client(server, code, 0)
    while True:
        scene = player.catch_up()
        prompt = scene["private"]["prompt"]
        choosing = (
            prompt and prompt["question"]["topic"] == "mission" and len(prompt["choices"]) > 1
        )
        if choosing and scene["view"]["round"] > 2 and len(scene["view"]["mission_rows"]) > 1:
            return code
        if scene["view"]["round"] > 5 or scene["stage"] == "over":
            return mid_game(server, seed + 1)
        if intent := random_intent(scene, random):
            player.ask(intent)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        server, browser = Server(Path(scratch) / "games.sqlite"), launch(playwright)
        try:
            code = mid_game(server)
            for name, device in {
                "laptop": LAPTOP,
                "phone": {**PHONE, "device_scale_factor": 1.5},
            }.items():
                you = Person(browser, server, device, seat=0).visit(code)
                you.page.wait_for_load_state("networkidle")
                you.page.screenshot(path=DOCS / f"{name}.png")
        finally:
            server.kill()
