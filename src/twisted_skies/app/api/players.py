"""The HTTP API for a player's devices: adding one, signing one out, and the key that they save."""

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.app.db import devices, keys
from twisted_skies.app.protocol.players import LinkWanted, SavedKey, SignIn, SignInLink
from twisted_skies.server.addresses import site_of
from twisted_skies.table.table import digest

from .http import count_upload, document_of, json_response, read, registry_of, write
from .identity import new_token, owner_of, set_token, visit_of


def _link(request: Request, page: str, key: str) -> str:
    # After the #, so that the key reaches no proxy's log.
    return f"{site_of(request, registry_of(request).lan_url)}/{page}#key={key}"


async def _show(request: Request) -> Response:
    return json_response(await read(request, devices.view, owner_of(request), visit_of(request)))


async def _issue_link(request: Request) -> Response:
    count_upload(request)
    has_body = request.headers.get("content-length", "0") != "0"
    wanted = await document_of(request, LinkWanted) if has_body else LinkWanted()
    key = await write(request, keys.issue_link, visit_of(request))
    link = _link(request, f"t/{wanted.table}" if wanted.table else "log", key)
    picture = segno.make(link, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True)
    return json_response(SignInLink(link, picture, keys.LINK_SECONDS // 60), 201)


async def _replace_key(request: Request) -> Response:
    count_upload(request)
    key = await write(request, keys.replace_saved, visit_of(request))
    return json_response(SavedKey(key, _link(request, "", key)), 201)


async def _preview(request: Request) -> Response:
    count_upload(request)
    key = (await document_of(request, SignIn)).key
    await registry_of(request).results.catch_up()
    return json_response(
        await read(request, keys.preview, key, visit_of(request), owner_of(request))
    )


async def _sign_in(request: Request) -> Response:
    count_upload(request)
    key = (await document_of(request, SignIn)).key
    await registry_of(request).results.catch_up()
    await write(request, keys.sign_in, key, visit_of(request))
    await registry_of(request).door.follow_devices()
    return json_response({})


async def _renew(request: Request) -> Response:
    """Give this browser a token of its own, so that any copy of its old one can be signed out."""
    count_upload(request)
    token = new_token()
    await write(request, devices.add_beside, visit_of(request), digest(token))
    set_token(request, token)
    return json_response({}, 201)


async def _sign_out(request: Request) -> Response:
    count_upload(request)
    await write(request, devices.sign_out, visit_of(request), request.path_params.get("id"))
    await registry_of(request).door.follow_devices()
    return json_response({})


ROUTES = [
    Route("/api/player", _show),
    Route("/api/player/key", _replace_key, methods=["POST"]),
    Route("/api/player/preview", _preview, methods=["POST"]),
    Route("/api/player/devices", _renew, methods=["POST"]),
    Route("/api/player/devices", _sign_out, methods=["DELETE"]),
    Route("/api/player/devices/{id}", _sign_out, methods=["DELETE"]),
    Route("/api/log/link", _issue_link, methods=["POST"]),
    Route("/api/log/adopt", _sign_in, methods=["POST"]),
]
