"""Kill a server under play. `python -m tests.support.crashes N` kills it N times."""

import sys
import tempfile
import threading
import time
from pathlib import Path
from random import Random

import httpx
from websockets.exceptions import WebSocketException

from benchmarks.random_player import random_intent

from .serving import Server
from .wire import Client, stop_only_when_asking


class Party(threading.Thread):
    """Two people and a bot, playing game after game, and resending whatever was not answered."""

    def __init__(self, server, number, codes):
        super().__init__(daemon=True)
        self.server, self.random, self.codes = server, Random(number), codes
        self.enough, self.games, self.acknowledged, self.failure = threading.Event(), 0, 0, None

    def run(self):
        try:
            while not self.games or (self.codes and not self.enough.is_set()):
                self._play(self.codes.pop())
                self.games += 1
        except Exception as error:
            self.failure = error

    def _play(self, code):
        self.said, self.heard, self.version, self.unanswered = [], {}, 0, None
        deadline = time.monotonic() + 240
        while time.monotonic() < deadline:
            try:
                self._sit_and_play(code)
                return self._check_file(code)
            except (OSError, WebSocketException, httpx.TransportError):
                time.sleep(0.05)
        raise AssertionError(f"Game {code} did not finish.")

    def _sit_and_play(self, code):
        players = [Client(self.server, code, seat) for seat in range(2)]
        if not all(player.scene for player in players):
            raise ConnectionError(players[0].greeting)
        assert players[0].scene["version"] >= self.version, "an acknowledged move was lost"
        try:
            for player in players:
                stop_only_when_asking(player)
            while self.unanswered or players[0].catch_up()["stage"] != "over":
                seat, request = self.unanswered or self._next_request(players)
                if request:
                    self.unanswered = seat, request
                    self._note(players[seat], request, players[seat].send(request))
                    self.unanswered = None
        finally:
            self.heard[len(self.heard)] = players[0].entries

    def _next_request(self, players):
        seat = self.random.randrange(2)
        intent = random_intent(players[seat].catch_up(), self.random)
        if intent and self.random.random() < 0.02:
            intent = {"type": "Say", "text": f"line {self.random.random()}"}
        if not intent:
            time.sleep(0.01)
        return seat, intent and players[seat].request(intent)

    def _note(self, player, request, refusal):
        if not refusal:
            self.acknowledged += 1
            self.version = player.scene["version"]
            self.said += [request["intent"]["text"]] if request["intent"]["type"] == "Say" else []

    def _check_file(self, code):
        """All that was ever told is in the final log, in order, and no line of chat is doubled."""
        file = httpx.get(f"{self.server.url}/api/tables/{code}/game.json", trust_env=False)
        if file.status_code == 503:
            raise ConnectionError(file.text)
        entries = file.json()["entries"]
        lines = [entry["text"] for entry in entries if entry["type"] == "Said"]
        assert [line for line in lines if line in self.said] == self.said
        for told in self.heard.values():
            remaining = iter(entries)
            assert all(entry in remaining for entry in told), "something told was not stored"


def kill_and_restart(server):
    server.kill()
    server.start()


def survive(kills, server, mishap=kill_and_restart, tables=2):
    random = Random(0)
    parties = [
        Party(
            server,
            n,
            [
                server.lay(["Ada", "Bram"], seats=3, seed=f"{n}:{game}")
                for game in range(1 + kills // 4)
            ],
        )
        for n in range(tables)
    ]
    try:
        for party in parties:
            party.start()
        for _ in range(kills):
            before = sum(party.acknowledged for party in parties)
            while sum(party.acknowledged for party in parties) == before:
                assert any(party.is_alive() for party in parties), [
                    party.failure for party in parties
                ]
                time.sleep(0.01)
            time.sleep(random.uniform(0, 0.6))
            mishap(server)
        for party in parties:
            party.enough.set()
        for party in parties:
            party.join()
            if party.failure:
                raise party.failure
    finally:
        server.kill()
    return sum(party.games for party in parties), sum(party.acknowledged for party in parties)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        games, requests = survive(int(sys.argv[1]), Server(Path(scratch) / "games.sqlite"))
    print(f"{sys.argv[1]} kills: {games} games finished, all {requests} acknowledged requests kept")
