"""The route that tells whether friends can reach an invitation, and lets the host mend that."""

from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.app.api.http import document_of, json_response, registry_of
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.messages import NetworkChoice, NetworkView
from twisted_skies.app.protocol.refusals import CannotListen, NotOnThisMachine
from twisted_skies.server.addresses import invite_link, is_from_this_machine, is_loopback, site_of


async def _view(request: Request) -> Response:
    network, own = registry_of(request).network, is_from_this_machine(request)
    code = request.path_params.get("code", "").upper()
    invite = invite_link(request, network.url, code) if code else site_of(request, network.url)
    reachable = not is_loopback(urlsplit(invite).hostname or "")
    choices, chosen = (network.choices, network.chosen) if own else ([], None)
    view = NetworkView(invite, reachable or bool(chosen), choices, chosen, own and network.closable)
    return json_response(view)


async def _choose(request: Request) -> Response:
    if not is_from_this_machine(request):
        raise RequestRefused(403, NotOnThisMachine())
    choice = await document_of(request, NetworkChoice)
    try:
        await registry_of(request).network.choose(choice.address)
    except ValueError as error:
        raise RequestRefused(400, CannotListen(str(error))) from None
    return await _view(request)


ROUTES = [
    Route("/api/network", _view),
    Route("/api/network", _choose, methods=["POST"]),
    Route("/api/tables/{code}/network", _view),
    Route("/api/tables/{code}/network", _choose, methods=["POST"]),
]
