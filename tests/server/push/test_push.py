import asyncio
import json
import time
from contextlib import closing
from unittest.mock import AsyncMock, Mock

import msgspec
import pytest
from py_vapid import Vapid

from tests.support.push_service import decoded
from tests.support.serving import PASS, POSITION, soon, token
from tests.support.wire import Client
from twisted_skies.server.db import subscriptions
from twisted_skies.server.db.connection import connect
from twisted_skies.server.db.subscriptions import Subscriber
from twisted_skies.server.protocol.messages import Subscription
from twisted_skies.server.push import sender, services
from twisted_skies.table.table import digest

LAST_PHASE = {**POSITION, "phase": "second_drop"}
ALERT = {"owner": "Bram", "code": "ABCD", "title": "It is your move", "text": "With Ada"}


def hand_the_turn_to_someone_who_is_out(server, push_service):
    assert server.call("POST", "/api/push", 1, json=push_service.subscription()).status_code == 201
    code = server.lay(["Ada", "Bram"], LAST_PHASE, clock="day")
    ada = Client(server, code, 0)
    assert ada.ask(PASS) is None
    ada.socket.close()
    return code


def kept(server):
    engine = connect(str(server.database))
    found = subscriptions.of(engine, digest(token(1)))
    engine.dispose()
    return [each.subscription.endpoint for each in found]


@pytest.mark.slow
def test_a_player_with_every_page_closed_is_told_in_a_signed_and_sealed_message(
    serve, database, push_service
):
    server = serve(database, "--push-service", push_service.url)
    key = server.call("GET", "/api/push").json()["key"]
    code = hand_the_turn_to_someone_who_is_out(server, push_service)
    soon(lambda: push_service.posts)
    assert push_service.messages == [
        {"title": "It is your move", "body": "With Ada", "table": code}
    ]
    signature = push_service.posts[0][1]["authorization"]
    assert Vapid.verify(signature) and signature.endswith(f"k={key}")
    claims = json.loads(decoded(signature.split(".")[1]))
    assert claims["aud"] == push_service.url and 0 < claims["exp"] - time.time() < 24 * 3600
    assert code not in push_service.posts[0][1]["topic"]
    server.kill()
    server.start()
    assert server.call("GET", "/api/push").json()["key"] == key
    assert [each["awaited"] for each in server.call("GET", "/api/tables", 1).json()] == [True]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("statuses", "posts", "outcome", "stays"),
    [([503], 2, "sent", True), ([410], 1, "failed", False), ([307], 1, "failed", True)],
)
def test_a_busy_service_is_tried_again_a_dead_address_dropped_and_no_redirect_followed(
    serve, tmp_path, push_service, statuses, posts, outcome, stays
):
    server = serve(tmp_path / "games.sqlite", "--push-service", push_service.url)
    push_service.statuses = statuses.copy()
    hand_the_turn_to_someone_who_is_out(server, push_service)
    soon(lambda: f'pushes_total{{outcome="{outcome}"}} 1' in server.call("GET", "/metrics").text)
    assert ([path for path, _, _ in push_service.posts], bool(kept(server))) == (
        ["/device"] * posts,
        stays,
    )


@pytest.mark.parametrize(
    ("retry_after", "waits"),
    [
        ("60", [0, 60, 60]),
        ("10", [0, 10, 30]),
        ("Fri, 01 Jan 2100 00:00:00 GMT", [0, 3600, 3600]),
        ("soon", [0, 2, 30]),
    ],
)
def test_a_service_that_asks_for_a_longer_wait_gets_it(
    tmp_path, push_service, monkeypatch, retry_after, waits
):
    push_service.statuses, push_service.retry_after = [429, 503], retry_after
    monkeypatch.setattr(asyncio, "sleep", sleep := AsyncMock())
    engine = connect(str(tmp_path / "games.sqlite"))
    subscription = msgspec.convert(push_service.subscription(), Subscription)
    with closing(sender.Sender(Mock(**{"store.engine": engine}), [])) as posting:
        asyncio.run(posting._deliver(Mock(**ALERT), Subscriber(subscription, "localhost")))
    engine.dispose()
    assert [call.args[0] for call in sleep.await_args_list] == waits


@pytest.mark.parametrize(
    ("site", "named"),
    [
        ("skies.test.org", "skies.test.org"),
        ("localhost", "example.org"),
        ("a.local", "example.org"),
    ],
)
def test_a_signature_is_reused_and_names_a_sender_that_apple_takes(site, named):
    key = Vapid()
    key.generate_keys()
    first, second = (sender._signature(key, "https://push.test", site, 1) for _ in range(2))
    claims = json.loads(decoded(first["Authorization"].split(".")[1]))
    assert (claims["sub"], first) == (f"https://{named}", second)


def test_a_service_that_the_operator_has_not_added_is_refused(server, push_service):
    refused = server.call("POST", "/api/push", 1, json=push_service.subscription())
    assert (refused.json()["reason"]["code"], kept(server)) == ("unknown_push_service", [])


def test_a_device_keeps_its_latest_few_sound_subscriptions_until_it_drops_them(
    serve, tmp_path, push_service
):
    server = serve(tmp_path / "games.sqlite", "--push-service", push_service.url)
    for number in (0, 1, 2, 3, 4, 4):
        server.call("POST", "/api/push", 1, json=push_service.subscription(f"/{number}"))
    unsound = push_service.subscription("/5")
    unsound["keys"]["p256dh"] = "A" * 87
    assert server.call("POST", "/api/push", 1, json=unsound).status_code == 400
    server.call("DELETE", "/api/push", 0)
    assert sorted(each[-1] for each in kept(server)) == list("1234")
    server.call("DELETE", "/api/push", 1)
    assert kept(server) == []


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.other.test/a", False),
        ("https://fcm.googleapis.com@other.test/a", False),
        ("https://other.test\\@web.push.apple.com/a", False),
        ("https://other.test/.push.apple.com", False),
        ("https://other.test#.push.apple.com/", False),
        ("https://web.push.apple.com/a\nb", False),
    ],
)
def test_only_the_browsers_own_services_are_known(endpoint, allowed):
    assert services.allows(endpoint, ()) == allowed


def test_an_operators_service_is_an_origin():
    assert services.checked("https://Push.example.org/") == "https://push.example.org"
    with pytest.raises(ValueError, match="is written like"):
        services.checked("push.example.org")
