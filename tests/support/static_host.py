"""A web host that does nothing but serve the web edition's files, under a path."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = Path(__file__).parents[2] / "dist" / "site"
PATH = "/some/path/"


class StaticHost:
    """Change `folder` to publish another build. `asked` lists the paths that were requested.

    `relays` is served in place of the site's own relays.json, so no test reaches a public relay.
    """

    def __init__(self, folder=SITE, port=0):
        self.folder, self.asked = folder, []
        self.relays = '{"relays": [], "iceServers": []}'
        self._server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Files, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        if "relays.json" not in self.path:
            return super().do_GET()
        self._host.asked.append(self.path)
        self.send_response(200)
        self.end_headers()
        return self.wfile.write(self._host.relays.encode())

    def translate_path(self, path):
        self._host.asked.append(path)
        inside = path.removeprefix(PATH) if path.startswith(PATH) else "not-the-site"
        return super().translate_path(f"/{inside}")

    def log_message(self, *_):
        pass
