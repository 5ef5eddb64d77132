"""A web host that does nothing but serve the web edition's files, under a path."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = Path(__file__).parents[2] / "dist" / "site"
PATH = "/some/path/"


class StaticHost:
    """Change `folder` to publish another build. `asked` lists the paths that were requested."""

    def __init__(self, folder=SITE):
        self.folder, self.asked = folder, []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory=host.folder)

    def translate_path(self, path):
        self._host.asked.append(path)
        inside = path.removeprefix(PATH) if path.startswith(PATH) else "not-the-site"
        return super().translate_path(f"/{inside}")

    def log_message(self, *_):
        pass
