"""Whoever has made a request, as a route sees them."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import NamedTuple

from sqlalchemy.exc import SQLAlchemyError
from starlette.requests import HTTPConnection

from twisted_skies import languages
from twisted_skies.app.db.devices import Identity, Visit
from twisted_skies.app.machine import Clock
from twisted_skies.app.protocol.limits import Limiter, Rationed

from .identity import visit_of


class Site(NamedTuple):
    """Where the application is to be found."""

    seen_from: Callable[[HTTPConnection], str]
    """The address with which links begin, for whoever made this request to pass on."""
    public_url: str = ""
    client: str = ""
    """The script that its pages start from."""
    invitation: Callable[[str], Awaitable[str]] | None = None
    """The link to the table with this code, where that is more than its page's address."""


class Asker:
    def __init__(
        self, connection: HTTPConnection, site: Site, limiter: Limiter, now: Clock
    ) -> None:
        self.connection, self._site, self._limiter, self._now = connection, site, limiter, now

    @property
    def identity(self) -> Identity:
        """If the database could not say, its error is raised only now, for the routes that ask."""
        identity: Identity | SQLAlchemyError = self.connection.scope["identity"]
        if isinstance(identity, SQLAlchemyError):
            raise identity
        return identity

    @property
    def owner(self) -> str:
        return self.identity.player

    @property
    def visit(self) -> Visit:
        return visit_of(self.connection, self._now())

    @property
    def address(self) -> str:
        """An IPv6 household has a whole /64, so that counts as one address."""
        host = self.connection.client.host if self.connection.client else ""
        with suppress(ValueError):
            address = IPv6Address(host)
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
        return host

    @property
    def language(self) -> str:
        """The game's pages send the one that they are shown in. Anything else means English."""
        given = self.connection.headers.get("accept-language", "")
        return given if given in languages.available() else languages.ENGLISH

    def link(self, path: str) -> str:
        return f"{self._site.seen_from(self.connection)}/{path}"

    async def invitation(self, code: str) -> str:
        special = self._site.invitation
        return await special(code) if special else self.link(f"t/{code}")

    def spend(self, allowance: Rationed) -> None:
        self._limiter.spend(allowance, self.address)
