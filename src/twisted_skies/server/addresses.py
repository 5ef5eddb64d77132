"""Listening on a port, and working out the address at which friends can reach it."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
from msgspec import Struct
from starlette.requests import HTTPConnection

from twisted_skies.app.protocol.refusals import CannotListen, PortInUse
from twisted_skies.refusals import RefusalError

_UNREAD_MILLISECONDS = 60_000
_OF_A_PROXY = ("forwarded", "via", "x-forwarded-", "x-real-ip")
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|lxc|lxd|tap|u?tun|veth|virbr|vmnet|wg|zt)|hyper-v|tailscale|vbox|virtual|vpn",
    re.IGNORECASE,
)


def listen(host: str, port: int) -> socket.socket:
    """Raises `RefusalError` if the address can't be had."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise RefusalError(PortInUse(str(port))) from None
        raise RefusalError(CannotListen(host, str(port), str(error.strerror))) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # A closed connection otherwise stays open for as long as its client refuses to read.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
    return listener


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::", "")


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    return host == "localhost"


def is_from_this_machine(connection: HTTPConnection) -> bool:
    """Requests through a proxy come from this machine too, as do those of DNS rebinding."""
    direct = not any(header.startswith(_OF_A_PROXY) for header in connection.headers)
    ends = (connection.client.host if connection.client else "", connection.url.hostname or "")
    return direct and all(map(is_loopback, ends))


class Address(Struct, frozen=True):
    ip: str
    adapter: str
    virtual: bool
    """The adapter's name is that of a container, a virtual machine or a VPN."""


def lan_addresses() -> list[Address]:
    """This machine's addresses, the likeliest to be on the local network first."""
    found = [
        Address(each.ip, adapter.nice_name, bool(_VIRTUAL.search(adapter.nice_name)))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    # Home routers hand out 192.168 addresses; container bridges take 172 ones.
    return sorted(
        found, key=lambda a: (a.virtual, not a.ip.startswith("192.168."), a.ip.startswith("172."))
    )


def lan_address() -> str | None:
    return next((each.ip for each in lan_addresses()), None)


def public(address: str) -> str:
    """Raises `ValueError` unless it is a web address, perhaps with a path."""
    if not re.fullmatch(
        r"https?://(\[[\w:]+\]|[\w.-]+)(:\d{1,5})?(/[\w.~-]+)*/?", address, re.ASCII
    ):
        raise ValueError(
            f"--public-url needs an address like https://example.org/skies, not {address}"
        )
    return address.rstrip("/")
