"""Encrypting, signing and posting push messages, in threads, so that no table waits for one."""

import asyncio
import logging
import re
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode
from sqlalchemy.exc import SQLAlchemyError

from twisted_skies.app.db import subscriptions, waiting_pushes
from twisted_skies.app.db.connection import report
from twisted_skies.app.db.database import Database
from twisted_skies.app.db.devices import Identity
from twisted_skies.app.db.subscriptions import Subscriber
from twisted_skies.app.db.waiting_pushes import LONGEST_WAIT, Push
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.refusals import BadPushKeys, UnknownPushService
from twisted_skies.server import metrics
from twisted_skies.table.scenes.alerts import Alert
from twisted_skies.table.table import digest

from . import news, services

logger = logging.getLogger(__name__)

_THREADS = 4
_TIMEOUT_SECONDS = 10
_KEPT_SECONDS = 7 * 24 * 3600
_SIGNED_SECONDS = 6 * 3600
_WAITS_AFTER_EACH_TRY = (2, 30, 300, *[LONGEST_WAIT] * 7 * 24)
_BUSY = (406, 408, 429)  # Microsoft's service throttles with 406.
_UNSUBSCRIBED = (404, 410)
_NO_ANSWER = 599


@lru_cache(maxsize=64)
def _signature(key: Vapid, service: str, site: str, period: int) -> dict[str, str]:
    """Apple wants one to last an hour at least, and refuses a sender that has no public name."""
    public = re.fullmatch(r"([\w-]+\.)+(?!local$|localhost$)[\w-]+", site, re.ASCII)
    sender = f"https://{site if public else 'example.org'}"
    signed = key.sign({"aud": service, "sub": sender, "exp": (period + 2) * _SIGNED_SECONDS})
    return dict(signed)


def _wait_asked(retry_after: str) -> float:
    from urllib3 import Retry
    from urllib3.exceptions import InvalidHeader

    try:
        return Retry(retry_after_max=LONGEST_WAIT).parse_retry_after(retry_after)
    except InvalidHeader:
        return 0


class Sender:
    def __init__(self, db: Database, added_services: Sequence[str]) -> None:
        self._db = db
        self._added, self._threads = added_services, ThreadPoolExecutor(_THREADS, "push")
        self._tasks: set[asyncio.Task[None]] = set()
        fresh = Vapid()
        fresh.generate_keys()
        self._key = Vapid.from_pem(
            subscriptions.keep_key(db.store.engine, "push", fresh.private_pem())
        )

    @property
    def public_key(self) -> str:
        point = self._key.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return str(b64urlencode(point))

    async def subscribe(self, who: Identity, subscriber: Subscriber) -> None:
        subscription = subscriber.subscription
        if not services.allows(subscription.endpoint, self._added):
            raise RequestRefused(400, UnknownPushService(services.origin_of(subscription.endpoint)))
        try:
            point = b64urldecode(subscription.keys.p256dh.encode())
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise RequestRefused(400, BadPushKeys()) from None
        await self._db.write(subscriptions.add, who, subscriber)

    async def unsubscribe(self, device: str) -> None:
        await self._db.write(subscriptions.remove_devices, device)

    async def send_what_is_due(self) -> None:
        """It starts the work, and does not wait for any service."""
        if len(self._tasks) < _THREADS:
            task = asyncio.create_task(self._send_all())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _send_all(self) -> None:
        try:
            while due := await self._db.read(waiting_pushes.next_due, time.time()):
                if push := await self._db.write(waiting_pushes.take, due, time.time()):
                    await self.send_what_is_due()
                    await self._send(push)
        except SQLAlchemyError as error:
            report(error)

    async def _send(self, push: Push) -> None:
        try:
            wait = await self._try(push)
        except SQLAlchemyError:
            raise  # The message stays, and falls due again.
        except Exception:
            logger.exception("A push message can't be made", extra={"table": push.code})
            metrics.PUSHES.labels("failed").inc()
            wait = None
        if wait is None:
            await self._db.write(waiting_pushes.remove, push)
        else:
            await self._db.write(waiting_pushes.put_off, push, time.time() + wait)

    async def _try(self, push: Push) -> float | None:
        """The seconds until the next try, if there is to be one."""
        # An operator may have withdrawn a service since.
        if not (to := push.subscriber) or not services.allows(
            to.subscription.endpoint, self._added
        ):
            return None
        if not (alert := await self._db.reader.run(news.of, self._db.store, push)):
            return None
        loop, endpoint = asyncio.get_running_loop(), to.subscription.endpoint
        status, asked = await loop.run_in_executor(self._threads, self._post, alert, to)
        if (status in _BUSY or status >= 500) and push.tries <= len(_WAITS_AFTER_EACH_TRY):
            return max(_WAITS_AFTER_EACH_TRY[push.tries - 1], asked)
        if status in _UNSUBSCRIBED:
            await self._db.write(subscriptions.remove, endpoint)
        elif status >= 300:
            service = services.origin_of(endpoint)
            logger.warning("A push message failed", extra={"service": service, "status": status})
        metrics.PUSHES.labels("sent" if status < 300 else "failed").inc()
        return None

    def _post(self, alert: Alert, subscriber: Subscriber) -> tuple[int, float]:
        """The service's status, and the seconds that it asks to be left alone for."""
        # Imported here, since it takes longer to load than the rest of the server does.
        import requests
        from pywebpush import WebPushException, webpush

        message = news.message(alert, subscriber.language)
        service = services.origin_of(subscriber.subscription.endpoint)
        headers = {
            **_signature(self._key, service, subscriber.site, int(time.time()) // _SIGNED_SECONDS),
            "Urgency": "high",
            # A later message about a table replaces one that has yet to be delivered.
            "Topic": digest(alert.owner + alert.code)[:32],
        }
        with requests.Session() as session:
            session.max_redirects = 0  # A redirect could lead anywhere.
            try:
                response = webpush(
                    msgspec.to_builtins(subscriber.subscription),
                    msgspec.json.encode(message),
                    ttl=_KEPT_SECONDS,
                    timeout=_TIMEOUT_SECONDS,
                    headers=headers,
                    requests_session=session,
                )
            except (WebPushException, requests.RequestException) as error:
                response = error.response
        if response is None:
            return _NO_ANSWER, 0
        return int(response.status_code), _wait_asked(response.headers.get("Retry-After", "0"))

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)
