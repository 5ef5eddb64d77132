"""As much of a Nostr relay (NIP-01) as introduces pages: it passes events on, and stores none."""

import json
import threading
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve


class NostrRelay:
    """`heard` has every message that it was sent, and `visits` counts its connections."""

    def __init__(self, address="127.0.0.1"):
        self.heard, self.visits, self._filters = [], 0, {}
        self._server = serve(self._attend, address, 0)
        self.url = f"ws://{address}:{self._server.socket.getsockname()[1]}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()

    def _attend(self, page):
        self.visits += 1
        with suppress(ConnectionClosed):
            for text in page:
                self.heard.append(text)
                match json.loads(text):
                    case ["REQ", name, wanted]:
                        self._filters[page, name] = wanted
                        page.send(json.dumps(["EOSE", name]))
                    case ["CLOSE", name]:
                        self._filters.pop((page, name), None)
                    case ["EVENT", event]:
                        self._pass_on(event)
                        page.send(json.dumps(["OK", event["id"], True, ""]))

    def _pass_on(self, event):
        for (page, name), wanted in self._filters.copy().items():
            tagged = any(value in wanted.get(f"#{tag}", ()) for tag, value in event["tags"])
            if (
                tagged
                and event["kind"] in wanted["kinds"]
                and event["created_at"] >= wanted["since"]
            ):
                with suppress(ConnectionClosed):
                    page.send(json.dumps(["EVENT", name, event]))
