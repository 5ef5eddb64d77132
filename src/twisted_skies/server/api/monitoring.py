"""The routes for whoever looks after the server."""

import secrets

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.refusals import MetricsPrivate
from twisted_skies.server import metrics
from twisted_skies.server.addresses import is_from_this_machine


def routes(metrics_token: str) -> list[Route]:
    """With a token, the metrics are for whoever has it. With none, they are for this machine."""

    def metrics_page(request: Request) -> Response:
        if metrics_token:
            given = request.headers.get("authorization", "")
            allowed = secrets.compare_digest(given.encode(), f"Bearer {metrics_token}".encode())
        else:
            # Only a proxy asks under the path of --public-url.
            allowed = is_from_this_machine(request) and request.scope["path"] == "/metrics"
        if not allowed:
            raise RequestRefused(403, MetricsPrivate())
        return metrics.page(request)

    return [
        Route("/healthz", lambda request: PlainTextResponse("ok")),
        Route("/metrics", metrics_page),
    ]
