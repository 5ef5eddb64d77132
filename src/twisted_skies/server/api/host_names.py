"""Which names the server answers to.

Any web page can point its own name at 127.0.0.1, and its browser then lets it use whatever listens
there. This is DNS rebinding. The request still carries the page's name, so it can be turned away.
"""

import re
import socket
from collections.abc import Sequence
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from twisted_skies.app.api.replies import refusal_response
from twisted_skies.app.protocol.refusals import UnknownHost

ANY = "*"
_LONGEST = 253
# No page can point an IP address somewhere else, so all of them are answered.
_IP_ADDRESS = re.compile(r"\d{1,3}(\.\d{1,3}){3}|\[[\da-f:.]+\]")


def checked(name: str) -> str:
    """A name that an operator allows. Raises `ValueError` for anything else."""
    plain = _name_in(name)
    if not (re.fullmatch(r"\*|(\*\.)?[\w.-]+", plain, re.ASCII) or _IP_ADDRESS.fullmatch(plain)):
        raise ValueError(
            f"--allow-host needs a name like skies.example.org or *.example.org, not {name}"
        )
    return plain


def _name_in(host: str) -> str:
    return re.sub(r"\.?(:\d+)?$", "", host.lower())


class HostNamesMiddleware:
    def __init__(self, app: ASGIApp, allowed: Sequence[str], public_url: str) -> None:
        computer = socket.gethostname().lower()
        short = computer.partition(".")[0]
        own = ("localhost", "*.localhost", computer, short, f"{short}.local")
        self._app, self._allowed = app, (*own, _name_in(urlsplit(public_url).netloc), *allowed)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        name = "" if scope["type"] == "lifespan" else _name_in(Headers(scope=scope).get("host", ""))
        # A browser always gives a name.
        if not name or _IP_ADDRESS.fullmatch(name) or self._answers_to(name):
            await self._app(scope, receive, send)
            return
        refusal = UnknownHost(name[:_LONGEST])
        for_a_program = "/api/" in scope["path"]
        response = (
            refusal_response(refusal, 403)
            if for_a_program
            else PlainTextResponse(str(refusal), 403)
        )
        await response(scope, receive, send)

    def _answers_to(self, name: str) -> bool:
        return any(fnmatchcase(name, each) for each in self._allowed)
