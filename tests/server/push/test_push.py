import asyncio
import json
import time

import msgspec
import pytest
from py_vapid import Vapid
from sqlalchemy import delete, insert, select, update

from tests.support.company import Company
from tests.support.push_service import decoded
from tests.support.rulebook import Seat
from tests.support.serving import PASS, POSITION, soon, token
from tests.support.wire import Client
from twisted_skies.app.db import schema, subscriptions
from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect, writing
from twisted_skies.app.db.devices import Identity
from twisted_skies.app.db.schema import waiting_pushes
from twisted_skies.app.db.storage import Store
from twisted_skies.app.db.subscriptions import Subscriber
from twisted_skies.app.protocol.messages import Subscription
from twisted_skies.engine.actions import PASS as PASS_ACTION
from twisted_skies.engine.host import hosting
from twisted_skies.server.database import ThreadedDatabase
from twisted_skies.server.push import sender, services
from twisted_skies.table.model import intents, timing
from twisted_skies.table.table import digest

LAST_PHASE = {**POSITION, "phase": "second_drop"}


def hand_the_turn_to_someone_who_is_out(server, push_service):
    assert server.call("POST", "/api/push", 1, json=push_service.subscription()).status_code == 201
    code = server.lay(["Ada", "Bram"], LAST_PHASE, clock="day")
    ada = Client(server, code, 0)
    assert ada.ask(PASS) is None
    ada.socket.close()
    return code


@pytest.mark.slow
def test_each_of_a_players_devices_has_its_own_subscription(serve, tmp_path, push_service):
    server = serve(tmp_path / "games.sqlite", "--push-service", push_service.url)
    key = server.call("POST", "/api/player/key", 1).json()["key"]
    for device in (1, 2, 3):
        server.call("POST", "/api/log/adopt", device, json={"key": key})
        own = push_service.subscription() | {"endpoint": f"{push_service.url}/{device}"}
        server.call("POST", "/api/push", device, json=own)
    assert len(kept(server)) == 3
    server.call("DELETE", "/api/push", 1)
    lost = server.call("GET", "/api/player", 2).json()["devices"][0]["id"]
    server.call("DELETE", f"/api/player/devices/{lost}", 1)
    assert kept(server) == [f"{push_service.url}/3"]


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


@pytest.mark.slow
def test_a_message_that_is_waiting_outlives_the_server(serve, database, push_service):
    server = serve(database, "--push-service", push_service.url)
    push_service.statuses, push_service.retry_after = [503], "600"
    hand_the_turn_to_someone_who_is_out(server, push_service)
    engine = connect(str(database))
    soon(lambda: [wait > 500 for wait in waits(engine)] == [True])
    server.kill()
    hasten(engine)
    server.start()
    soon(lambda: waits(engine) == [])
    assert [each["title"] for each in push_service.messages] == ["It is your move"] * 2


def waits(engine):
    with engine.connect() as connection:
        return [due - time.time() for due in connection.scalars(select(waiting_pushes.c.due))]


def hasten(engine, due=1):
    with writing(engine) as connection:
        connection.execute(update(waiting_pushes).values(due=due))


class Waiting:
    """It is Bram's move in a game by post, and the message that says so has yet to be sent."""

    def __init__(self, database, push_service):
        self.store, self.service = Store(connect(database)), push_service
        self.engine, self.revision = self.store.engine, 0
        seats = [Seat(hand=each["hand"]) for each in POSITION["seats"]]
        self.company = Company(2, *seats, phase="second_drop", settings={"clock": "day"})
        self.subscribe("/phone")
        self.company.closes(1)
        self.store.keep_cards(self.company.table.cards, self.company.table.cards_key)
        self.company.send(0, intents.Act((PASS_ACTION,)))
        self.company.wait(timing.ALERT_AFTER)
        self.save(*self.company.alerts)

    def subscribe(self, path):
        subscription = msgspec.convert(self.service.subscription(path), Subscription)
        subscriptions.add(
            self.engine, Identity("phone", "owner-1"), Subscriber(subscription, "localhost")
        )

    def save(self, *alerts):
        self.revision += 1
        change = change_of(self.company.table, self.revision)
        assert not self.store.save(change._replace(alerted=tuple(each.owner for each in alerts)))

    def send(self, processes=1):
        async def run(senders):
            for each in senders:
                await each.send_what_is_due()
            while tasks := [task for each in senders for task in each._tasks]:
                await asyncio.wait(tasks)

        databases = [ThreadedDatabase(self.store.engine) for _ in range(processes)]
        asyncio.run(run([sender.Sender(each, [self.service.url]) for each in databases]))
        for each in databases:
            each.close()
        return [each["title"] for each in self.service.messages]


@pytest.fixture
def waiting(tmp_path, push_service):
    return Waiting(str(tmp_path / "games.sqlite"), push_service)


@pytest.mark.parametrize(
    ("retry_after", "expected"),
    [
        ("60", [60, 60, 300, 3600]),
        ("10", [10, 30, 300, 3600]),
        ("Fri, 01 Jan 2100 00:00:00 GMT", [3600] * 4),
        ("soon", [2, 30, 300, 3600]),
    ],
)
def test_a_service_that_asks_for_a_longer_wait_gets_it(waiting, retry_after, expected):
    waiting.service.statuses, waiting.service.retry_after = [429, 406, 503, 500], retry_after
    for wait in expected:
        began = time.time()
        waiting.send()
        (left,) = waits(waiting.engine)
        assert left <= wait <= left + time.time() - began
        hasten(waiting.engine)
    assert (len(waiting.send()), waits(waiting.engine)) == (5, [])


@pytest.mark.parametrize("meanwhile", ["it ends", "he comes back", "he leaves", "he unsubscribes"])
def test_a_retry_says_nothing_that_has_stopped_being_so(waiting, meanwhile):
    waiting.service.statuses, company = [503], waiting.company
    assert waiting.send() == ["It is your move"]
    if meanwhile == "it ends":
        company.table.install(hosting.conceded(company.table.game, 0))
    elif meanwhile == "he comes back":
        company.opens(1)
    elif meanwhile == "he leaves":
        company.send(1, intents.Forget())
    else:
        subscriptions.remove_devices(waiting.engine, "phone")
    waiting.save()
    hasten(waiting.engine)
    assert (waiting.send(), waits(waiting.engine)) == (["It is your move"], [])


def test_a_message_that_was_put_off_under_a_wrong_date_is_sent(waiting):
    hasten(waiting.engine, time.time() + 400 * 24 * 3600)
    assert waiting.send() == ["It is your move"]


def test_a_player_is_told_of_a_table_that_knows_them_by_a_former_id(waiting):
    with writing(waiting.engine) as connection:
        connection.execute(
            insert(schema.joins).values(former="owner-1", player="joined", friend_key="", joined=0)
        )
        connection.execute(update(schema.subscriptions).values(owner="joined"))
        connection.execute(delete(waiting_pushes))
    waiting.save(*waiting.company.alerts)
    assert waiting.send() == ["It is your move"]


def test_each_browser_is_told_once_however_many_processes_send(database, push_service):
    waiting = Waiting(database, push_service)
    waiting.subscribe("/laptop")
    waiting.save(*waiting.company.alerts)
    waiting.send(processes=3)
    assert sorted(path for path, _, _ in push_service.posts) == ["/laptop", "/phone"]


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
