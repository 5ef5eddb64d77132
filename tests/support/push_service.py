"""A push service on loopback, and a browser's side of a subscription to it."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class PushService:
    """It answers with each of `statuses` in turn, and then with 201."""

    def __init__(self):
        self.posts, self.statuses, self.retry_after = [], [], "0"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["content-length"]))
                service.posts.append((self.path, self.headers, body))
                self.send_response(service.statuses.pop(0) if service.statuses else 201)
                self.send_header("location", "/elsewhere")
                self.send_header("retry-after", service.retry_after)
                self.send_header("content-length", "0")
                self.end_headers()

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def subscription(self, path="/device"):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(point), "auth": encoded(self._auth)}
        return {"endpoint": self.url + path, "expirationTime": None, "keys": keys}

    @property
    def messages(self):
        return [
            json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
            for _, _, body in self.posts
        ]

    def close(self):
        self._server.shutdown()
        self._server.server_close()
