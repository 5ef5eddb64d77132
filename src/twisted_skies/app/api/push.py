"""The routes by which a browser asks for push messages, and stops them."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twisted_skies.app.protocol.messages import PushKey, Subscription

from .http import document_of, json_response, registry_of
from .identity import address_of, identity_of

_LONGEST_HOST_NAME = 253


async def _key(request: Request) -> Response:
    return json_response(PushKey(registry_of(request).push.public_key))


async def _subscribe(request: Request) -> Response:
    registry = registry_of(request)
    registry.limiter.spend("subscriptions", address_of(request))
    site = (request.url.hostname or "")[:_LONGEST_HOST_NAME]
    await registry.push.subscribe(
        identity_of(request), await document_of(request, Subscription), site
    )
    return json_response({}, 201)


async def _unsubscribe(request: Request) -> Response:
    await registry_of(request).push.unsubscribe(identity_of(request).device)
    return json_response({})


ROUTES = [
    Route("/api/push", _key),
    Route("/api/push", _subscribe, methods=["POST"]),
    Route("/api/push", _unsubscribe, methods=["DELETE"]),
]
