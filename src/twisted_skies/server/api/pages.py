"""The browser client: its one page, at each of its addresses, and its files."""

import json
import mimetypes
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

CLIENT = Path(__file__).parents[1] / "static"
_PAGES = (
    "/",
    "/t/{code}",
    "/t/{code}/screen",
    "/t/{code}/replay",
    # Links get typed in capitals, and gain a slash. The page tidies its own address.
    "/t/{code}/",
    "/T/{code}",
    "/T/{code}/",
    "/replay",
    "/cards",
    "/decks",
    "/decks/{id}",
    "/workshop",
    "/workshop/{id}",
    "/campaign",
    "/today",
    "/puzzles",
    "/log",
    "/club",
    "/club/{id}",
    "/manual",
    "/manual/{page}",
)

# Windows takes these from its registry, where another program may have set them to plain text.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


def entry_script() -> str:
    """Its name holds a hash of the whole client, so it differs from one build to the next."""
    manifest = CLIENT / "build.json"
    return json.loads(manifest.read_bytes())["index.html"]["file"] if manifest.exists() else ""


def _page_at(path: str) -> Route:
    """Its base is relative, so it works under whatever path a proxy has put in front."""
    base = f'<base href="{"../" * (path.count("/") - 1) or "./"}"'

    def page(request: Request) -> Response:
        html = (CLIENT / "index.html").read_text("utf-8").replace('<base href="./"', base)
        return HTMLResponse(html, headers={"cache-control": "no-store"})

    return Route(path, page)


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # An asset's name holds a hash of its content.
        lasting = Path(path).parent.name == "assets"
        response.headers["cache-control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        return response


ROUTES = [*map(_page_at, _PAGES), Mount("/", _Files(directory=CLIENT, check_dir=False))]
