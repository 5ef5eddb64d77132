"""The routes by which a browser asks for push messages, and stops them."""

from twisted_skies.app.api.asking import Asker
from twisted_skies.app.api.routing import Routes
from twisted_skies.app.db.subscriptions import Subscriber
from twisted_skies.app.protocol.messages import PushKey, Subscription
from twisted_skies.server.push.sender import Sender

routes = Routes()

_LONGEST_HOST_NAME = 253


@routes.get("push")
async def push_key(sender: Sender) -> PushKey:
    return PushKey(sender.public_key)


@routes.post("push", status=201, spends="subscriptions")
async def subscribe(body: Subscription, asker: Asker, sender: Sender) -> None:
    site = (asker.connection.url.hostname or "")[:_LONGEST_HOST_NAME]
    await sender.subscribe(asker.identity, Subscriber(body, site, asker.language))


@routes.delete("push")
async def unsubscribe(asker: Asker, sender: Sender) -> None:
    await sender.unsubscribe(asker.identity.device)
