"""A client that speaks to a real server as the browser does, and keeps all it is sent."""

import json
import secrets
import time
from contextlib import suppress

from websockets.sync.client import connect

from benchmarks.random_player import random_intent
from twisted_skies.app.api.identity import COOKIE

from .serving import token


def _edited(node, path, edit):
    if not path:
        return edit(node)
    copy, key = node.copy(), int(path[0]) if isinstance(node, list) else path[0]
    copy[key] = _edited(node[key], path[1:], edit)
    return copy


def after(scene, message):
    """The scene that a screen shows once it has had a message."""
    for path, value in message.get("set", {}).items():
        scene = _edited(scene, path.split("."), lambda old, value=value: value)
    for path, splice in message.get("splice", {}).items():
        scene = _edited(
            scene, path.split("."), lambda old, s=splice: old[: s[0]] + s[2:] + old[s[0] + s[1] :]
        )
    return message.get("scene", scene)


class Client:
    def __init__(self, server, code, seat=None, query="", address=None, **options):
        self.received, self.scene = [], None
        headers = {} if seat is None else {"Cookie": f"{COOKIE}={token(seat)}"}
        headers |= {"X-Forwarded-For": address} if address else {}
        url = f"{server.url.replace('http', 'ws')}/api/tables/{code}/socket?{query}"
        self.socket = connect(
            url,
            additional_headers=headers,
            max_size=None,
            max_queue=None,
            proxy=None,
            legacy=True,
            **options,
        )
        self.greeting = self.read()
        if self.greeting["type"] == "Welcome":
            self.until("Update")
            self.catch_up()

    def read(self, timeout=20):
        self.received.append(self.socket.recv(timeout))
        message = json.loads(self.received[-1])
        self.scene = after(self.scene, message)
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


def stop_only_when_asking(player):
    """In company each stop lasts for seconds, which would add minutes to a whole game."""
    if (private := player.catch_up()["private"]) and private["preferences"]["stops"]:
        player.ask({"type": "SetPreference", "name": "asks", "value": "listed"})
        player.ask({"type": "SetPreference", "name": "stops", "value": []})


def play_out(players, random, hurried=True):
    hurried = hurried and len(players) > 1
    for player in players if hurried else ():
        stop_only_when_asking(player)
    version, moved = None, time.monotonic()
    while time.monotonic() < moved + 20:
        player = random.choice(players)
        if player.catch_up()["stage"] == "over":
            return
        if player.scene["version"] != version:
            version, moved = player.scene["version"], time.monotonic()
        if intent := random_intent(player.scene, random):
            # A lone player's take-back can make the game practice, which counts for nothing.
            if intent["type"] != "Ask" or len(players) > 1:
                player.ask(intent)
        elif hurried and player.scene["view"]["attempt"] and random.random() < 0.2:
            player.ask({"type": "Claim", "what": "chance"})
        else:
            with suppress(TimeoutError):
                player.read(0.01)
    raise AssertionError(f"The game stalled: {json.dumps(player.scene)}")
