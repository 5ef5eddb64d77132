"""A client that speaks to a real server as the browser does, and keeps all it is sent."""

import json
import secrets
import time
from contextlib import suppress

from websockets.sync.client import connect

from twisted_skies.server.identity import COOKIE

from .serving import token
from .whims import whim


class Client:
    def __init__(self, server, code, seat=None, query=""):
        self.received, self.scene = [], None
        headers = {} if seat is None else {"Cookie": f"{COOKIE}={token(seat)}"}
        address = f"{server.url.replace('http', 'ws')}/api/tables/{code}/socket?{query}"
        self.socket = connect(
            address,
            additional_headers=headers,
            max_size=None,
            max_queue=None,
            proxy=None,
            legacy=True,
        )
        self.greeting = self.read()
        if self.greeting["type"] == "Welcome":
            self.until("Update")
            self.catch_up()

    def read(self, timeout=20):
        self.received.append(self.socket.recv(timeout))
        message = json.loads(self.received[-1])
        self.scene = message.get("scene", self.scene)
        return message

    def until(self, *kinds):
        while (message := self.read())["type"] not in kinds:
            pass
        return message

    def catch_up(self):
        while True:
            self.socket.send('{"type": "Ping"}')
            if self.until("Pong", "Reply")["type"] == "Pong":
                return self.scene
            time.sleep(0.2)  # The server has asked us to slow down.

    def request(self, intent, request=None):
        request = request or secrets.token_hex(6)
        return {
            "type": "Request",
            "id": request,
            "version": self.scene["version"],
            "intent": intent,
        }

    def send(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self.until("Reply")["refusal"]

    def ask(self, intent):
        return self.send(self.request(intent))

    @property
    def entries(self):
        updates = (json.loads(text) for text in self.received)
        return [
            e for update in updates for page in update.get("pages", ()) for e in page["entries"]
        ]


def play_out(players, random):
    for _ in range(50_000):
        player = random.choice(players)
        if player.catch_up()["stage"] == "over":
            return
        if intent := whim(player.scene, random):
            player.ask(intent)
        else:
            with suppress(TimeoutError):
                player.read(0.01)
    raise AssertionError("The game stalled.")
