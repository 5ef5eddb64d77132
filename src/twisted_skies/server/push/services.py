"""Which addresses the server will post to. A browser names one, so any other could be an attack."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

KNOWN = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)

# Narrower than a URL, so that no two parsers could disagree about its host.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]+)?)/[!-~]*")


def origin_of(endpoint: str) -> str:
    found = _ENDPOINT.fullmatch(endpoint)
    return found[1] if found else ""


def checked(service: str) -> str:
    """An operator's own service, as an origin. Raises `ValueError` for anything else."""
    origin = service.lower().rstrip("/")
    if origin_of(f"{origin}/") != origin:
        raise ValueError(f"A push service is written like https://push.example.org, not {service}.")
    return origin


def allows(endpoint: str, added: Iterable[str]) -> bool:
    origin = origin_of(endpoint)
    return any(fnmatchcase(origin, each) for each in (*KNOWN, *added))
