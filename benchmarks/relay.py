"""The yardstick: a bare Starlette relay, under the same uvicorn settings as the real server."""

import gc
import sys
from collections import defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from twisted_skies.server import addresses, running


def relay(size: int) -> Starlette:
    rooms: dict[str, list[WebSocket]] = defaultdict(list)
    message = "x" * size

    async def attend(socket: WebSocket) -> None:
        await socket.accept()
        room = rooms[socket.path_params["room"]]
        room.append(socket)
        await socket.send_text("welcome")
        async for _ in socket.iter_text():
            for each in room:
                await each.send_text(message)

    return Starlette(routes=[WebSocketRoute("/{room}", attend)])


if __name__ == "__main__":
    listener = addresses.listen("127.0.0.1", 0)
    print(addresses.url(*listener.getsockname()), flush=True)
    config = running.configuration(lambda: relay(int(sys.argv[1])), running.Options(""))
    gc.disable()  # The real server does not collect garbage under this load either.
    uvicorn.Server(config).run([listener])
