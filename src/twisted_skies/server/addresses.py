"""Listening on a port, and working out the address at which friends can reach it."""

import errno
import socket
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
from starlette.requests import HTTPConnection

_UNREAD_MILLISECONDS = 60_000


def listen(host: str, port: int) -> socket.socket:
    """Raises `ValueError`, with a plain reason, if the address can't be had."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ValueError(f"Port {port} is in use. Choose another with --port.") from None
        raise ValueError(f"Can't listen on {host}, port {port}: {error.strerror}.") from None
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
        return ip_address(host).is_loopback
    return host == "localhost"


def lan_address() -> str | None:
    """This machine's likeliest address on the local network, if it has one."""
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    # Home routers hand out 192.168 addresses; container bridges take 172 ones.
    return min(
        usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")), default=None
    )


def invite_link(connection: HTTPConnection, lan_url: str, code: str) -> str:
    """A link to this server as the asker sees it, unless only the asker could open that."""
    seen = connection.url
    if lan_url and is_loopback(seen.hostname or ""):
        return f"{lan_url}/t/{code}"
    scheme = "https" if seen.scheme in ("https", "wss") else "http"
    return f"{scheme}://{seen.netloc}/t/{code}"
